package review

import (
	"context"
	"slices"

	"github.com/dwcu/terraform-provider-dwcu/internal/finding"
	"github.com/dwcu/terraform-provider-dwcu/internal/scaling"
)

// memoryFloor is zero unless memory made a plan dearer.
type memoryFloor struct {
	applies bool
	// lowest is the CU below which the plan does not go. It is 0 if no minute's CU falls.
	lowest scaling.CU
	// faults are the warnings that the cheaper plan would bring.
	faults finding.Set
}

// memoryWarnings are those that a smaller plan must not bring.
var memoryWarnings = finding.Set(0).With(finding.MemoryOverBudget, true).With(finding.EarlyFlush, true).With(finding.DiskSpill, true)

// memoryFaults are those of the parameters that are chosen for some CU values and the initial CU.
func (j job) memoryFaults(levels ...scaling.CU) finding.Set {
	return withLevels(j.task, levels...).Task().Size().Conditions & memoryWarnings &^ j.ignored
}

// keepMemorySafe raises the plan of a running job until its caches fit. A job's memory falls with its CU, but its caches may not.
func (j job) keepMemorySafe(ctx context.Context, f fit) (_ fit, err error) {
	cheapest, hasRunOut := f.solved.CUHours, j.task.OutOfMemory.Value()
	f.memory.faults = j.memoryFaults(levelsAnd(j.task, f.Triggers.Values()...)...)
	if f.memory.faults == 0 && !hasRunOut {
		return f, nil
	}
	if !hasRunOut {
		if f.proposal, f.memory.lowest, err = j.planAtTheFloor(ctx, f); err != nil {
			return f, err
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

// planAtTheFloor gives a floor of 0 if the caches fit at no rung up to the lowest current level.
//
// There may be thousands of rungs, so each is first judged without making its plan. The highest CU decides the
// concurrency, and the lowest CU has the least memory. But a plan may turn out higher than its floor, as a restart-safe
// one does. So a few plans are made to be sure, and always that of the last rung.
func (j job) planAtTheFloor(ctx context.Context, f fit) (proposal, scaling.CU, error) {
	plansLeft, fixed := 8, levelsAnd(j.task, j.initialCU)
	lowest, highest := slices.Min(fixed), max(slices.Max(fixed), peakOf(f.Triggers))
	last, _ := j.ladder().AtOrBelow(min(lowestOf(j.running), j.ceiling()))
	for floor := range j.ladder().Rungs(lowestOf(f.Triggers)+scaling.HalfCU, last.CU) {
		if plansLeft == 0 || ctx.Err() != nil {
			break
		}
		if floor != last && j.memoryFaults(min(lowest, floor.CU), max(highest, floor.CU)) != 0 {
			continue
		}
		p, err := j.planAbove(ctx, f, floor.CU)
		if err != nil || j.memoryFaults(levelsAnd(j.task, p.Triggers.Values()...)...) == 0 {
			return p, floor.CU, err
		}
		plansLeft--
	}
	return proposal{}, 0, ctx.Err()
}
