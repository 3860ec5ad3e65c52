package advice

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/dwcu/terraform-provider-dwcu/internal/arg"
	"github.com/dwcu/terraform-provider-dwcu/internal/finding"
	"github.com/dwcu/terraform-provider-dwcu/internal/tuning"
)

// earlyFlushLogLine is what the task logs when its queue is full.
const earlyFlushLogLine = "uploader map size has reached uploaderMapMaximumSize"

// memoryTopics hold the caches against the partitions and the budget.
var memoryTopics = map[finding.Kind]topic{
	finding.EarlyFlush:         {explain: explainEarlyFlush, ideas: earlyFlushIdeas, lastResorts: anyThreadsOrQueue},
	finding.MemoryOverBudget:   {explain: explainOverBudget, ideas: overBudgetIdeas, lastResorts: anyThreadsOrQueue},
	finding.ConcurrencyUnknown: {explain: explainConcurrencyUnknown, ideas: concurrencyUnknownIdeas},
	finding.PartitionsAssumed:  {explain: explainPartitionsAssumed},
	finding.CachesToShrink:     {explain: explainCachesToShrink, ideas: cachesToShrinkIdeas},
}

func (s subject) withQueueForAll() tuning.Settings {
	wanted := s.Settings
	wanted.QueueSize = s.Partitions() + 1
	return wanted
}

func explainEarlyFlush(s subject) explanation {
	wanted := s.withQueueForAll()
	obstacle := fmt.Sprintf("A queue of %d takes %s.", wanted.QueueSize, s.costWhereTightest(wanted))
	if wanted.QueueSize > tuning.QueueSizeRange.Max {
		obstacle = fmt.Sprintf("A queue cannot exceed %d.", tuning.QueueSizeRange.Max)
	}
	fewer := candidate{partitions.to(s.Settings.QueueSize - 1)}
	largest := min(s.partitionsOnMostThreads(wanted), s.Partitions(), tuning.QueueSizeRange.Max)
	if largest > s.Settings.QueueSize && !s.RanOutOfMemory() {
		fewer = candidate{partitions.to(largest - 1), queue.to(largest)}
	}
	return explanation{
		problem: fmt.Sprintf("The queue of %d is not above the %d partitions per flush, so the task may flush early and lag. "+
			"Look for %q in its log.",
			s.Settings.QueueSize, s.Partitions(), earlyFlushLogLine),
		besides: "Or write fewer partitions per flush.",
		otherwise: obstacle + " " + cmp.Or(
			s.ifItClears("Flush more often or use coarser partitions, and then %s.", fewer...),
			"Write fewer partitions per flush: flush more often, or use coarser partitions.",
		),
	}
}

func earlyFlushIdeas(s subject) []idea {
	wanted := s.withQueueForAll()
	if wanted.QueueSize > tuning.QueueSizeRange.Max {
		return nil
	}
	larger := queue.to(wanted.QueueSize)
	if !s.HasLayout() && s.partitionsOnMostThreads(wanted) < wanted.QueueSize {
		// That queue fits one thread but maybe not the real count, and once it is set nothing would say so.
		return []idea{s.smallerCaches(wanted, larger), s.withoutAutoSet(larger), only(queue.removed())}
	}
	return []idea{only(larger), s.smallerCaches(wanted, larger), s.fewerThreads(larger), s.moreMemory(queue.removed())}
}

func explainOverBudget(s subject) explanation {
	e := explanation{
		problem: fmt.Sprintf("The caches take %s. That is %s. The budget is an assumed %d%% of the memory.",
			s.cost(s.Settings, s.at), s.factors(), s.BudgetPercent),
		otherwise: "Start the task again with more CU or smaller caches.",
	}
	if !s.RanOutOfMemory() {
		e.otherwise += fmt.Sprintf(" Or raise %s if the workers can spare it.", tuning.ArgBudgetPercent)
	}
	return e
}

func overBudgetIdeas(s subject) []idea {
	smallerPool := s.Settings
	smallerPool.AsyncPoolSize = 1
	ideas := []idea{
		s.smallerCaches(s.Settings), s.fewerCachedPartitions(s.Settings), s.fewerThreads(), s.byPartition(s.Settings), s.moreMemory(),
	}
	if s.Destination == tuning.Standard && s.Settings.AsyncPoolSize > 1 && ideas[0] == nil {
		ideas = append(ideas, s.fewerCachedPartitions(smallerPool, pool.to(1)))
	}
	return ideas
}

