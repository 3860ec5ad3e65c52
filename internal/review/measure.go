package review

import (
	"context"
	"math"
	"slices"

	"github.com/dwcu/terraform-provider-dwcu/internal/arg"
	"github.com/dwcu/terraform-provider-dwcu/internal/demand"
	"github.com/dwcu/terraform-provider-dwcu/internal/replay"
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
	memory memoryFloor
	loads  demand.Loads
	// needs are those of each half hour. Under Unsteady, a current plan grows only for recurring, which is otherwise nil.
	needs, recurring Triggers
}

func (j job) measure(ctx context.Context, h *history) (m *Measured, err error) {
	// This refuses only samples that historyOf has refused already.
	loads, _ := demand.LoadsOf(h.read, j.options)
	m = &Measured{Evidence: j.weigh(h, loads), loads: loads}

	// Samples with gaps give no fit, but they can still raise a current plan.
	f, err := j.fitToLoads(ctx, loads)
	var trials []trial
	if m.Doubt == NoDoubt && err == nil {
		trials = slices.Collect(j.trials(ctx, h.parts, f.Plan))
		m.misses = slices.DeleteFunc(slices.Clone(trials), func(t trial) bool { return !t.isMiss })
	}
	if len(m.misses) > 0 {
		m.Doubt = Unsteady
	}
	m.Demand, m.needs = f.demand, f.needs

	switch {
	case m.Doubt == NoDoubt || j.current == nil:
		m.proposal, m.memory = f.proposal, f.memory
	case m.Doubt == Unsteady:
		m.recurring = recurringNeeds(f.needs, trials, loads.DatedNeeds(), h.firstRecentDate())
		m.proposal, err = j.raiseHalfHours(ctx, m.recurring, j.running)
	default:
		m.proposal, err = j.raiseTo(ctx, loads)
	}
	if err != nil {
		return nil, err
	}

	m.New = replay.On(ctx, h.runs, j.replayed(m.Plan), j.options)
	m.Current = m.New
	if j.current != nil {
		if !slices.Equal(j.running, m.Triggers) {
			m.Current = replay.On(ctx, h.runs, j.replayed(Plan{j.initialCU, j.running}), j.options)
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

// roundHalfUp keeps 4 decimals. The tolerance is for an exact half that binary rounding has made a little smaller.
func roundHalfUp(percent float64) float64 { return math.Floor(percent*1e4+0.5+arg.Tolerance) / 1e4 }
