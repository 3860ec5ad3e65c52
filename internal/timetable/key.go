package timetable

import (
	"slices"
	"strings"
	"time"
	"unicode"
)

// AllowedKeys is what a timetable's keys may be.
const AllowedKeys = `a time from 0:00 to 23:59, alone or after days: "08:00", "Mon-Fri 08:00" or "Sat,Sun 10:00"`

// days is a bit set, with Monday lowest.
type days uint8

func (d days) has(day int) bool { return d&(1<<day) != 0 }

// key is a time of day, and the days that were written before it.
type key struct {
	days   days
	minute int
}

// plainRune undoes letter case, and what an input method or a word processor makes of punctuation.
func plainRune(r rune) rune {
	switch {
	case r == '：':
		return ':'
	case r == '，' || r == '、':
		return ','
	case r > unicode.MaxASCII && unicode.Is(unicode.Pd, r):
		return '-'
	default:
		return unicode.ToLower(r)
	}
}

func parseKey(text string) (key, bool) {
	text = strings.Map(plainRune, text)
	clockStart := strings.IndexFunc(text, unicode.IsDigit)
	if clockStart < 0 {
		return key{}, false
	}
	written, daysOK := parseDays(strings.TrimSuffix(strings.TrimSpace(text[:clockStart]), ","))
	minute, clockOK := parseClock(strings.TrimSpace(text[clockStart:]))
	return key{written, minute}, daysOK && clockOK
}

func parseClock(text string) (minute int, ok bool) {
	digits := strings.TrimRightFunc(text, func(r rune) bool { return !unicode.IsDigit(r) })
	half, layout := strings.ReplaceAll(strings.TrimSpace(text[len(digits):]), ".", ""), "15:04"
	if strings.Count(digits, ":") == 2 {
		digits = strings.TrimSuffix(digits, ":00")
	}
	if half != "" {
		layout = "3:04pm"
	}
	clock, err := time.Parse(layout, digits+half)
	// time.Parse would take 0:30 PM.
	return clock.Hour()*MinutesPerHour + clock.Minute(), err == nil && (half == "" || !strings.HasPrefix(strings.TrimLeft(digits, "0"), ":"))
}

func parseDays(text string) (written days, ok bool) {
	if text == "" {
		return 0, true
	}
	for part := range strings.SplitSeq(text, ",") {
		from, to, isRange := strings.Cut(part, "-")
		if !isRange {
			to = from
		}
		first, last := dayNamed(from), dayNamed(to)
		if first < 0 || last < 0 {
			return 0, false
		}
		for day := first; day != last; day = (day + 1) % len(dayNames) {
			written |= 1 << day
		}
		written |= 1 << last
	}
	return written, true
}

func dayNamed(text string) int {
	text = strings.TrimSpace(text)
	return slices.IndexFunc(dayNames[:], func(name string) bool {
		return strings.EqualFold(text, name) || strings.EqualFold(text, name[:shortNameLength])
	})
}
