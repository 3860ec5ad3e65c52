package advice

import (
	"cmp"
	"fmt"

	"github.com/dwcu/terraform-provider-dwcu/internal/arg"
	"github.com/dwcu/terraform-provider-dwcu/internal/finding"
	"github.com/dwcu/terraform-provider-dwcu/internal/tuning"
)

// earlyFlushLogLine is what the task logs when its queue is full.
const earlyFlushLogLine = "uploader map size has reached uploaderMapMaximumSize"

// memoryTopics hold the caches against the partitions and the budget.
var memoryTopics = map[finding.Kind]topic{
	finding.EarlyFlush:         {explainEarlyFlush, earlyFlushOptions},
	finding.MemoryOverBudget:   {explainOverBudget, overBudgetOptions},
	finding.ConcurrencyUnknown: {explainConcurrencyUnknown, concurrencyUnknownOptions},
	finding.PartitionsAssumed:  {explain: explainPartitionsAssumed},
	finding.CachesToShrink:     {explain: explainCachesToShrink},
}

func (s subject) withQueueForAll() tuning.Settings {
	wanted := s.Settings
	wanted.QueueSize = s.Partitions() + 1
	return wanted
}

func explainEarlyFlush(s subject) account {
	wanted := s.withQueueForAll()
	detail := fmt.Sprintf("A queue of %d takes %s.", wanted.QueueSize, s.costWhereTightest(wanted))
	if wanted.QueueSize > tuning.QueueSizeRange.Max {
		detail = fmt.Sprintf("A queue cannot exceed %d.", tuning.QueueSizeRange.Max)
	}
	then := change{partitions.to(s.Settings.QueueSize - 1)}
	if largest := min(s.partitionsOnMostThreads(wanted), s.Partitions(), tuning.QueueSizeRange.Max); largest > s.Settings.QueueSize && !s.RanOutOfMemory() {
		then = change{partitions.to(largest - 1), queue.to(largest)}
	}
	const writeFewer = "write fewer partitions per flush (a shorter interval, or coarser partitions)"
	return account{
		problem: fmt.Sprintf("The queue of %d is not above the %d partitions per flush, so the task may flush early and lag. Look for %q in its log.",
			s.Settings.QueueSize, s.Partitions(), earlyFlushLogLine),
		detail: detail,
		action: writeFewer + " and ", then: then, otherwise: writeFewer,
	}
}

func earlyFlushOptions(s subject) []option {
	wanted := s.withQueueForAll()
	if wanted.QueueSize > tuning.QueueSizeRange.Max {
		return nil
	}
	larger := queue.to(wanted.QueueSize)
	if !s.HasLayout() && s.partitionsOnMostThreads(wanted) < wanted.QueueSize {
		// That queue fits one thread but maybe not the real count, and once it is set nothing would say so.
		return []option{s.smallerCaches(wanted, larger), s.byHand(larger), only(queue.removed())}
	}
	return []option{only(larger), s.smallerCaches(wanted, larger), s.fewerThreads(larger), s.moreMemory(queue.removed())}
}

func explainOverBudget(s subject) account {
	otherwise := "start the task again with more CU or smaller caches"
	if !s.RanOutOfMemory() {
		otherwise += fmt.Sprintf("; or raise %s if the workers can spare it", tuning.ArgBudgetPercent)
	}
	return account{
		problem: fmt.Sprintf("The caches take %s.", s.cost(s.Settings, s.at)),
		detail:  fmt.Sprintf("That is %s, and the budget is an assumed %d%% of the workers' memory.", s.factors(), s.BudgetPercent), otherwise: otherwise,
	}
}

func overBudgetOptions(s subject) []option {
	smallerPool := s.Settings
	smallerPool.AsyncPoolSize = 1
	options := []option{s.smallerCaches(s.Settings), s.fewerCachedPartitions(s.Settings), s.fewerThreads(), s.byPartition(s.Settings), s.moreMemory()}
	if s.Destination == tuning.Standard && s.Settings.AsyncPoolSize > 1 && options[0] == nil {
		options = append(options, s.fewerCachedPartitions(smallerPool, pool.to(1)))
	}
	return options
}

func explainConcurrencyUnknown(s subject) account {
	return account{
		problem: fmt.Sprintf("DataWorks sets the concurrency, so the caches were sized for one thread: %s MB. At %s CU, with up to %d threads, they may take %d MB of a budget of %d MB.",
			s.at.Cache.MB(), s.at.CU, s.at.MostWriters(), s.at.CrowdedMB(), s.at.BudgetMB),
		otherwise: fmt.Sprintf("give the task's shards or its %s, with no %s", tuning.ConcurrencyPerWorker.Name, tuning.AutoRuntimeConfig.Name),
	}
}

