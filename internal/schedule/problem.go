package schedule

import (
	"cmp"
	"context"
	"maps"
	"slices"

	"github.com/dwcu/terraform-provider-dwcu/internal/scaling"
	"github.com/dwcu/terraform-provider-dwcu/internal/timetable"
)

// problem is an Input in which all is known.
type problem struct {
	demand Demand
	// bands go from the highest need down, and bandOf has the band of each step.
	bands     []band
	bandOf    []int
	constants scaling.Constants
	// running is the ladder of a task whose initial CU is given, or zero.
	running     scaling.Ladder
	restartSafe bool
	ceiling     scaling.CU
	// minSavingPercent is what scaling must save to be worth it.
	minSavingPercent float64
}

// band is all the steps that need the same CU. A best plan gives them one level.
type band struct {
	need    scaling.CU
	minutes int
}

func bandsOf(demand Demand) (bands []band, bandOf []int) {
	minutes := map[scaling.CU]int{}
	for i, step := range demand {
		minutes[step.Value.Ceil()] += demand.Minutes(i)
	}
	needs := slices.Sorted(maps.Keys(minutes))
	slices.Reverse(needs)
	for _, need := range needs {
		bands = append(bands, band{need, minutes[need]})
	}
	for _, step := range demand {
		bandOf = append(bandOf, slices.Index(needs, step.Value.Ceil()))
	}
	return bands, bandOf
}

func (p problem) isRunning() bool { return p.running != scaling.Ladder{} }

// peak is the step with the highest demand, the earliest if several have it.
func (p problem) peak() timetable.Step[scaling.Amount] {
	return slices.MaxFunc(p.demand, func(a, b timetable.Step[scaling.Amount]) int { return cmp.Compare(a.Value.Float(), b.Value.Float()) })
}

// solution is a level for each band, and the ladder that they are rungs of.
type solution struct {
	ladder scaling.Ladder
	levels []scaling.CU
	// cost is in half-CU minutes.
	cost int
}

// beats reports whether levels at some cost come before the best so far: the
// cheapest first, and of those the lowest levels read in time order.
func (p problem) beats(levels []scaling.CU, cost int, best *solution) bool {
	if best.levels == nil || cost != best.cost {
		return best.levels == nil || cost < best.cost
	}
	for _, b := range p.bandOf {
		if levels[b] != best.levels[b] {
			return levels[b] < best.levels[b]
		}
	}
	return false
}

// lowestPeak is the lowest ceiling under which there is a plan, if there is any.
func (p problem) lowestPeak() (scaling.CU, bool) {
	if p.restartSafe {
		// Staying at one level is restart safe.
		for level := range p.safeLevels(p.bands[0].need, scaling.MaxCU) {
			return level, true
		}
		return 0, false
	}
	lowest, found := scaling.MaxCU, false
	for candidate := range p.lowestRungPlans() {
		if lowest, found = min(lowest, candidate.levels[0]), true; lowest == p.bands[0].need {
			break
		}
	}
	return lowest, found
}

// solve returns the cheapest plan, or the one-level plan if that is nearly as cheap. The ceiling is at least lowestPeak.
func (p problem) solve(ctx context.Context) (solution, error) {
	best, err := p.cheapest(ctx)
	if flat, givesWay := p.oneLevelInPlaceOf(best, p.minSavingPercent); err == nil && givesWay {
		return flat, nil
	}
	return best, err
}

func (p problem) cheapest(ctx context.Context) (solution, error) {
	if p.restartSafe {
		return p.cheapestRestartSafe(ctx)
	}
	// The initial CUs ascend, so the lowest wins a tie.
	var best solution
	for candidate := range p.lowestRungPlans() {
		if err := ctx.Err(); err != nil {
			return solution{}, err
		}
		if candidate.levels[0] <= p.ceiling && p.beats(candidate.levels, candidate.cost, &best) {
			best = candidate
			best.levels = slices.Clone(candidate.levels)
		}
	}
	return best, nil
}
