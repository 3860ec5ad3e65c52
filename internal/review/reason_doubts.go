package review

import (
	"fmt"
	"strings"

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
		cause = fmt.Sprintf("The samples are up to %d minutes apart, which can hide a lag of more than %d minutes. "+
			"Export a sample every %d minutes. Or, if the task may be %d minutes behind, %s.",
			e.stepMinutes, j.options.AllowedLag(), traffic.LagRange.Min, e.stepMinutes, j.allowingLag(e.stepMinutes))
	case Gaps:
		cause = j.explainGaps(e)
	case Unsteady:
		cause = explainMisses(e.misses)
	}
	if j.current == nil {
		return fmt.Sprintf("The samples are weak evidence for this plan (doubt: %s). %s", e.Doubt, cause)
	}
	return fmt.Sprintf("The samples cannot support a smaller plan (doubt: %s). %s", e.Doubt, cause)
}

func explainShort(c coverage) string {
	cause := fmt.Sprintf("They cover %s from the first date with traffic, and %d are needed (about two weeks).",
		arg.Count(c.sinceFirstBusy, "minute"), leastMinutes)
	if c.sinceFirstBusy >= leastMinutes {
		cause = fmt.Sprintf("They cover %s on dates with traffic, and %d are needed (about a week).",
			arg.Count(c.onBusyDates, "minute"), leastBusyMinutes)
	}
	cause += " Export more: 31 days are best."
	if c.quietDates > 0 {
		cause += fmt.Sprintf(" There is almost no traffic on %s. See whether the task or its metric had stopped.",
			arg.Count(c.quietDates, "date"))
	}
	return cause
}

func (j job) explainGaps(e Evidence) string {
	var sentences []string
	if e.gap != nil {
		sentences = append(sentences, fmt.Sprintf("There is no sample from %s to %s. Export those hours too. "+
			"If the exporter leaves out idle minutes, export them as zeros.", e.gap.From, e.gap.To))
	}
	if e.exportedShards != 0 {
		sentences = append(sentences, fmt.Sprintf("The export has %s, but the task has %d. Export every shard. "+
			"If the exporter leaves out idle shards, export them as zeros.", arg.Count(e.exportedShards, "shard"), j.task.Shards.Value().Count))
	}
	return strings.Join(sentences, " ")
}

func explainMisses(misses []trial) string {
	var dates []traffic.Date
	lag := 0
	for _, m := range misses {
		dates, lag = append(dates, m.LateDates()...), max(lag, m.MaxLag)
	}
	return fmt.Sprintf("As a test, plans were made without some dates, and replayed on those dates. "+
		"They were late on %s, and up to %d minutes behind. So next month's peaks may come at other hours, or be higher.",
		listDates(dates), lag)
}

// explainSteadying gives the way out of Unsteady, unless that is to skip dates.
func (j job) explainSteadying(a Advice) string {
	switch {
	case a.waitAWeek:
		return "Those test plans were late only in the last part of the export. Review again in a week. " +
			"If this peak comes back from time to time, export enough days to show it twice."
	case a.steadyLag != 0:
		return fmt.Sprintf("If the task may be %d minutes behind, %s. The plan is then sized for that lag, and the doubt ends.",
			a.steadyLag, j.allowingLag(a.steadyLag))
	case a.oneCU != nil:
		return explainOneCU(*a.oneCU)
	default:
		return ""
	}
}

func explainOneCU(d Decision) string {
	advice := fmt.Sprintf("To size for a peak at any hour, %s. "+
		"The plan is then %s CU all day, or %s CU-hours a day, and the verdict is %s, with no doubt.",
		arg.Change{oneStep}, peakOf(d.Holds.Triggers), tenths(d.fromNowOn().CUHours), d.Verdict)
	if late := d.fromNowOn().LateMinutes; late > 0 {
		advice += fmt.Sprintf(" That plan is still late for %s, and its review says why.", arg.Count(late, "minute"))
	}
	return advice
}

func explainBursts(b bursts) string {
	if b.dates == nil {
		return ""
	}
	return fmt.Sprintf("The plan grows only for needs that come back at the same time of day. So it does not cover the bursts on %s. "+
		"The largest of them needed %s CU, at %s.", listDates(b.dates), arg.ShowFloat(b.highest.CU), b.highest.At)
}

func (j job) allowingLag(minutes int) arg.Change {
	return arg.Change{arg.Set(arg.Name(traffic.KeyMaxLag), minutes)}.
		Removing(arg.Name(traffic.KeyPercentile), j.options.Percentile < 100)
}
