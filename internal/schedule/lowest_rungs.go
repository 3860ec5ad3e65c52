package schedule

import (
	"iter"
	"slices"

	"github.com/dwcu/terraform-provider-dwcu/internal/scaling"
)

// lowestRungPlans yields, for each initial CU that is allowed, the plan that
// meets every demand with its lowest rung. The plans share one levels slice.
func (p problem) lowestRungPlans() iter.Seq[solution] {
	return func(yield func(solution) bool) {
		levels := make([]scaling.CU, len(p.day))
		for ladder := range p.candidateLadders() {
			cost, ok := p.fillLowestRungs(ladder, levels)
			if ok && (p.running.IsSet() || p.mayStartAt(ladder.Initial().CU, levels)) &&
				!yield(solution{ladder: ladder, levels: levels, cost: cost}) {
				return
			}
		}
	}
}

// candidateLadders yields the running task's ladder, or else all whose initial
// CU can be the lowest rung for some demand. A worker has less than twice the
// divisor, so such a CU is less than that far above the demand.
func (p problem) candidateLadders() iter.Seq[scaling.Ladder] {
	return func(yield func(scaling.Ladder) bool) {
		if ladder, ok := p.running.Get(); ok {
			yield(ladder)
			return
		}
		var initial scaling.CU
		for _, need := range p.day.needs() {
			for initial = max(initial, need); initial < need+2*p.constants.WorkerDivisor && initial <= scaling.MaxCU; initial++ {
				if ladder, ok := scaling.NewLadder(initial, p.constants); ok && !yield(ladder) {
					return
				}
			}
		}
	}
}

func (p problem) fillLowestRungs(ladder scaling.Ladder, levels []scaling.CU) (cost int, ok bool) {
	for i, period := range p.day {
		rung, exists := ladder.AtOrAbove(period.Demand.Ceil())
		if !exists {
			return 0, false
		}
		levels[i] = rung.CU
		cost += int(rung.CU) * period.Minutes
	}
	return cost, true
}

// mayStartAt reports whether the search may choose initial for these levels.
// It never chooses to scale a task whose one worker is only assumed.
func (p problem) mayStartAt(initial scaling.CU, levels []scaling.CU) bool {
	return slices.Contains(levels, initial) &&
		(initial >= p.constants.WorkerDivisor || slices.Min(levels) == slices.Max(levels))
}
