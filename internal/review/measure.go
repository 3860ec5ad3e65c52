package review

import (
	"context"
	"math"
	"slices"

	"github.com/dwcu/terraform-provider-dwcu/internal/arg"
	"github.com/dwcu/terraform-provider-dwcu/internal/demand"
	"github.com/dwcu/terraform-provider-dwcu/internal/replay"
	"github.com/dwcu/terraform-provider-dwcu/internal/scaling"
)

// Measured is how the current plan and the new plan do on the samples.
type Measured struct {
	Evidence
	// Demand is nil if the samples have gaps.
	Demand Triggers
	// For a job with no plan yet, Current equals New.
	Current, New replay.Outcome
	// SavingPercent is what the new plan saves on the current plan. It is unset for a job with no plan yet.
	SavingPercent arg.Maybe[float64]

	proposal
	loads demand.Loads
}

func (j job) measure(ctx context.Context, h *history) (m *Measured, err error) {
	// This refuses only samples that historyOf has refused already.
	loads, _ := demand.LoadsOf(h.read, j.options)
	m = &Measured{Evidence: j.weigh(h, loads), loads: loads}

	// Samples with gaps give no fit, but they can still raise a current plan.
	f, err := j.fitToLoads(ctx, loads)
	if m.Doubt == NoDoubt && err == nil {
		m.misses = slices.Collect(j.misses(ctx, h.parts, f.Triggers))
	}
	if m.misses != nil {
		m.Doubt = Unsteady
	}
	m.Demand = f.demand

	switch {
	case m.Doubt == NoDoubt || j.current == nil:
		m.proposal = f.proposal
	case m.Doubt == Unsteady:
		m.proposal, err = j.raiseHalfHours(ctx, f.needs)
	default:
		m.proposal, err = j.raiseTo(ctx, loads)
	}
	if err != nil {
		return nil, err
	}

	m.New = replay.On(ctx, h.runs, m.Triggers, j.options)
	m.Current = m.New
	if j.current != nil {
		if !slices.Equal(j.stretches(), m.Triggers) {
			m.Current = replay.On(ctx, h.runs, j.stretches(), j.options)
		}
		m.SavingPercent = arg.Some(roundHalfUp(savingOn(m.Current.CUHours, m.New.CUHours)))
	}
	return m, nil
}

func (j job) raiseTo(ctx context.Context, loads demand.Loads) (proposal, error) {
	needs, refusal := loads.Needs(j.current.Cycle())
	if refusal != nil {
		return proposal{}, refusal
	}
	return j.raiseStretches(ctx, needs)
}

// savingOn is in percent of the cost before.
func savingOn(before, after scaling.Fraction) float64 {
	was, is := before.Numerator*after.Denominator, after.Numerator*before.Denominator
	return float64(100*(was-is)) / float64(was)
}

// roundHalfUp keeps 4 decimals. The tolerance is for an exact half that binary rounding has made a little smaller.
func roundHalfUp(percent float64) float64 { return math.Floor(percent*1e4+0.5+arg.Tolerance) / 1e4 }
