package review

import (
	"fmt"
	"math"
	"slices"
	"strings"

	"github.com/dwcu/terraform-provider-dwcu/internal/arg"
	"github.com/dwcu/terraform-provider-dwcu/internal/replay"
	"github.com/dwcu/terraform-provider-dwcu/internal/scaling"
	"github.com/dwcu/terraform-provider-dwcu/internal/schedule"
	"github.com/dwcu/terraform-provider-dwcu/internal/traffic"
)

// mostListed is how many dates or wrong levels a sentence spells out.
const mostListed = 5

// explain has a line for each topic. The first says what decided, and can stand alone.
func (j job) explain(d Decision, a Advice) string {
	lines := j.explainRefusal(d)
	if m := d.Measured; m != nil {
		lines = []string{j.explainFaults(d.faults), j.explainFigures(d), j.explainCut(d), j.explainDoubt(m.Evidence), j.explainLateness(d, a), j.explainUnusual(d, a)}
	}
	return strings.Join(slices.DeleteFunc(lines, func(line string) bool { return line == "" }), "\n")
}

func (j job) explainRefusal(d Decision) []string {
	switch {
	case d.refusal == nil:
		return nil
	case d.Verdict == Invalid:
		return []string{j.explainFaults(d.faults), "The new plan only makes it valid, as the samples gave none: " + d.refusal.Error(), j.explainCut(d)}
	default:
		return []string{"The samples gave no plan: " + d.refusal.Error()}
	}
}

