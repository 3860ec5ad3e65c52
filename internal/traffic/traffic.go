// Package traffic turns an export's series into one rate by the minute: it leaves
// out skipped dates, takes the rise of counters, holds each value and adds the series.
package traffic

import (
	"context"
	"fmt"
	"slices"
	"time"

	"github.com/dwcu/terraform-provider-dwcu/internal/arg"
	"github.com/dwcu/terraform-provider-dwcu/internal/samples"
)

// Traffic is the samples that count, as rates.
type Traffic struct {
	// Series has one or more, none of them empty.
	Series  []samples.Series
	skipped Dates
}

// Read fails with a refusal, or if it is cancelled.
func Read(ctx context.Context, source samples.Source, o Options) (Traffic, error) {
	all, err := samples.Read(ctx, source, o.Reading)
	if err != nil {
		return Traffic{}, err
	}
	t, hasUnskipped := Traffic{skipped: o.SkipDates}, false
	for _, series := range all {
		hasUnskipped = hasUnskipped || slices.ContainsFunc(series.Samples, func(s samples.Sample) bool { return !t.skips(s) })
		if o.Counter.Value() {
			series.Samples = t.rises(series.Samples)
		} else {
			series.Samples = slices.DeleteFunc(series.Samples, t.skips)
		}
		if o.Counter.IsUnset() && looksLikeARunningTotal(series.Samples) {
			return Traffic{}, refuseRunningTotal(series)
		}
		if len(series.Samples) > 0 {
			t.Series = append(t.Series, series)
		}
	}
	switch {
	case !hasUnskipped:
		return t, Refuse(fmt.Sprintf("has no sample on a date that %s leaves.", KeySkipDates))
	case t.Series == nil:
		return t, Refuse(fmt.Sprintf("has no sample with a next that is as high, so it gives no rise. If the values are a rate, set %s to false.", KeyCounter))
	default:
		return t, nil
	}
}

// Refuse takes what follows the name of the argument that holds the export.
func Refuse(problem string) *arg.Refusal {
	return &arg.Refusal{Argument: samples.Arg, Reason: string(samples.Arg) + " " + problem}
}

func (t Traffic) skips(s samples.Sample) bool {
	return t.skipped != nil && t.skipped.Has(MinuteOf(s.Time).Date())
}

// Summary shows what was read.
type Summary struct {
	SampleCount         int
	First, Last, PeakAt Minute
	Peak                float64
}

// Summary gives the earliest time of the largest sample.
func (t Traffic) Summary() Summary {
	peak := t.Series[0].Samples[0]
	count, first, last := 0, peak.Time, peak.Time
	for _, series := range t.Series {
		count += len(series.Samples)
		first = slices.MinFunc([]time.Time{first, series.Samples[0].Time}, time.Time.Compare)
		last = slices.MaxFunc([]time.Time{last, series.Samples[len(series.Samples)-1].Time}, time.Time.Compare)
		for _, s := range series.Samples {
			if s.Value > peak.Value || s.Value == peak.Value && s.Time.Before(peak.Time) {
				peak = s
			}
		}
	}
	return Summary{SampleCount: count, First: MinuteOf(first), Last: MinuteOf(last), PeakAt: MinuteOf(peak.Time), Peak: peak.Value}
}
