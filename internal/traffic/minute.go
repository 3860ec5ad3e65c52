package traffic

import (
	"time"

	"github.com/dwcu/terraform-provider-dwcu/internal/timetable"
)

// Minute is a minute on the clock of the plan's zone. It counts from a Monday before any time that is read.
type Minute int

// Date counts the days from that Monday.
type Date int

const minutesPerDay = Minute(timetable.Day)

var firstMonday = time.Date(-399, time.January, 1, 0, 0, 0, 0, time.UTC).Unix()

// MinuteOf is the minute that a time's own clock shows.
func MinuteOf(t time.Time) Minute {
	_, offset := t.Zone()
	return Minute((t.Unix() + int64(offset) - firstMonday) / 60)
}

// Date is the day that holds the minute.
func (m Minute) Date() Date { return Date(m / minutesPerDay) }

// In is the minute's place in a day or a week.
func (m Minute) In(cycle timetable.Cycle) int { return int(m) % int(cycle) }

func (m Minute) clock() time.Time { return time.Unix(firstMonday+60*int64(m), 0).UTC() }

// String is "2026-01-05 08:00".
func (m Minute) String() string { return m.clock().Format("2006-01-02 15:04") }

func (d Date) midnight() Minute { return Minute(d) * minutesPerDay }

// String is "2026-01-05".
func (d Date) String() string { return d.midnight().clock().Format(time.DateOnly) }
