package tuning

import (
	"fmt"

	"github.com/dwcu/terraform-provider-dwcu/internal/arg"
	"github.com/dwcu/terraform-provider-dwcu/internal/finding"
)

// deltaRules judge the settings of a Delta table, and what their remedies cost.
var deltaRules = []rule{
	{
		Kind:    finding.NoMemoryRemedy,
		Applies: func(a *analysis) bool { return a.outOfMemory() && !a.byPartitionValue() && !a.spillsToDisk() },
		Message: noMemoryRemedyMessage,
	},
	{
		Kind:    finding.DiskSpill,
		Applies: (*analysis).spillsToDisk,
		Message: func(a *analysis) string {
			inMemory := a.deltaCache(a.settings.PartitioningStrategy, arg.Some(a.partitions))
			return a.advise(
				fmt.Sprintf("The task writes %d partitions per flush, above the disk threshold of %d, so caches move to disk, which saves memory but slows it. All in memory, they take %s.",
					a.partitions, a.settings.DiskThreshold.Or(0), a.cost(inMemory)),
				append(a.grow(setDiskThreshold(a.partitions), inMemory), accept)...)
		},
	},
	{
		Kind: finding.SkewedWriters,
		Applies: func(a *analysis) bool {
			return a.byPartitionValue() && !a.hasOneThread() && (a.in.HotPartition.Or(false) || a.partitions < a.total())
		},
		Message: func(a *analysis) string {
			effect := fmt.Sprintf("with %s only %d of the %d writers can work (assuming that every thread is one)", arg.Count(a.partitions, "partition"), a.partitions, a.total())
			if a.in.HotPartition.Or(false) {
				effect = "the writer of the hot partition is overloaded"
			}
			byKey := a.deltaCache(arg.Some(PrimaryKey), a.settings.DiskThreshold)
			return a.advise(
				fmt.Sprintf("%s sends each partition to one writer, so %s.", PartitionValue, effect),
				setStrategy(PrimaryKey).noting(a.cost(byKey)), accept)
		},
	},
	{
		Kind: finding.BucketCacheTooLarge,
		Applies: func(a *analysis) bool {
			session, isSet := a.settings.SessionCache.Get()
			return isSet && a.settings.BucketCache.Or(0) > session
		},
		Message: func(a *analysis) string {
			session := a.settings.SessionCache.Or(0)
			return a.advise(
				fmt.Sprintf("The bucket cache of %d bytes can never fill, because its session is committed at %d bytes.", a.settings.BucketCache.Or(0), session),
				setBucketCache(session))
		},
	},
}

func (a *analysis) spillsToDisk() bool {
	threshold, isSet := a.settings.DiskThreshold.Get()
	return isSet && a.partitions > threshold
}

func noMemoryRemedyMessage(a *analysis) string {
	var remedies []remedy
	if a.suitsPartitionValue() {
		remedies = append(remedies, setStrategy(PartitionValue))
	}
	remedies = append(remedies, a.holdAtMost(a.partitions/2)...)
	return a.advise(
		fmt.Sprintf("The task has run out of memory, but neither of the vendor's remedies is in effect: the strategy is not %s, and with %s per flush nothing spills to disk. The caches take %s.",
			PartitionValue, arg.Count(a.partitions, "partition"), a.cost(a.cache)),
		append(remedies, setOutOfMemory(false).noting(fmt.Sprintf("once a smaller %s or more CU has cured it", SessionCache.Name)))...)
}
