package tuning

import "github.com/dwcu/terraform-provider-dwcu/internal/scaling"

const (
	// maxCUPerWorker is the vendor's advice. Assumption: it leaves out the control CU.
	maxCUPerWorker = 10
	// minCUPerWorker is an assumption: the vendor gives no minimum, but less is under one core.
	minCUPerWorker = 1
	// megabytesPerCU is the vendor's 4 GiB.
	megabytesPerCU = 4096
)

// task is a running task: where it stands on its ladder.
type task struct {
	ladder scaling.Ladder
	rung   scaling.Rung
	// dynamic is whether it is ever scaled while it runs.
	dynamic bool
}

// workerCU is the CU that the workers have between them.
func (t task) workerCU() scaling.Fraction { return t.ladder.CUPerWorker().Times(t.rung.Workers) }

// workerCounts are the counts that give each worker an advisable CU.
func (t task) workerCounts() interval {
	return interval{t.workerCU().Over(maxCUPerWorker).Ceil(), max(1, t.workerCU().Over(minCUPerWorker).Floor())}
}

// budgetMB is the memory that caches may use.
func (t task) budgetMB(percent int) int {
	return t.workerCU().Times(megabytesPerCU * percent).Over(100).Floor()
}

func (t task) isScaled() bool { return t.rung != t.ladder.Initial() }

// at is the same task, scaled.
func (t task) at(rung scaling.Rung) task {
	t.rung = rung
	return t
}
