package samples

import (
	"cmp"
	"slices"
	"time"
)

// When summer time ends, the clocks show one hour twice: in New York, 01:59 is followed by 01:00 again.
// A counter then seems to rise by an hour's traffic in one step. This file finds the steps that could hide that hour.

const (
	aSecond = Instant(time.Second / time.Microsecond)
	anHour  = 3600 * aSecond
	aDay    = 24 * anHour
)

// clockChange is the instant at which a zone's offset from UTC falls, with the offsets before and after.
type clockChange struct{ at, before, after Instant }

// asWritten is the repeated hour, for times that are taken as written. In New York it is 01:00 to 02:00.
func (c clockChange) asWritten() period { return period{c.at + c.after, c.at + c.before} }

// asConverted is both passings of that hour, for times that were moved to another zone. The move may have chosen either.
func (c clockChange) asConverted() period {
	repeated := c.before - c.after
	return period{c.at - repeated, c.at + repeated}
}

// repeatedHours finds them in the calendar of a zone, over the span of the times. It finds none if the zone is not known.
func repeatedHours(zone *time.Location, times []Instant, doubtful func(clockChange) period) (found periods) {
	offsetAt := func(at Instant) Instant {
		_, seconds := at.In(zone).Zone()
		return Instant(seconds) * aSecond
	}
	// A time that is taken as written can be most of a day away from the real instant.
	for at, last := slices.Min(times)-aDay, slices.Max(times); zone != nil && at < last; {
		_, end := at.In(zone).ZoneBounds()
		next := InstantOf(end)
		// Go gives no end in the future for a zone that never changes again, and on the last day of some leap years.
		if next <= at {
			next = at + aDay
		}
		change := clockChange{next, offsetAt(at), offsetAt(next)}
		if change.after < change.before {
			found = append(found, doubtful(change))
		}
		at = next
	}
	return found
}

// hoursThatRepeat finds them in the values of a counter, so that no zone is needed. These rows show a repeated hour:
//
//	01:00 100   01:30 130   01:00 160   01:30 190
//
// The times repeat for less than an hour, and the whole first passing (100, 130) is below the second (160, 190).
func (s Series) hoursThatRepeat() (found periods) {
	for from, to := 0, 1; from < len(s.lowest); to++ {
		if to < len(s.lowest) && s.lowest[to].Time-s.lowest[to-1].Time <= anHour {
			continue
		}
		first, last := s.lowest[from], s.lowest[to-1]
		place, _ := indexAt(s.Samples, first.Time)
		// If only one time repeats and the next sample follows within the hour, one row was saved twice.
		isSavedTwice := first == last && place+1 < len(s.Samples) && s.Samples[place+1].Time-first.Time < anHour
		if !isSavedTwice && last.Time-first.Time < anHour && last.Value <= s.Samples[place].Value {
			// The hour holds both first and last, but we do not know where it begins.
			found = append(found, period{last.Time - anHour + 1, first.Time + anHour})
		}
		from = to
	}
	return found
}

func indexAt(samples []Sample, at Instant) (int, bool) {
	return slices.BinarySearchFunc(samples, at, func(s Sample, at Instant) int { return cmp.Compare(s.Time, at) })
}

// MayHideAnHour returns a test for a step of a counter: whether its rise may include the repeated hour.
//
// A step between two times that both repeat is safe. The larger value counts at each, so both are from the second passing.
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
