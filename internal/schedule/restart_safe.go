package schedule

import (
	"context"
	"fmt"
	"iter"
	"slices"

	"github.com/dwcu/terraform-provider-dwcu/internal/arg"
	"github.com/dwcu/terraform-provider-dwcu/internal/scaling"
)

// maxWork stops a search with odd constants after the same steps on every
// machine. A unit is a word of a set or a band looked at: a few nanoseconds.
const (
	maxWork     = 100_000_000
	workPerRung = 4
)

// safeLevels yields the levels that a restart-safe plan may use. A CU without
// rungs is left out: a task cannot be started again there.
func (p problem) safeLevels(lowest, highest scaling.CU) iter.Seq[scaling.CU] {
	return func(yield func(scaling.CU) bool) {
		for level := lowest; level <= highest; level++ {
			_, hasRungs := scaling.NewLadder(level, p.constants)
			if hasRungs && (!p.isRunning() || p.running.Has(level)) && !yield(level) {
				return
			}
		}
	}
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
	ctx      context.Context
	partners map[scaling.CU]levelSet
	// allBelow is, for each band, every level below its need: the partners of a level that is only shared.
	allBelow []levelSet
	// left is scratch space for each band: what each choice so far leaves the later bands.
	left   [][]levelSet
	levels []scaling.CU
	best   solution
	work   int
	err    error
}

func (p problem) cheapestRestartSafe(ctx context.Context) (solution, error) {
	s := &safeSearch{problem: p, ctx: ctx, partners: map[scaling.CU]levelSet{}, left: make([][]levelSet, len(p.bands)), levels: make([]scaling.CU, len(p.bands))}
	needsCost := 0
	for _, b := range s.bands {
		all := newLevelSet(b.need)
		for level := range b.need {
			all.add(level)
		}
		s.allBelow, needsCost = append(s.allBelow, all), needsCost+int(b.need)*b.minutes
	}
	top := s.bands[0]
	for peak := range p.safeLevels(top.need, p.ceiling) {
		if s.err != nil || s.best.levels != nil && needsCost+int(peak-top.need)*top.minutes > s.best.cost {
			break
		}
		s.levels[0] = peak
		s.visit(1, int(peak)*top.minutes, s.findPartners(peak, top))
	}
	if s.err != nil {
		return solution{}, s.err
	}
	s.best.ladder = p.safeLadder(s.best.levels)
	return s.best, nil
}

// visit tries the bands from next on. Those before it have their levels, which
// cost spent, and open holds the levels that suit them all.
func (s *safeSearch) visit(next, spent int, open levelSet) {
	bound := spent + s.fillOptimistically(next, open)
	if !s.spend(len(s.bands)-next+len(open)) || !s.beats(s.levels, bound, &s.best) {
		return
	}
	if next == len(s.bands) {
		s.best = solution{levels: slices.Clone(s.levels), cost: bound}
		return
	}
	b, needAbove, tried := s.bands[next], s.bands[next-1].need, 0
	choose := func(level scaling.CU, partners levelSet) {
		if tried == len(s.left[next]) {
			s.left[next] = append(s.left[next], newLevelSet(b.need))
		}
		left := s.left[next][tried]
		left.setToIntersection(open, partners)
		if s.spend(len(left)+tried) && !slices.ContainsFunc(s.left[next][:tried], func(lower levelSet) bool { return lower.covers(left) }) {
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

// spend reports whether the search may go on.
func (s *safeSearch) spend(work int) bool {
	if s.work += work; s.err == nil {
		s.err = s.ctx.Err()
	}
	if s.err == nil && s.work > maxWork && s.constants != scaling.Published {
		s.err = arg.Refusal{Argument: ArgRestartSafe, Reason: fmt.Sprintf(
			"%s is true, but with these %s the search for such a plan is too long. Fewer different demands shorten it.", ArgRestartSafe, scaling.ArgConstants)}.
			Suggest(arg.Remove(ArgRestartSafe))
	}
	return s.err == nil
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
		if (!s.isRunning() || s.running.Has(lower.CU)) && scaling.ReachableAfterRestart(lower.CU, level, s.constants) {
			partners.add(lower.CU)
		}
		s.work += workPerRung
	}
	return partners
}

// safeLadder is the running task's ladder, or else that of the lowest level
// that the search may start at. The peak always qualifies: it is the only
// level, or it has a lower rung and so two workers.
func (p problem) safeLadder(levels []scaling.CU) scaling.Ladder {
	if p.isRunning() {
		return p.running
	}
	initial := levels[0]
	for _, level := range levels {
		if p.mayStartAt(level, levels) {
			initial = level
		}
	}
	ladder, _ := scaling.NewLadder(initial, p.constants)
	return ladder
}
