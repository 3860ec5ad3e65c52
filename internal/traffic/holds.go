package traffic

import (
	"cmp"
	"slices"

	"github.com/dwcu/terraform-provider-dwcu/internal/timetable"
)

// LongestHold is the longest time for which one sample stands for the traffic.
const LongestHold Minute = 4 * timetable.MinutesPerHour

// hold is the minutes for which a series has one value. It includes from, and does not include to.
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

// heldSeries yields one series at a time. It reuses one slice, so the caller must not keep the holds.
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

// largestByMinute keeps the largest value of each minute. It must sort first, because the clock shows an hour twice when summer time ends.
func largestByMinute(holds []hold) []hold {
	slices.SortFunc(holds, func(a, b hold) int {
		if a.from != b.from {
			return cmp.Compare(a.from, b.from)
		}
		return cmp.Compare(b.rate, a.rate)
	})
	return slices.CompactFunc(holds, func(a, b hold) bool { return a.from == b.from })
}

// minutesHeld says how long a sample stands for the traffic. With a spacing of 5 minutes:
//
//	08:00 08:05 08:15 08:20   08:05 holds for 10 minutes, since one sample may be missing.
//	06:00 07:00 08:00 08:05   06:00 holds for an hour, since older data may be thinned. But 07:00 holds for 5 minutes.
//	08:00 08:05 09:00 09:05   08:05 holds for 5 minutes. The rest is a gap.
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
