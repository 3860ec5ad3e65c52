package scaling

import (
	"fmt"

	"github.com/dwcu/terraform-provider-dwcu/internal/arg"
	"github.com/dwcu/terraform-provider-dwcu/internal/finding"
)

// What messages say of useful CU.
const (
	// SlowestWorker is the assumption behind it.
	SlowestWorker = "we assume that the worker with the most shards sets the pace of reading"
	// MayStillWrite is the limit of that assumption.
	MayStillWrite = "A worker with few or no shards may still write, so first see whether reading is the slow part."
)

// UnevenWorkers is the note for a need that takes a higher rung because of the shards. when follows the need in a sentence.
func (l Ladder) UnevenWorkers(need Amount, when string, shards Shards) (finding.Finding, bool) {
	lower, _ := l.AtOrAbove(need.Ceil())
	higher, exists := l.Meeting(need.Ceil(), shards)
	if !exists || higher == lower {
		return finding.Finding{}, false
	}
	found := finding.Finding{Kind: finding.UnevenWorkers, Message: fmt.Sprintf(
		"With %s, the need of %s CU%s takes %s CU in place of %s, because %s. %s",
		shards.Counted(), need, when, higher.CU, lower.CU, SlowestWorker, MayStillWrite)}
	if enough := l.MoreShardsFor(need.Ceil(), lower.CU, shards); enough != 0 {
		return found.Say(fmt.Sprintf("If it is, more shards are the cheaper way: with %s, %s CU would do. "+
			"Split shards or add Kafka partitions first, and then give the new count.", enough.Counted(), lower.CU)), true
	}
	return found.Say(fmt.Sprintf("No count of shards was found that avoids the cost. Accept it with %s.", finding.ArgIgnored)), true
}

// WaysPastShards adds to a refusal what can be done about a need that is too high for the shards. enough is 0 if no count is.
// A lower need is no such way, since our assumption must not lower a CU. Nor is another initial CU, which takes a restart.
func WaysPastShards(refusal *arg.Refusal, enough Shards) *arg.Refusal {
	if enough != 0 {
		refusal = refusal.
			Hint(fmt.Sprintf("The need can be met if you split shards, or add Kafka partitions, until there are %s.", enough)).
			Suggest(arg.Set(ArgShardCount, enough))
	}
	return refusal.Hint(fmt.Sprintf("Leaving %s out sizes the task by CU alone.", ArgShardCount)).Suggest(arg.Remove(ArgShardCount))
}

// ReadingLimit says how fast the task can read at most, in a clause.
func (l Ladder) ReadingLimit(shards Shards) string {
	fastest, _ := l.Fastest(MaxCU, shards)
	return fmt.Sprintf("with %s, %s can use at most %s CU, because %s", shards.Counted(), l, l.UsefulCU(fastest.CU, shards), SlowestWorker)
}
