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
	// Levels has the planned rungs in ascending order, or else the present one alone.
	Levels []Level
	Now    Level
	// Conditions are those that hold at any level.
	Conditions finding.Set
}

// Level is the task at one rung. Where it has no layout, load or cache, that field is zero.
type Level struct {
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
		if sizing := t.sizeWith(Layout{Workers: t.Rung.Workers, Threads: threads}); best.Levels == nil || sizing.warnings() < best.warnings() {
			best = sizing
		}
	}
	return best
}

// sizeWith takes the layout at the present rung, or none.
func (t Task) sizeWith(layout Layout) Sizing {
	s := Sizing{Task: t, Levels: t.levels(layout), Settings: Settings{
		Automatic: t.Given.Automatic, Workers: layout.Workers, Threads: layout.Threads,
		FlushInterval:     cmp.Or(t.Given.FlushInterval, DefaultFlushInterval),
		FailoverWindow:    cmp.Or(t.Given.FailoverWindow, DefaultFailoverWindow),
		FailoverThreshold: cmp.Or(t.Given.FailoverThreshold, DefaultFailoverThreshold),
	}}
	s.Settings = t.withMaxCompute(s.Settings, s.Levels)
	everywhere := s.taskConditions()
	for i := range s.Levels {
		level := &s.Levels[i]
		level.Cache = t.CacheWith(s.Settings, level.Writers())
		level.Conditions = everywhere | s.levelConditions(level)
		s.Conditions |= level.Conditions
		if level.Rung == t.Rung {
			s.Now = *level
		}
	}
	return s
}

func (t Task) levels(layout Layout) []Level {
	rungs := t.Planned
	if rungs == nil {
		rungs = []scaling.Rung{t.Rung}
	}
	levels := make([]Level, len(rungs))
	for i, rung := range rungs {
		if rung != t.Rung && layout.Threads > 0 {
			// Assumption: scaling keeps the threads per worker.
			levels[i].Layout = Layout{Workers: rung.Workers, Threads: layout.Threads}
		} else {
			levels[i].Layout = layout
		}
		levels[i].Rung, levels[i].BudgetMB, levels[i].Load = rung, t.budgetMB(rung), t.Shards.loadOn(levels[i].Layout.Total())
	}
	return levels
}

func (s Sizing) warnings() (count int) {
	for i := range s.Levels {
		count += (s.Levels[i].Conditions & finding.Warnings).Len()
	}
	return count
}

// HasLayout is false where DataWorks sets the workers and threads.
func (s Sizing) HasLayout() bool { return !s.Settings.Automatic }

// Highest is the level with the most CU.
func (s Sizing) Highest() Level { return s.Levels[len(s.Levels)-1] }

// Writers is the concurrency. Without a layout it is 1, which makes estimates lower bounds.
func (l Level) Writers() int { return max(1, l.Layout.Total()) }

// MostWriters is the concurrency, or without a layout the most that the vendor advises.
func (l Level) MostWriters() int { return cmp.Or(l.Layout.Total(), l.Workers*MaxThreads) }
