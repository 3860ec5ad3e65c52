// Package samples reads a metrics export, as people and programs save it, into times and values.
//
// A misread would size a task wrongly in silence. So each column is read in
// the one format that fits all of it, and what leaves doubt is refused.
package samples

import (
	"fmt"
	"iter"
	"strings"
	"time"
	"unicode"
	"unicode/utf8"

	"github.com/dwcu/terraform-provider-dwcu/internal/arg"
)

// Arg is the argument that holds the export.
const Arg arg.Name = "samples"

// The options that messages name.
const (
	KeyTimeZone     = "time_zone"
	KeyTimeColumn   = "time_column"
	KeyValueColumn  = "value_column"
	KeySeriesColumn = "series_column"
	KeyDateOrder    = "date_order"
	KeyDecimalMark  = "decimal_mark"
)

// Options say what the export does not. Zero is unset.
type Options struct {
	Zone                                  *time.Location
	TimeColumn, ValueColumn, SeriesColumn string
	// OneSeries is the user's word that times repeat within one series.
	OneSeries   bool
	DateOrder   DateOrder
	DecimalMark DecimalMark
}

// Source is an export: Text or a List.
type Source interface {
	open(Options) (table, *arg.Refusal)
}

// table is an export as cells.
type table struct {
	// names is nil without a header.
	names []string
	// rows yields the data rows, afresh for each pass, with their places. It may use one slice for all.
	rows iter.Seq2[int, []string]
	// width is the columns that a row may fill.
	width int
	// marks are the decimal marks that its numbers may have.
	marks  []DecimalMark
	isList bool
}

// cell is where a text stands: on a line of a file, or at an index of a list.
type cell struct {
	place int
	text  string
}

func (t table) refuse(at cell, problem string) *arg.Refusal {
	if t.isList {
		element := arg.Index(Arg, at.place)
		return &arg.Refusal{Argument: element, Reason: fmt.Sprintf("%s has %s, %s", element, arg.Quote(at.text), problem)}
	}
	return &arg.Refusal{Argument: Arg, Reason: fmt.Sprintf("%s has %s on line %d, %s", Arg, arg.Quote(at.text), at.place, problem)}
}

// refuse takes what follows the argument's name.
func refuse(problem string) *arg.Refusal {
	return &arg.Refusal{Argument: Arg, Reason: string(Arg) + " " + problem}
}

// Sample is one measurement.
type Sample struct {
	// Time is in the plan's zone. One that was written without a zone is as written.
	Time  time.Time
	Value float64
}

// Series is samples in time order, no two at one time.
type Series []Sample

// Read returns one series or more, none of them empty.
func Read(source Source, options Options) ([]Series, *arg.Refusal) {
	t, refusal := source.open(options)
	if refusal != nil {
		return nil, refusal
	}
	if options.DecimalMark != "" {
		t.marks = []DecimalMark{options.DecimalMark}
	}
	profiles, rowCount, refusal := t.survey()
	if refusal != nil {
		return nil, refusal
	}
	picked, refusal := t.pickColumns(profiles, options)
	if refusal != nil {
		return nil, refusal
	}
	cells, refusal := t.cellsWithAValue(picked, rowCount)
	if refusal != nil {
		return nil, refusal
	}
	times, refusal := t.readTimes(cells.times, options)
	if refusal != nil {
		return nil, refusal
	}
	values, refusal := t.readValues(cells.values)
	if refusal != nil {
		return nil, refusal
	}
	return t.group(cells, times, values, options.OneSeries)
}

// cells are the three columns that count. Without a series column, series is nil.
type cells struct{ times, values, series []cell }

func (t table) cellsWithAValue(picked columns, rowCount int) (cells, *arg.Refusal) {
	kept := cells{times: make([]cell, 0, rowCount), values: make([]cell, 0, rowCount)}
	for place, row := range t.rows {
		when, value := cell{place, cellAt(row, picked.time)}, cell{place, cellAt(row, picked.value)}
		if isMissing(value.text) {
			// Such a row would be skipped, though it has a value.
			if strings.ContainsAny(when.text, separators) && holdsASample(when.text) {
				return cells{}, t.refuse(when, "which has another separator than the rest.")
			}
			continue
		}
		kept.times, kept.values = append(kept.times, when), append(kept.values, value)
		if picked.series != none {
			kept.series = append(kept.series, cell{place, cellAt(row, picked.series)})
		}
	}
	if len(kept.values) == 0 {
		return cells{}, refuse(fmt.Sprintf("has no value in column %s.", t.label(picked.value)))
	}
	return kept, nil
}

func cellAt(row []string, column int) string {
	if column >= len(row) {
		return ""
	}
	return row[column]
}

// trim drops blanks, and the marks with which spreadsheets keep a cell as text.
func trim(text string) string {
	isPlain := func(c byte) bool { return c > '\'' && c < utf8.RuneSelf && c != '=' }
	if text == "" || isPlain(text[0]) && isPlain(text[len(text)-1]) {
		return text
	}
	text = strings.TrimFunc(text, func(r rune) bool { return unicode.IsSpace(r) || r == '\'' || r == '\ufeff' || r == '\u200b' })
	if inner, isFormula := strings.CutPrefix(text, `="`); isFormula {
		return strings.TrimSpace(strings.TrimSuffix(inner, `"`))
	}
	return text
}
