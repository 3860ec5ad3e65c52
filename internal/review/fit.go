package review

import (
	"context"

	"github.com/dwcu/terraform-provider-dwcu/internal/demand"
	"github.com/dwcu/terraform-provider-dwcu/internal/scaling"
	"github.com/dwcu/terraform-provider-dwcu/internal/traffic"
)

// fit is the plan that some traffic gets when there is no doubt.
type fit struct {
	proposal
	// needs has a step for each half hour, and demand has at most max_steps.
	needs, demand Triggers
	memory        memoryFloor
}

func (j job) fitTo(ctx context.Context, read *traffic.Traffic) (fit, error) {
	loads, refusal := demand.LoadsOf(read, j.options)
	if refusal != nil {
		return fit{}, refusal
	}
	return j.fitToLoads(ctx, loads)
}

func (j job) fitToLoads(ctx context.Context, loads demand.Loads) (f fit, err error) {
	needs, refusal := loads.FilledNeeds()
	if refusal != nil {
		return f, refusal
	}
	f.needs = needs
	if f.demand, err = demand.Cover(ctx, needs, j.options.MaxSteps); err != nil {
		return f, err
	}
	if f.proposal, err = j.planAbove(ctx, f, 0); err != nil || j.running == nil {
		return f, err
	}
	return j.keepMemorySafe(ctx, f)
}

// planAbove gives a plan with no level below floor. A floor of 0 is none.
func (j job) planAbove(ctx context.Context, f fit, floor scaling.CU) (proposal, error) {
	switch need := peakOf(f.needs); {
	case floor == 0 && (j.current == nil || need <= j.mostUseful()):
		return j.follow(ctx, f.demand)
	case j.shardsAreTheLimit(need):
		// That limit is only our assumption, so it is no reason to lower any minute's CU.
		return j.raiseHalfHours(ctx, f.needs, j.running)
	default:
		r := raising{needs: f.demand, kept: all(f.demand, floor)}
		return j.raise(ctx, r, j.levelsOf(r), j.minSavingPercent)
	}
}

// savingOn is in percent of the cost before.
func savingOn(before, after scaling.Fraction) float64 {
	was, is := before.Numerator*after.Denominator, after.Numerator*before.Denominator
	return float64(100*(was-is)) / float64(was)
}
