package traffic

import (
	"cmp"
	"slices"

	"github.com/dwcu/terraform-provider-dwcu/internal/timetable"
)

// LongestHold keeps a sample from standing for traffic long after it.
const LongestHold Minute = 4 * timetable.MinutesPerHour

// hold is the minutes for which a series has one value. to is past the last.
type hold struct {
	from, to Minute
	rate     float64
}

// heldSeries is a series by the minute.
type heldSeries struct {
	holds       []hold
	sampleCount int
	// spacing is the lower median of the steps between its minutes.
	spacing Minute
}

// heldSeries yields each in turn, all in one slice.
func (t *Traffic) heldSeries(yield func(heldSeries) bool) {
	var holds []hold
	var steps []Minute
	clock := t.clock()
	for _, rates := range t.series {
		holds, steps = slices.Grow(holds[:0], len(rates)), slices.Grow(steps[:0], len(rates))
		for _, s := range rates {
			holds = append(holds, hold{from: clock.minuteOf(s.Time), rate: s.Value})
		}
		holds = largestByMinute(holds)
		for i, next := range holds[1:] {
			steps = append(steps, next.from-holds[i].from)
		}
		spacing := Minute(1)
		if len(steps) > 0 {
			spacing = LowerMedian(steps)
		}
		for i, h := range holds {
			holds[i].to = h.from + min(minutesHeld(holds, i, spacing), LongestHold)
			if tomorrow := h.from.Date() + 1; holds[i].to > tomorrow.midnight() && t.skipped.Has(tomorrow) {
				holds[i].to = tomorrow.midnight()
			}
		}
		if !yield(heldSeries{holds, len(rates), spacing}) {
			return
		}
	}
}

// largestByMinute sorts, since the clock shows an hour twice when summer time ends.
func largestByMinute(holds []hold) []hold {
	slices.SortFunc(holds, func(a, b hold) int {
		if a.from != b.from {
			return cmp.Compare(a.from, b.from)
		}
		return cmp.Compare(b.rate, a.rate)
	})
	return slices.CompactFunc(holds, func(a, b hold) bool { return a.from == b.from })
}

// minutesHeld lets a value bridge one missing sample: by the spacing, or by the steps
// beside it, as older data may be thinned. Before a longer gap it holds for one spacing.
func minutesHeld(holds []hold, i int, spacing Minute) Minute {
	if i == len(holds)-1 {
		return spacing
	}
	stepAfter := func(i int) Minute { return holds[i+1].from - holds[i].from }
	isWithinTwice := func(beside int) bool {
		return beside < 0 || beside == len(holds)-1 || stepAfter(i) <= 2*stepAfter(beside)
	}
	if stepAfter(i) <= 2*spacing || isWithinTwice(i-1) && isWithinTwice(i+1) {
		return stepAfter(i)
	}
	return spacing
}

// LowerMedian may reorder the values.
func LowerMedian[T cmp.Ordered](values []T) T {
	slices.Sort(values)
	return values[(len(values)-1)/2]
}
