package samples

import (
	"fmt"
	"slices"

	"github.com/dwcu/terraform-provider-dwcu/internal/arg"
)

// surveyed is a table after the first pass over its rows.
type surveyed struct {
	table
	profiles []profile
	rowCount int
}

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

func (s surveyed) where(holds func(column int) bool) []int {
	return columnsWhere(len(s.profiles), holds)
}

func (s surveyed) isFilled(column int) bool { return s.profiles[column].filled > 0 }

func (s surveyed) isInUse(column int) bool { return s.isFilled(column) || s.isNamed(column) }

func (s surveyed) hasTimes(column int) bool {
	return s.profiles[column].isMostly(s.profiles[column].times)
}

// hasNumbers asks for only a tenth, so that a column of values with many faults is not passed over for one of worker counts.
func (s surveyed) hasNumbers(column int) bool {
	return s.profiles[column].numbers > 0 && 10*s.profiles[column].numbers >= s.profiles[column].filled
}

// mayNameSeries reports whether a column varies, and has text or is called shard, worker or the like.
func (s surveyed) mayNameSeries(column int) bool {
	c, name := s.profiles[column], cellAt(s.names, column)
	isText := !c.isMostly(c.numbers-c.withUnit) && !s.hasTimes(column)
	return c.varies() && (isText || isLabel(name) || isWorker(name))
}

func (s surveyed) refuseDoubt(doubt string) *arg.Refusal {
	return s.refuse(fmt.Sprintf("has the columns %s. %s", s.labels(s.where(s.isInUse)), doubt))
}
