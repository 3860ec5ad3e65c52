package review

import (
	"fmt"

	"github.com/dwcu/terraform-provider-dwcu/internal/arg"
	"github.com/dwcu/terraform-provider-dwcu/internal/scaling"
)

func (j job) explainCap(d Decision) string {
	if d.cappedFrom == 0 {
		return ""
	}
	limit := string(scaling.ArgMaxCU)
	if j.maxCU.Floor() == scaling.MaxCU {
		limit = "the limit of " + scaling.MaxCU.String()
	}
	return fmt.Sprintf("A need of up to %s CU is capped at %s, the highest valid CU within %s.", d.cappedFrom, j.ceiling(), limit)
}

// How to turn the model of the shards off, and when.
const (
	byCUAlone = "To size the task by CU alone, add uneven_workers to ignore_findings."
	ifNoDelay = "If the console showed no such delay, our model of the shards does not hold for this task. " + byCUAlone
)

func (j job) explainShards(d Decision) string {
	need := d.Measured.beyondShards
	if need == 0 {
		return ""
	}
	within := ""
	if fastest, _ := j.ladder().Fastest(scaling.MaxCU, j.shards()); fastest.CU > j.ceiling() {
		within = " within " + string(scaling.ArgMaxCU)
	}
	cause := fmt.Sprintf("With %s, no valid CU%s reads faster than %s, because %s. "+
		"So a need of up to %s CU is not met, and the CU is not lowered at any hour because of that.",
		j.shards().Counted(), within, j.fastest(), scaling.SlowestWorker, need)
	enough := j.ladder().MoreShardsFor(need, j.ceiling(), j.shards())
	if rung, isMet := j.ladder().Meeting(need, j.shards()); isMet && enough == 0 {
		return fmt.Sprintf("%s That need takes a %s of %s.", cause, scaling.ArgMaxCU, rung.CU)
	}
	if enough == 0 {
		enough = j.ladder().MoreShardsFor(need, scaling.MaxCU, j.shards())
	}
	if enough == 0 {
		return cause + " No count of shards was found that is enough for that need. Split the task."
	}
	return fmt.Sprintf("%s To meet that need, split the source into %s, give the new count, and run the review again.",
		cause, enough.Counted())
}

func (j job) explainMemory(d Decision) string {
	switch m := d.Measured.memory; {
	case !m.applies:
		return ""
	case j.task.OutOfMemory.Value():
		return "The traffic would allow a cheaper plan. " +
			"But the job has run out of memory (out_of_memory), so its CU is not lowered at any hour, unless it is above max_cu."
	case m.lowest == 0:
		return fmt.Sprintf("The traffic would allow a cheaper plan. But the caches would not fit in memory (%s), "+
			"so the CU is not lowered at any hour, unless it is above max_cu.",
			arg.Join(m.faults.Kinds(), "and"))
	default:
		return fmt.Sprintf("The traffic would allow a cheaper plan. But below %s CU the caches would not fit in memory (%s), "+
			"so the plan goes no lower.",
			m.lowest, arg.Join(m.faults.Kinds(), "and"))
	}
}
