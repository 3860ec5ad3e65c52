package schedule

import (
	"context"
	"fmt"
	"slices"

	"github.com/dwcu/terraform-provider-dwcu/internal/arg"
	"github.com/dwcu/terraform-provider-dwcu/internal/scaling"
)

// MaxSafeNeeds is the most different demands, rounded up to 0.5 CU, for which a restart-safe plan is sought.
const MaxSafeNeeds = 48

// maxWork stops a search with odd constants after the same steps on every
// machine. A unit is a word of a set or a band looked at: a few nanoseconds.
const (
	maxWork     = 100_000_000
	workPerRung = 4
)

// effort is shared by all the searches for one plan.
type effort struct {
	ctx       context.Context
	isLimited bool
	work      int
	err       error
}

// spend reports whether the search may go on.
func (e *effort) spend(work int) bool {
	if e.work += work; e.err == nil {
		e.err = e.ctx.Err()
	}
	if e.err == nil && e.isLimited && e.work > maxWork {
		e.err = arg.Refusal{Argument: ArgRestartSafe, Reason: fmt.Sprintf(
			"%s is true, but with these %s the search for such a plan is too long. Fewer different demands shorten it.",
			ArgRestartSafe, scaling.ArgConstants)}.Suggest(arg.Remove(ArgRestartSafe))
	}
	return e.err == nil
}

// band is all the steps that need the same CU. A best plan gives them one level.
type band struct {
	need    scaling.CU
	minutes int
}

// safeSearch is a branch and bound for the cheapest levels that are all rungs
// of each other.
//
// It takes the bands from the highest need down. Each either opens a level,
// between its own need and the need above, or shares the level above. No other
// choice can be best: a new level that also met the need above should replace
// the level there. Nor can a choice that leaves the later bands no level that
// a lower choice would not leave them too.
type safeSearch struct {
	problem
	*effort
	// allows says which levels may be used at all.
	allows func(scaling.CU) bool
	// bands go from the highest need down, and bandOf has the band of each step.
	bands    []band
	bandOf   []int
	partners map[scaling.CU]levelSet
	// allBelow is, for each band, every level below its need: the partners of a level that is only shared.
	allBelow []levelSet
	// left is scratch space for each band: what each choice so far leaves the later bands.
	left [][]levelSet
	// levels and best have a level for each band. Until best is found, bestCost is the most that is of interest.
	levels, best []scaling.CU
	bestCost     int
}

// cheapestSafeLevels has a level for each step, at or above the need that is given for it. It is nil if none cost mostCost or less.
func (p problem) cheapestSafeLevels(e *effort, needs []scaling.CU, allows func(scaling.CU) bool, mostCost int) []scaling.CU {
	p.needs = needs
	s := &safeSearch{problem: p, effort: e, allows: allows, partners: map[scaling.CU]levelSet{}, bestCost: mostCost}
	distinct := p.distinctNeeds()
	slices.Reverse(distinct)
	for _, need := range distinct {
		s.bands, s.allBelow = append(s.bands, band{need: need}), append(s.allBelow, levelsBelow(need))
	}
	s.left, s.levels = make([][]levelSet, len(s.bands)), make([]scaling.CU, len(s.bands))
	needsCost := 0
	for step, need := range needs {
		s.bandOf = append(s.bandOf, slices.Index(distinct, need))
		s.bands[s.bandOf[step]].minutes += p.demand.Minutes(step)
		needsCost += int(need) * p.demand.Minutes(step)
	}

	top := s.bands[0]
	for peak := top.need; peak <= p.ceiling && e.spend(1) && needsCost+int(peak-top.need)*top.minutes <= s.bestCost; peak++ {
		// A task cannot be started again at a CU without rungs.
		if _, hasRungs := scaling.NewLadder(peak, p.constants); hasRungs && allows(peak) {
			s.levels[0] = peak
			s.visit(1, int(peak)*top.minutes, s.findPartners(peak, top))
		}
	}
	if s.best == nil {
		return nil
	}
	levels := make([]scaling.CU, len(needs))
	for step, b := range s.bandOf {
		levels[step] = s.best[b]
	}
	return levels
}

// beatsBest is solution.beats for the levels that are being tried.
func (s *safeSearch) beatsBest(cost int) bool {
	if s.best == nil || cost != s.bestCost {
		return cost <= s.bestCost
	}
	for _, b := range s.bandOf {
		if s.levels[b] != s.best[b] {
			return s.levels[b] < s.best[b]
		}
	}
	return false
}

// visit tries the bands from next on. Those before it have their levels, which
// cost spent, and open holds the levels that suit them all.
func (s *safeSearch) visit(next, spent int, open levelSet) {
	bound := spent + s.fillOptimistically(next, open)
	if !s.spend(len(s.bands)-next+len(open)) || !s.beatsBest(bound) {
		return
	}
	if next == len(s.bands) {
		s.best, s.bestCost = slices.Clone(s.levels), bound
		return
	}
	b, needAbove, tried := s.bands[next], s.bands[next-1].need, 0
	choose := func(level scaling.CU, partners levelSet) {
		if tried == len(s.left[next]) {
			s.left[next] = append(s.left[next], newLevelSet(b.need))
		}
		left := s.left[next][tried]
		left.setToIntersection(open, partners)
		leavesNoMore := func(lower levelSet) bool { return lower.covers(left) }
		if s.spend(len(left)+tried) && !slices.ContainsFunc(s.left[next][:tried], leavesNoMore) {
			tried++
			s.levels[next] = level
			s.visit(next+1, spent+int(level)*b.minutes, left)
		}
	}
	for level, ok := open.first(b.need, needAbove); ok; level, ok = open.first(level+scaling.HalfCU, needAbove) {
		choose(level, s.partnersOf(level, b))
	}
	choose(s.levels[next-1], s.allBelow[next])
}

// fillOptimistically gives each band from next on its lowest open level, as if
// those all suited each other, and returns their cost. No real choice is lower.
func (s *safeSearch) fillOptimistically(next int, open levelSet) (cost int) {
	for i := next; i < len(s.bands); i++ {
		level, ok := open.first(s.bands[i].need, s.bands[i-1].need)
		if !ok {
			level = s.levels[i-1]
		}
		s.levels[i] = level
		cost += int(level) * s.bands[i].minutes
	}
	return cost
}

// partnersOf remembers findPartners, since a level comes up under many others.
func (s *safeSearch) partnersOf(level scaling.CU, in band) levelSet {
	partners, ok := s.partners[level]
	if !ok {
		partners = s.findPartners(level, in)
		s.partners[level] = partners
	}
	return partners
}

// findPartners finds the levels of lower bands that can share a plan with level.
func (s *safeSearch) findPartners(level scaling.CU, in band) levelSet {
	partners := newLevelSet(in.need)
	ladder, _ := scaling.NewLadder(level, s.constants)
	// Counting workers takes a third of the divisions that Rungs does, and the search spends its time here.
	for lower, _ := ladder.AtOrAbove(s.bands[len(s.bands)-1].need); lower.CU < in.need; lower, _ = ladder.WithWorkers(lower.Workers + 1) {
		if s.allows(lower.CU) && scaling.ReachableAfterRestart(lower.CU, level, s.constants) {
			partners.add(lower.CU)
		}
		s.work += workPerRung
	}
	return partners
}
