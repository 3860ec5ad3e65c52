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

// readTimes reads a column in the one format that fits all of it, and moves it to the plan's zone.
func (p picked) readTimes(cells []cell, options Options) ([]time.Time, *arg.Refusal) {
	first, _ := scanTime(cells[0].text)
	read := func(i int, order DateOrder) (time.Time, bool) {
		s, ok := scanTime(cells[i].text)
		instant, exists := s.instant(order)
		return instant, ok && exists && s.isLike(first) && (!s.shortYear || options.DateOrder != "" && (s.form != dotted || order == DayFirst))
	}
	orders := []DateOrder{cmp.Or(options.DateOrder, DayFirst)}
	if first.form == slashed && options.DateOrder == "" {
		orders = append(orders, MonthFirst)
	}
	times, misfit, doubt := readInOneFormat(len(cells), orders, read)
	if doubt != none {
		return nil, p.refuseCell(cells[doubt], fmt.Sprintf("which may have the day or the month first. Set %s to %q or %q.", KeyDateOrder, DayFirst, MonthFirst))
	}
	if misfit != none {
		if order, fits := formatThatFits(len(cells), []DateOrder{DayFirst, MonthFirst}, read); fits {
			return nil, p.refuseCell(cells[misfit], fmt.Sprintf("which does not fit the %s %q. All times fit %q.", KeyDateOrder, options.DateOrder, order))
		}
		return nil, p.refuseTime(cells[misfit], cells[0], options)
	}

	if first.hasZone {
		if options.Zone == nil {
			return nil, p.refuseCell(cells[0], "which is not in the plan's own time. "+setThePlansZone)
		}
		return inZone(times, time.UTC, options.Zone), nil
	}
	source, refusal := p.sourceZone(options)
	if source != nil {
		times = inZone(times, source, options.Zone)
	}
	return times, refusal
}

const setThePlansZone = "Set " + KeyTimeZone + ` to the plan's zone, such as "Asia/Shanghai" or "+08:00".`

func (s stamp) isLike(other stamp) bool { return s.form == other.form && s.hasZone == other.hasZone }

// inZone reads each clock as one of the source's zone.
func inZone(clocks []time.Time, source, plan *time.Location) []time.Time {
	for i, t := range clocks {
		if source != time.UTC {
			t = time.Date(t.Year(), t.Month(), t.Day(), t.Hour(), t.Minute(), t.Second(), t.Nanosecond(), source)
		}
		clocks[i] = t.In(plan)
	}
	return clocks
}

// sourceZone is that of the times which carry none, or nil if they are taken as written.
func (p picked) sourceZone(options Options) (*time.Location, *arg.Refusal) {
	stated := zoneInName(cellAt(p.names, p.time))
	if options.SourceZone != nil || stated == "" {
		return options.SourceZone, nil
	}
	zone, ok := ParseZone(stated)
	if !ok {
		return nil, p.refuse(fmt.Sprintf(`has its times in column %s, whose name gives a zone that is not clear. Set %s to that zone, such as "+05:30", and %s to the plan's.`,
			p.label(p.time), KeySourceTimeZone, KeyTimeZone))
	}
	switch _, offset := (time.Time{}).In(zone).Zone(); {
	case options.Zone != nil:
		return zone, nil
	case offset == 0:
		return nil, p.refuse(fmt.Sprintf("has its times in column %s, whose name says that they are in UTC. %s", p.label(p.time), setThePlansZone))
	default:
		return nil, nil
	}
}

// refuseTime is for a time that cannot be read like the first of its column, in either order.
func (p picked) refuseTime(at, first cell, options Options) *arg.Refusal {
	like, _ := scanTime(first.text)
	switch s, ok := scanTime(at.text); {
	case !ok:
		wayOut := "Give the whole column such a format, or remove the row if it is no sample."
		if others := p.otherTimes(); others != nil {
			wayOut = fmt.Sprintf("Mend it, or set %s if the times are in column %s.", KeyTimeColumn, p.labels(others))
		}
		return p.refuseCell(at, `which is no date and time in one cell, such as "2026-01-05 08:00", nor Unix seconds or milliseconds in full. `+wayOut)
	case !s.isLike(like):
		return p.refuseCell(at, fmt.Sprintf("which is in another format than the first time, %s. Give all times one format, all with a zone or all without.", arg.Quote(first.text)))
	case s.shortYear && options.DateOrder == "" && s.form == slashed:
		return p.refuseCell(at, fmt.Sprintf("whose year has two digits and may stand first or last. If it is last, set %s to %q or %q.", KeyDateOrder, DayFirst, MonthFirst))
	case s.shortYear && options.DateOrder == "":
		return p.refuseCell(at, fmt.Sprintf("whose year has two digits and may stand first or last. If it is last, set %s to %q.", KeyDateOrder, DayFirst))
	case s.form == slashed:
		return p.refuseCell(at, "which is no date in the order of the other rows.")
	default:
		return p.refuseCell(at, "which is no date of the calendar.")
	}
}
