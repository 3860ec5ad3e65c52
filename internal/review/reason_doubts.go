package review

import (
	"fmt"
	"slices"

	"github.com/dwcu/terraform-provider-dwcu/internal/arg"
	"github.com/dwcu/terraform-provider-dwcu/internal/traffic"
)

// SeeWhetherStopped is the way out of the doubt Stopped.
const SeeWhetherStopped = "See whether the task or its metric has stopped."

func (j job) explainDoubt(d Decision) string {
	e := d.Measured.Evidence
	var cause string
	switch e.Doubt {
	case NoDoubt:
		return ""
	case Short:
		cause = explainShort(e.coverage)
	case Stopped:
		cause = fmt.Sprintf("There has been almost no traffic after %s. %s", e.lastBusy, SeeWhetherStopped)
		if e.lastBusy == 0 {
			cause = fmt.Sprintf("They end at %s, and the rows of other jobs go on for days. %s", e.Last, SeeWhetherStopped)
		}
	case Coarse:
		cause = fmt.Sprintf("The samples are up to %d minutes apart, which can hide a lag of more than %d minutes. Export a sample every %d minutes. Or, if the task may be %d minutes behind, %s.",
			e.stepMinutes, j.options.AllowedLag(), traffic.LagRange.Min, e.stepMinutes, j.allowingLag(e.stepMinutes))
	case Gaps:
		cause = fmt.Sprintf("There is no sample from %s to %s. Export those hours too. If the exporter leaves out idle minutes, export them as zeros.", e.gap.From, e.gap.To)
	case Unsteady:
		cause = explainMisses(e.misses)
	}
	if d.IsFirst {
		return fmt.Sprintf("The samples are weak evidence for this plan (doubt: %s). %s", e.Doubt, cause)
	}
	return fmt.Sprintf("The samples cannot support a smaller plan (doubt: %s). %s", e.Doubt, cause)
}

func explainShort(c coverage) string {
	cause := fmt.Sprintf("They cover %s from the first date with traffic, and %d are needed (about two weeks).", arg.Count(c.sinceFirstBusy, "minute"), leastMinutes)
	if c.sinceFirstBusy >= leastMinutes {
		cause = fmt.Sprintf("They cover %s on dates with traffic, and %d are needed (about a week).", arg.Count(c.onBusyDates, "minute"), leastBusyMinutes)
	}
	cause += " Export more: 31 days are best."
	if c.quietDates > 0 {
		cause += fmt.Sprintf(" There is almost no traffic on %s. See whether the task or its metric had stopped.", arg.Count(c.quietDates, "date"))
	}
	return cause
}

func explainMisses(misses []miss) string {
	var dates []traffic.Date
	lag := 0
	for _, m := range misses {
		dates, lag = append(dates, m.LateDates()...), max(lag, m.MaxLag)
	}
	return fmt.Sprintf("As a test, plans were made without some dates, and replayed on those dates. They were late on %s, and up to %d minutes behind. So next month's peaks may come at other hours, or be higher.", listDates(dates), lag)
}

// explainSteadying gives the way out of Unsteady, unless that is to skip dates.
func (j job) explainSteadying(a Advice) string {
	switch {
	case a.waitAWeek:
		return "Only the last dates are late. Review again in a week. If this peak comes back from time to time, export enough days to show it twice."
	case a.steadyLag != 0:
		return fmt.Sprintf("If the task may be %d minutes behind, %s. The plan is then sized for that lag, and the doubt ends.", a.steadyLag, j.allowingLag(a.steadyLag))
	case a.oneCU != nil:
		m := a.oneCU.Measured
		return fmt.Sprintf("To size for a peak at any hour, %s. The new plan is then %s CU all day, or %s CU-hours a day, and the verdict is %s, with no doubt.",
			arg.Change{arg.Set(arg.Name(traffic.KeyMaxSteps), 1)}, peakOf(m.Triggers), tenths(m.New.CUHours), a.oneCU.Verdict) + explainStepsThatStay(*a.oneCU)
	default:
		return ""
	}
}

// explainStepsThatStay is needed because max_steps shapes only the new plan. A current plan that stays is not ready for a peak at any hour.
func explainStepsThatStay(oneCU Decision) string {
	needed, current := peakOf(oneCU.Measured.Triggers), oneCU.Holds.Triggers
	if !oneCU.Stays() || slices.Min(current.Values()) >= needed {
		return ""
	}
	return fmt.Sprintf(" That verdict keeps the current plan, which has less CU at some hours. So also replace it with %s CU all day, in the console and in %s.",
		max(needed, peakOf(current)), ArgCurrent)
}

func (j job) allowingLag(minutes int) arg.Change {
	return arg.Change{arg.Set(arg.Name(traffic.KeyMaxLag), minutes)}.Removing(arg.Name(traffic.KeyPercentile), j.options.Percentile < 100)
}
