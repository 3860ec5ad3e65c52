package schedule

import (
	"cmp"
	"slices"

	"github.com/dwcu/terraform-provider-dwcu/internal/arg"
	"github.com/dwcu/terraform-provider-dwcu/internal/scaling"
)

// problem is an Input in which all is known.
type problem struct {
	day       Day
	constants scaling.Constants
	// running is the ladder of a task whose initial CU is given.
	running     arg.Maybe[scaling.Ladder]
	restartSafe bool
}

// solution is a level for each period, and the ladder that they are rungs of.
type solution struct {
	ladder scaling.Ladder
	levels []scaling.CU
	// cost is in half-CU minutes.
	cost int
}

// compareSolutions puts the cheapest first. Ties go to the lowest levels read
// in time order, then to the lowest initial CU.
func compareSolutions(a, b solution) int {
	return cmp.Or(
		cmp.Compare(a.cost, b.cost),
		slices.Compare(a.levels, b.levels),
		cmp.Compare(a.ladder.Initial().CU, b.ladder.Initial().CU),
	)
}

// lowestPeak is the lowest ceiling under which there is a plan, if there is any.
func (p problem) lowestPeak() (scaling.CU, bool) {
	if p.restartSafe {
		// Staying all day at one level is restart safe.
		for level := range p.safeLevels(p.day.peak().Demand.Ceil(), scaling.MaxCU) {
			return level, true
		}
		return 0, false
	}
	lowest, found := scaling.MaxCU, false
	for candidate := range p.lowestRungPlans() {
		lowest, found = min(lowest, slices.Max(candidate.levels)), true
	}
	return lowest, found
}

// solve returns the best plan with no level above ceiling, which is at least lowestPeak.
func (p problem) solve(ceiling scaling.CU) solution {
	if p.restartSafe {
		return p.cheapestRestartSafe(ceiling)
	}
	var best solution
	for candidate := range p.lowestRungPlans() {
		if slices.Max(candidate.levels) <= ceiling && (best.levels == nil || compareSolutions(candidate, best) < 0) {
			best = candidate
			best.levels = slices.Clone(candidate.levels)
		}
	}
	return best
}
