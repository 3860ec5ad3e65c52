package schedule

import (
	"context"
	"iter"

	"github.com/dwcu/terraform-provider-dwcu/internal/scaling"
)

// peaks yields the peak of some plans within the ceiling. If there is any plan, the lowest peak is among them.
func (p problem) peaks() iter.Seq[scaling.CU] {
	return func(yield func(scaling.CU) bool) {
		switch {
		case !p.restartSafe:
			for candidate := range p.lowestRungPlans() {
				if !yield(candidate.peak()) {
					return
				}
			}
		case p.isRunning() || p.shards == 0:
			// Staying at one level is restart safe, if the task can be started there.
			for level := p.topNeed; level <= p.ceiling; level++ {
				_, hasRungs := scaling.NewLadder(level, p.constants)
				if hasRungs && (!p.isRunning() || p.running.Has(level) && p.running.UsefulCU(level, p.shards) >= p.topNeed) {
					yield(level)
					return
				}
			}
		default:
			for _, peak := range p.safeStarts() {
				if !yield(peak) {
					return
				}
			}
		}
	}
}

func (p problem) hasPlan() bool {
	for range p.peaks() {
		return true
	}
	return false
}

// solve returns the cheapest plan, or the one-level plan if that is nearly as cheap. There must be a plan.
func (p problem) solve(ctx context.Context) (solution, error) {
	cheapest := p.cheapestOfLowestRungs
	if p.restartSafe {
		cheapest = p.cheapestRestartSafe
	}
	best, err := cheapest(ctx)
	if err != nil {
		return solution{}, err
	}
	if flat, givesWay := p.oneLevelInPlaceOf(best, p.minSavingPercent); givesWay {
		return flat, nil
	}
	return best, nil
}
