package traffic

import (
	"cmp"
	"regexp"
	"slices"
	"sort"
	"strings"
	"time"
	"unicode"

	"golang.org/x/text/width"
)

const allowedDates = `dates and ranges of them, the earlier date first, such as "2026-11-11, 2026-12-01..2026-12-03"`

// Dates are ranges in ascending order. No two share a date.
type Dates []dateRange

type dateRange struct{ first, last Date }

// Has reports whether a range holds the date.
func (d Dates) Has(date Date) bool {
	i := sort.Search(len(d), func(i int) bool { return d[i].last >= date })
	return i < len(d) && d[i].first <= date
}

// With adds some dates to a copy.
func (d Dates) With(dates []Date) Dates {
	all := slices.Clone(d)
	for _, date := range dates {
		all = append(all, dateRange{date, date})
	}
	return all.tidied()
}

// String can be given as skip_dates.
func (d Dates) String() string {
	parts := make([]string, len(d))
	for i, r := range d {
		if parts[i] = r.first.String(); r.last != r.first {
			parts[i] += ".." + r.last.String()
		}
	}
	return strings.Join(parts, ", ")
}

var rangeMark = regexp.MustCompile(`\s*\.\.\s*`)

// parseDates returns the part that it cannot read, if there is one.
func parseDates(text string) (dates Dates, bad string) {
	isBetween := func(r rune) bool { return unicode.IsSpace(r) || strings.ContainsRune(",;、", r) }
	var ranges Dates
	for part := range strings.FieldsFuncSeq(rangeMark.ReplaceAllString(width.Fold.String(text), ".."), isBetween) {
		from, to, isRange := strings.Cut(part, "..")
		if !isRange {
			to = from
		}
		first, firstOK := parseDate(from)
		last, lastOK := parseDate(to)
		if !firstOK || !lastOK || first > last {
			return nil, part
		}
		ranges = append(ranges, dateRange{first, last})
	}
	return ranges.tidied(), ""
}

func (d Dates) tidied() (tidy Dates) {
	slices.SortFunc(d, func(a, b dateRange) int { return cmp.Compare(a.first, b.first) })
	for _, r := range d {
		if last := len(tidy) - 1; last >= 0 && r.first <= tidy[last].last {
			tidy[last].last = max(tidy[last].last, r.last)
		} else {
			tidy = append(tidy, r)
		}
	}
	return tidy
}

func parseDate(text string) (Date, bool) {
	// yamldecode adds this to a date that has no quotes.
	day, err := time.Parse("2006-1-2", strings.ReplaceAll(strings.TrimSuffix(text, "T00:00:00Z"), "/", "-"))
	return MinuteOf(day).Date(), err == nil
}
