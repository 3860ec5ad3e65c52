package timetable

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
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

var (
	punctuation = strings.NewReplacer("：", ":", "，", ",", "、", ",", "–", "-", "—", "-", "－", "-")
	keyGrammar  = regexp.MustCompile(`^([a-z, -]*?),? ?(\d\d?):(\d\d)(?::00)? ?(?:([ap])\.?m\.?)?$`)
)

func parseKey(text string) (key, bool) {
	parts := keyGrammar.FindStringSubmatch(punctuation.Replace(strings.ToLower(strings.Join(strings.Fields(text), " "))))
	if parts == nil {
		return key{}, false
	}
	written, daysOK := parseDays(parts[1])
	hour, _ := strconv.Atoi(parts[2])
	minute, _ := strconv.Atoi(parts[3])
	hourOK := hour < 24
	if half := parts[4]; half != "" {
		hourOK, hour = hour >= 1 && hour <= 12, hour%12
		if half == "p" {
			hour += 12
		}
	}
	return key{written, hour*MinutesPerHour + minute}, daysOK && hourOK && minute < MinutesPerHour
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
