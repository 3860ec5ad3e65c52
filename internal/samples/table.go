package samples

import (
	"context"
	"fmt"
	"iter"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/width"

	"github.com/dwcu/terraform-provider-dwcu/internal/arg"
)

// table is an export as cells.
type table struct {
	// argument is what refusals call it.
	argument arg.Name
	// lines is nil unless the text is a Part.
	lines []int32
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
func untilCancelled[T any](ctx context.Context, t table, work func(table) (T, *arg.Refusal)) (none T, err error) {
	rows := t.rows
	t.rows = func(yield func(int, []string) bool) {
		rows(func(place int, row []string) bool { return ctx.Err() == nil && yield(place, row) })
	}
	result, refusal := work(t)
	switch {
	case ctx.Err() != nil:
		return none, ctx.Err()
	case refusal != nil:
		return none, refusal
	default:
		return result, nil
	}
}

// cell is where a text stands: on a line of a file, or at an index of a list.
type cell struct {
	place int
	text  string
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

// label is a column's position, with its name if it has one.
func (t table) label(column int) string {
	if name := cellAt(t.names, column); name != "" {
		return fmt.Sprintf("%d (%s)", column+1, arg.Quote(name))
	}
	return strconv.Itoa(column + 1)
}

// labels lists columns, as far as a message has room.
func (t table) labels(columns []int) string {
	const mostListed = 12
	var labels []string
	for _, column := range columns[:min(len(columns), mostListed)] {
		labels = append(labels, t.label(column))
	}
	if len(columns) > mostListed {
		labels = append(labels, fmt.Sprint(len(columns)-mostListed, " more"))
	}
	return arg.Join(labels, "and")
}

func cellAt(row []string, column int) string {
	if column >= len(row) {
		return ""
	}
	return row[column]
}

func filledWidth(row []string) int {
	width := len(row)
	for width > 0 && row[width-1] == "" {
		width--
	}
	return width
}

func filledCount(row []string) (count int) {
	for _, text := range row {
		if text != "" {
			count++
		}
	}
	return count
}

// trim drops blanks, and the marks with which spreadsheets keep a cell as text.
func trim(text string) string {
	isPlain := func(c byte) bool { return c > '\'' && c < utf8.RuneSelf && c != '=' }
	if text == "" || isPlain(text[0]) && isPlain(text[len(text)-1]) {
		return text
	}
	isBlank := func(r rune) bool { return unicode.IsSpace(r) || r == '\ufeff' || r == '\u200b' }
	text = strings.TrimFunc(text, isBlank)
	for _, marks := range [][2]string{{`'`, `'`}, {`="`, `"`}} {
		if inner, isMarked := strings.CutPrefix(text, marks[0]); isMarked {
			return strings.TrimFunc(strings.TrimSuffix(inner, marks[1]), isBlank)
		}
	}
	return text
}

// narrow turns full-width digits, letters and marks into plain ones.
func narrow(text string) string {
	// They all begin with this byte, and most cells have none.
	if strings.IndexByte(text, "０"[0]) < 0 {
		return text
	}
	return width.Fold.String(text)
}
