package tuning

import (
	"fmt"

	"github.com/dwcu/terraform-provider-dwcu/internal/finding"
)

// EarlyFlushLogLine is what the task logs when its queue is full.
const EarlyFlushLogLine = "uploader map size has reached uploaderMapMaximumSize"

// memoryRules hold the caches against the partitions and the budget.
var memoryRules = []rule{
	{
		Kind:    finding.EarlyFlush,
		Applies: func(a *analysis) bool { return a.destination == Standard && a.queue() <= a.partitions },
		Message: earlyFlushMessage,
	},
	{
		Kind:    finding.MemoryOverBudget,
		Applies: func(a *analysis) bool { return a.destination != Other && !a.cache.fits(a.budgetMB) },
		Message: overBudgetMessage,
	},
	{
		Kind:    finding.ConcurrencyUnknown,
		Applies: func(a *analysis) bool { return a.sizedForOneThread() && a.crowdedMB() > a.budgetMB },
		Message: concurrencyUnknownMessage,
	},
}

func earlyFlushMessage(a *analysis) string {
	problem := fmt.Sprintf("The queue of %d is not above the %d partitions written per flush, so the task may flush early and lag. Look for %q in its log.",
		a.queue(), a.partitions, EarlyFlushLogLine)
	fewerPartitions := remedy{clause: fmt.Sprintf("write at most %d partitions per flush, with a shorter %s or coarser partitions", a.queue()-1, FlushInterval.Name)}

	queue := a.partitions + 1
	if queue > QueueSizeRange.Max {
		return a.advise(fmt.Sprintf("%s A queue cannot exceed %d.", problem, QueueSizeRange.Max), fewerPartitions)
	}
	wanted := a.standardCache(queue)
	return a.advise(fmt.Sprintf("%s A queue of %d takes %s.", problem, queue, a.cost(wanted)), append(a.grow(setQueueSize(queue), wanted), fewerPartitions)...)
}

func overBudgetMessage(a *analysis) string {
	problem := fmt.Sprintf("The caches need about %s MB (%s), but the budget is %d MB. This assumes %s.",
		a.cache.megabytes(), a.product(), a.budgetMB, a.assumptions(a.writerAssumptions()...))
	if a.destination == Delta && !a.outOfMemory() {
		problem += fmt.Sprintf(" If the task does run out of memory, %s = true applies the vendor's remedies.", OutOfMemory.Name)
	}
	remedies := append(a.holdAtMost(a.cache.mostPartitions(a.budgetMB)), a.makeRoom(a.cache)...)
	if remedies == nil {
		remedies = []remedy{{clause: fmt.Sprintf("lower several of those factors until their product is at most %d MB, as no single one is enough", a.budgetMB)}}
	}
	return a.advise(problem, remedies...)
}

// sizedForOneThread reports whether the provider chose a size that depends on a concurrency it does not know.
func (a *analysis) sizedForOneThread() bool {
	choseQueue := a.in.Given.QueueSize.IsUnset() && a.queue() > QueueSizeRange.Min
	choseThreshold := a.in.Given.DiskThreshold.IsUnset() && a.settings.DiskThreshold.IsSet() && !a.byPartitionValue()
	return !a.hasLayout() && (choseQueue || choseThreshold)
}

// crowdedLayout has as many threads as the vendor advises.
func (a *analysis) crowdedLayout() Layout {
	return Layout{Workers: a.rung.Workers, Threads: MaxThreads}
}

// crowdedMB cannot overflow, as it is asked only of a cache that was sized for one thread.
func (a *analysis) crowdedMB() int {
	return int(a.cache.megabytes().Int64()) * a.crowdedLayout().Total()
}

func concurrencyUnknownMessage(a *analysis) string {
	problem := fmt.Sprintf("DataWorks sets the concurrency, so the caches were sized for one thread: %s MB (%s). With up to %s, they may need %d MB, against a budget of %d MB. This assumes %s.",
		a.cache.megabytes(), a.product(), a.crowdedLayout(), a.crowdedMB(), a.budgetMB, a.assumptions())

	layOut := setAutomatic(false)
	if !a.hasShards() {
		layOut = remedy{clause: fmt.Sprintf("give the shards or %s, and leave %s out", ConcurrencyPerWorker.Name, AutoRuntimeConfig.Name)}
	}
	crowded := a.cache
	crowded.writers = a.crowdedLayout().Total()
	return a.advise(problem, append([]remedy{layOut}, a.holdAtMost(crowded.mostPartitions(a.budgetMB))...)...)
}
