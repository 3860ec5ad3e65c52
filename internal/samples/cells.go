package samples

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/dwcu/terraform-provider-dwcu/internal/arg"
)

// MaxSeries is the most series that an export may have, and the most jobs.
const MaxSeries = 4096

// cells are the rows that have a value. A wide file has millions of values, so only their numbers are kept.
type cells struct {
	// times has a cell for each such row.
	times []cell
	// otherTexts has, for each column that could hide several series in one, a text for each such row.
	otherTexts map[int][]string
	series     []seriesCells
	// badValue is the refusal of the values, which waits until the times have been checked.
	badValue *arg.Refusal
}

// seriesCells are a series' samples, as yet without times, and for each the index of its row among the cells.
type seriesCells struct {
	name cell
	// column has its values.
	column int
	// nameParts has its cell in each column that series_column names.
	nameParts []string
	samples   []Sample
	rows      []int32
}

func (p picked) readCells(options Options) (c cells, refusal *arg.Refusal) {
	badValue := p.readValues(options, func(read func(cell) float64) { c, refusal = p.collect(read) })
	c.badValue = badValue
	return c, refusal
}

// collect is the second pass over the rows.
func (p picked) collect(read func(cell) float64) (cells, *arg.Refusal) {
	c := cells{times: make([]cell, 0, p.rowCount), otherTexts: map[int][]string{}}
	others := p.mayHideSeries()
	// A series is known by its name in series_column, or else by its column: a pattern may match two of one name. Both count from 1.
	byName, byColumn := map[string]int{}, make([]int, len(p.profiles))
	for place, row := range p.rows {
		hasValue := false
		for _, column := range p.values {
			if column >= len(row) {
				break
			}
			if isMissing(row[column]) {
				continue
			}
			value, name := cell{place, row[column]}, cell{place, p.seriesName(row, column)}
			number, room := byColumn[column], p.profiles[column].filled
			if p.series != nil {
				if !slices.ContainsFunc(p.series, func(column int) bool { return cellAt(row, column) != "" }) {
					return c, p.refuseCell(value, fmt.Sprintf(
						"but nothing in column %s. Fill that in, or remove the row if it is a total.", p.labels(p.series)))
				}
				number, room = byName[narrow(name.text)], 0
			}
			if number == 0 {
				if len(c.series) == MaxSeries {
					return c, p.refuseCell(name, fmt.Sprintf(
						"but it may have at most %d series, and this is one more. Export their sum.", MaxSeries))
				}
				c.series = append(c.series, seriesCells{name, column, p.nameParts(row), make([]Sample, 0, room), make([]int32, 0, room)})
				number = len(c.series)
				byName[narrow(name.text)], byColumn[column] = number, number
			}
			s := &c.series[number-1]
			s.samples, s.rows, hasValue = append(s.samples, Sample{Value: read(value)}), append(s.rows, int32(len(c.times))), true
		}
		if hasValue {
			c.times = append(c.times, cell{place, cellAt(row, p.time)})
			for _, column := range others {
				c.otherTexts[column] = append(c.otherTexts[column], cellAt(row, column))
			}
		}
	}
	if len(c.times) == 0 {
		return c, p.refuse(fmt.Sprintf("has no value in column %s.", p.labels(p.values)))
	}
	return c, nil
}

// mayHideSeries gives the columns in which twins must not differ. Those that are called shard or the like come first.
func (p picked) mayHideSeries() []int {
	if p.series == nil && !p.isPattern {
		return nil
	}
	labels := p.varyingLabels()
	return append(labels, p.free(func(column int) bool { return p.mayNameSeries(column) && !slices.Contains(labels, column) })...)
}

func (p picked) seriesName(row []string, column int) string {
	switch {
	case p.isPattern:
		return cellAt(p.names, column)
	case len(p.series) == 1:
		return cellAt(row, p.series[0])
	default:
		return joinNameParts(p.nameParts(row))
	}
}

// joinNameParts quotes a part that has a comma, so that "a, b" with "c" is another series than "a" with "b, c".
func joinNameParts(parts []string) string {
	for i, part := range parts {
		if strings.ContainsAny(part, `,"`) {
			parts[i] = strconv.Quote(part)
		}
	}
	return strings.Join(parts, ", ")
}

func (p picked) nameParts(row []string) (parts []string) {
	for _, column := range p.series {
		parts = append(parts, narrow(cellAt(row, column)))
	}
	return parts
}
