// Package demand works out the CU that a task needs, from measured traffic or from a Kafka throughput.
package demand

import (
	"cmp"
	"context"
	"fmt"
	"math"
	"time"

	"github.com/dwcu/terraform-provider-dwcu/internal/arg"
	"github.com/dwcu/terraform-provider-dwcu/internal/samples"
	"github.com/dwcu/terraform-provider-dwcu/internal/scaling"
	"github.com/dwcu/terraform-provider-dwcu/internal/timetable"
)

// Input asks for the demand of some traffic.
type Input struct {
	Samples arg.Maybe[samples.Source]
	Options arg.Maybe[Options]
}

// Measured is a demand, and what was read to get it.
type Measured struct {
	Demand timetable.Timetable[scaling.CU]
	// MaxShortfallCU is the most by which it falls short of a half hour's need at percentile 100.
	MaxShortfallCU float64

	SampleCount int
	First, Last time.Time
	Peak        float64
}

// Check has nothing to add: the options were checked as they were parsed, and the samples need them all.
func (Input) Check() arg.Refusals { return nil }

// Measure takes an input that is known.
func (in Input) Measure(ctx context.Context) (Measured, error) {
	o := in.Options.Value()
	all, refusal := samples.Read(in.Samples.Value(), o.Reading)
	if refusal != nil {
		return Measured{}, refusal
	}
	m := summarize(all)
	sized, largest := o.loads(all)
	if refusal := cmp.Or(o.fillGaps(sized, m), o.fillGaps(largest, m)); refusal != nil {
		return Measured{}, refusal
	}

	needs := make([]scaling.CU, len(sized))
	for slot, load := range sized {
		if o.need(load) > scaling.MaxCU.Float() {
			return Measured{}, o.refuseNeed(slot, load)
		}
		if math.IsInf(o.need(largest[slot]), 0) {
			return Measured{}, o.refuseNeed(slot, largest[slot])
		}
		needs[slot] = scaling.CU(o.need(load) * float64(scaling.OneCU))
	}
	levels, err := cover(ctx, needs, o.MaxSteps)
	if err != nil {
		return Measured{}, err
	}
	for slot, level := range levels {
		m.MaxShortfallCU = max(m.MaxShortfallCU, o.need(largest[slot])-level.Float())
	}
	m.Demand = timetable.Changes(timetable.Evenly(o.Cycle, levels))
	return m, nil
}

func summarize(all []samples.Series) Measured {
	m := Measured{First: all[0][0].Time, Last: all[0][0].Time}
	for _, series := range all {
		m.SampleCount += len(series)
		if first := series[0].Time; first.Before(m.First) {
			m.First = first
		}
		if last := series[len(series)-1].Time; last.After(m.Last) {
			m.Last = last
		}
		for _, sample := range series {
			m.Peak = max(m.Peak, sample.Value)
		}
	}
	return m
}

// Minute writes a time as results and messages give it.
func Minute(t time.Time) string { return t.Format("2006-01-02 15:04") }

// need is in CU, rounded up to 0.5. Assumption: it grows in step with the load.
func (o Options) need(load float64) float64 {
	return max(roundUpToHalf(o.BaseCU+load/o.PerCU*100/float64(o.UtilizationPercent)), scaling.HalfCU.Float())
}

// roundUpToHalf lets a number that is a hair above a step count as that step.
func roundUpToHalf(cu float64) float64 {
	return math.Ceil((cu-arg.Tolerance)*float64(scaling.OneCU)) / float64(scaling.OneCU)
}

func (o Options) refuseNeed(slot int, load float64) *arg.Refusal {
	return &arg.Refusal{Argument: samples.Arg, Reason: fmt.Sprintf(
		"%s has a load of %s in the half hour from %s, which needs %s CU, above the limit of %s. Check that the values are a rate and not a counter, and that %s (%s) is in their unit. A lower %s leaves out a stray sample.",
		samples.Arg, arg.ShowFloat(load), o.Cycle.At(slot*slotMinutes), arg.ShowFloat(o.need(load)), scaling.MaxCU, keyPerCU, arg.ShowFloat(o.PerCU), keyPercentile)}
}
