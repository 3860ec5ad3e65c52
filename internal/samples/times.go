package samples

import (
	"cmp"
	"fmt"
	"strings"
	"time"
	_ "time/tzdata"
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
	stamps, refusal := t.scanTimes(cells, options)
	if refusal != nil {
		return nil, refusal
	}
	orders := []DateOrder{cmp.Or(options.DateOrder, DayFirst)}
	if stamps[0].form == slashed && options.DateOrder == "" {
		orders = append(orders, MonthFirst)
	}
	times, misfit, doubt := readInOneFormat(len(cells), orders, func(i int, order DateOrder) (time.Time, bool) { return stamps[i].instant(order) })
	switch {
	case doubt != none:
		return nil, t.refuse(cells[doubt], fmt.Sprintf("which may have the day or the month first. Set %s to %q or %q.", KeyDateOrder, DayFirst, MonthFirst))
	case misfit != none && stamps[0].form == slashed:
		return nil, t.refuse(cells[misfit], fmt.Sprintf("which is no date in the order of the other rows, or of %s.", KeyDateOrder))
	case misfit != none:
		return nil, t.refuse(cells[misfit], "which is no date of the calendar.")
	}
	for i := 0; i < len(times) && stamps[0].hasZone; i++ {
		times[i] = times[i].In(options.Zone)
	}
	return times, nil
}

func (t table) scanTimes(cells []cell, options Options) ([]stamp, *arg.Refusal) {
	stamps := make([]stamp, len(cells))
	for i, c := range cells {
		s, ok := scanTime(c.text)
		switch stamps[i] = s; {
		case !ok:
			return nil, t.refuse(c, fmt.Sprintf(
				`which is no time such as "2026-01-05 08:00", nor Unix seconds or milliseconds in full. Mend or remove the row, or set %s if the times are in another column.`, KeyTimeColumn))
		case s.form != stamps[0].form || s.hasZone != stamps[0].hasZone:
			return nil, t.refuse(c, fmt.Sprintf("which is in another format than the first time, %s. Give all times one format.", arg.Quote(cells[0].text)))
		case s.shortYear && (options.DateOrder == "" || s.form == dotted && options.DateOrder != DayFirst):
			return nil, t.refuse(c, fmt.Sprintf("whose year has two digits and may stand first or last. If it is last, set %s to %q or %q.", KeyDateOrder, DayFirst, MonthFirst))
		case s.hasZone && options.Zone == nil:
			return nil, t.refuse(c, fmt.Sprintf(`which is not in the plan's own time. Set %s to the plan's zone, such as "Asia/Shanghai" or "+08:00".`, KeyTimeZone))
		}
	}
	return stamps, nil
}