func (j job) explainFaults(f faults) string {
	if !f.exist() {
		return ""
	}
	sentences := []string{"The current plan is not valid."}
	for _, level := range f.levels[:min(len(f.levels), mostListed)] {
		amount := scaling.AmountOf(level)
		if amount.Ceil() > j.ceiling() && j.MaxCU.Floor() < scaling.MaxCU {
			sentences = append(sentences, fmt.Sprintf("%s CU is above %s, the highest valid CU within a %s of %s.", amount, j.ceiling(), scaling.ArgMaxCU, j.MaxCU))
		} else {
			sentences = append(sentences, j.ladder().Judge(amount).Message)
		}
	}
	if len(f.levels) > mostListed {
		sentences = append(sentences, fmt.Sprintf("It has %s.", arg.Count(len(f.levels)-mostListed, "more such value")))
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
	takes := fmt.Sprintf("takes %s CU-hours a day, against %s now", tenths(m.New.CUHours), tenths(m.Current.CUHours))
	current, wanted := "The current plan "+has(m.Current), fmt.Sprintf(", under the %s%% wanted", arg.ShowFloat(j.MinHeadroomPercent))
	switch {
	case d.Verdict == Invalid:
		return fmt.Sprintf("The new one %s and %s.", has(m.New), takes)
	case d.Verdict == New:
		return fmt.Sprintf("There is no current plan. The new one takes %s CU-hours a day and %s.", tenths(m.New.CUHours), has(m.New))
	case d.Verdict == Grow:
		return fmt.Sprintf("%s%s. The new one %s and %s.", current, wanted, has(m.New), takes)
	case d.Verdict == Late:
		return fmt.Sprintf("%s and is late for %s. A new one is no help: it %s and is late for %d.", current, arg.Count(m.Current.LateMinutes, "minute"), has(m.New), m.New.LateMinutes)
	case d.Verdict == Shrink:
		return fmt.Sprintf("The new plan saves %s%%: it %s, and %s.", saving(m.Current, m.New), takes, has(m.New))
	case !j.hasHeadroom(m.Current):
		return fmt.Sprintf("%s%s, but is on time, and a new one would have no more.", current, wanted)
	case m.Doubt != NoDoubt:
		return "The current plan is on time in these samples, but they are too weak to show its headroom or to support a cut."
	case savingOn(m.Current.CUHours, m.New.CUHours) <= 0:
		return fmt.Sprintf("%s, and a new one would take no less than its %s CU-hours a day.", current, tenths(m.Current.CUHours))
	case !j.savesEnough(m.Current, m.New):
		return fmt.Sprintf("%s, and a new one would save only %s%%, under the %s%% that a change must save.", current, saving(m.Current, m.New), arg.ShowFloat(j.MinSavingPercent))
	default:
		return fmt.Sprintf("%s, and a cheaper one would have %d%%%s.", current, m.New.HeadroomPercent, wanted)
	}
}

func tenths(cuHours scaling.Fraction) string {
	return arg.Plain(math.Round(10*float64(cuHours.Numerator)/float64(cuHours.Denominator)) / 10)
}

// saving rounds down, so that one under the threshold never shows as on it.
func saving(before, after replay.Outcome) string {
	return arg.Plain(math.Floor(100*savingOn(before.CUHours, after.CUHours)+arg.Tolerance) / 100)
}

func (j job) explainCut(d Decision) string {
	if d.cutFrom == 0 {
		return ""
	}
	limit := string(scaling.ArgMaxCU)
	if j.MaxCU.Floor() == scaling.MaxCU {
		limit = "the limit of " + scaling.MaxCU.String()
	}
	return fmt.Sprintf("A need of up to %s CU is cut to %s, the highest valid CU within %s.", d.cutFrom, j.ceiling(), limit)
}

func (j job) explainDoubt(e Evidence) string {
	var cause string
	switch e.Doubt {
	case NoDoubt:
		return ""
	case Short:
		cause = fmt.Sprintf("the samples cover %s on dates with traffic, and it takes %d. ", arg.Count(e.countedMinutes, "minute"), e.neededMinutes)
		if e.quietDates > 0 {
			cause += fmt.Sprintf("With next to no traffic on %s, see whether the task or its metric had stopped. ", arg.Count(e.quietDates, "date"))
		}
		cause += "Export four weeks with traffic."
	case Coarse:
		cause = fmt.Sprintf("the samples are means over as much as %d minutes, which can hide a lag of more than %d. Export one every %d minutes. Or, if the task may be that far behind, %s.",
			e.stepMinutes, j.options.AllowedLag(), traffic.LagRange.Min,
			arg.Change{arg.Set(arg.Name(traffic.KeyMaxLag), e.stepMinutes)}.Removing(arg.Name(traffic.KeyPercentile), j.options.Percentile < 100))
	case Gaps:
		cause = fmt.Sprintf("there is no sample from %s to %s. Export those hours too, as zeros if the exporter leaves out idle minutes.", e.gap.From, e.gap.To)
	}
	if j.current == nil {
		return fmt.Sprintf("The plan rests on weak evidence (%s): %s", e.Doubt, cause)
	}
	return fmt.Sprintf("The evidence is too weak for a cut (%s): %s", e.Doubt, cause)
}

func (j job) explainLateness(d Decision, a Advice) string {
	var sentences []string
	tell := func(which string, o replay.Outcome) {
		if dates := o.LateDates(); dates != nil {
			sentences = append(sentences, fmt.Sprintf("In a replay the %s plan is late on %s, and up to %d minutes behind.", which, listDates(dates), o.MaxLag))
		}
	}
	if j.current != nil {
		tell("current", d.Measured.Current)
	}
	if !d.stays() {
		tell("new", d.Measured.New)
	}
	switch {
	case a.onTime != nil && a.onTime[0].At == scaling.ArgMaxCU:
		sentences = append(sentences, fmt.Sprintf("To be on time, %s, if the quota has room.", a.onTime))
	case a.onTime != nil:
		sentences = append(sentences, fmt.Sprintf("To be on time, %s. That sizes for the lag itself.", a.onTime))
	case d.fromNowOn().LateMinutes > 0:
		sentences = append(sentences, fmt.Sprintf("No valid CU up to %s brings it on time. Check %s, or split the task.", scaling.MaxCU, traffic.KeyPerCU))
	}
	return strings.Join(sentences, " ")
}

func (j job) explainUnusual(d Decision, a Advice) string {
	m := d.Measured
	seen := fmt.Sprintf("Traffic was unusual on %s.", listDates(m.unusual))
	switch {
	case m.riseMayLast:
		return seen + " As the last seven dates have such a day, the rise may last, and is not to be skipped."
	case a.SkipDates != nil && a.skipped.Verdict != d.Verdict:
		return fmt.Sprintf("%s If that will not recur, set %s = %q: the verdict is then %s.", seen, traffic.KeySkipDates, a.SkipDates, a.skipped.Verdict)
	case a.SkipDates != nil:
		return fmt.Sprintf("%s If that will not recur, set %s = %q: the plan then saves %s%% more.", seen, traffic.KeySkipDates, a.SkipDates, saving(d.fromNowOn(), a.skipped.fromNowOn()))
	case m.unusual == nil || d.Verdict == Keep && m.Doubt == NoDoubt && j.hasHeadroom(m.Current):
		return ""
	default:
		return seen
	}
}

func listDates(dates []traffic.Date) string {
	if len(dates) > mostListed {
		return fmt.Sprintf("%d dates from %s to %s", len(dates), dates[0], dates[len(dates)-1])
	}
	return arg.Join(dates, "and")
}
