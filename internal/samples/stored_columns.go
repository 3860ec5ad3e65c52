package samples

import (
	"fmt"
	"strings"

	"github.com/dwcu/terraform-provider-dwcu/internal/arg"
)

// cellEnd is in no cell, since all line ends have been made "\n".
const cellEnd = "\r"

// storedColumns is a file by columns, so that reading one job does not go through the cells of all the others.
type storedColumns struct {
	names     []string
	separator rune
	// lines has the line of each row.
	lines []int32
	// cells has, for each column that is stored, its cell of each row.
	cells []strings.Builder
}

func (s surveyed) storeColumns(columns []int) (*storedColumns, *arg.Refusal) {
	// Only a file whose rows stop short of its header has more cells than bytes.
	if s.rowCount*len(columns) > maxTextBytes {
		return nil, s.refuse(fmt.Sprintf("has %d rows of %d columns, which is too many cells. %s", s.rowCount, len(columns), exportLess))
	}
	stored := &storedColumns{names: s.names, separator: s.separator, cells: make([]strings.Builder, len(s.profiles))}
	for line, row := range s.rows {
		stored.lines = append(stored.lines, int32(line))
		for _, column := range columns {
			stored.cells[column].WriteString(cellAt(row, column))
			stored.cells[column].WriteString(cellEnd)
		}
	}
	return stored, nil
}

// jobColumns is the Source of one job: some of the stored columns, which keep their positions and lines.
type jobColumns struct {
	*storedColumns
	job     string
	columns []int
}

func (j jobColumns) open(Options) (table, *arg.Refusal) { //nolint:unparam // Source sets the signature.
	t := table{argument: Arg, separator: j.separator, width: len(j.columns), inFile: j.columns, job: j.job}
	for _, column := range j.columns {
		t.names = append(t.names, cellAt(j.names, column))
	}
	t.rows = func(yield func(int, []string) bool) {
		row, rest := make([]string, t.width), make([]string, t.width)
		for i, column := range j.columns {
			rest[i] = j.cells[column].String()
		}
		for _, line := range j.lines {
			for i := range row {
				row[i], rest[i], _ = strings.Cut(rest[i], cellEnd)
			}
			if !yield(int(line), row) {
				return
			}
		}
	}
	return t, nil
}
