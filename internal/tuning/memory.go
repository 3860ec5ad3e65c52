package tuning

import (
	"math/big"

	"github.com/dwcu/terraform-provider-dwcu/internal/arg"
)

const (
	// DefaultPartitions is the partitions per flush unless the user gives them.
	DefaultPartitions = 1
	// DefaultBudgetPercent is an assumption: the heap share is not published.
	DefaultBudgetPercent = 50
	// AssumedPoolSize stands in estimates for a default that we do not know.
	AssumedPoolSize = 1
	// AssumedSessionCacheMB does so too. It is the default of Flink CDC's MaxCompute sink.
	AssumedSessionCacheMB = 64
	// QueueEntryMB is the vendor's figure for one partition in the queue.
	QueueEntryMB = 10
)

// cache is a memory estimate: each writer holds bytesEach for each partition.
type cache struct{ writers, partitions, bytesEach int }

// megabytes can pass int64.
func (c cache) megabytes() *big.Int {
	bytes := big.NewInt(int64(c.writers))
	bytes.Mul(bytes, big.NewInt(int64(c.partitions))).Mul(bytes, big.NewInt(int64(c.bytesEach)))
	return bytes.Add(bytes, big.NewInt(mebibyte-1)).Div(bytes, big.NewInt(mebibyte))
}

// Each of these is the most of one factor that fits, given the other two.
// Dividing twice gives the same as dividing by the product, and cannot overflow.

func (c cache) mostPartitions(budgetMB int) int { return budgetMB * mebibyte / c.writers / c.bytesEach }

func (c cache) mostWriters(budgetMB int) int { return budgetMB * mebibyte / c.partitions / c.bytesEach }

func (c cache) mostBytesEach(budgetMB int) int { return budgetMB * mebibyte / c.writers / c.partitions }

func (c cache) fits(budgetMB int) bool { return c.partitions <= c.mostPartitions(budgetMB) }

// standardCache is the vendor's estimate for a table that is not a Delta table.
func (a *analysis) standardCache(queue int) cache {
	return cache{writers: a.total(), partitions: queue, bytesEach: QueueEntryMB * mebibyte * a.settings.AsyncPoolSize.Or(AssumedPoolSize)}
}

// deltaCache rests on assumptions: every thread is a writer, with
// PartitionValue a partition is cached once, and no more partitions than the
// disk threshold stay in memory.
func (a *analysis) deltaCache(strategy arg.Maybe[Strategy], threshold arg.Maybe[int]) cache {
	estimate := cache{
		writers:    a.total(),
		partitions: min(a.partitions, threshold.Or(a.partitions)),
		bytesEach:  a.settings.SessionCache.Or(AssumedSessionCacheMB * mebibyte),
	}
	if strategy == arg.Some(PartitionValue) {
		estimate.writers = 1
	}
	return estimate
}

// sizeStandard chooses a queue above the partitions, or else the largest that fits.
func (a *analysis) sizeStandard() {
	wanted := a.standardCache(a.partitions + 1)
	queue := a.in.Given.QueueSize.Or(QueueSizeRange.Clamp(min(wanted.partitions, wanted.mostPartitions(a.budgetMB))))
	a.settings.QueueSize = arg.Some(queue)
	a.cache = a.standardCache(queue)
}

// sizeDelta applies the vendor's remedies in its order, strategy and then
// disk, and only to a task that has run out of memory.
func (a *analysis) sizeDelta() {
	given, settings := a.in.Given, &a.settings
	settings.SessionCache = given.SessionCache
	settings.BucketCache = given.BucketCache
	settings.FlushConcurrency = given.FlushConcurrency

	switch {
	case given.PartitioningStrategy.IsSet() || a.hasOneThread():
		settings.PartitioningStrategy = given.PartitioningStrategy
	case a.outOfMemory() && a.suitsPartitionValue():
		settings.PartitioningStrategy = arg.Some(PartitionValue)
	default:
		settings.PartitioningStrategy = arg.Some(PrimaryKey)
	}

	settings.DiskThreshold = given.DiskThreshold
	inMemory := a.deltaCache(settings.PartitioningStrategy, arg.Maybe[int]{})
	if most := max(1, inMemory.mostPartitions(a.budgetMB)); a.outOfMemory() && most < a.partitions {
		settings.DiskThreshold = given.DiskThreshold.Default(most)
	}
	a.cache = a.deltaCache(settings.PartitioningStrategy, settings.DiskThreshold)
}

func (a *analysis) queue() int { return a.settings.QueueSize.Or(0) }

func (a *analysis) outOfMemory() bool { return a.destination == Delta && a.in.OutOfMemory.Or(false) }

func (a *analysis) suitsPartitionValue() bool {
	return a.partitions > 1 && !a.in.HotPartition.Or(false) && !a.hasOneThread()
}

func (a *analysis) byPartitionValue() bool {
	return a.settings.PartitioningStrategy == arg.Some(PartitionValue)
}
