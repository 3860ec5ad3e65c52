package samples

import (
	"cmp"
	"slices"
	"sort"
	"time"
)

// When summer time ends, the clocks show an hour twice. A time without a zone does not say which of the two it is.

const (
	aSecond = Instant(time.Second / time.Microsecond)
	anHour  = 3600 * aSecond
)

// period ends before to.
type period struct{ from, to Instant }

// periods are in time order.
type periods []period

// touch reports whether a period has one of the instants from first to last.
func (ps periods) touch(first, last Instant) bool {
	i := sort.Search(len(ps), func(i int) bool { return ps[i].to > first })
	return i < len(ps) && ps[i].from <= last
}

// asWritten and asConverted give the doubtful times around the instant at which a zone's offset falls.
func asWritten(at, before, after Instant) period { return period{at + after, at + before} }

func asConverted(at, before, after Instant) period {
	return period{at - (before - after), at + (before - after)}
}

// repeatedHours are those of a zone between two times, or none if the zone is not known.
func repeatedHours(zone *time.Location, first, last Instant, around func(at, before, after Instant) period) (found periods) {
	const margin = 24 * anHour
	offsetAt := func(at Instant) Instant {
		_, seconds := at.In(zone).Zone()
		return Instant(seconds) * aSecond
	}
	for at := first - margin; zone != nil && at < last+margin; {
		_, end := at.In(zone).ZoneBounds()
		if end.IsZero() {
			break
		}
		// On the last day of some leap years, Go gives an end that has passed.
		next := max(InstantOf(end), at+anHour)
		if before, after := offsetAt(at), offsetAt(next); after < before {
			found = append(found, around(next, before, after))
		}
		at = next
	}
	return found
}

// hoursThatRepeat finds them in a running total, with no zone: its times repeat for under an hour,
// and the lower of their values all come before the higher.
func (s Series) hoursThatRepeat() (found periods) {
	for from, to := 0, 1; from < len(s.lowest); to++ {
		if to < len(s.lowest) && s.lowest[to].Time-s.lowest[to-1].Time <= anHour {
			continue
		}
		first, last := s.lowest[from], s.lowest[to-1]
		place, _ := indexAt(s.Samples, first.Time)
		// One time alone is a row that was saved twice, unless the samples are an hour apart.
		isAlone := first == last && place+1 < len(s.Samples) && s.Samples[place+1].Time-first.Time < anHour
		if !isAlone && last.Time-first.Time < anHour && last.Value <= s.Samples[place].Value {
			found = append(found, period{last.Time - anHour + 1, first.Time + anHour})
		}
		from = to
	}
	return found
}

func indexAt(samples []Sample, at Instant) (int, bool) {
	return slices.BinarySearchFunc(samples, at, func(s Sample, at Instant) int { return cmp.Compare(s.Time, at) })
}

// MayHideAnHour returns a test for two times of a running total: whether the repeated hour may lie between them unseen.
// It does not between two that both repeat, since the larger value of each is from its second passing.
func (e Export) MayHideAnHour(s Series) func(from, to Instant) bool {
	var seen periods
	if !e.carriesZone {
		seen = s.hoursThatRepeat()
	}
	repeats := func(at Instant) bool {
		_, found := indexAt(s.lowest, at)
		return found
	}
	return func(from, to Instant) bool {
		return (e.repeatedHours.touch(from, to) || seen.touch(from, to)) && (!repeats(from) || !repeats(to))
	}
}
