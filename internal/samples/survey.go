package samples

import (
	"cmp"
	"slices"
	"time"

	"github.com/dwcu/terraform-provider-dwcu/internal/arg"
)

// surveyed is a table after the first pass over its rows.
type surveyed struct {
	table
	profiles []profile
	rowCount int
}

// profile is what a column holds. A Unix time or a serial day is a number too, and so is one with a unit.
type profile struct {
	filled, times, dates, unixTimes, numbers, withUnit int
	// wholeDays are the serial days without a time of day.
	wholeDays int
	// unit is the one to try first, which spares most cells the search for theirs.
	unit string
	// first and other are two cells that differ, as far as there are any.
	first, other cell
}

func (p profile) varies() bool { return p.other.text != "" }

func (t table) survey(unit string) (surveyed, *arg.Refusal) {
	s := surveyed{table: t, profiles: slices.Repeat([]profile{{unit: unit}}, len(t.names))}
	for place, row := range t.rows {
		s.rowCount++
		if refusal := t.checkRow(s.rowCount, place, row); refusal != nil {
			return s, refusal
		}
		for filled := filledWidth(row); len(s.profiles) < filled; {
			s.profiles = append(s.profiles, profile{unit: unit})
		}
		hasTime := false
		for column, text := range row {
			if !isMissing(text) && s.profiles[column].count(text) {
				hasTime = true
			}
		}
		// A footer is no second value of its column.
		for column := 0; hasTime && column < len(row); column++ {
			if !isMissing(row[column]) {
				s.profiles[column].compare(cell{place, row[column]})
			}
		}
	}
	return s, nil
}

func (p *profile) count(text string) (isTime bool) {
	p.filled++
	s, isTime := scanTime(text)
	if isTime {
		p.times++
	}
	switch {
	case isTime && s.form.isWritten():
		p.dates++
	case isTime && s.form.isUnix():
		p.unixTimes++
		p.numbers++
	case isTime && s.clock%(24*time.Hour) == 0:
		p.wholeDays++
		p.numbers++
	case isTime || isNumber(text):
		p.numbers++
	case isIn(text, p.unit) || unitOf(text) != "":
		p.numbers++
		if p.withUnit++; p.withUnit == 1 {
			p.unit = cmp.Or(p.unit, unitOf(text))
		}
	}
	return isTime
}

func (p *profile) compare(c cell) {
	if p.first.text == "" {
		p.first = c
	} else if !p.varies() && narrow(c.text) != narrow(p.first.text) {
		p.other = c
	}
}
