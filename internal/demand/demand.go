// Package demand works out the CU that a task needs, from measured traffic or from a Kafka throughput.
package demand

import (
	"cmp"
	"context"
	"fmt"
	"math"
	"slices"

	"github.com/dwcu/terraform-provider-dwcu/internal/arg"
	"github.com/dwcu/terraform-provider-dwcu/internal/samples"
	"github.com/dwcu/terraform-provider-dwcu/internal/scaling"
	"github.com/dwcu/terraform-provider-dwcu/internal/timetable"
	"github.com/dwcu/terraform-provider-dwcu/internal/traffic"
)

// countableCU is the largest need, left out by a percentile, that can still be added up.
const countableCU = 1e300

// Input asks for the demand of some traffic.
type Input struct {
	Samples arg.Maybe[samples.Source]
	Options arg.Maybe[traffic.Options]
}

// Measured is a demand, and what was read to get it.
type Measured struct {
	Demand timetable.Timetable[scaling.CU]
	// MaxShortfallCU is the most by which it falls short of a half hour's need at percentile 100.
	MaxShortfallCU float64
	UnusualDates   []UnusualDate
	traffic.Summary
}

// Check has nothing to add: the options were checked as they were parsed, and the samples need them all.
func (Input) Check() arg.Refusals { return nil }

// Measure takes an input that is known.
func (in Input) Measure(ctx context.Context) (Measured, error) {
	read, err := traffic.Read(ctx, in.Samples.Value(), in.Options.Value())
	if err != nil {
		return Measured{}, err
	}
	loads, refusal := LoadsOf(read, in.Options.Value())
	if refusal != nil {
		return Measured{}, refusal
	}
	needs, refusal := loads.FilledNeeds()
	if refusal != nil {
		return Measured{}, refusal
	}
	needed, err := Cover(ctx, needs, loads.MaxSteps)
	if err != nil {
		return Measured{}, err
	}
	return Measured{Demand: needed, MaxShortfallCU: loads.shortfall(needed), UnusualDates: loads.UnusualDates().Listed(), Summary: read.Summary}, nil
}

// FilledNeeds has a step for each half hour of the cycle, with the short gaps filled. It refuses a Gap, and a need that no task can meet.
func (l Loads) FilledNeeds() (timetable.Timetable[scaling.CU], *arg.Refusal) {
	sized := l.byHalfHour(l.Cycle, l.Percentile)
	if gap := fillGaps(sized, l.Cycle); gap != nil {
		return nil, l.refuseGap(*gap)
	}
	needs, refusal := l.needsOf(sized, l.Cycle)
	if refusal != nil {
		return nil, refusal
	}
	if l.Percentile < 100 {
		peak := slices.MaxFunc(l.all, func(a, b load) int { return cmp.Compare(a.rate, b.rate) })
		if l.need(peak.rate) > countableCU {
			return nil, l.refuseNeed(l.Cycle.At(int(peak.at-peak.at%slotMinutes)), peak.rate)
		}
	}
	return timetable.Evenly(l.Cycle, needs), nil
}

// Cover gives the cheapest timetable of at most maxSteps that meets the need of each half hour.
func Cover(ctx context.Context, needs timetable.Timetable[scaling.CU], maxSteps int) (timetable.Timetable[scaling.CU], error) {
	levels, err := cover(ctx, needs.Values(), maxSteps)
	if err != nil {
		return nil, err
	}
	return timetable.Changes(timetable.Evenly(needs.Cycle(), levels)), nil
}

// shortfall is the most by which a demand falls short of a half hour's largest load.
func (l Loads) shortfall(needed timetable.Timetable[scaling.CU]) (most float64) {
	largest := l.byHalfHour(l.Cycle, 100)
	fillGaps(largest, l.Cycle)
	for i, step := range needed {
		for minute := step.At.Minute; minute < step.At.Minute+needed.Minutes(i); minute += slotMinutes {
			most = max(most, l.need(largest[minute/slotMinutes%len(largest)])-step.Value.Float())
		}
	}
	return most
}

// Needs has a step for each half hour of a cycle. One without a sample needs 0.
func (l Loads) Needs(cycle timetable.Cycle) (timetable.Timetable[scaling.CU], *arg.Refusal) {
	needs, refusal := l.needsOf(l.byHalfHour(cycle, l.Percentile), cycle)
	return timetable.Evenly(cycle, needs), refusal
}

func (l Loads) needsOf(rates []float64, cycle timetable.Cycle) ([]scaling.CU, *arg.Refusal) {
	needs := make([]scaling.CU, len(rates))
	for slot, rate := range rates {
		if rate == noSample {
			continue
		}
		if l.need(rate) > scaling.MaxCU.Float() {
			return nil, l.refuseNeed(cycle.At(slot*slotMinutes), rate)
		}
		needs[slot] = scaling.CU(l.need(rate) * float64(scaling.OneCU))
	}
	return needs, nil
}

// need is in CU, rounded up to 0.5. Assumption: it grows in step with the traffic.
func (l Loads) need(rate float64) float64 {
	cu := max(roundUpToHalf(l.BaseCU+rate/l.PerCU*100/float64(l.UtilizationPercent)), scaling.HalfCU.Float())
	// At base_cu a task moves nothing, however little there is.
	if rate > 0 && cu <= l.BaseCU+arg.Tolerance {
		return cu + scaling.HalfCU.Float()
	}
	return cu
}

// roundUpToHalf lets a number that is a hair above a step count as that step.
func roundUpToHalf(cu float64) float64 {
	return math.Ceil((cu-arg.Tolerance)*float64(scaling.OneCU)) / float64(scaling.OneCU)
}

func (l Loads) refuseNeed(from timetable.Moment, rate float64) *arg.Refusal {
	return traffic.Refuse(fmt.Sprintf(
		"has traffic of %s in the half hour from %s, which needs %s CU, above the limit of %s. Check that %s (%s) is in the unit of the values, and remove any stray sample.",
		arg.ShowFloat(rate), from, arg.ShowFloat(l.need(rate)), scaling.MaxCU, traffic.KeyPerCU, arg.ShowFloat(l.PerCU)))
}
