package demand

import (
	"fmt"
	"math"
	"slices"

	"github.com/dwcu/terraform-provider-dwcu/internal/arg"
	"github.com/dwcu/terraform-provider-dwcu/internal/timetable"
	"github.com/dwcu/terraform-provider-dwcu/internal/traffic"
)

const (
	// slotMinutes is the shortest step that a plan may have.
	slotMinutes = timetable.MinGapMinutes
	// maxGapSlots is the longest run without a sample that is filled in.
	maxGapSlots = 6
	// noSample marks a slot's rate.
	noSample = -1
)

// Gap is a run of half hours without a sample that is too long to fill.
type Gap struct{ From, To timetable.Moment }

// FirstGap is nil if a demand can be made for that cycle.
func (l Loads) FirstGap(cycle timetable.Cycle) *Gap { return fillGaps(l.byHalfHour(cycle, 100), cycle) }

// byHalfHour gives each half hour of the cycle its rate at a percentile, or noSample.
func (l Loads) byHalfHour(cycle timetable.Cycle, percentile float64) []float64 {
	bySlot := make([][]float64, int(cycle)/slotMinutes)
	for _, one := range l.all {
		// At 100 only the largest matters.
		if rates := &bySlot[one.at.In(cycle)/slotMinutes]; percentile < 100 || *rates == nil {
			*rates = append(*rates, one.rate)
		} else {
			(*rates)[0] = max((*rates)[0], one.rate)
		}
	}
	rates := slices.Repeat([]float64{noSample}, len(bySlot))
	for slot, all := range bySlot {
		if all != nil {
			rates[slot] = nearestRank(all, percentile)
		}
	}
	return rates
}

// nearestRank reorders the values.
func nearestRank(values []float64, percentile float64) float64 {
	slices.Sort(values)
	// The tolerance keeps 99.9% of 1,000 from becoming the 1,000th by binary rounding.
	return values[max(1, int(math.Ceil(float64(len(values))*percentile/100-arg.Tolerance)))-1]
}

// fillGaps gives a short run without a sample the higher rate of its two neighbours, and stops at a longer one.
func fillGaps(rates []float64, cycle timetable.Cycle) *Gap {
	at := func(slot int) *float64 { return &rates[slot%len(rates)] }
	for slot := range rates {
		if *at(slot) == noSample || *at(slot + 1) != noSample {
			continue
		}
		end := slot + 1
		for *at(end) == noSample {
			end++
		}
		if end-slot-1 > maxGapSlots {
			return &Gap{cycle.At((slot + 1) * slotMinutes), cycle.At(end * slotMinutes)}
		}
		for empty := slot + 1; empty < end; empty++ {
			*at(empty) = max(*at(slot), *at(end))
		}
	}
	return nil
}

func (l Loads) refuseGap(g Gap) *arg.Refusal {
	refusal := traffic.Refuse(fmt.Sprintf("has no sample from %s to %s, in its %s from %s to %s. Export a whole %s or more, with a sample at least every 3 hours.",
		g.From, g.To, arg.Count(l.read.SampleCount, "sample"), l.read.First, l.read.Last, l.Cycle))
	if l.SkipDates != nil {
		refusal = refusal.Hint("The dates that are skipped do not count.")
	}
	if l.FirstGap(timetable.Day) == nil {
		refusal = refusal.Hint(fmt.Sprintf("There are enough for a %s of %q.", traffic.KeyCycle, timetable.Day))
	}
	return refusal
}
