package advice

import (
	"cmp"
	"slices"

	"github.com/dwcu/terraform-provider-dwcu/internal/finding"
	"github.com/dwcu/terraform-provider-dwcu/internal/scaling"
	"github.com/dwcu/terraform-provider-dwcu/internal/tuning"
)

const mostFixes = 3

// option is one idea in several forms, the likeliest first. It gives at most one fix.
type option []change

// only is an option of one form.
func only(edits ...edit) option { return option{edits} }

// findFixes returns the best first. A note gets at most one, and only for free.
func (s subject) findFixes(t topic) []Fix {
	if t.options == nil {
		return nil
	}
	found := s.bestOfEach(t.options(s))
	if !slices.ContainsFunc(found, func(t trial) bool { return t.after.Rung.CU <= s.Rung.CU }) {
		found = append(found, s.bestOfEach(s.lastResorts())...)
	}
	slices.SortStableFunc(found, func(a, b trial) int {
		return cmp.Or(
			cmp.Compare(min(a.raises.Len(), 1), min(b.raises.Len(), 1)),
			cmp.Compare(max(a.after.Rung.CU, s.Rung.CU), max(b.after.Rung.CU, s.Rung.CU)),
			cmp.Compare(a.raises.Len(), b.raises.Len()),
		)
	})

	most := mostFixes
	if s.kind.Severity() == finding.Note {
		found, most = slices.DeleteFunc(found, func(t trial) bool { return t.raises != 0 }), 1
	}
	var fixes []Fix
	for _, t := range found[:min(most, len(found))] {
		fixes = append(fixes, Fix{Kind: s.kind, Change: t.change.told(), Raises: t.raises})
	}
	return fixes
}

func (s subject) bestOfEach(options []option) []trial {
	var found []trial
	for _, forms := range options {
		var best trial
		for _, form := range forms {
			if t, ok := s.try(form); ok && (best.after == nil || s.compareForms(t, best) < 0) {
				best = t
			}
		}
		if best.after != nil && !slices.ContainsFunc(found, best.addsNothingTo) {
			found = append(found, best)
		}
	}
	return found
}

// addsNothingTo reports whether t comes to the same as another fix, or is that fix with more edits and no gain.
func (t trial) addsNothingTo(other trial) bool {
	told := t.change.told()
	includesIt := !slices.ContainsFunc(other.change, func(e edit) bool { return !slices.Contains(told, e.Edit) })
	return sameEffect(t.after, other.after) || includesIt && other.raises&^t.raises == 0
}

func (s subject) compareForms(a, b trial) int {
	move := func(t trial) scaling.CU { return max(t.after.Rung.CU-s.Rung.CU, s.Rung.CU-t.after.Rung.CU) }
	unevenness := func(t trial) int { return t.after.Now.Load.Busiest * t.after.Now.Layout.Total() }
	return cmp.Or(
		cmp.Compare(a.raises.Len(), b.raises.Len()),
		cmp.Compare(move(a), move(b)),
		cmp.Compare(len(a.change), len(b.change)),
		cmp.Compare(a.after.Highest().Load.Busiest, b.after.Highest().Load.Busiest),
		cmp.Compare(unevenness(a), unevenness(b)),
	)
}

// lastResorts are every thread count and every queue size, so that nobody is
// told to buy CU, or that nothing helps, where one of those would do.
func (s subject) lastResorts() []option {
	if !slices.Contains([]finding.Kind{finding.UnevenShards, finding.TooManyThreads, finding.EarlyFlush, finding.MemoryOverBudget}, s.kind) {
		return nil
	}
	var counts, sizes option
	for count := tuning.MaxThreads; count >= 1; count-- {
		counts = append(counts, change{threads.to(count)})
	}
	// The queue bears on the shards only through the threads chosen for a plan.
	bearsOnIt := s.Planned != nil || s.kind == finding.EarlyFlush || s.kind == finding.MemoryOverBudget
	for size := tuning.QueueSizeRange.Min; s.Destination == tuning.Standard && bearsOnIt && size <= tuning.QueueSizeRange.Max; size++ {
		sizes = append(sizes, change{queue.to(size)})
	}
	return []option{counts, sizes}
}
