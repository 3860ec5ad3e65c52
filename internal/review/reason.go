package review

import (
	"fmt"
	"slices"
	"strings"

	"github.com/dwcu/terraform-provider-dwcu/internal/arg"
	"github.com/dwcu/terraform-provider-dwcu/internal/replay"
	"github.com/dwcu/terraform-provider-dwcu/internal/scaling"
	"github.com/dwcu/terraform-provider-dwcu/internal/schedule"
	"github.com/dwcu/terraform-provider-dwcu/internal/traffic"
)

// NoMonthEnd ends some reasons. It is about the export, so it is the same for many jobs.
const NoMonthEnd = "The samples do not include the last day of a month. If that day is busier, export 31 days before you shrink the plan."

// explain has a paragraph for each topic. The first says what decided, and can stand alone.
func (j job) explain(d Decision, a Advice) []string {
	var paragraphs []string
	switch {
	case d.Measured != nil:
		paragraphs = []string{
			j.explainFaults(d.faults), j.explainFigures(d), j.explainCap(d), j.explainShards(d), j.explainMemory(d), j.explainDoubt(d),
			explainBursts(a.bursts), j.explainSteadying(a), j.explainUnusual(d, a), j.explainLateness(d, a),
		}
	case d.Verdict == Invalid:
		paragraphs = []string{
			j.explainFaults(d.faults), explainFailure(d.failure), "So the new plan only makes the CU valid.", j.explainCap(d),
		}
	default:
		paragraphs = []string{explainFailure(d.failure)}
	}
	return slices.DeleteFunc(paragraphs, func(paragraph string) bool { return paragraph == "" })
}

func explainFailure(f failure) string {
	if f.isOfParameters {
		return "The job's own keys do not suit the plan for its samples: " + f.refusal.Error()
	}
	return "The samples gave no plan: " + f.refusal.Error()
}

func (j job) explainFaults(f faults) string {
	if !f.exist() {
		return ""
	}
	sentences := []string{"The current plan is not valid."}
	for _, level := range f.levels[:min(len(f.levels), mostListed)] {
		amount := scaling.AmountOf(level)
		if amount.Ceil() > j.ceiling() && j.maxCU.Floor() < scaling.MaxCU {
			sentences = append(sentences, fmt.Sprintf("%s CU is above %s, the highest valid CU within a %s of %s.",
				amount, j.ceiling(), scaling.ArgMaxCU, j.maxCU))
		} else {
			sentences = append(sentences, j.ladder().Judge(amount).Message)
		}
	}
	if len(f.levels) > mostListed {
		sentences = append(sentences, fmt.Sprintf("The plan has %s.", arg.Count(len(f.levels)-mostListed, "more such value")))
	}
	if f.notRestartSafe {
		sentences = append(sentences, fmt.Sprintf("It is not restart-safe, and %s is set.", schedule.ArgRestartSafe))
	}
	return strings.Join(sentences, " ")
}

func (j job) explainFigures(d Decision) string {
	m := d.Measured
	has := func(o replay.Outcome) string {
		if m.Doubt != NoDoubt {
			return fmt.Sprintf("seems to have a headroom of %d%%", o.HeadroomPercent)
		}
		return fmt.Sprintf("has %d%% headroom", o.HeadroomPercent)
	}
	uses := fmt.Sprintf("uses %s CU-hours a day, and the current plan uses %s", tenths(m.New.CUHours), tenths(m.Current.CUHours))
	current := "The current plan " + has(m.Current)
	tooLittle := fmt.Sprintf(", which is less than the %s%% wanted", arg.ShowFloat(j.minHeadroomPercent))
	switch {
	case d.Verdict == Invalid:
		return fmt.Sprintf("The new plan %s. It %s.", has(m.New), uses)
	case d.Verdict == New:
		return fmt.Sprintf("There is no current plan. The new plan uses %s CU-hours a day and %s.", tenths(m.New.CUHours), has(m.New))
	case d.Verdict == Grow && j.gainsHeadroom(m):
		return fmt.Sprintf("%s%s. The new plan %s. It %s.", current, tooLittle, has(m.New), uses)
	case d.Verdict == Grow && j.becomesOneCU(m):
		return fmt.Sprintf("%s is 1, so the new plan has one CU all day. It %s. It %s.", traffic.KeyMaxSteps, has(m.New), uses)
	case d.Verdict == Grow:
		return fmt.Sprintf("The current plan is late for %s, and the new plan for %d. The new plan %s.",
			arg.Count(m.Current.LateMinutes, "minute"), m.New.LateMinutes, uses)
	case d.Verdict == Late:
		return fmt.Sprintf("%s and is late for %s. A new plan would not solve that: it %s and is late for %s.",
			current, arg.Count(m.Current.LateMinutes, "minute"), has(m.New), arg.Count(m.New.LateMinutes, "minute"))
	case d.Verdict == Shrink:
		return fmt.Sprintf("The new plan saves %s%% and %s. It %s.", saving(m.Current, m.New), has(m.New), uses)
	case !j.hasHeadroom(m.Current):
		return fmt.Sprintf("%s%s. But it is on time, and a new plan would have no more headroom.", current, tooLittle)
	case m.Doubt != NoDoubt:
		return "The current plan is on time in these samples. Because of the doubt, its real headroom may be less than they show."
	case savingOn(m.Current.CUHours, m.New.CUHours) <= 0:
		return fmt.Sprintf("%s and uses %s CU-hours a day. A new plan would not be cheaper.", current, tenths(m.Current.CUHours))
	case !j.savesEnough(m.Current, m.New) && !j.becomesOneCU(m):
		return fmt.Sprintf("%s. A new plan would save only %s%%, and a change must save %s%%.",
			current, saving(m.Current, m.New), arg.ShowFloat(j.minSavingPercent))
	default:
		return fmt.Sprintf("%s. A cheaper plan would have %d%% headroom%s.", current, m.New.HeadroomPercent, tooLittle)
	}
}

