package schedule

import (
	"iter"
	"math"
	"slices"

	"github.com/dwcu/terraform-provider-dwcu/internal/scaling"
)

// safeLevels yields the levels that a restart-safe plan may use. A CU without
// rungs is left out: a task cannot be started again there.
func (p problem) safeLevels(lowest, highest scaling.CU) iter.Seq[scaling.CU] {
	return func(yield func(scaling.CU) bool) {
		running, isRunning := p.running.Get()
		for level := lowest; level <= highest; level++ {
			_, hasRungs := scaling.NewLadder(level, p.constants)
			if hasRungs && (!isRunning || running.Has(level)) && !yield(level) {
				return
			}
		}
	}
}

// band is all the periods that need the same CU.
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
// the level there.
type safeSearch struct {
	problem
	bands []band
	// bandOf is the band of each period.
	bandOf   []int
	partners map[scaling.CU]*levelSet
	// narrowed is scratch space for each band, so that visits allocate nothing.
	narrowed []levelSet
	// levels and best have a level for each band.
	levels, best []scaling.CU
	bestCost     int
}

func (p problem) cheapestRestartSafe(ceiling scaling.CU) solution {
	s := newSafeSearch(p)
	needsCost := 0
	for _, b := range s.bands {
		needsCost += int(b.need) * b.minutes
	}
	top := s.bands[0]
	for peak := range p.safeLevels(top.need, ceiling) {
		if needsCost+int(peak-top.need)*top.minutes > s.bestCost {
			break
		}
		s.levels[0] = peak
		s.findPartners(peak, top, &s.narrowed[0])
		s.visit(1, int(peak)*top.minutes, &s.narrowed[0])
	}

	levels := make([]scaling.CU, len(p.day))
	for period, b := range s.bandOf {
		levels[period] = s.best[b]
	}
	return solution{ladder: p.safeLadder(levels), levels: levels, cost: s.bestCost}
}

func newSafeSearch(p problem) *safeSearch {
	needs := p.day.needs()
	slices.Reverse(needs)
	s := &safeSearch{
		problem:  p,
		bands:    make([]band, len(needs)),
		bandOf:   make([]int, len(p.day)),
		partners: map[scaling.CU]*levelSet{},
		narrowed: make([]levelSet, len(needs)),
		levels:   make([]scaling.CU, len(needs)),
		best:     make([]scaling.CU, len(needs)),
		bestCost: math.MaxInt,
	}
	for i, period := range p.day {
		b := slices.Index(needs, period.Demand.Ceil())
		s.bandOf[i] = b
		s.bands[b] = band{need: needs[b], minutes: s.bands[b].minutes + period.Minutes}
	}
	return s
}

// visit tries the bands from next on. Those before it have their levels, which
// cost spent, and open holds the levels that suit them all.
func (s *safeSearch) visit(next, spent int, open *levelSet) {
	bound := spent + s.fillOptimistically(next, open)
	if !s.improves(bound) {
		return
	}
	if next == len(s.bands) {
		s.bestCost = bound
		copy(s.best, s.levels)
		return
	}
	b, needAbove := s.bands[next], s.bands[next-1].need
	for level, ok := open.first(b.need, needAbove); ok; level, ok = open.first(level+scaling.HalfCU, needAbove) {
		narrowed := &s.narrowed[next]
		narrowed.setToIntersection(open, s.partnersOf(level, b))
		s.levels[next] = level
		s.visit(next+1, spent+int(level)*b.minutes, narrowed)
	}
	s.levels[next] = s.levels[next-1]
	s.visit(next+1, spent+int(s.levels[next])*b.minutes, open)
}

// fillOptimistically gives each band from next on its lowest open level, as if
// those all suited each other, and returns their cost. No real choice is lower.
func (s *safeSearch) fillOptimistically(next int, open *levelSet) (cost int) {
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

// improves reports whether the current levels, at that cost, beat the best so
// far in the order of compareSolutions.
func (s *safeSearch) improves(cost int) bool {
	if cost != s.bestCost {
		return cost < s.bestCost
	}
	for _, b := range s.bandOf {
		if s.levels[b] != s.best[b] {
			return s.levels[b] < s.best[b]
		}
	}
	return false
}

// partnersOf remembers findPartners, since a level comes up under many others.
func (s *safeSearch) partnersOf(level scaling.CU, in band) *levelSet {
	partners, ok := s.partners[level]
	if !ok {
		partners = new(levelSet)
		s.findPartners(level, in, partners)
		s.partners[level] = partners
	}
	return partners
}

// findPartners finds the levels of lower bands that can share a plan with level.
func (s *safeSearch) findPartners(level scaling.CU, in band, partners *levelSet) {
	*partners = levelSet{}
	ladder, _ := scaling.NewLadder(level, s.constants)
	running, isRunning := s.running.Get()
	// Counting workers takes a third of the divisions that Rungs does, and the search spends its time here.
	for lower, _ := ladder.AtOrAbove(s.bands[len(s.bands)-1].need); lower.CU < in.need; lower, _ = ladder.WithWorkers(lower.Workers + 1) {
		if (!isRunning || running.Has(lower.CU)) && scaling.ReachableAfterRestart(lower.CU, level, s.constants) {
			partners.add(lower.CU)
		}
	}
}

// safeLadder is the running task's ladder, or else that of the lowest level
// that the search may start at. The peak always qualifies: it is the only
// level, or it has a lower rung and so two workers.
func (p problem) safeLadder(levels []scaling.CU) scaling.Ladder {
	initial := slices.Max(levels)
	for _, level := range levels {
		if level < initial && p.mayStartAt(level, levels) {
			initial = level
		}
	}
	ladder, _ := scaling.NewLadder(initial, p.constants)
	return p.running.Or(ladder)
}
