package review

import (
	"maps"
	"slices"

	"github.com/dwcu/terraform-provider-dwcu/internal/arg"
	"github.com/dwcu/terraform-provider-dwcu/internal/demand"
	"github.com/dwcu/terraform-provider-dwcu/internal/timetable"
	"github.com/dwcu/terraform-provider-dwcu/internal/traffic"
)

// Doubt is why an export cannot support a cut.
type Doubt string

// The doubts, in the order in which they apply.
const (
	NoDoubt Doubt = ""
	Short   Doubt = "short"
	Coarse  Doubt = "coarse"
	Gaps    Doubt = "gaps"
)

// Assumptions: these thresholds are ours.
const (
	// weekOfMinutes leaves room for a few missing samples.
	weekOfMinutes = 10_000
	// A date counts if it has over this part of the busiest date's traffic. On another, the task or its metric may have stopped.
	quietDateDivisor = 100
	// Up to this part of the traffic may be in coarse values.
	coarseDivisor = 10
	// A rise within so many last dates has had no time to recur.
	recentDates = 7
)

// Evidence is what an export shows, and how far it can be trusted.
type Evidence struct {
	Doubt       Doubt
	First, Last traffic.Minute

	// countedMinutes are covered on the dates that are not quiet.
	countedMinutes, neededMinutes, quietDates int
	// stepMinutes is the shortest lag to allow for which the values are not coarse.
	stepMinutes int
	gap         *demand.Gap

	// unusual is in date order.
	unusual     []traffic.Date
	riseMayLast bool
}

func weigh(read *traffic.Traffic, runs []traffic.Run, loads demand.Loads) Evidence {
	e := Evidence{First: read.First, Last: read.Last, neededMinutes: weekOfMinutes, stepMinutes: loads.AllowedLag(), gap: loads.FirstGap(loads.Cycle)}
	// A weekly plan should have seen each half hour twice.
	if loads.Cycle == timetable.Week {
		e.neededMinutes *= 2
	}
	e.countedMinutes, e.quietDates = countMinutes(runs)
	for all := read.HeldLongerThan(0); isAbove(coarseDivisor*read.HeldLongerThan(traffic.Minute(e.stepMinutes)), all); {
		e.stepMinutes++
	}
	switch {
	case e.countedMinutes < e.neededMinutes:
		e.Doubt = Short
	case e.stepMinutes > loads.AllowedLag():
		e.Doubt = Coarse
	case e.gap != nil:
		e.Doubt = Gaps
	}

	unusual, recent := loads.UnusualDates(), firstRecentDate(read.Spans())
	for _, u := range unusual.Listed() {
		e.unusual = append(e.unusual, u.Date)
	}
	slices.Sort(e.unusual)
	e.riseMayLast = slices.ContainsFunc(unusual, func(u demand.UnusualDate) bool { return u.Date >= recent })
	return e
}

// isAbove lets sums that differ only by rounding count as equal.
func isAbove(a, b float64) bool { return a > b*(1+arg.Tolerance) }

func countMinutes(runs []traffic.Run) (counted, quietDates int) {
	amounts, minutes := map[traffic.Date]float64{}, map[traffic.Date]int{}
	for _, run := range runs {
		for from := 0; from < len(run.Rates); {
			at := run.From + traffic.Minute(from)
			to, amount := min(len(run.Rates), from+int(timetable.Day)-at.In(timetable.Day)), 0.0
			for _, rate := range run.Rates[from:to] {
				amount += rate
			}
			amounts[at.Date()] += amount
			minutes[at.Date()] += to - from
			from = to
		}
	}
	busiest := slices.Max(slices.Collect(maps.Values(amounts)))
	for date, amount := range amounts {
		if isAbove(amount, busiest/quietDateDivisor) {
			counted += minutes[date]
		} else if minutes[date] > int(traffic.LongestHold) {
			// A shorter one is only the edge of the export, and no sign of a stop.
			quietDates++
		}
	}
	return counted, quietDates
}

// firstRecentDate is the earliest of the last dates with samples.
func firstRecentDate(spans []traffic.Span) (date traffic.Date) {
	count := 0
	for _, span := range slices.Backward(spans) {
		if span.HasSample && span.From.Date() != date {
			if date, count = span.From.Date(), count+1; count == recentDates {
				break
			}
		}
	}
	return date
}
