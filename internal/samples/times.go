package samples

import (
	"cmp"
	"fmt"
	"strings"
	"time"
	_ "time/tzdata" // The machine may have no zone files.
	"unicode"

	"github.com/dwcu/terraform-provider-dwcu/internal/arg"
)

// DateOrder says how to read a slashed date that ends in the year.
type DateOrder string

// The orders.
const (
	DayFirst   DateOrder = "dmy"
	MonthFirst DateOrder = "mdy"
)

// ParseZone reads an IANA name or an offset. It never gives the machine's own zone.
func ParseZone(text string) (*time.Location, bool) {
	in := scanner(text)
	if offset, ok := in.zone(); ok {
		return time.FixedZone(text, int(offset.Seconds())), true
	}
	// The machine's zone is "Local" to Go, and "localtime" among the zone files. IANA names begin with a capital.
	if text == "" || !unicode.IsUpper(rune(text[0])) || strings.HasPrefix(strings.ToLower(text), "local") {
		return nil, false
	}
	zone, err := time.LoadLocation(text)
	return zone, err == nil
}

// instant takes a time without a zone as UTC, which keeps its clock as written.
func (s stamp) instant(order DateOrder) (time.Time, bool) {
	year, month, day := s.date[2], s.date[1], s.date[0]
	switch {
	case s.form.isUnix():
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

// readTimes reads a column in the one format that fits all of it.
func (t table) readTimes(cells []cell, options Options) ([]time.Time, *arg.Refusal) {
	first, _ := scanTime(cells[0].text)
	orders := []DateOrder{cmp.Or(options.DateOrder, DayFirst)}
	if first.form == slashed && options.DateOrder == "" {
		orders = append(orders, MonthFirst)
	}
	times, misfit, doubt := readInOneFormat(len(cells), orders, func(i int, order DateOrder) (time.Time, bool) {
		s, fault := scanLike(first, cells[i].text, options)
		instant, exists := s.instant(order)
		return instant, fault == "" && exists
	})
	switch {
	case doubt != none:
		return nil, t.refuse(cells[doubt], fmt.Sprintf("which may have the day or the month first. Set %s to %q or %q.", KeyDateOrder, DayFirst, MonthFirst))
	case misfit != none:
		_, fault := scanLike(first, cells[misfit].text, options)
		if fault == "" && first.form == slashed {
			fault = fmt.Sprintf("which is no date in the order of the other rows, or of %s.", KeyDateOrder)
		}
		return nil, t.refuse(cells[misfit], cmp.Or(fault, "which is no date of the calendar."))
	}
	for i := 0; i < len(times) && first.hasZone; i++ {
		times[i] = times[i].In(options.Zone)
	}
	return times, nil
}

// scanLike says what is wrong with a time, if it cannot be read like the first of its column.
func scanLike(first stamp, text string, options Options) (s stamp, fault string) {
	s, ok := scanTime(text)
	switch {
	case !ok:
		return s, fmt.Sprintf(
			`which is no date and time in one cell, such as "2026-01-05 08:00", nor Unix seconds or milliseconds in full. `+
				`Give the whole column that format, remove the row if it is no sample, or set %s if another column has that format.`, KeyTimeColumn)
	case s.form != first.form || s.hasZone != first.hasZone:
		return s, "which is in another format than the first time. Give all times one format, all with a zone or all without."
	case s.shortYear && (options.DateOrder == "" || s.form == dotted && options.DateOrder != DayFirst):
		return s, fmt.Sprintf("whose year has two digits and may stand first or last. If it is last, set %s to %q or %q.", KeyDateOrder, DayFirst, MonthFirst)
	case s.hasZone && options.Zone == nil:
		return s, fmt.Sprintf(`which is not in the plan's own time. Set %s to the plan's zone, such as "Asia/Shanghai" or "+08:00".`, KeyTimeZone)
	default:
		return s, ""
	}
}
