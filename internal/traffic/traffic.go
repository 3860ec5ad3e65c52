// Package traffic turns an export's series into one rate by the minute: it leaves
// out skipped dates, takes the rise of counters, holds each value and adds the series.
package traffic

import (
	"context"
	"fmt"
	"slices"
	"sync"

	"github.com/dwcu/terraform-provider-dwcu/internal/arg"
	"github.com/dwcu/terraform-provider-dwcu/internal/samples"
)

// Traffic is the samples that count, as rates.
type Traffic struct {
	Summary
	// SeriesCount is of those that have such a sample: one or more.
	SeriesCount int

	export    samples.Export
	skipped   Dates
	isCounter bool
	// These are worked out when they are first asked for.
	added func() added
	runs  func() ([]Run, *arg.Refusal)
}

// Summary shows what was read.
type Summary struct {
	SampleCount int
	// PeakAt is the earliest time of the largest sample.
	First, Last, PeakAt Minute
	Peak                float64
}

// Read fails with a refusal, or if it is cancelled.
func Read(ctx context.Context, source samples.Source, o Options) (*Traffic, error) {
	export, err := samples.Read(ctx, source, o.Reading)
	if err != nil {
		return nil, err
	}
	t, refusal := Of(export, o)
	if refusal != nil {
		return nil, refusal
	}
	return t, nil
}

// Of leaves the export as it is, so that it can be taken again with other dates skipped.
func Of(export samples.Export, o Options) (*Traffic, *arg.Refusal) {
	t := &Traffic{export: export, skipped: o.SkipDates, isCounter: o.Counter.Value()}
	t.added, t.runs = sync.OnceValue(t.add), sync.OnceValues(t.spread)
	clock := t.clock()
	var first, last samples.Instant
	var peak samples.Sample
	for series, rates := range t.series {
		if o.Counter.IsUnset() && looksLikeARunningTotal(rates) {
			return nil, refuseRunningTotal(series.Name, rates[0].Value, clock.minuteOf(rates[0].Time))
		}
		if t.SeriesCount == 0 {
			first, last, peak = rates[0].Time, rates[0].Time, rates[0]
		}
		t.SeriesCount, t.SampleCount = t.SeriesCount+1, t.SampleCount+len(rates)
		first, last = min(first, rates[0].Time), max(last, rates[len(rates)-1].Time)
		for _, s := range rates {
			if s.Value > peak.Value || s.Value == peak.Value && s.Time < peak.Time {
				peak = s
			}
		}
	}
	if t.SeriesCount == 0 {
		return nil, t.refuseNothingLeft()
	}
	t.First, t.Last, t.PeakAt, t.Peak = clock.minuteOf(first), clock.minuteOf(last), clock.minuteOf(peak.Time), peak.Value
	return t, nil
}

// series yields each that has any rates, with those rates. They share one slice, since a copy of all may not fit in memory.
func (t *Traffic) series(yield func(samples.Series, []samples.Sample) bool) {
	var copied []samples.Sample
	isSkipped := t.skipping()
	for _, s := range t.export.Series {
		rates := s.Samples
		if t.isCounter || t.skipped != nil {
			if copied = append(copied[:0], rates...); t.isCounter {
				rates = rises(withoutStrays(copied), isSkipped, t.export.MayHideAnHour(s))
			} else {
				rates = slices.DeleteFunc(copied, isSkipped)
			}
		}
		if len(rates) > 0 && !yield(s, rates) {
			return
		}
	}
}

// Shards counts the shards that have a sample that counts. It is not ok unless the export's names say that all series are shards.
func (t *Traffic) Shards() (count int, ok bool) {
	shards := map[string]bool{}
	for series := range t.series {
		if series.Shard == "" {
			return 0, false
		}
		shards[series.Shard] = true
	}
	return len(shards), true
}

// Samples yields the rate of each sample that counts, with its minute.
func (t *Traffic) Samples(yield func(Minute, float64) bool) {
	clock := t.clock()
	for _, rates := range t.series {
		for _, s := range rates {
			if !yield(clock.minuteOf(s.Time), s.Value) {
				return
			}
		}
	}
}

func (t *Traffic) clock() *clock { return &clock{zone: t.export.Zone} }

func (t *Traffic) skipping() func(samples.Sample) bool {
	clock := t.clock()
	return func(s samples.Sample) bool { return t.skipped != nil && t.skipped.Has(clock.minuteOf(s.Time).Date()) }
}

func (t *Traffic) refuseNothingLeft() *arg.Refusal {
	isSkipped := t.skipping()
	for _, s := range t.export.Series {
		if slices.ContainsFunc(s.Samples, func(s samples.Sample) bool { return !isSkipped(s) }) {
			return Refuse(fmt.Sprintf(
				"has values that only fall, so as a counter it shows no traffic. If the values are a rate, set %s to false.", KeyCounter))
		}
	}
	return Refuse(fmt.Sprintf("has no sample on a date that %s leaves.", KeySkipDates))
}

// Refuse takes what follows the name of the argument that holds the export.
func Refuse(problem string) *arg.Refusal {
	return &arg.Refusal{Argument: samples.Arg, Reason: string(samples.Arg) + " " + problem}
}
