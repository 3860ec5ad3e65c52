package traffic

import (
	"math"
	"time"

	"github.com/dwcu/terraform-provider-dwcu/internal/samples"
	"github.com/dwcu/terraform-provider-dwcu/internal/timetable"
)

// Minute is a minute on the clock of the plan's zone. It counts from a Monday before any time that is read.
type Minute int

// Date counts the days from that Monday.
type Date int

const minutesPerDay = Minute(timetable.Day)

var firstMonday = time.Date(-399, time.January, 1, 0, 0, 0, 0, time.UTC).Unix()

// MinuteOf is the minute that a time shows in its own zone.
func MinuteOf(t time.Time) Minute {
	_, offset := t.Zone()
	return Minute((t.Unix() + int64(offset) - firstMonday) / 60)
}

// clock is MinuteOf for millions of instants in time order: it looks up the zone's offset only when that may have changed.
type clock struct {
	zone *time.Location
	// From since to before until, the clock counts the minutes from origin.
	since, until, origin samples.Instant
}

func (c *clock) minuteOf(at samples.Instant) Minute {
	if at < c.since || at >= c.until {
		t := at.In(c.zone)
		_, offset := t.Zone()
		c.since, c.until, c.origin = at, math.MaxInt64, samples.InstantOf(time.Unix(firstMonday-int64(offset), 0))
		if _, end := t.ZoneBounds(); !end.IsZero() {
			c.until = samples.InstantOf(end)
		}
	}
	return Minute((at - c.origin) / samples.Instant(time.Minute/time.Microsecond))
}

// Date is the day that holds the minute.
func (m Minute) Date() Date { return Date(m / minutesPerDay) }

// In is the minute's place in a day or a week.
func (m Minute) In(cycle timetable.Cycle) int { return int(m) % int(cycle) }

func (m Minute) asTime() time.Time { return time.Unix(firstMonday+60*int64(m), 0).UTC() }

// String is "2026-01-05 08:00".
func (m Minute) String() string { return m.asTime().Format("2006-01-02 15:04") }

func (d Date) midnight() Minute { return Minute(d) * minutesPerDay }

// IsSameWeekday reports whether two dates are whole weeks apart.
func (d Date) IsSameWeekday(other Date) bool { return int(d-other)%timetable.Week.Days() == 0 }

// EndsAMonth reports whether the date is the last of its month.
func (d Date) EndsAMonth() bool { return (d + 1).midnight().asTime().Day() == 1 }

// String is "2026-01-05".
func (d Date) String() string { return d.midnight().asTime().Format(time.DateOnly) }
