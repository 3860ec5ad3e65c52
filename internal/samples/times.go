package samples

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/dwcu/terraform-provider-dwcu/internal/arg"
)

// readTimes reads a column in the one format that fits all of it. A time without a zone is as if in UTC.
func (p picked) readTimes(cells []cell, options Options) ([]Instant, *arg.Refusal) {
	first, _ := scanTime(cells[0].text)
	times := make([]Instant, len(cells))
	column := formatted[DateOrder, Instant]{
		parse: func(text string, order DateOrder) (Instant, bool) {
			s, ok := scanTime(text)
			instant, exists := s.instant(order)
			yearIsClear := !s.shortYear || options.DateOrder != "" && (s.form != dotted || order == DayFirst)
			return InstantOf(instant), ok && exists && s.isLike(first) && yearIsClear
		},
		cells: slices.Values(cells),
	}
	orders := []DateOrder{cmp.Or(options.DateOrder, DayFirst)}
	if first.form == slashed && options.DateOrder == "" {
		orders = append(orders, MonthFirst)
	}
	misfit, doubt := column.readInOne(orders, func(read func(cell) Instant) {
		for i, c := range cells {
			times[i] = read(c)
		}
	})
	if doubt != nil {
		return nil, p.refuseCell(*doubt, fmt.Sprintf(
			"which may have the day or the month first. Set %s to %q or %q.", KeyDateOrder, DayFirst, MonthFirst))
	}
	if misfit == nil {
		return times, nil
	}
	if order, fits := column.firstThatFits(DayFirst, MonthFirst); fits {
		return nil, p.refuseCell(*misfit, fmt.Sprintf(
			"which does not fit the %s %q. All times fit %q.", KeyDateOrder, options.DateOrder, order))
	}
	return nil, p.refuseTime(*misfit, cells[0], options)
}

// refuseTime is for a time that cannot be read like the first of its column, in either order.
func (p picked) refuseTime(at, first cell, options Options) *arg.Refusal {
	like, _ := scanTime(first.text)
	switch s, ok := scanTime(at.text); {
	case !ok:
		wayOut := "Give the whole column such a format, or remove the row if it is not a sample."
		if others := p.otherTimes(); others != nil {
			wayOut = fmt.Sprintf("Mend it, or set %s if the times are in column %s.", KeyTimeColumn, p.labels(others))
		}
		return p.refuseCell(at,
			`which is no date and time in one cell, such as "2026-01-05 08:00", nor Unix seconds or milliseconds in full. `+wayOut)
	case !s.isLike(like):
		return p.refuseCell(at, fmt.Sprintf(
			"which is in another format than the first time, %s. Give all times one format, all with a zone or all without.",
			arg.Quote(first.text)))
	case s.shortYear && options.DateOrder == "" && s.form == slashed:
		return p.refuseCell(at, fmt.Sprintf("whose year has two digits and may stand first or last. If it is last, set %s to %q or %q.",
			KeyDateOrder, DayFirst, MonthFirst))
	case s.shortYear && options.DateOrder == "":
		return p.refuseCell(at, fmt.Sprintf(
			"whose year has two digits and may stand first or last. If it is last, set %s to %q.", KeyDateOrder, DayFirst))
	case s.form == slashed:
		return p.refuseCell(at, "which is no date in the order of the other rows.")
	default:
		return p.refuseCell(at, "which is no date of the calendar.")
	}
}
