// Package samples reads a metrics export, as people and programs save it:
// first into cells, and those into named series of times and values.
//
// A misread would size a task wrongly in silence. So each column is read in
// the one format that fits all of it, and what leaves doubt is refused.
package samples

import (
	"context"
	"time"

	"github.com/dwcu/terraform-provider-dwcu/internal/arg"
)

// Arg is the argument that holds the export.
const Arg arg.Name = "samples"

// The options that messages name.
const (
	KeyTimeZone       = "time_zone"
	KeySourceTimeZone = "source_time_zone"
	KeyTimeColumn     = "time_column"
	KeyValueColumn    = "value_column"
	KeySeriesColumn   = "series_column"
	KeyUnit           = "unit"
	KeyDateOrder      = "date_order"
	KeyDecimalMark    = "decimal_mark"
)

// Options say what the export does not. Zero is unset.
type Options struct {
	// Zone is the plan's, and SourceZone that of times which are written without one.
	Zone, SourceZone                      *time.Location
	TimeColumn, ValueColumn, SeriesColumn string
	// OneSeries is the user's word that the export is one series, whatever it looks like.
	OneSeries   bool
	Unit        string
	DateOrder   DateOrder
	DecimalMark DecimalMark
}

// Source is an export: Text or a List.
type Source interface {
	open(Options) (table, *arg.Refusal)
}

// Sample is one measurement.
type Sample struct {
	// Time is in the plan's zone. One that has no zone is as written.
	Time  time.Time
	Value float64
}

// Series is the samples of one shard or the like, in time order, no two at one time.
type Series struct {
	// Name is empty where the export is one series.
	Name    string
	Samples []Sample
}

// Read returns one series or more, none of them empty. It fails with a refusal, or if it is cancelled.
func Read(ctx context.Context, source Source, options Options) ([]Series, error) {
	t, refusal := source.open(options)
	if refusal != nil {
		return nil, refusal
	}
	return untilCancelled(ctx, t, func(t table) ([]Series, *arg.Refusal) { return t.read(options) })
}

func (t table) read(options Options) ([]Series, *arg.Refusal) {
	surveyed, refusal := t.survey(narrow(options.Unit))
	if refusal != nil {
		return nil, refusal
	}
	picked, refusal := surveyed.pickColumns(options)
	if refusal != nil {
		return nil, refusal
	}
	cells, refusal := picked.cellsWithAValue()
	if refusal != nil {
		return nil, refusal
	}
	times, refusal := picked.readTimes(cells.times, options)
	if refusal != nil {
		return nil, refusal
	}
	values, refusal := picked.readValues(cells.values, options)
	if refusal != nil {
		return nil, refusal
	}
	return picked.group(cells, times, values)
}
