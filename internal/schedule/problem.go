// Package schedule finds the cheapest daily or weekly scaling plan whose every step is valid.
package schedule

import (
	"cmp"
	"slices"

	"github.com/dwcu/terraform-provider-dwcu/internal/arg"
	"github.com/dwcu/terraform-provider-dwcu/internal/scaling"
	"github.com/dwcu/terraform-provider-dwcu/internal/timetable"
)

// The arguments that messages name.
const (
	ArgDemand      arg.Name = "demand"
	ArgRestartSafe arg.Name = "require_restart_safe"
	ArgMinSaving   arg.Name = "min_saving_percent"
)

// Demand is the CU needed from each moment on.
type Demand = timetable.Timetable[scaling.Amount]

// problem is an Input in which all is known.
type problem struct {
	demand Demand
	// needs has the demand of each step, rounded up to 0.5 CU. The highest is topNeed.
	needs     []scaling.CU
	topNeed   scaling.CU
	shards    scaling.Shards
	constants scaling.Constants
	// running is the ladder of a task whose initial CU is given, or zero.
	running     scaling.Ladder
	restartSafe bool
	ceiling     scaling.CU
	// minSavingPercent is what scaling must save to be worth it.
	minSavingPercent float64
}

func (p problem) isRunning() bool { return p.running != scaling.Ladder{} }

// peak is the step with the highest demand, the earliest if several have it.
func (p problem) peak() timetable.Step[scaling.Amount] {
	return slices.MaxFunc(p.demand, func(a, b timetable.Step[scaling.Amount]) int { return cmp.Compare(a.Value.Float(), b.Value.Float()) })
}

// distinctNeeds ascend.
func (p problem) distinctNeeds() []scaling.CU {
	return slices.Compact(slices.Sorted(slices.Values(p.needs)))
}

// mayStartAt reports whether the search may choose initial for these levels.
// It never chooses to scale a task whose one worker is only assumed.
func (p problem) mayStartAt(initial scaling.CU, levels []scaling.CU) bool {
	return slices.Contains(levels, initial) && (initial >= p.constants.WorkerDivisor || slices.Min(levels) == slices.Max(levels))
}

// solution is a level for each step, and the ladder that they are rungs of. The zero solution is none.
type solution struct {
	ladder scaling.Ladder
	levels []scaling.CU
	// cost is in half-CU minutes.
	cost int
}

func (p problem) solutionOf(ladder scaling.Ladder, levels []scaling.CU) solution {
	s := solution{ladder: ladder, levels: levels}
	for step, level := range levels {
		s.cost += int(level) * p.demand.Minutes(step)
	}
	return s
}

func (s solution) exists() bool { return s.levels != nil }

func (s solution) peak() scaling.CU { return slices.Max(s.levels) }

// beats puts the cheapest first, and of those the lowest levels read in time order.
func (s solution) beats(other solution) bool {
	return s.exists() && (!other.exists() || cmp.Or(cmp.Compare(s.cost, other.cost), slices.Compare(s.levels, other.levels)) < 0)
}
