package schedule

import (
	"fmt"
	"math"
	"math/big"
	"slices"

	"github.com/dwcu/terraform-provider-dwcu/internal/arg"
	"github.com/dwcu/terraform-provider-dwcu/internal/finding"
	"github.com/dwcu/terraform-provider-dwcu/internal/scaling"
	"github.com/dwcu/terraform-provider-dwcu/internal/timetable"
)

// littleSavingPercent is an assumption: the threshold is ours.
const littleSavingPercent = 5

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

// oneLevelInPlaceOf gives the plan that stays at the highest demand, and whether a plan of several levels saves too little on it.
func (p problem) oneLevelInPlaceOf(best solution, leastPercent float64) (solution, bool) {
	if best.levels == nil || best.levels[0] == best.levels[len(best.levels)-1] {
		return solution{}, false
	}
	// Only odd constants leave a CU without rungs, and then the next one up is taken.
	for level := p.bands[0].need; level <= p.ceiling; level++ {
		ladder, fits := p.running, p.isRunning() && p.running.Has(level)
		if !p.isRunning() {
			ladder, fits = scaling.NewLadder(level, p.constants)
		}
		if fits {
			flat := solution{ladder: ladder, levels: slices.Repeat([]scaling.CU{level}, len(p.bands)), cost: int(level) * int(p.demand.Cycle())}
			return flat, best.savingOn(flat) < leastPercent-arg.Tolerance
		}
	}
	return solution{}, false
}

// savingOn is in percent of the other's cost.
func (s solution) savingOn(other solution) float64 {
	return 100 * float64(other.cost-s.cost) / float64(other.cost)
}

func scalingSavesLittle(plan Plan, best, flat solution) finding.Finding {
	// Rounding must not make it 5%.
	saving := min(math.Round(10*best.savingOn(flat)), 10*littleSavingPercent-1) / 10
	found := finding.Finding{Kind: finding.ScalingSavesLittle, Message: fmt.Sprintf(
		"The plan takes %s CU-hours a day, only %s%% less than the %s of staying at %s CU, and each of its %d triggers can pause the task for %d minutes.",
		plan.CUHours, arg.Plain(saving), plan.Cycle.PerDay(flat.cost), flat.levels[0], len(plan.Triggers), timetable.ScalingMinutes)}
	return found.Say(fmt.Sprintf("To stay at that CU, set %s = %d.", ArgMinSaving, littleSavingPercent))
}
