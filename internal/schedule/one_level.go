package schedule

import (
	"math/big"
	"slices"

	"github.com/dwcu/terraform-provider-dwcu/internal/arg"
	"github.com/dwcu/terraform-provider-dwcu/internal/scaling"
)

// AllowedSavings is what ParseSaving accepts.
const AllowedSavings = "a number from 0 to 100"

// ParseSaving accepts a share of a cost, in percent.
func ParseSaving(at arg.Path, x *big.Float) (float64, *arg.Refusal) {
	percent, _ := x.Float64()
	if percent < -arg.Tolerance || percent > 100+arg.Tolerance {
		return 0, arg.MustBe(at, arg.Show(x), AllowedSavings)
	}
	return percent, nil
}

// oneLevel stays at the lowest CU that meets the highest demand.
func (p problem) oneLevel() solution {
	for level := p.topNeed; level <= p.ceiling; level++ {
		ladder, fits := p.running, p.isRunning() && p.running.Has(level)
		if !p.isRunning() {
			ladder, fits = scaling.NewLadder(level, p.constants)
		}
		if fits && ladder.UsefulCU(level, p.shards) >= p.topNeed {
			return p.solutionOf(ladder, slices.Repeat([]scaling.CU{level}, len(p.needs)))
		}
	}
	return solution{}
}

// oneLevelInPlaceOf gives the one-level plan, and whether a plan of several levels saves too little on it.
func (p problem) oneLevelInPlaceOf(best solution, leastPercent float64) (solution, bool) {
	if slices.Min(best.levels) == best.peak() {
		return solution{}, false
	}
	flat := p.oneLevel()
	return flat, flat.exists() && best.savingOn(flat) < leastPercent-arg.Tolerance
}

// savingOn is in percent of the other's cost.
func (s solution) savingOn(other solution) float64 {
	return 100 * float64(other.cost-s.cost) / float64(other.cost)
}
