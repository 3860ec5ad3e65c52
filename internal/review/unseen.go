package review

import (
	"context"
	"iter"
	"slices"
	"sync"

	"github.com/dwcu/terraform-provider-dwcu/internal/arg"
	"github.com/dwcu/terraform-provider-dwcu/internal/replay"
	"github.com/dwcu/terraform-provider-dwcu/internal/samples"
	"github.com/dwcu/terraform-provider-dwcu/internal/traffic"
)

// Every plan fits the samples that it was made from, so a replay on them proves nothing about next month.
// Instead, the dates are split into parts. Each part is replayed with a plan that was made from the other parts.

// partCount is an assumption: a part of a month is then about a week.
const partCount = 4

// part is some dates that follow each other.
type part struct {
	isLast bool
	// rest is the traffic of all other dates, and own is that of the part alone. Either is nil if it has no sample that can be used.
	rest func() *traffic.Traffic
	own  func() []traffic.Run
}

func partsOf(export samples.Export, options traffic.Options, dates []coveredDate) []part {
	// The whole export was accepted as a rate, so a few dates of it must not be refused as a running total.
	options.Counter = arg.Some(options.Counter.Value())
	skipping := func(skips func(place int) bool) *traffic.Traffic {
		var skipped []traffic.Date
		for i, date := range dates {
			if skips(partCount * i / len(dates)) {
				skipped = append(skipped, date.Date)
			}
		}
		without := options
		without.SkipDates = options.SkipDates.With(skipped)
		read, _ := traffic.Of(export, without)
		return read
	}
	parts := make([]part, partCount)
	for i := range parts {
		parts[i] = part{
			isLast: i == partCount-1,
			rest:   sync.OnceValue(func() *traffic.Traffic { return skipping(func(place int) bool { return place == i }) }),
			own: sync.OnceValue(func() (runs []traffic.Run) {
				if read := skipping(func(place int) bool { return place != i }); read != nil {
					runs, _ = read.Runs()
				}
				return runs
			}),
		}
	}
	return parts
}

// miss is a part on which the plan of the other dates is later than the plan of all dates.
type miss struct {
	part
	replay.Outcome
}

// misses judges the plan of all dates, one part at a time. Any miss makes the traffic unsteady.
func (j job) misses(ctx context.Context, parts []part, ofAllDates Triggers) iter.Seq[miss] {
	return func(yield func(miss) bool) {
		// One CU all day does not depend on when the bursts came.
		if j.options.MaxSteps == 1 {
			return
		}
		for _, p := range parts {
			if p.rest() == nil {
				continue
			}
			unseen, err := j.fitTo(ctx, p.rest())
			if err != nil || slices.Equal(unseen.Triggers, ofAllDates) || p.own() == nil {
				continue
			}
			outcome := replay.LagsOn(p.own(), unseen.Triggers, j.options)
			isLater := outcome.LateMinutes > 0 && outcome.LateMinutes > replay.LagsOn(p.own(), ofAllDates, j.options).LateMinutes
			if isLater && !yield(miss{p, outcome}) {
				return
			}
		}
	}
}

// isSteadyOn stops at the first miss. It is false if the traffic gives no plan.
func (j job) isSteadyOn(ctx context.Context, h *history) bool {
	f, err := j.fitTo(ctx, h.read)
	if err != nil {
		return false
	}
	for range j.misses(ctx, h.parts, f.Triggers) {
		return false
	}
	return true
}
