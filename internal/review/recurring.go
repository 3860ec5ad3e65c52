package review

import (
	"slices"

	"github.com/dwcu/terraform-provider-dwcu/internal/demand"
	"github.com/dwcu/terraform-provider-dwcu/internal/scaling"
	"github.com/dwcu/terraform-provider-dwcu/internal/timetable"
	"github.com/dwcu/terraform-provider-dwcu/internal/traffic"
)

// Under the doubt Unsteady, next month's bursts will come at other hours. A plan that grew for
// each burst would never come down, so it grows only for the needs that recur.

// recurringNeeds leaves out of each half hour's need what only one part of the dates has.
// A rise that is new shows only in the last part, so what two recent dates reach at that time of day stays in.
func recurringNeeds(ofAllDates Triggers, trials []trial, dated []demand.DatedNeed, firstRecent traffic.Date) Triggers {
	var highest, second [timetable.Day / halfHour]float64
	for _, d := range dated {
		if slot := d.At.In(timetable.Day) / halfHour; d.At.Date() >= firstRecent {
			highest[slot], second[slot] = max(highest[slot], d.CU), max(second[slot], min(highest[slot], d.CU))
		}
	}
	needs := slices.Clone(ofAllDates)
	for slot, step := range ofAllDates {
		lowest := step.Value
		for _, t := range trials {
			lowest = min(lowest, t.needs[slot].Value)
		}
		needs[slot].Value = max(lowest, min(step.Value, scaling.AmountOf(second[slot%len(second)]).Ceil()))
	}
	return needs
}

// bursts are the needs that do not recur, and that a plan does not cover.
type bursts struct {
	dates   []traffic.Date
	highest demand.DatedNeed
}

func (j job) burstsOutside(p Plan, ofAllDates, recurring Triggers, dated []demand.DatedNeed) (b bursts) {
	covered, levels := slices.Repeat([]scaling.CU{scaling.MaxCU}, int(timetable.Week/halfHour)), j.replayed(p)
	for stretch, slot := range overlaps(p.Triggers, len(covered)) {
		covered[slot] = min(covered[slot], levels[stretch].Value.Useful)
	}
	for _, d := range dated {
		slot := d.At.In(timetable.Week) / halfHour
		// What a percentile leaves out is no need.
		d.CU = min(d.CU, ofAllDates[slot%len(ofAllDates)].Value.Float())
		if d.CU <= max(covered[slot], recurring[slot%len(recurring)].Value).Float() {
			continue
		}
		b.dates = append(b.dates, d.At.Date())
		if d.CU > b.highest.CU {
			b.highest = d
		}
	}
	b.dates = slices.Compact(b.dates)
	return b
}
