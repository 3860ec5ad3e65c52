package samples

import (
	"math"
	"sort"
	"time"
)

// Instant counts microseconds from 1970. It has a third of the size of a time.Time, and an export may have 30 million.
type Instant int64

// In gives the time on a zone's clock.
func (i Instant) In(zone *time.Location) time.Time { return time.UnixMicro(int64(i)).In(zone) }

// Sub gives the seconds since an earlier instant.
func (i Instant) Sub(earlier Instant) float64 { return float64(i-earlier) / 1e6 }

// InstantOf drops what is less than a microsecond.
func InstantOf(t time.Time) Instant { return Instant(t.UnixMicro()) }

// period includes from, and does not include to.
type period struct{ from, to Instant }

// periods are in time order.
type periods []period

// touch reports whether any period overlaps the time from first to last, both included.
func (ps periods) touch(first, last Instant) bool {
	i := sort.Search(len(ps), func(i int) bool { return ps[i].to > first })
	return i < len(ps) && ps[i].from <= last
}

// Sample is one measurement.
type Sample struct {
	Time  Instant
	Value float64
}

// Series is the samples of one shard or the like, in time order, no two at one time.
type Series struct {
	// Name is empty where the export is one series.
	Name string
	// Shard is the same for all series of one shard, such as those of two workers that read it. It is empty if the series is no shard.
	Shard   string
	Samples []Sample
	// lowest has the smallest value of each time that has several different ones, in time order.
	lowest []Sample
}

// Export is one series or more, none of them empty.
type Export struct {
	Series []Series
	// Zone shows the times on the plan's clock. It is UTC for those that are taken as written.
	Zone *time.Location
	// carriesZone is whether each time had its own zone, so that none is ambiguous.
	carriesZone bool
	// repeatedHours are those of the zone in which the other times were written, if it is known.
	repeatedHours periods
}

// Span gives the times of the first and the last sample.
func (e Export) Span() (first, last Instant) {
	first, last = math.MaxInt64, math.MinInt64
	for _, s := range e.Series {
		first, last = min(first, s.Samples[0].Time), max(last, s.Samples[len(s.Samples)-1].Time)
	}
	return first, last
}
