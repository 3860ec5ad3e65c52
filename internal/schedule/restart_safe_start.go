package schedule

import (
	"context"
	"iter"
	"math"
	"slices"

	"github.com/dwcu/terraform-provider-dwcu/internal/scaling"
)

func (p problem) cheapestRestartSafe(ctx context.Context) (solution, error) {
	e := &effort{ctx: ctx, isLimited: p.constants != scaling.Published}
	var best solution
	switch {
	case p.isRunning():
		best = p.solutionOf(p.running, p.cheapestSafeLevels(e, p.lowestRungs(p.running), p.running.Has, math.MaxInt))
	case p.shards == 0:
		best = p.startedAtLowest(p.cheapestSafeLevels(e, p.needs, func(scaling.CU) bool { return true }, math.MaxInt))
	default:
		best = p.cheapestSafeStart(e)
	}
	if e.err != nil {
		return solution{}, e.err
	}
	return best, nil
}

// startedAtLowest chooses the lowest level that the search may start at. The peak always
// qualifies: it is the only level, or it has a lower rung and so two workers.
func (p problem) startedAtLowest(levels []scaling.CU) solution {
	for _, level := range slices.Sorted(slices.Values(levels)) {
		if p.mayStartAt(level, levels) {
			ladder, _ := scaling.NewLadder(level, p.constants)
			return p.solutionOf(ladder, levels)
		}
	}
	return solution{}
}

// safeStart is an initial CU for a restart-safe plan with shards. There the start decides how fast each level reads.
type safeStart struct {
	scaling.Ladder
	constants scaling.Constants
}

// allows reports whether a level can share a plan with the start.
func (s safeStart) allows(level scaling.CU) bool {
	initial := s.Initial().CU
	return level == initial ||
		initial >= s.constants.WorkerDivisor && s.Has(level) && scaling.ReachableAfterRestart(level, initial, s.constants)
}

// lowestAllowed is the lowest level up to the ceiling that meets a need and can share a plan with the start.
func (p problem) lowestAllowed(start safeStart, need scaling.CU) (scaling.CU, bool) {
	rung, exists := start.Meeting(need, p.shards)
	for ; exists && rung.CU <= p.ceiling; rung, exists = start.WithWorkers(rung.Workers + 1) {
		if start.allows(rung.CU) {
			return rung.CU, true
		}
	}
	return 0, false
}

// safeStarts yields each start that has a plan, in ascending order, with the lowest peak that it can have.
// The start must be one of the levels, so it must meet the lowest need.
func (p problem) safeStarts() iter.Seq2[safeStart, scaling.CU] {
	return func(yield func(safeStart, scaling.CU) bool) {
		lowestNeed := slices.Min(p.needs)
		for initial := lowestNeed; initial <= p.ceiling; initial++ {
			ladder, hasRungs := scaling.NewLadder(initial, p.constants)
			if !hasRungs || ladder.UsefulCU(initial, p.shards) < lowestNeed {
				continue
			}
			start := safeStart{ladder, p.constants}
			if top, exists := p.lowestAllowed(start, p.topNeed); exists && !yield(start, max(top, initial)) {
				return
			}
		}
	}
}

// cheapestSafeStart searches from each start, the most promising first.
func (p problem) cheapestSafeStart(e *effort) (best solution) {
	var bounds []solution
	distinct := p.distinctNeeds()
	for start := range p.safeStarts() {
		lowest, levels := map[scaling.CU]scaling.CU{}, make([]scaling.CU, len(p.needs))
		var level scaling.CU
		for _, need := range distinct {
			// Allowed levels can be far apart, so the way to one is walked only once.
			if start.UsefulCU(level, p.shards) < need {
				level, _ = p.lowestAllowed(start, need)
			}
			lowest[need] = level
		}
		for step, need := range p.needs {
			levels[step] = lowest[need]
		}
		bounds = append(bounds, p.solutionOf(start.Ladder, levels))
	}
	slices.SortStableFunc(bounds, func(a, b solution) int { return a.cost - b.cost })
	for _, bound := range bounds {
		if e.err != nil || best.exists() && bound.cost > best.cost {
			break
		}
		best = p.improveFrom(e, safeStart{bound.ladder, p.constants}, bound, best)
	}
	return best
}

// improveFrom gives the best plan with this start, if that beats best. No level of such a plan is below bound's.
func (p problem) improveFrom(e *effort, start safeStart, bound, best solution) solution {
	initial, mostCost := start.Initial().CU, math.MaxInt
	if best.exists() {
		mostCost = best.cost
	}
	consider := func(found solution) {
		if found.beats(best) || found.exists() && !best.beats(found) && initial < best.ladder.Initial().CU {
			best, mostCost = found, found.cost
		}
	}
	free := p.solutionOf(start.Ladder, p.cheapestSafeLevels(e, bound.levels, start.allows, mostCost))
	if !free.exists() || slices.Contains(free.levels, initial) {
		consider(free)
		return best
	}
	// No step needs the start, so some step must be raised to it. Of the steps with one level, the shortest costs least.
	// Of those, the last keeps the levels lowest in time order.
	shortest := map[scaling.CU]int{}
	for step, level := range bound.levels {
		if other, isSeen := shortest[level]; level <= initial && (!isSeen || p.demand.Minutes(step) <= p.demand.Minutes(other)) {
			shortest[level] = step
		}
	}
	for step, level := range bound.levels {
		if chosen, isLower := shortest[level]; isLower && chosen == step &&
			bound.cost+int(initial-level)*p.demand.Minutes(step) <= mostCost {
			needs := slices.Clone(bound.levels)
			needs[step] = initial
			consider(p.solutionOf(start.Ladder, p.cheapestSafeLevels(e, needs, start.allows, mostCost)))
		}
	}
	return best
}
