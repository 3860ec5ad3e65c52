package samples

import (
	"context"
	"fmt"
	"iter"
	"strconv"
	"strings"

	"github.com/dwcu/terraform-provider-dwcu/internal/arg"
)

// none stands for no column.
const none = -1

// table is an export as cells.
type table struct {
	// argument is what refusals call it.
	argument arg.Name
	// lines is nil unless the text is a part.
	lines []int32
	// inFile and job are for a table that has only one job's columns: which those are, and its name, the default of value_column.
	inFile []int
	job    string
	// names is nil without a header.
	names []string
	// rows yields the data rows, afresh for each pass, with their places. It may use one slice for all.
	rows iter.Seq2[int, []string]
	// width is the columns that a row may fill.
	width int
	// separator is 0 for a list.
	separator rune
	// isNested is true for a list whose rows hold lists, as those of a whole API answer do.
	isNested bool
}

func (t table) isList() bool { return t.separator == 0 }

// untilCancelled ends the table's rows once ctx is done, and then drops whatever work made of the part that it saw.
func untilCancelled[T any](ctx context.Context, t table, work func(table) (T, *arg.Refusal)) (nothing T, err error) {
	rows := t.rows
	t.rows = func(yield func(int, []string) bool) {
		rows(func(place int, row []string) bool { return ctx.Err() == nil && yield(place, row) })
	}
	result, refusal := work(t)
	switch {
	case ctx.Err() != nil:
		return nothing, ctx.Err()
	case refusal != nil:
		return nothing, refusal
	default:
		return result, nil
	}
}

// refuse takes what follows the argument's name.
func (t table) refuse(problem string) *arg.Refusal {
	return &arg.Refusal{Argument: t.argument, Reason: string(t.argument) + " " + problem}
}

// refuseCell takes what follows the cell and its place.
func (t table) refuseCell(at cell, problem string) *arg.Refusal {
	if t.isList() {
		element := arg.Index(t.argument, at.place)
		return &arg.Refusal{Argument: element, Reason: fmt.Sprintf("%s has %s, %s", element, arg.Quote(at.text), problem)}
	}
	if at.place <= len(t.lines) {
		at.place = int(t.lines[at.place-1])
	}
	return t.refuse(fmt.Sprintf("has %s on line %d, %s", arg.Quote(at.text), at.place, problem))
}

// position counts from 1, in the file that the user has.
func (t table) position(column int) int {
	if t.inFile != nil {
		column = t.inFile[column]
	}
	return column + 1
}

// label is a column's position, with its name if it has one.
func (t table) label(column int) string {
	if name := cellAt(t.names, column); name != "" {
		return fmt.Sprintf("%d (%s)", t.position(column), arg.Quote(name))
	}
	return strconv.Itoa(t.position(column))
}

// mostListed is how many columns a message has room for.
const mostListed = 12

func (t table) labels(columns []int) string {
	var labels []string
	for _, column := range columns[:min(len(columns), mostListed)] {
		labels = append(labels, t.label(column))
	}
	if len(columns) > mostListed {
		labels = append(labels, fmt.Sprint(len(columns)-mostListed, " more"))
	}
	return arg.Join(labels, "and")
}

func (t table) allLabels() string {
	return t.labels(columnsWhere(t.width, func(int) bool { return true }))
}

// find gives the columns with a name, or else the one at that position from 1.
func (t table) find(given string, count int) []int {
	position, _ := strconv.Atoi(narrow(given))
	isThere := func(column int) bool { return t.position(column) == position }
	return firstOf(columnsWhere(count, t.isCalled(given)), columnsWhere(count, isThere))
}

func (t table) isCalled(name string) func(column int) bool {
	name = fold(name)
	return func(column int) bool { return fold(cellAt(t.names, column)) == name }
}

// isAPattern is false for the name of a column such as count(*).
func (t table) isAPattern(valueColumn string) bool {
	return strings.Contains(valueColumn, "*") && columnsWhere(len(t.names), t.isCalled(valueColumn)) == nil
}

func (t table) matching(pattern string) func(column int) bool {
	parts := strings.Split(fold(pattern), "*")
	return func(column int) bool { return matches(parts, fold(cellAt(t.names, column))) }
}

func (t table) isNamed(column int) bool { return cellAt(t.names, column) != "" }

func columnsWhere(count int, holds func(column int) bool) (found []int) {
	for column := range count {
		if holds(column) {
			found = append(found, column)
		}
	}
	return found
}

func firstOf(choices ...[]int) []int {
	for _, choice := range choices {
		if len(choice) > 0 {
			return choice
		}
	}
	return nil
}
