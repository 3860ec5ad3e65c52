package schedule

import (
	"context"
	"iter"

	"github.com/dwcu/terraform-provider-dwcu/internal/scaling"
)

// lowestRungs meets each need with its lowest rung. It is nil if that passes the ceiling.
func (p problem) lowestRungs(ladder scaling.Ladder) []scaling.CU {
	if top, exists := ladder.Meeting(p.topNeed, p.shards); !exists || top.CU > p.ceiling {
		return nil
	}
	levels := make([]scaling.CU, len(p.needs))
	for step, need := range p.needs {
		rung, _ := ladder.Meeting(need, p.shards)
		levels[step] = rung.CU
	}
	return levels
}

// candidateLadders yields the running task's ladder, or else all whose initial CU can be the lowest rung for some need.
//
// A worker has less than twice the divisor, so such a CU is less than that far above the need. With shards,
// it can be as far above twice the need, since more than half of the workers are of use.
func (p problem) candidateLadders() iter.Seq[scaling.Ladder] {
	return func(yield func(scaling.Ladder) bool) {
		if p.isRunning() {
			yield(p.running)
			return
		}
		var initial scaling.CU
		for _, need := range p.distinctNeeds() {
			below := need + 2*p.constants.WorkerDivisor
			if p.shards != 0 {
				below += need
			}
			for initial = max(initial, need); initial < below && initial <= p.ceiling; initial++ {
				if ladder, ok := scaling.NewLadder(initial, p.constants); ok && !yield(ladder) {
					return
				}
			}
		}
	}
}

// lowestRungPlans yields the plan of lowest rungs for each initial CU that is allowed, in ascending order.
func (p problem) lowestRungPlans() iter.Seq[solution] {
	return func(yield func(solution) bool) {
		for ladder := range p.candidateLadders() {
			levels := p.lowestRungs(ladder)
			if levels != nil && (p.isRunning() || p.mayStartAt(ladder.Initial().CU, levels)) && !yield(p.solutionOf(ladder, levels)) {
				return
			}
		}
	}
}

// cheapestOfLowestRungs lets the lowest initial CU win a tie.
func (p problem) cheapestOfLowestRungs(ctx context.Context) (best solution, _ error) {
	for candidate := range p.lowestRungPlans() {
		if err := ctx.Err(); err != nil {
			return solution{}, err
		}
		if candidate.beats(best) {
			best = candidate
		}
	}
	return best, nil
}
