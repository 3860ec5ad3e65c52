package advice

import (
	"slices"

	"github.com/dwcu/terraform-provider-dwcu/internal/finding"
	"github.com/dwcu/terraform-provider-dwcu/internal/tuning"
)

// mostGrowth is the factor by which a fix may raise the CU or the busiest
// thread's shards, and by which it may let the caches pass the budget.
const mostGrowth = 2

// outcome is a candidate that clears the finding, and what comes of it.
type outcome struct {
	moves  candidate
	after  *tuning.Sizing
	raises finding.Set
}

// sizeAfter returns nil if the changed input is refused, or the review is cancelled.
func (s subject) sizeAfter(c candidate) *tuning.Sizing {
	in := *s.in
	for _, m := range c {
		m.apply(&in)
	}
	if s.ctx.Err() != nil || in.Check() != nil {
		return nil
	}
	after := in.Task().Size()
	return &after
}

// isClearedIn asks only for smaller caches where the task has run out of memory, since no setting changes that fact.
func (s subject) isClearedIn(after *tuning.Sizing) bool {
	if after != nil && s.kind == finding.CachesToShrink {
		return cachesGrow(&after.Now, &s.Now)
	}
	return after != nil && !after.Conditions.Has(s.kind)
}

// try returns false for a candidate that does not clear the finding, or that a good operator would not choose.
func (s subject) try(c candidate) (outcome, bool) {
	after := s.sizeAfter(c)
	if !s.isClearedIn(after) || !s.isSound(after) {
		return outcome{}, false
	}
	// Without its idle moves, a candidate that only silenced the finding no longer does.
	for i := len(c) - 1; i >= 0; i-- {
		shorter := slices.Delete(slices.Clone(c), i, i+1)
		if without := s.sizeAfter(shorter); without != nil && sameEffect(without, after) {
			c, after = shorter, without
		}
	}
	stillOver := (after.Conditions & s.Conditions).Has(finding.MemoryOverBudget)
	raised := (after.Conditions &^ s.Conditions).With(finding.MemoryOverBudget, stillOver && cachesGrow(&s.Now, &after.Now))
	return outcome{c, after, raised & finding.Warnings &^ s.ignored}, s.isClearedIn(after)
}

func sameEffect(a, b *tuning.Sizing) bool {
	return a.Settings == b.Settings && a.Rung == b.Rung && a.Ladder == b.Ladder
}

// isSound holds the rules for every fix, whatever it is for.
func (s subject) isSound(after *tuning.Sizing) bool {
	turnsOnAutoSet := s.HasLayout() && !after.HasLayout()
	undoesRemedy := (after.Conditions &^ s.Conditions).Has(finding.NoMemoryRemedy)
	return !turnsOnAutoSet && !undoesRemedy && s.allowsLoad(after) && s.everywhere(after, func(was, is *tuning.Footprint) bool {
		return s.Destination == tuning.Other || !s.RanOutOfMemory() && is.Cache.Fits(mostGrowth*is.BudgetMB) || !cachesGrow(was, is)
	})
}

func (s subject) everywhere(after *tuning.Sizing, holds func(was, is *tuning.Footprint) bool) bool {
	// For a task that ran out of memory, a move of cu or workers can add or drop the initial CU as a level.
	if len(after.Footprints) != len(s.Footprints) {
		return holds(&s.Now, &after.Now)
	}
	for i := range s.Footprints {
		if !holds(&s.Footprints[i], &after.Footprints[i]) {
			return false
		}
	}
	return true
}

func cachesGrow(was, is *tuning.Footprint) bool {
	return is.Cache != was.Cache && is.Cache.MB().Cmp(was.Cache.MB()) > 0
}

var atMostDoubled, noBusier = busierByAtMost(mostGrowth), busierByAtMost(1)

func busierByAtMost(factor int) func(subject) loadRule {
	return func(s subject) loadRule {
		return func(after *tuning.Sizing) bool {
			return !s.HasLayout() || s.everywhere(after, func(was, is *tuning.Footprint) bool {
				return is.Load.Busiest <= factor*was.Load.Busiest
			})
		}
	}
}
