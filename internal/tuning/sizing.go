package tuning

import (
	"cmp"
	"slices"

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
// On a tie the count on record stays, since a change may need a restart. Otherwise the smallest wins.
func (t Task) sizeForAllLevels() Sizing {
	var best Sizing
	for _, threads := range t.Shards.bestThreads(t.Planned[len(t.Planned)-1].Workers) {
		sizing := t.sizeWith(Layout{Workers: t.Rung.Workers, Threads: threads})
		staysOnATie := threads == t.RecordedThreads && sizing.warnings() == best.warnings()
		if best.Footprints == nil || sizing.warnings() < best.warnings() || staysOnATie {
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
		footprints[i].Rung, footprints[i].BudgetMB = rung, t.budgetMB(rung)
		footprints[i].Load = t.Shards.loadOn(footprints[i].Layout.Total())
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

// Levels are the footprints at every CU that the task is known to run with. Without a plan, those are the present and the initial CU.
func (s Sizing) Levels() []Footprint {
	if s.Planned != nil || s.Rung.CU == s.Ladder.Initial().CU {
		return s.Footprints
	}
	task := s.Task
	task.Planned = []scaling.Rung{s.Ladder.Initial(), s.Rung}
	slices.SortFunc(task.Planned, func(a, b scaling.Rung) int { return cmp.Compare(a.CU, b.CU) })
	return task.footprints(s.Now.Layout)
}

// Highest is the footprint with the most CU.
func (s Sizing) Highest() Footprint { return s.Footprints[len(s.Footprints)-1] }

// Writers is the concurrency. Without a layout it is 1, which makes estimates lower bounds.
func (l Footprint) Writers() int { return max(1, l.Layout.Total()) }

// MostWriters is the concurrency, or without a layout the most that the vendor advises.
func (l Footprint) MostWriters() int { return cmp.Or(l.Layout.Total(), l.Workers*MaxThreads) }
