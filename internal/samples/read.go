// Package samples reads a metrics export, as people and programs save it:
// first into cells, and those into named series of times and values.
//
// A misread would size a task wrongly in silence. So each column is read in
// the one format that fits all of it, and what leaves doubt is refused.
package samples

import (
	"cmp"
	"context"
	"math"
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

// Source is an export: Text, a List or a Part.
type Source interface {
	open(Options) (table, *arg.Refusal)
}

// Refused is a Source that was refused before it could be opened, for a caller that reports refusals and goes on.
type Refused struct{ Refusal *arg.Refusal }

func (r Refused) open(Options) (table, *arg.Refusal) { return table{}, r.Refusal } //nolint:unparam // Source sets the signature.

// Instant counts microseconds from 1970. It has a third of the size of a time.Time, and an export may have 30 million.
type Instant int64

// In gives the time on a zone's clock.
func (i Instant) In(zone *time.Location) time.Time { return time.UnixMicro(int64(i)).In(zone) }

// Sub gives the seconds since an earlier instant.
func (i Instant) Sub(earlier Instant) float64 { return float64(i-earlier) / 1e6 }

// InstantOf drops what is less than a microsecond.
func InstantOf(t time.Time) Instant { return Instant(t.UnixMicro()) }

// Sample is one measurement.
type Sample struct {
	Time  Instant
	Value float64
}

// Series is the samples of one shard or the like, in time order, no two at one time.
type Series struct {
	// Name is empty where the export is one series.
	Name string
	// Shard is the same for all series of one shard, such as those of two workers that read it. It is empty if the series is no shard.
	Shard   string
	Samples []Sample
	// lowest has the smallest value of each time that has several different ones, in time order.
	lowest []Sample
}

// Export is one series or more, none of them empty.
type Export struct {
	Series []Series
	// Zone shows the times on the plan's clock. It is UTC for those that are taken as written.
	Zone *time.Location
	// carriesZone is whether each time had its own zone, so that none is ambiguous.
	carriesZone bool
	// repeatedHours are those of the zone in which the other times were written, if it is known.
	repeatedHours periods
}

// Span gives the times of the first and the last sample.
func (e Export) Span() (first, last Instant) {
	first, last = math.MaxInt64, math.MinInt64
	for _, s := range e.Series {
		first, last = min(first, s.Samples[0].Time), max(last, s.Samples[len(s.Samples)-1].Time)
	}
	return first, last
}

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
