package samples

import (
	"math"
	"strings"
	"time"
)

// form is a family of time formats. A column has one.
type form uint8

const (
	yearFirst form = iota
	dotted
	slashed
	monthNamed
	serialDays
	unixSeconds
	unixMilliseconds
)

func (f form) isWritten() bool { return f < serialDays }
func (f form) isUnix() bool    { return f >= unixSeconds }

// Times that are numbers count from 2001 to 2100, so that they cannot be mistaken for each other.
const (
	firstUnixSecond = 978_307_200
	endUnixSecond   = 4_133_980_800
	secondsPerDay   = 24 * 60 * 60
	// serialOf1970 counts from 30 December 1899, as spreadsheets do.
	serialOf1970 = 25_569
)

// stamp is a time as it is written. time.Parse would need a layout for each of
// hundreds of combinations of form, seconds, leading zeros, AM or PM and zone.
type stamp struct {
	form form
	// date is its three numbers in the order written, or with a month's name the day, the month and the year.
	date [3]int
	// clock is the time since midnight, or for a number since 1970.
	clock     time.Duration
	shortYear bool
	hasZone   bool
	offset    time.Duration
}

// instant takes a time without a zone as UTC, which keeps its clock as written.
func (s stamp) instant(order DateOrder) (time.Time, bool) {
	year, month, day := s.date[2], s.date[1], s.date[0]
	switch {
	case !s.form.isWritten():
		return time.Unix(0, int64(s.clock)).UTC(), true
	case s.form == yearFirst:
		year, day = day, year
	case s.form == slashed && order == MonthFirst:
		month, day = day, month
	}
	if s.shortYear {
		year += 2000
	}
	midnight := time.Date(year, time.Month(month), day, 0, 0, 0, 0, time.UTC)
	return midnight.Add(s.clock - s.offset), int(midnight.Month()) == month && midnight.Day() == day
}

func (s stamp) isLike(other stamp) bool { return s.form == other.form && s.hasZone == other.hasZone }

func scanNumeric(text string) (stamp, bool) {
	// A spreadsheet that shows an exponent has rounded the time away.
	if !isDigit(text[0]) || strings.ContainsAny(text, "eE") {
		return stamp{}, false
	}
	isInRange := func(seconds float64) bool { return seconds >= firstUnixSecond && seconds < endUnixSecond }
	for _, mark := range []DecimalMark{Point, Comma} {
		number, ok := parseNumber(text, mark)
		switch serial := math.Round((number - serialOf1970) * secondsPerDay); {
		case !ok:
		case isInRange(number):
			return stamp{form: unixSeconds, clock: time.Duration(math.Round(number*1e6)) * time.Microsecond, hasZone: true}, true
		case isInRange(number / 1e3):
			return stamp{form: unixMilliseconds, clock: time.Duration(math.Round(number*1e3)) * time.Microsecond, hasZone: true}, true
		case isInRange(serial):
			return stamp{form: serialDays, clock: time.Duration(serial) * time.Second}, true
		}
	}
	return stamp{}, false
}
