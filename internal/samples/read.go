// Package samples reads a metrics export, as people and programs save it:
// first into cells, and those into named series of times and values.
//
// A misread would size a task wrongly in silence. So each column is read in
// the one format that fits all of it, and what leaves doubt is refused.
package samples

import (
	"cmp"
	"context"

	"github.com/dwcu/terraform-provider-dwcu/internal/arg"
)

// Source is an export: Text, a List, or the samples of one of the Jobs.
type Source interface {
	open(Options) (table, *arg.Refusal)
}

// Refused is a Source that was refused before it could be opened, for a caller that reports refusals and goes on.
type Refused struct{ Refusal *arg.Refusal }

func (r Refused) open(Options) (table, *arg.Refusal) { return table{}, r.Refusal } //nolint:unparam // Source sets the signature.

// Read fails with a refusal, or if it is cancelled.
func Read(ctx context.Context, source Source, options Options) (Export, error) {
	t, refusal := source.open(options)
	if refusal != nil {
		return Export{}, refusal
	}
	return untilCancelled(ctx, t, func(t table) (Export, *arg.Refusal) { return t.read(options) })
}

func (t table) read(options Options) (Export, *arg.Refusal) {
	surveyed, refusal := t.survey(narrow(options.Unit))
	if refusal != nil {
		return Export{}, refusal
	}
	picked, refusal := surveyed.pickColumns(options)
	if refusal != nil {
		return Export{}, refusal
	}
	cells, refusal := picked.readCells(options)
	if refusal != nil {
		return Export{}, refusal
	}
	times, refusal := picked.readTimes(cells.times, options)
	if refusal != nil {
		return Export{}, refusal
	}
	export, refusal := picked.moveToThePlansZone(times, cells.times[0], options)
	// A row of totals or of units is better named for its time than for its value.
	if refusal = cmp.Or(refusal, cells.badValue); refusal != nil {
		return Export{}, refusal
	}
	export.Series, refusal = picked.group(cells, times)
	return export, refusal
}
