package tuning

import (
	"cmp"

	"github.com/dwcu/terraform-provider-dwcu/internal/scaling"
)

const (
	// MaxCUPerWorker is the vendor's advice. Assumption: it leaves out the control CU.
	MaxCUPerWorker = 10
	// MinCUPerWorker is an assumption: the vendor gives no minimum, but less is under one core.
	MinCUPerWorker = 1
	// DefaultPartitions is the partitions per flush unless the user gives them.
	DefaultPartitions = 1
	// DefaultBudgetPercent is an assumption: the heap share is not published.
	DefaultBudgetPercent = 50
	// megabytesPerCU is the vendor's 4 GiB.
	megabytesPerCU = 4096
)

// Task is a valid input. What the user left out is zero.
type Task struct {
	Ladder scaling.Ladder
	// Rung is where the task runs now.
	Rung scaling.Rung
	// Planned are all the rungs that it runs at, ascending, if one set of parameters must suit several.
	Planned []scaling.Rung
	// Dynamic is whether it is ever scaled while it runs.
	Dynamic       bool
	Shards        Shards
	Destination   Destination
	Data          Data
	BudgetPercent int
	Given         Settings
	// RecordedThreads is the concurrency per worker that is in the console now.
	RecordedThreads int
}

// Data is what users tell us about what a task writes to MaxCompute.
type Data struct {
	Partitions, LargestField, FieldLimit int
	OutOfMemory, HotPartition            bool
}

// Partitions are the most written within one flush interval.
func (t Task) Partitions() int { return cmp.Or(t.Data.Partitions, DefaultPartitions) }

// FieldLimit is the MaxCompute project's, in bytes.
func (t Task) FieldLimit() int { return cmp.Or(t.Data.FieldLimit, DefaultFieldLimit) }

// RanOutOfMemory is true only for a destination to which that applies.
func (t Task) RanOutOfMemory() bool {
	return t.Data.OutOfMemory && OutOfMemory.Scope.includes(t.Destination)
}

// WorkerCU is the CU that the workers have between them.
func (t Task) WorkerCU(at scaling.Rung) scaling.Fraction {
	return t.Ladder.CUPerWorker().Times(at.Workers)
}

// WorkerCounts are the counts that give each worker an advisable CU.
func (t Task) WorkerCounts(at scaling.Rung) Interval {
	return Interval{t.WorkerCU(at).Over(MaxCUPerWorker).Ceil(), max(1, t.WorkerCU(at).Over(MinCUPerWorker).Floor())}
}

// budgetMB is the memory that caches may use.
func (t Task) budgetMB(at scaling.Rung) int {
	return t.WorkerCU(at).Times(megabytesPerCU * t.BudgetPercent).Over(100).Floor()
}

// Inapplicable lists what the user set that has no effect on a destination.
func (t Task) Inapplicable(to Destination) []Parameter {
	var found []Parameter
	check := func(parameter Parameter, isSet bool) {
		if isSet && !parameter.Scope.includes(to) {
			found = append(found, parameter)
		}
	}
	check(PartitionsPerFlush, t.Data.Partitions != 0)
	check(LargestField, t.Data.LargestField != 0)
	check(FieldLimit, t.Data.FieldLimit != 0)
	check(OutOfMemory, t.Data.OutOfMemory)
	check(HotPartition, t.Data.HotPartition)
	for _, entry := range t.Given.list() {
		check(*entry.Parameter, entry.isSet())
	}
	return found
}
