package demand

import (
	"fmt"
	"math"
	"slices"
	"time"

	"github.com/dwcu/terraform-provider-dwcu/internal/arg"
	"github.com/dwcu/terraform-provider-dwcu/internal/samples"
	"github.com/dwcu/terraform-provider-dwcu/internal/timetable"
)

const (
	// slotMinutes is the shortest step that a plan may have.
	slotMinutes = timetable.MinGapMinutes
	// maxGapSlots is the longest run without a sample that is filled in.
	maxGapSlots = 6
	// noSample marks a slot's load.
	noSample = -1
)

// loads gives each half hour's load at the percentile, and at its largest.
func (o Options) loads(all []samples.Series) (sized, largest []float64) {
	slots := int(o.Cycle) / slotMinutes
	sized, largest = slices.Repeat([]float64{noSample}, slots), slices.Repeat([]float64{noSample}, slots)
	bySlot := make([][]float64, slots)
	for slot := range bySlot {
		bySlot[slot] = make([]float64, 0, len(all[0])/slots)
	}
	for _, series := range all {
		for _, sample := range series {
			slot := o.slotOf(sample.Time)
			bySlot[slot] = append(bySlot[slot], sample.Value)
		}
		for slot, values := range bySlot {
			if len(values) > 0 {
				sized[slot] = max(sized[slot], 0) + nearestRank(values, o.Percentile)
				largest[slot] = max(largest[slot], 0) + slices.Max(values)
			}
			bySlot[slot] = values[:0]
		}
	}
	return sized, largest
}

func (o Options) slotOf(t time.Time) int {
	const daysFromSundayToMonday = 6
	hour, minute, _ := t.Clock()
	day := int(t.Weekday()) + daysFromSundayToMonday
	return o.Cycle.At(day*int(timetable.Day)+hour*timetable.MinutesPerHour+minute).Minute / slotMinutes
}

// nearestRank may reorder the values.
func nearestRank(values []float64, percentile float64) float64 {
	// The tolerance keeps 99.9% of 1,000 from becoming the 1,000th by binary rounding.
	rank := max(1, int(math.Ceil(float64(len(values))*percentile/100-arg.Tolerance)))
	if rank == len(values) {
		return slices.Max(values)
	}
	slices.Sort(values)
	return values[rank-1]
}

// fillGaps gives a short run without a sample the higher load of its two neighbours.
func (o Options) fillGaps(loads []float64, read Measured) *arg.Refusal {
	at := func(slot int) *float64 { return &loads[slot%len(loads)] }
	for slot := range loads {
		if *at(slot) == noSample || *at(slot + 1) != noSample {
			continue
		}
		end := slot + 1
		for *at(end) == noSample {
			end++
		}
		if end-slot-1 > maxGapSlots {
			return o.refuseGap(slot+1, end, read)
		}
		for gap := slot + 1; gap < end; gap++ {
			*at(gap) = max(*at(slot), *at(end))
		}
	}
	return nil
}

func (o Options) refuseGap(from, to int, read Measured) *arg.Refusal {
	advice := "Export a whole " + o.Cycle.String() + " or more, with a sample at least every 3 hours."
	if o.Cycle == timetable.Week {
		advice += fmt.Sprintf(" A %s of %q needs only a whole day.", keyCycle, timetable.Day)
	}
	return &arg.Refusal{Argument: samples.Arg, Reason: fmt.Sprintf("%s has no sample from %s to %s, in its %s from %s to %s. %s",
		samples.Arg, o.Cycle.At(from*slotMinutes), o.Cycle.At(to*slotMinutes), arg.Count(read.SampleCount, "sample"), Minute(read.First), Minute(read.Last), advice)}
}
