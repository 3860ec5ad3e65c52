package review

import (
	"context"

	"github.com/dwcu/terraform-provider-dwcu/internal/demand"
	"github.com/dwcu/terraform-provider-dwcu/internal/finding"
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

// memoryFloor is zero unless memory made a plan dearer.
type memoryFloor struct {
	applies bool
	// lowest is the CU below which the plan does not go. It is 0 if no minute's CU falls.
	lowest scaling.CU
	// faults are the warnings that the cheaper plan would bring.
	faults finding.Set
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
		return j.raise(ctx, r, j.levelsOf(r), j.MinSavingPercent)
	}
}

// keepMemorySafe raises the plan of a running job until its caches fit. A job's memory falls with its CU, but its caches may not.
func (j job) keepMemorySafe(ctx context.Context, f fit) (_ fit, err error) {
	cheapest := f.solved.CUHours
	if j.MemoryFaults != nil {
		f.memory.faults = j.MemoryFaults(f.Plan)
	}
	if f.memory.faults == 0 && !j.OutOfMemory.Value() {
		return f, nil
	}
	if !j.OutOfMemory.Value() {
		for floor := range j.ladder().Rungs(lowestOf(f.Triggers)+scaling.HalfCU, min(lowestOf(j.running), j.ceiling())) {
			if f.proposal, err = j.planAbove(ctx, f, floor.CU); err != nil {
				return f, err
			}
			if j.MemoryFaults(f.Plan) == 0 {
				f.memory.lowest = floor.CU
				break
			}
		}
	}
	if f.memory.lowest == 0 {
		if f.proposal, err = j.raiseHalfHours(ctx, f.needs, j.running); err != nil {
			return f, err
		}
	}
	f.memory.applies = savingOn(f.solved.CUHours, cheapest) > 0
	return f, nil
}

// savingOn is in percent of the cost before.
func savingOn(before, after scaling.Fraction) float64 {
	was, is := before.Numerator*after.Denominator, after.Numerator*before.Denominator
	return float64(100*(was-is)) / float64(was)
}
