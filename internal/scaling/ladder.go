package scaling

import (
	"fmt"
	"iter"

	"github.com/dwcu/terraform-provider-dwcu/internal/arg"
)

// Ladder is the CU values that fit the scaling rule for one initial CU.
//
// A task started with 6 CU has 2 workers of (6 - 0.5) / 2 = 2.75 CU. With a
// third it needs 8.75 CU, so its next rung is 9.
type Ladder struct {
	initial   CU
	constants Constants
	workers   int
	control   Hundredths
	// forWorkers is what the control share leaves of the initial CU.
	forWorkers Hundredths
}

// Rung is a valid CU and the workers that run at it.
type Rung struct {
	CU      CU
	Workers int
}

// NewLadder returns false if the control share leaves nothing for workers.
func NewLadder(initial CU, constants Constants) (Ladder, bool) {
	control := constants.control(initial)
	ladder := Ladder{
		initial:   initial,
		constants: constants,
		// Assumption: below the divisor, where the formula gives none, a task has one worker.
		workers:    max(1, int(initial/constants.WorkerDivisor)),
		control:    control,
		forWorkers: initial.hundredths() - control,
	}
	return ladder, ladder.forWorkers > 0
}

// LadderOf returns the ladder of the named argument. It is set once the
// argument and the constants are known and leave something for workers.
func LadderOf(name arg.Path, initial arg.Maybe[CU], constants arg.Maybe[Constants]) (arg.Maybe[Ladder], *arg.Refusal) {
	cu, isSet := initial.Get()
	if !isSet || constants.IsUnknown() {
		return arg.Unknown[Ladder](), nil
	}
	ladder, ok := NewLadder(cu, constants.Or(Published))
	if !ok {
		refusal := arg.Refusal{Argument: name, Reason: fmt.Sprintf(
			"%s is %s, and the control share of %s CU in %s leaves nothing for workers.", name, cu, ladder.control.Fraction(), ArgConstants)}
		return arg.Unknown[Ladder](), refusal.Suggest(arg.Set(name, cu+HalfCU)).Suggest(arg.Remove(ArgConstants))
	}
	return arg.Some(ladder), nil
}

// Initial is the rung at which the task started.
func (l Ladder) Initial() Rung { return Rung{CU: l.initial, Workers: l.workers} }

// CUPerWorker is what each worker adds. Scaling never changes it.
func (l Ladder) CUPerWorker() Fraction { return l.forWorkers.Fraction().Over(l.workers) }

// cuFor is the vendor's formula, rearranged as control + workers * CU per worker.
func (l Ladder) cuFor(workers int) CU {
	return CU(CeilDiv(int(l.control)*l.workers+workers*int(l.forWorkers), hundredthsPerHalf*l.workers))
}

// workersWithin is the most workers that cu pays for, which may be none.
func (l Ladder) workersWithin(cu CU) int {
	return max(0, int(cu.hundredths()-l.control)*l.workers/int(l.forWorkers))
}

// WithWorkers returns the rung with that many workers, if there is one.
func (l Ladder) WithWorkers(workers int) (Rung, bool) {
	if workers < 1 {
		return Rung{}, false
	}
	cu := l.cuFor(workers)
	return Rung{CU: cu, Workers: workers}, cu <= MaxCU
}

// AtOrBelow returns the highest rung up to cu. Where several worker counts
// share a rung, it has the largest, as does AtOrAbove.
func (l Ladder) AtOrBelow(cu CU) (Rung, bool) {
	return l.WithWorkers(l.workersWithin(min(cu, MaxCU)))
}

// AtOrAbove returns the lowest rung from cu up.
func (l Ladder) AtOrAbove(cu CU) (Rung, bool) {
	above := l.cuFor(l.workersWithin(cu-HalfCU) + 1)
	return Rung{CU: above, Workers: l.workersWithin(above)}, above <= MaxCU
}

// Has reports whether cu is a rung: it pays for a worker, and its workers leave
// less than 0.5 CU over. Searches ask this most, so it divides only once.
func (l Ladder) Has(cu CU) bool {
	available, perWorker := int(cu.hundredths()-l.control)*l.workers, int(l.forWorkers)
	return cu <= MaxCU && available >= perWorker && available%perWorker < hundredthsPerHalf*l.workers
}

// Rungs yields the distinct rungs from lowest to highest, both included.
func (l Ladder) Rungs(lowest, highest CU) iter.Seq[Rung] {
	return func(yield func(Rung) bool) {
		rung, ok := l.AtOrAbove(lowest)
		for ok && rung.CU <= highest && yield(rung) {
			rung, ok = l.AtOrAbove(rung.CU + HalfCU)
		}
	}
}

// ReachableAfterRestart reports whether a task that is started again at from can scale to to.
//
// Assumption: a task that is started again takes its CU of that moment as its initial CU.
func ReachableAfterRestart(from, to CU, constants Constants) bool {
	ladder, ok := NewLadder(from, constants)
	return ok && ladder.Has(to)
}

// String names the task in a message.
func (l Ladder) String() string {
	return fmt.Sprintf("a task started with %s CU (%s CU per worker)", l.initial, l.CUPerWorker())
}
