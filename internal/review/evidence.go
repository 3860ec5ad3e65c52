package review

import (
	"slices"

	"github.com/dwcu/terraform-provider-dwcu/internal/demand"
	"github.com/dwcu/terraform-provider-dwcu/internal/traffic"
)

// Doubt is why an export cannot support a smaller plan.
type Doubt string

// The doubts, in the order in which they apply.
const (
	NoDoubt  Doubt = ""
	Short    Doubt = "short"
	Stopped  Doubt = "stopped"
	Coarse   Doubt = "coarse"
	Gaps     Doubt = "gaps"
	Unsteady Doubt = "unsteady"
)

// Doubts are all but NoDoubt.
var Doubts = []Doubt{Short, Stopped, Coarse, Gaps, Unsteady}

// Assumptions: these thresholds are ours.
const (
	// leastMinutes is two weeks, and leastBusyMinutes is one. Both leave room for a few missing samples.
	leastMinutes     = 20_000
	leastBusyMinutes = 10_000
	// So many last dates without traffic are more than a long weekend.
	stoppedDates = 4
	// Up to a tenth of the traffic may be in coarse values.
	coarseDivisor = 10
	// A sample that comes a second late can fall in the next minute.
	jitterMinutes = 1
)

// Evidence is what an export shows, and how far it can be trusted.
type Evidence struct {
	Doubt       Doubt
	First, Last traffic.Minute

	coverage
	// lastBusy is set if the traffic has stopped.
	lastBusy traffic.Date
	// stepMinutes is how long the values hold, if a tenth of the traffic is left out. It is at least the allowed lag.
	stepMinutes int
	gap         *demand.Gap
	// exportedShards is 0 unless the export has fewer shards than the task.
	exportedShards int
	misses         []trial
	hasMonthEnd    bool
}

// weigh finds every doubt but Unsteady, which needs a plan.
func (j job) weigh(h *history, loads demand.Loads) Evidence {
	e := Evidence{
		First: h.read.First, Last: h.read.Last, coverage: coverageOf(h.dates), lastBusy: lastBusyBeforeAStop(h.dates),
		stepMinutes: loads.AllowedLag(), gap: loads.FirstGap(loads.Cycle),
		hasMonthEnd: slices.ContainsFunc(h.dates, func(d coveredDate) bool { return d.EndsAMonth() && d.isMoreThanAnEdge() }),
	}
	all := h.read.HeldLongerThan(0)
	for isAbove(coarseDivisor*h.read.HeldLongerThan(traffic.Minute(e.stepMinutes)), all) {
		e.stepMinutes++
	}
	if e.gap == nil && j.current != nil && j.current.Cycle() != loads.Cycle {
		e.gap = loads.FirstGap(j.current.Cycle())
	}
	if ofTheTask := j.task.Shards.Value().Count; ofTheTask != 0 {
		if count, areShards := h.read.Shards(); areShards && count < ofTheTask {
			e.exportedShards = count
		}
	}
	switch {
	case e.sinceFirstBusy < leastMinutes || e.onBusyDates < leastBusyMinutes:
		e.Doubt = Short
	case e.lastBusy != 0 || j.endsEarly:
		e.Doubt = Stopped
	case e.stepMinutes > loads.AllowedLag()+jitterMinutes:
		e.Doubt = Coarse
	case e.gap != nil || e.exportedShards != 0:
		e.Doubt = Gaps
	}
	return e
}

// coverage counts covered minutes, and the dates that are not busy.
type coverage struct{ sinceFirstBusy, onBusyDates, quietDates int }

func coverageOf(dates []coveredDate) (c coverage) {
	for _, date := range dates {
		if date.isBusy {
			c.onBusyDates += date.minutes
		} else if date.isMoreThanAnEdge() {
			c.quietDates++
		}
		if c.onBusyDates > 0 {
			c.sinceFirstBusy += date.minutes
		}
	}
	return c
}

// lastBusyBeforeAStop is 0 unless the last dates are all quiet, though one of their weekdays was busy before.
func lastBusyBeforeAStop(dates []coveredDate) (lastBusy traffic.Date) {
	last := slices.DeleteFunc(slices.Clone(dates), func(d coveredDate) bool { return !d.isMoreThanAnEdge() })
	last = last[max(0, len(last)-stoppedDates):]
	if len(last) == 0 || slices.ContainsFunc(last, func(d coveredDate) bool { return d.isBusy }) {
		return 0
	}
	wasBusy := false
	for _, date := range dates {
		if date.isBusy && date.Date < last[0].Date {
			lastBusy = date.Date
			wasBusy = wasBusy || slices.ContainsFunc(last, func(quiet coveredDate) bool { return quiet.IsSameWeekday(date.Date) })
		}
	}
	if !wasBusy {
		return 0
	}
	return lastBusy
}
