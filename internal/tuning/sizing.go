package tuning

import (
	"cmp"

	"github.com/dwcu/terraform-provider-dwcu/internal/finding"
	"github.com/dwcu/terraform-provider-dwcu/internal/scaling"
)

// Sizing is the parameters to use, and how the task fares with them.
type Sizing struct {
	Task
	// Settings holds only the parameters that apply to the destination.
	Settings Settings
	// Footprints are at the planned rungs in ascending order, or else at the present one alone.
	Footprints []Footprint
	Now        Footprint
	// Conditions are those that hold at any level.
	Conditions finding.Set
}

// Footprint is the task at one rung. Where it has no layout, load or cache, that field is zero.
type Footprint struct {
	scaling.Rung
	Layout     Layout
	Load       Load
	Cache      Cache
	BudgetMB   int
	Conditions finding.Set
}

// Size chooses every parameter that is not given.
func (t Task) Size() Sizing {
	switch {
	case t.Given.Automatic:
		return t.sizeWith(Layout{})
	case t.Planned != nil && t.Given.Threads == 0:
		return t.sizeForAllLevels()
	default:
		return t.sizeWith(t.chooseLayout())
	}
}

// sizeForAllLevels takes, of the thread counts that serve the highest level best, the one with the fewest warnings.
func (t Task) sizeForAllLevels() Sizing {
	var best Sizing
	for _, threads := range t.Shards.bestThreads(t.Planned[len(t.Planned)-1].Workers) {
		if sizing := t.sizeWith(Layout{Workers: t.Rung.Workers, Threads: threads}); best.Footprints == nil || sizing.warnings() < best.warnings() {
			best = sizing
		}
	}
	return best
}

// sizeWith takes the layout at the present rung, or none.
func (t Task) sizeWith(layout Layout) Sizing {
	s := Sizing{Task: t, Footprints: t.footprints(layout), Settings: Settings{
		Automatic: t.Given.Automatic, Workers: layout.Workers, Threads: layout.Threads,
		FlushInterval:     cmp.Or(t.Given.FlushInterval, DefaultFlushInterval),
		FailoverWindow:    cmp.Or(t.Given.FailoverWindow, DefaultFailoverWindow),
		FailoverThreshold: cmp.Or(t.Given.FailoverThreshold, DefaultFailoverThreshold),
	}}
	s.Settings = t.withMaxCompute(s.Settings, s.Footprints)
	everywhere := s.taskConditions()
	for i := range s.Footprints {
		at := &s.Footprints[i]
		at.Cache = t.CacheWith(s.Settings, at.Writers())
		at.Conditions = everywhere | s.levelConditions(at)
		s.Conditions |= at.Conditions
		if at.Rung == t.Rung {
			s.Now = *at
		}
	}
	return s
}

func (t Task) footprints(layout Layout) []Footprint {
	rungs := t.Planned
	if rungs == nil {
		rungs = []scaling.Rung{t.Rung}
	}
	footprints := make([]Footprint, len(rungs))
	for i, rung := range rungs {
		if rung != t.Rung && layout.Threads > 0 {
			// Assumption: scaling keeps the threads per worker.
			footprints[i].Layout = Layout{Workers: rung.Workers, Threads: layout.Threads}
		} else {
			footprints[i].Layout = layout
		}
		footprints[i].Rung, footprints[i].BudgetMB, footprints[i].Load = rung, t.budgetMB(rung), t.Shards.loadOn(footprints[i].Layout.Total())
	}
	return footprints
}

func (s Sizing) warnings() (count int) {
	for i := range s.Footprints {
		count += (s.Footprints[i].Conditions & finding.Warnings).Len()
	}
	return count
}

// HasLayout is false where DataWorks sets the workers and threads.
func (s Sizing) HasLayout() bool { return !s.Settings.Automatic }

// LowerRungWithAThreadEach is the lowest rung, under the task's highest, at which every shard has its own thread.
func (s Sizing) LowerRungWithAThreadEach() (scaling.Rung, bool) {
	top := s.Highest()
	if s.Dynamic && top.Layout.Workers == top.Workers {
		for rung := range s.Ladder.Rungs(scaling.HalfCU, top.CU-scaling.HalfCU) {
			if total := rung.Workers * top.Layout.Threads; s.Shards.busiestBelow(2, total) == 1 {
				return rung, true
			}
		}
	}
	return scaling.Rung{}, false
}

// Highest is the footprint with the most CU.
func (s Sizing) Highest() Footprint { return s.Footprints[len(s.Footprints)-1] }

// Writers is the concurrency. Without a layout it is 1, which makes estimates lower bounds.
func (l Footprint) Writers() int { return max(1, l.Layout.Total()) }

// MostWriters is the concurrency, or without a layout the most that the vendor advises.
func (l Footprint) MostWriters() int { return cmp.Or(l.Layout.Total(), l.Workers*MaxThreads) }
