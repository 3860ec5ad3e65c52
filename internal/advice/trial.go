package advice

import (
	"slices"

	"github.com/dwcu/terraform-provider-dwcu/internal/finding"
	"github.com/dwcu/terraform-provider-dwcu/internal/tuning"
)

// mostGrowth is the factor by which a fix may raise the CU or the busiest
// thread's shards, and by which it may let the caches pass the budget.
const mostGrowth = 2

// trial is a change that clears the finding, and what comes of it.
type trial struct {
	change change
	after  *tuning.Sizing
	raises finding.Set
}

// sizeAfter returns nil if the changed input is refused.
func (s subject) sizeAfter(c change) *tuning.Sizing {
	in := *s.in
	for _, e := range c {
		e.apply(&in)
	}
	if s.ctx.Err() != nil || in.Check() != nil {
		return nil
	}
	after := in.Task().Size()
	return &after
}

func (s subject) isClearedIn(after *tuning.Sizing) bool {
	return after != nil && !after.Conditions.Has(s.kind)
}

// try returns false for a change that does not clear the finding, or that a good operator would not make.
func (s subject) try(c change) (trial, bool) {
	after := s.sizeAfter(c)
	if !s.isClearedIn(after) || !s.isSound(after) {
		return trial{}, false
	}
	// Without its idle edits, a change that only silenced the finding no longer does.
	for i := len(c) - 1; i >= 0; i-- {
		shorter := slices.Delete(slices.Clone(c), i, i+1)
		if without := s.sizeAfter(shorter); without != nil && sameEffect(without, after) {
			c, after = shorter, without
		}
	}
	return trial{c, after, s.raisedIn(after)}, s.isClearedIn(after)
}

func sameEffect(a, b *tuning.Sizing) bool {
	return a.Settings == b.Settings && a.Rung == b.Rung && a.Ladder == b.Ladder
}

func (s subject) raisedIn(after *tuning.Sizing) finding.Set {
	stillOver := (after.Conditions & s.Conditions).Has(finding.MemoryOverBudget)
	raised := (after.Conditions &^ s.Conditions).With(finding.MemoryOverBudget, stillOver && cachesGrow(&s.Now, &after.Now))
	return raised & finding.Warnings &^ s.ignored
}

func (s subject) isSound(after *tuning.Sizing) bool {
	if s.HasLayout() && !after.HasLayout() || (after.Conditions &^ s.Conditions).Has(finding.NoMemoryRemedy) {
		return false
	}
	for i := range s.Levels {
		was, is := &s.Levels[i], &after.Levels[i]
		if s.overloads(was, is) || s.risksMemory(was, is) {
			return false
		}
	}
	return s.kind != finding.TooManyThreads || after.Highest().Load.Busiest <= s.bestBusiest
}

func (s subject) overloads(was, is *tuning.Level) bool {
	switch {
	case !s.HasLayout() || s.kind == finding.TooManyThreads:
		return false
	case s.kind == finding.UnevenShards || s.kind.Severity() == finding.Note:
		return is.Load.Busiest > was.Load.Busiest
	default:
		return is.Load.Busiest > mostGrowth*was.Load.Busiest
	}
}

func (s subject) risksMemory(was, is *tuning.Level) bool {
	return s.Destination != tuning.Other && (s.RanOutOfMemory() || !is.Cache.Fits(mostGrowth*is.BudgetMB)) && cachesGrow(was, is)
}

func cachesGrow(was, is *tuning.Level) bool {
	return is.Cache != was.Cache && is.Cache.MB().Cmp(was.Cache.MB()) > 0
}

// fewestOnBusiest is the load at the highest level with the best thread count that the vendor advises.
func (s subject) fewestOnBusiest() int {
	fewest, task := s.Shards.Count, s.Task
	for count := 1; count <= tuning.MaxThreads; count++ {
		task.Given.Threads = count
		fewest = min(fewest, task.Size().Highest().Load.Busiest)
	}
	return fewest
}
