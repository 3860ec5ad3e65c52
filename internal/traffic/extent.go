package traffic

import (
	"math"

	"github.com/dwcu/terraform-provider-dwcu/internal/samples"
)

// Extent gives the first and the last sample on the dates that have more than LongestHold covered, which one stray row cannot give.
// It is not ok if there is no such date.
func Extent(export samples.Export) (first, last samples.Instant, ok bool) {
	t := &Traffic{export: export}
	covered := map[Date]Minute{}
	for _, span := range t.add().spans {
		midnight := min(span.To, (span.From.Date() + 1).midnight())
		covered[span.From.Date()] += midnight - span.From
		covered[span.From.Date()+1] += span.To - midnight
	}
	clock := t.clock()
	isOnAFullDate := func(s samples.Sample) bool { return covered[clock.minuteOf(s.Time).Date()] > LongestHold }
	first, last = math.MaxInt64, math.MinInt64
	for _, series := range export.Series {
		for _, s := range series.Samples {
			if isOnAFullDate(s) {
				first, last = min(first, s.Time), max(last, s.Time)
			}
		}
	}
	return first, last, first <= last
}
