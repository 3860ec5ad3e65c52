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
		levels := make([]scaling.CU, len(p.bands))
		for ladder := range p.candidateLadders() {
			cost, ok := p.fillLowestRungs(ladder, levels)
			if ok && (p.isRunning() || p.mayStartAt(ladder.Initial().CU, levels)) &&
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
		if p.isRunning() {
			yield(p.running)
			return
		}
		var initial scaling.CU
		for _, b := range slices.Backward(p.bands) {
			for initial = max(initial, b.need); initial < b.need+2*p.constants.WorkerDivisor && initial <= scaling.MaxCU; initial++ {
				if ladder, ok := scaling.NewLadder(initial, p.constants); ok && !yield(ladder) {
					return
				}
			}
		}
	}
}

func (p problem) fillLowestRungs(ladder scaling.Ladder, levels []scaling.CU) (cost int, ok bool) {
	for i, b := range p.bands {
		rung, exists := ladder.AtOrAbove(b.need)
		if !exists {
			return 0, false
		}
		levels[i] = rung.CU
		cost += int(rung.CU) * b.minutes
	}
	return cost, true
}

// mayStartAt reports whether the search may choose initial for these levels, which descend.
// It never chooses to scale a task whose one worker is only assumed.
func (p problem) mayStartAt(initial scaling.CU, levels []scaling.CU) bool {
	return slices.Contains(levels, initial) &&
		(initial >= p.constants.WorkerDivisor || levels[0] == levels[len(levels)-1])
}
