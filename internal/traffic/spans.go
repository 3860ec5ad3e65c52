package traffic

import (
	"cmp"
	"slices"

	"github.com/dwcu/terraform-provider-dwcu/internal/samples"
	"github.com/dwcu/terraform-provider-dwcu/internal/timetable"
)

// longestHold keeps a sample from standing for traffic long after it.
const longestHold Minute = 4 * timetable.MinutesPerHour

// Span is covered minutes that have the same traffic. To is past the last.
type Span struct {
	From, To Minute
	Rate     float64
	// HasSample is whether some series has a sample in the first minute.
	HasSample bool
}

// change is a minute from which a series has a new value, or holds none.
type change struct {
	at     Minute
	rate   float64
	series int32
	holds  bool
}

// Spans adds the series, in time order. It goes from change to change, so its cost does not depend on the minutes between.
func (t Traffic) Spans() []Span {
	var changes []change
	for i, series := range t.Series {
		changes = t.appendChanges(changes, largestByMinute(series, i))
	}
	slices.SortFunc(changes, byTime)

	spans := make([]Span, 0, len(changes))
	total, holds, holding, hasSample := NewSum(len(t.Series)), make([]bool, len(t.Series)), 0, false
	for i, c := range changes {
		total.Set(int(c.series), c.rate)
		if !c.holds {
			holding--
		} else if !holds[c.series] {
			holding++
		}
		holds[c.series], hasSample = c.holds, hasSample || c.holds
		// The last change of all ends the last hold.
		if holding > 0 && changes[i+1].at > c.at {
			spans, hasSample = append(spans, Span{c.at, changes[i+1].at, total.Total(), hasSample}), false
		}
	}
	return spans
}

func byTime(a, b change) int { return cmp.Compare(a.at, b.at) }

// largestByMinute sorts, since the clock shows an hour twice when summer time ends.
func largestByMinute(series samples.Series, index int) []change {
	minutes := make([]change, len(series.Samples))
	for i, s := range series.Samples {
		minutes[i] = change{at: MinuteOf(s.Time), rate: s.Value, series: int32(index), holds: true}
	}
	slices.SortFunc(minutes, func(a, b change) int { return cmp.Or(byTime(a, b), cmp.Compare(b.rate, a.rate)) })
	return slices.CompactFunc(minutes, func(a, b change) bool { return a.at == b.at })
}

// spacing is the lower median of the steps between a series' minutes.
func spacing(minutes []change) Minute {
	if len(minutes) == 1 {
		return 1
	}
	steps := make([]Minute, len(minutes)-1)
	for i := range steps {
		steps[i] = minutes[i+1].at - minutes[i].at
	}
	return LowerMedian(steps)
}

// LowerMedian may reorder the values.
func LowerMedian[T cmp.Ordered](values []T) T {
	slices.Sort(values)
	return values[(len(values)-1)/2]
}

// appendChanges lets a value bridge one missing sample. Before a longer gap it holds for one spacing.
func (t Traffic) appendChanges(changes, minutes []change) []change {
	changes, step := slices.Grow(changes, len(minutes)+1), spacing(minutes)
	for i, c := range minutes {
		hasNext, hold := i+1 < len(minutes), step
		if hasNext && minutes[i+1].at-c.at <= 2*step {
			hold = minutes[i+1].at - c.at
		}
		end := c.at + min(hold, longestHold)
		if tomorrow := c.at.Date() + 1; end > tomorrow.midnight() && t.skipped.Has(tomorrow) {
			end = tomorrow.midnight()
		}
		if changes = append(changes, c); !hasNext || end < minutes[i+1].at {
			changes = append(changes, change{at: end, series: c.series})
		}
	}
	return changes
}
