// Package replay runs a plan against measured traffic, to show how far the task would have fallen behind.
//
// It is a model. Assumptions: a task's speed is in step with its useful
// CU, and every change of CU stops it for as long as a scaling can take.
package replay

import (
	"context"
	"iter"
	"sort"

	"github.com/dwcu/terraform-provider-dwcu/internal/arg"
	"github.com/dwcu/terraform-provider-dwcu/internal/samples"
	"github.com/dwcu/terraform-provider-dwcu/internal/scaling"
	"github.com/dwcu/terraform-provider-dwcu/internal/timetable"
	"github.com/dwcu/terraform-provider-dwcu/internal/traffic"
)

// The growth of traffic that is tried, in percent. At noHeadroom nothing would be left of it.
const (
	noHeadroom   = -100
	mostHeadroom = 1000
)

// Level is the CU that a task runs with, and the part of it that reads. They differ where the shards fall unevenly.
type Level struct{ Paid, Useful scaling.CU }

// Plan is what is replayed.
type Plan = timetable.Timetable[Level]

// Input asks for a replay.
type Input struct {
	Triggers arg.Maybe[timetable.Timetable[scaling.CU]]
	Samples  arg.Maybe[samples.Source]
	Options  arg.Maybe[traffic.Options]
}

// Check has nothing to add: no rule ties one argument to another.
func (Input) Check() arg.Refusals { return nil }

// Outcome is how a plan fared. Lags are in minutes.
type Outcome struct {
	MaxLag                      int
	MaxLagAt                    traffic.Minute
	CoveredMinutes, LateMinutes int
	// HeadroomPercent is the most that all traffic could grow with no minute late.
	HeadroomPercent int
	CUHours         scaling.Fraction

	allowedLag int
	days       []day
}

// day is a date with a covered minute, and its highest lag.
type day struct {
	date traffic.Date
	lag  int
}

// Run takes an input that is known. It fails with a refusal, or if it is cancelled.
func (in Input) Run(ctx context.Context) (Outcome, error) {
	read, err := traffic.Read(ctx, in.Samples.Value(), in.Options.Value())
	if err != nil {
		return Outcome{}, err
	}
	runs, refusal := read.Runs()
	if refusal != nil {
		return Outcome{}, refusal
	}
	atFullSpeed := timetable.Map(in.Triggers.Value(), func(cu scaling.CU) Level { return Level{Paid: cu, Useful: cu} })
	return On(ctx, runs, atFullSpeed, in.Options.Value()), ctx.Err()
}

// LagsOn replays traffic that has been read. It leaves out the headroom, whose search takes most of the time.
func LagsOn(runs []traffic.Run, triggers Plan, options traffic.Options) Outcome {
	o := Outcome{MaxLagAt: runs[0].From, CUHours: cost(triggers), allowedLag: options.AllowedLag()}
	for minute, lag := range lags(runs, capacityByMinute(triggers, options), 1) {
		o.record(minute, lag)
	}
	return o
}

// On is LagsOn with the headroom. If it is cancelled, its outcome is of no use.
func On(ctx context.Context, runs []traffic.Run, triggers Plan, options traffic.Options) Outcome {
	o, capacity := LagsOn(runs, triggers, options), capacityByMinute(triggers, options)
	// More traffic never lags less, so the first growth that is late can be found by halving.
	o.HeadroomPercent = noHeadroom + sort.Search(mostHeadroom-noHeadroom, func(i int) bool {
		for _, lag := range lags(runs, capacity, float64(i+1)/100) {
			if lag > o.allowedLag {
				return true
			}
		}
		return ctx.Err() != nil
	})
	return o
}

// capacityByMinute is what the task can take in each minute of the cycle.
func capacityByMinute(triggers Plan, options traffic.Options) []float64 {
	triggers = timetable.Changes(triggers)
	capacity, pause := make([]float64, triggers.Cycle()), timetable.ScalingMinutes
	if len(triggers) == 1 {
		pause = 0
	}
	for i, step := range triggers {
		for minute := pause; minute < triggers.Minutes(i); minute++ {
			capacity[(step.At.Minute+minute)%len(capacity)] = max(0, step.Value.Useful.Float()-options.BaseCU) * options.PerCU
		}
	}
	return capacity
}

// lags yields each covered minute with the lag after it, for the traffic times a factor.
//
// The queue is the minutes of a run from the oldest on, less what was taken of that one.
func lags(runs []traffic.Run, capacity []float64, factor float64) iter.Seq2[traffic.Minute, int] {
	return func(yield func(traffic.Minute, int) bool) {
		for _, run := range runs {
			oldest, taken, inCycle := 0, 0.0, int(run.From)%len(capacity)
			for now := range run.Rates {
				for taken += capacity[inCycle]; oldest <= now && run.Rates[oldest]*factor*(1-arg.Tolerance) <= taken; oldest++ {
					taken = max(0, taken-run.Rates[oldest]*factor)
				}
				// Capacity that finds nothing waiting is lost.
				if oldest > now {
					taken = 0
				}
				if !yield(run.From+traffic.Minute(now), now+1-oldest) {
					return
				}
				if inCycle++; inCycle == len(capacity) {
					inCycle = 0
				}
			}
		}
	}
}

func (o *Outcome) record(minute traffic.Minute, lag int) {
	o.CoveredMinutes++
	if lag > o.allowedLag {
		o.LateMinutes++
	}
	if lag > o.MaxLag {
		o.MaxLag, o.MaxLagAt = lag, minute
	}
	if len(o.days) == 0 || o.days[len(o.days)-1].date != minute.Date() {
		o.days = append(o.days, day{date: minute.Date()})
	}
	today := &o.days[len(o.days)-1]
	today.lag = max(today.lag, lag)
}

func cost(triggers Plan) scaling.Fraction {
	total := 0
	for i, step := range triggers {
		total += int(step.Value.Paid) * triggers.Minutes(i)
	}
	return triggers.Cycle().PerDay(total)
}
