package samples

import (
	"context"
	"encoding/csv"
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/dwcu/terraform-provider-dwcu/internal/arg"
)

// The arguments of a split.
const (
	ArgText   arg.Name = "text"
	ArgColumn arg.Name = "column"
)

// SplitInput asks for an export of many jobs as one for each.
type SplitInput struct{ Text, Column arg.Maybe[string] }

// Check leaves all that needs the text to Split.
func (in SplitInput) Check() arg.Refusals {
	if column, isSet := in.Column.Get(); isSet && trim(column) == "" {
		return arg.Collect(arg.MustBe(ArgColumn, arg.Quote(column), AllowedColumns))
	}
	return nil
}

// AllowedColumns are the ways to name a column.
const AllowedColumns = "a column's name, or its position from 1"

// Split takes an input that is known. Each job's text keeps the header, all
// columns and the separator, so that it is read with the options of the whole.
func (in SplitInput) Split(ctx context.Context) (map[string]string, error) {
	t, refusal := Text(in.Text.Value()).openIn(table{argument: ArgText})
	if refusal != nil {
		return nil, refusal
	}
	parts, err := t.parts(ctx, ArgColumn, in.Column.Value())
	texts := make(map[string]string, len(parts))
	for name, p := range parts {
		texts[name] = p.text.String()
	}
	return texts, err
}

// part is the rows of one job. It is a Source whose refusals give the line in the whole export.
type part struct {
	text strings.Builder
	// lines has, for each line of the text, its line in the whole export.
	lines []int32
}

func (p *part) open(Options) (table, *arg.Refusal) {
	return Text(p.text.String()).openIn(table{argument: Arg, lines: p.lines})
}

// parts splits an export by the column that names the job. columnName is what a refusal calls that.
func (t table) parts(ctx context.Context, columnName arg.Name, column string) (map[string]*part, error) {
	found := t.find(trim(column), t.width)
	if len(found) != 1 {
		return nil, arg.MustBe(columnName, arg.Quote(column), "the name or the position of one column").
			Hint(fmt.Sprintf("The columns are %s.", t.allLabels()))
	}
	return untilCancelled(ctx, t, func(t table) (map[string]*part, *arg.Refusal) { return t.split(found[0]) })
}

// target is the text to which the one CSV writer writes next. A writer for each job would have a buffer for each.
type target struct{ io.Writer }

func (t table) split(column int) (map[string]*part, *arg.Refusal) {
	var to target
	writer := csv.NewWriter(&to)
	writer.Comma = t.separator
	write := func(p *part, line int, row []string) {
		to.Writer = &p.text
		start := p.text.Len()
		// A strings.Builder takes all that it is given.
		_ = writer.Write(row)
		writer.Flush()
		for i := range strings.Count(p.text.String()[start:], "\n") {
			p.lines = append(p.lines, int32(line+i))
		}
	}
	var header part
	if t.names != nil {
		write(&header, 1, t.names)
	}

	jobs, count := map[string]*part{}, 0
	for line, row := range t.rows {
		count++
		if refusal := t.checkRow(count, line, row); refusal != nil {
			return nil, refusal
		}
		name := cellAt(row, column)
		if name == "" {
			return nil, t.refuseCell(cell{line, strings.Join(row, string(t.separator))}, fmt.Sprintf(
				"with no name in column %s. Fill that in, or remove the row if it is not a sample.", t.label(column)))
		}
		// A footer names no job.
		if filledCount(row) == 1 {
			continue
		}
		if jobs[name] == nil {
			if len(jobs) == MaxSeries {
				return nil, t.refuseCell(cell{line, name}, fmt.Sprintf("but it may have at most %d jobs, and this is one more.", MaxSeries))
			}
			if len(jobs)*header.text.Len() > maxTextBytes {
				return nil, t.refuse(fmt.Sprintf("has a header of %d bytes, whose copies for %d jobs pass %d MiB. Export fewer columns.",
					header.text.Len(), len(jobs), MaxTextMiB))
			}
			jobs[name] = &part{lines: slices.Clone(header.lines)}
			jobs[name].text.WriteString(header.text.String())
		}
		row[column] = asPlainText(name)
		write(jobs[name], line, row)
	}
	return jobs, nil
}

// asPlainText rewrites a job's name that could be read as a value or a time, such as 1207 or 1688_orders.
func asPlainText(name string) string {
	if beginsLikeANumber(narrow(name)) || isTime(name) {
		return "job " + name
	}
	return name
}