func explainConcurrencyUnknown(s subject) explanation {
	return explanation{
		problem: fmt.Sprintf("DataWorks sets the concurrency, so the caches were sized for one thread: %s MB. "+
			"At %s CU, with up to %d threads, they may take %d MB of a budget of %d MB.",
			s.at.Cache.MB(), s.at.CU, s.at.MostWriters(), s.at.CrowdedMB(), s.at.BudgetMB),
		otherwise: fmt.Sprintf("Give the task's shards or its %s, and leave %s out.",
			tuning.ConcurrencyPerWorker.Name, tuning.AutoRuntimeConfig.Name),
	}
}

func concurrencyUnknownIdeas(s subject) []idea {
	return []idea{s.withoutAutoSet(), s.fewerCachedPartitions(s.Settings), s.byPartition(s.Settings)}
}

func explainPartitionsAssumed(s subject) explanation {
	most := s.MostPartitions(s.Settings, s.Footprints)
	holds := fmt.Sprintf("The budget would hold the caches of %s%s", arg.Count(most, "partition"), s.forOneThread())
	if size := min(most, tuning.QueueSizeRange.Max); s.Destination == tuning.Standard && size >= tuning.QueueSizeRange.Min {
		holds += fmt.Sprintf(", and a queue of %d serves up to %d without an early flush", size, size-1)
	}
	return explanation{
		problem: fmt.Sprintf("%s is not set, so the caches were sized for one partition, and a clean result proves little. %s.",
			tuning.PartitionsPerFlush.Name, holds),
		otherwise: fmt.Sprintf("Set %s to the most partitions that the task writes within one flush interval, "+
			"added up over all its tables. A table without partitions counts as one.", tuning.PartitionsPerFlush.Name),
	}
}

func explainCachesToShrink(s subject) explanation {
	e := explanation{
		problem: fmt.Sprintf("For a standard table, %s changes no setting. The caches take about %s MB%s: %s.",
			tuning.OutOfMemory.Name, s.at.Cache.MB(), s.forOneThread(), s.factors()),
		purpose: "To shrink them",
		otherwise: "No factor can go lower, so the task needs more CU. " +
			"Scaling out adds threads too, so start it again with larger workers.",
	}
	if !s.HasLayout() {
		e.besides = fmt.Sprintf("To try fewer threads, set %s and leave %s out.",
			tuning.ConcurrencyPerWorker.Name, tuning.AutoRuntimeConfig.Name)
		e.otherwise = e.besides + " If that does not help, the task needs more CU."
	}
	return e
}

// cachesToShrinkIdeas each halve one factor, and pin the others, which the provider might otherwise choose anew.
func cachesToShrinkIdeas(s subject) []idea {
	pins := candidate{queue.to(s.Settings.QueueSize)}
	if s.HasLayout() {
		pins = pins.and(threads.to(s.Settings.Threads))
	}
	if s.HasLayout() && !s.Dynamic {
		pins = pins.and(workers.to(s.Settings.Workers))
	}
	halved := func(factor lever[int], value, lowest int) idea {
		others := slices.DeleteFunc(slices.Clone(pins), func(pin move) bool { return pin.At == factor.name })
		// Half the threads may overload one of them. For 10 shards on 2 workers of 5 threads, 2 threads do, and 3 do not.
		for lower := max(lowest, value/2); lower < value && s.ctx.Err() == nil; lower++ {
			c := candidate{factor.to(lower)}.and(others...)
			if _, isFix := s.try(c); isFix {
				return idea{c}
			}
		}
		return nil
	}
	return []idea{
		halved(pool, s.Settings.AsyncPoolSize, 1),
		halved(threads, s.Settings.Threads, 1),
		halved(queue, s.Settings.QueueSize, tuning.QueueSizeRange.Min),
	}
}

// cost holds the caches of some settings against the budget.
func (s subject) cost(settings tuning.Settings, at tuning.Footprint) string {
	return fmt.Sprintf("about %s MB%s, of a budget of %d MB at %s CU",
		s.CacheWith(settings, at.Writers()).MB(), s.forOneThread(), at.BudgetMB, at.CU)
}

// costWhereTightest is the cost at the CU that decides for the whole plan.
func (s subject) costWhereTightest(settings tuning.Settings) string {
	at, _ := s.Tightest(settings, s.Footprints)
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
	return fmt.Sprintf("%s × %s × a session cache of %s%s",
		arg.Count(cache.Writers, "writer"), arg.Count(cache.Partitions, "partition"), session, assumed(s.Settings.SessionCache))
}