func concurrencyUnknownOptions(s subject) []option {
	return []option{s.byHand(), s.fewerCachedPartitions(s.Settings), s.byPartition(s.Settings)}
}

func explainPartitionsAssumed(s subject) account {
	most := s.MostPartitions(s.Settings, s.Levels)
	holds := fmt.Sprintf("The budget would hold the caches of %s%s", arg.Count(most, "partition"), s.forOneThread())
	if size := min(most, tuning.QueueSizeRange.Max); s.Destination == tuning.Standard && size >= tuning.QueueSizeRange.Min {
		holds += fmt.Sprintf(", and a queue of %d serves up to %d without an early flush", size, size-1)
	}
	return account{
		problem:   fmt.Sprintf("%s is not set, so the caches were sized for one partition, and a clean result proves little. %s.", tuning.PartitionsPerFlush.Name, holds),
		otherwise: fmt.Sprintf("set %s to the most partitions that the task writes within one flush interval", tuning.PartitionsPerFlush.Name),
	}
}

func explainCachesToShrink(s subject) account {
	var lowerable []string
	consider := func(parameter tuning.Parameter, value, lowest int) {
		if value > lowest {
			lowerable = append(lowerable, fmt.Sprintf("%s (now %d)", parameter.Name, value))
		}
	}
	enough := s.Partitions() + 1
	consider(tuning.QueueSize, s.Settings.QueueSize, max(enough, tuning.QueueSizeRange.Min))
	consider(tuning.AsyncPoolSize, s.Settings.AsyncPoolSize, 1)
	consider(tuning.ConcurrencyPerWorker, s.Settings.Threads, 1)
	if !s.Dynamic {
		consider(tuning.Workers, s.Settings.Workers, 1)
	}
	a := account{
		problem: fmt.Sprintf("For a standard table, %s changes no setting. Its caches take %d MB × queue size × workers × concurrency per worker × async pool size: about %s MB%s.",
			tuning.OutOfMemory.Name, tuning.QueueEntryMB, s.at.Cache.MB(), s.forOneThread()),
		otherwise: "look at the async pool and the concurrency in the console, as no factor that is set here can be lowered without harm",
	}
	if enough > tuning.QueueSizeRange.Min {
		a.detail = fmt.Sprintf("A %s below %d flushes early.", tuning.QueueSize.Name, enough)
	}
	if lowerable != nil {
		a.otherwise = "lower " + arg.Join(lowerable, "or") + ", and set the other factors to their present values"
	}
	return a
}

// cost holds the caches of some settings against the budget.
func (s subject) cost(settings tuning.Settings, at tuning.Level) string {
	return fmt.Sprintf("about %s MB%s, against a budget of %d MB at %s CU", s.CacheWith(settings, at.Writers()).MB(), s.forOneThread(), at.BudgetMB, at.CU)
}

// costWhereTightest is the cost at the level that decides for the whole plan.
func (s subject) costWhereTightest(settings tuning.Settings) string {
	at, _ := s.Tightest(settings, s.Levels)
	return s.cost(settings, *at)
}

func (s subject) forOneThread() string {
	if s.HasLayout() {
		return ""
	}
	return " for one thread"
}

// factors writes the estimate out, and marks the figures that are assumed.
func (s subject) factors() string {
	assumed := func(given int) string {
		if given == 0 {
			return " (assumed)"
		}
		return ""
	}
	cache := s.at.Cache
	if s.Destination == tuning.Standard {
		return fmt.Sprintf("%d MB × a queue of %d × %s × an async pool of %d%s", tuning.QueueEntryMB, cache.Partitions,
			arg.Count(cache.Writers, "thread"), cmp.Or(s.Settings.AsyncPoolSize, tuning.AssumedPoolSize), assumed(s.Settings.AsyncPoolSize))
	}
	session := arg.Count(cache.BytesEach, "byte")
	if cache.BytesEach%tuning.Mebibyte == 0 {
		session = fmt.Sprintf("%d MB", cache.BytesEach/tuning.Mebibyte)
	}
	return fmt.Sprintf("%s × %s × a session cache of %s%s", arg.Count(cache.Writers, "writer"), arg.Count(cache.Partitions, "partition"), session, assumed(s.Settings.SessionCache))
}
