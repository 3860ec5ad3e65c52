package advice

import (
	"cmp"
	"slices"

	"github.com/dwcu/terraform-provider-dwcu/internal/arg"
	"github.com/dwcu/terraform-provider-dwcu/internal/finding"
)

// Fix is a change that clears a warning, or shrinks the caches of a task that has run out of memory.
type Fix struct {
	Kind   finding.Kind
	Change arg.Change
	// Raises are the warnings that it brings, but for those that are ignored.
	Raises finding.Set
}

const mostFixes = 3

// findFixes returns the best first. A finding that calls for no action gets at most one, and only for free.
func (s subject) findFixes(t topic) []Fix {
	found := s.bestOfEach(t.ideas)
	if !slices.ContainsFunc(found, func(o outcome) bool { return o.after.Rung.CU <= s.Rung.CU }) {
		found = append(found, s.bestOfEach(t.lastResorts)...)
	}
	slices.SortStableFunc(found, func(a, b outcome) int {
		return cmp.Or(
			cmp.Compare(min(a.raises.Len(), 1), min(b.raises.Len(), 1)),
			cmp.Compare(a.after.Rung.CU, b.after.Rung.CU),
			cmp.Compare(a.raises.Len(), b.raises.Len()),
		)
	})

	most := mostFixes
	if !CallsForAction(s.kind) {
		found, most = slices.DeleteFunc(found, func(o outcome) bool { return o.raises != 0 }), 1
	}
	var fixes []Fix
	for _, o := range found[:min(most, len(found))] {
		fixes = append(fixes, Fix{Kind: s.kind, Change: o.moves.change(), Raises: o.raises})
	}
	return fixes
}

func (s subject) bestOfEach(ideas func(subject) []idea) (found []outcome) {
	if ideas == nil {
		return nil
	}
	for _, candidates := range ideas(s) {
		var best outcome
		for _, c := range candidates {
			if o, isFix := s.try(c); isFix && (best.after == nil || compare(o, best) < 0) {
				best = o
			}
		}
		if best.after != nil && !slices.ContainsFunc(found, best.addsNothingTo) {
			found = append(found, best)
		}
	}
	return found
}

// addsNothingTo reports whether o comes to the same as another fix, or is that fix with more moves and no gain.
func (o outcome) addsNothingTo(other outcome) bool {
	includesIt := !slices.ContainsFunc(other.moves, func(m move) bool { return !slices.Contains(o.moves.change(), m.Edit) })
	return sameEffect(o.after, other.after) || includesIt && other.raises&^o.raises == 0
}

// compare puts the better of two candidates of one idea first.
func compare(a, b outcome) int {
	unevenness := func(o outcome) int { return o.after.Now.Load.Busiest * o.after.Now.Layout.Total() }
	return cmp.Or(
		cmp.Compare(a.raises.Len(), b.raises.Len()),
		cmp.Compare(a.after.Rung.CU, b.after.Rung.CU),
		cmp.Compare(len(a.moves), len(b.moves)),
		cmp.Compare(a.after.Highest().Load.Busiest, b.after.Highest().Load.Busiest),
		cmp.Compare(unevenness(a), unevenness(b)),
	)
}
