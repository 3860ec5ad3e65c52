// Package demand works out the CU that a task needs, from measured traffic or from a Kafka throughput.
package demand

import (
	"context"
	"fmt"
	"math"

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

// sizer has the options by which traffic becomes CU.
type sizer struct{ traffic.Options }

// Measure takes an input that is known.
func (in Input) Measure(ctx context.Context) (Measured, error) {
	s := sizer{in.Options.Value()}
	read, err := traffic.Read(ctx, in.Samples.Value(), s.Options)
	if err != nil {
		return Measured{}, err
	}
	loads, refusal := s.loadsOf(read)
	if refusal != nil {
		return Measured{}, refusal
	}
	m := Measured{Summary: read.Summary()}
	sized, gap := byHalfHour(loads, s.Cycle, s.Percentile)
	if gap != nil {
		return Measured{}, s.refuseGap(*gap, loads, m.Summary)
	}
	largest, _ := byHalfHour(loads, s.Cycle, 100)

	needs := make([]scaling.CU, len(sized))
	for slot, rate := range sized {
		if s.need(rate) > scaling.MaxCU.Float() {
			return Measured{}, s.refuseNeed(slot, rate)
		}
		if s.need(largest[slot]) > countableCU {
			return Measured{}, s.refuseNeed(slot, largest[slot])
		}
		needs[slot] = scaling.CU(s.need(rate) * float64(scaling.OneCU))
	}
	levels, err := cover(ctx, needs, s.MaxSteps)
	if err != nil {
		return Measured{}, err
	}
	for slot, level := range levels {
		m.MaxShortfallCU = max(m.MaxShortfallCU, s.need(largest[slot])-level.Float())
	}
	m.Demand, m.UnusualDates = timetable.Changes(timetable.Evenly(s.Cycle, levels)), s.unusualDates(loads)
	return m, nil
}

// need is in CU, rounded up to 0.5. Assumption: it grows in step with the traffic.
func (s sizer) need(rate float64) float64 {
	cu := max(roundUpToHalf(s.BaseCU+rate/s.PerCU*100/float64(s.UtilizationPercent)), scaling.HalfCU.Float())
	// At base_cu a task moves nothing, however little there is.
	if rate > 0 && cu <= s.BaseCU+arg.Tolerance {
		return cu + scaling.HalfCU.Float()
	}
	return cu
}

// roundUpToHalf lets a number that is a hair above a step count as that step.
func roundUpToHalf(cu float64) float64 {
	return math.Ceil((cu-arg.Tolerance)*float64(scaling.OneCU)) / float64(scaling.OneCU)
}

func (s sizer) refuseNeed(slot int, rate float64) *arg.Refusal {
	return traffic.Refuse(fmt.Sprintf(
		"has traffic of %s in the half hour from %s, which needs %s CU, above the limit of %s. Check that %s (%s) is in the unit of the values, and remove any stray sample.",
		arg.ShowFloat(rate), s.Cycle.At(slot*slotMinutes), arg.ShowFloat(s.need(rate)), scaling.MaxCU, traffic.KeyPerCU, arg.ShowFloat(s.PerCU)))
}