func (j job) explainLateness(d Decision, a Advice) string {
	var sentences []string
	tell := func(which string, o replay.Outcome) {
		if dates := o.LateDates(); dates != nil {
			sentences = append(sentences, fmt.Sprintf("In a replay of all dates, the %s plan is late on %s, and up to %d minutes behind.",
				which, listDates(dates), o.MaxLag))
		}
	}
	if j.current != nil {
		tell("current", d.Measured.Current)
	}
	if !d.Stays() {
		tell("new", d.Measured.New)
	}
	switch {
	case a.onTime != nil:
		proviso := ""
		if a.onTime[0].At == scaling.ArgMaxCU {
			proviso = ", if the quota has room"
		}
		sentences = append(sentences, fmt.Sprintf("To be on time, %s%s. The plan then uses %s CU-hours a day.",
			a.onTime, proviso, tenths(a.onTimeCUHours)))
	case d.fromNowOn().LateMinutes == 0 || d.Measured.beyondShards != 0 || a.bursts.dates != nil:
		// The plan is on time, or another paragraph has the cause and the way out.
	case j.shards() != 0:
		sentences = append(sentences,
			fmt.Sprintf("No plan that %s can use keeps the task on time. Split the shards.", j.shards().Counted()), ifNoDelay)
	default:
		sentences = append(sentences, fmt.Sprintf("No valid CU up to %s keeps the task on time. Check %s, or split the task.",
			scaling.MaxCU, traffic.KeyPerCU))
	}
	if d.Measured.beyondShards != 0 && sentences != nil {
		sentences = append(sentences, ifNoDelay)
	}
	return strings.Join(sentences, " ")
}

func (j job) explainUnusual(d Decision, a Advice) string {
	m := d.Measured
	seen := fmt.Sprintf("Traffic was unusual on %s.", listDates(a.unusual))
	switch {
	case a.riseMayLast:
		return seen + " One of the last seven dates is unusual, so the rise may last. Do not skip these dates yet."
	case a.SkipDates != nil:
		return fmt.Sprintf("%s If that will not happen again, set %s = %q. %s",
			seen, traffic.KeySkipDates, a.SkipDates, explainSkipping(d, a.skipped))
	case a.unusual == nil || d.Verdict == Keep && m.Doubt == NoDoubt && j.hasHeadroom(m.Current):
		return ""
	default:
		return seen
	}
}

func explainSkipping(d, skipped Decision) string {
	gain := fmt.Sprintf("The verdict is then %s", skipped.Verdict)
	if skipped.Verdict == d.Verdict {
		gain = fmt.Sprintf("The plan then costs %s%% less than with those dates", saving(d.fromNowOn(), skipped.fromNowOn()))
	}
	switch skipped.Measured.Doubt {
	case d.Measured.Doubt:
		return gain + "."
	case NoDoubt:
		return gain + ", with no doubt."
	default:
		return fmt.Sprintf("%s, with the doubt %s.", gain, skipped.Measured.Doubt)
	}
}
