package samples

import (
	"fmt"

	"github.com/dwcu/terraform-provider-dwcu/internal/arg"
)

// MaxSeries is the most series that an export may have, and the most jobs.
const MaxSeries = 4096

// cells are those that count, as text.
type cells struct {
	// times has a cell for each row with a value, and so has each of the labels.
	times  []cell
	labels map[int][]string
	values []cell
	// rowOf has, for each value, the index of its time.
	rowOf  []int32
	series []seriesCells
}

// seriesCells are a series' name, and the indexes of its values.
type seriesCells struct {
	name   cell
	values []int32
}

// seriesKey has the column, since a pattern may match two of one name.
type seriesKey struct {
	name   string
	column int
}

// cellsWithAValue is the second pass over the rows.
func (p picked) cellsWithAValue() (cells, *arg.Refusal) {
	c := cells{times: make([]cell, 0, p.rowCount), values: make([]cell, 0, p.rowCount), rowOf: make([]int32, 0, p.rowCount), labels: map[int][]string{}}
	labels, indexOf := p.varyingLabels(), map[seriesKey]int{}
	for place, row := range p.rows {
		before := len(c.values)
		for _, column := range p.values {
			if column >= len(row) {
				break
			}
			if isMissing(row[column]) {
				continue
			}
			value, name := cell{place, row[column]}, cell{place, p.seriesName(row, column)}
			if p.series != none && name.text == "" {
				return c, p.refuseCell(value, fmt.Sprintf("but nothing in column %s. Fill that in, or remove the row if it is a total.", p.label(p.series)))
			}
			key := seriesKey{narrow(name.text), column}
			index, isKnown := indexOf[key]
			if !isKnown {
				if index = len(c.series); index == MaxSeries {
					return c, p.refuseCell(name, fmt.Sprintf("which names one more than the %d series that it may have. Export their sum.", MaxSeries))
				}
				indexOf[key], c.series = index, append(c.series, seriesCells{name: name})
			}
			c.series[index].values = append(c.series[index].values, int32(len(c.values)))
			c.values, c.rowOf = append(c.values, value), append(c.rowOf, int32(len(c.times)))
		}
		if len(c.values) > before {
			c.times = append(c.times, cell{place, cellAt(row, p.time)})
			for _, column := range labels {
				c.labels[column] = append(c.labels[column], cellAt(row, column))
			}
		}
	}
	if len(c.values) == 0 {
		return c, p.refuse(fmt.Sprintf("has no value in column %s.", p.labels(p.values)))
	}
	return c, nil
}

func (p picked) seriesName(row []string, column int) string {
	switch {
	case p.isPattern:
		return cellAt(p.names, column)
	case p.series != none:
		return cellAt(row, p.series)
	default:
		return ""
	}
}
