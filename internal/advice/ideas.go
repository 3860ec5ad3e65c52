package advice

import (
	"slices"

	"github.com/dwcu/terraform-provider-dwcu/internal/scaling"
	"github.com/dwcu/terraform-provider-dwcu/internal/tuning"
)

// idea is one way to a fix, as candidates with the likeliest first. It gives at most one fix.
// Here are those that several topics share. A move that turns out to be idle is dropped when it is tried.
type idea []candidate

// only is an idea of one candidate.
func only(moves ...move) idea { return idea{moves} }

func (s subject) fewerThreads(with ...move) idea {
	var candidates idea
	for count := min(s.Settings.Threads-1, tuning.MaxThreads); count >= 1; count-- {
		candidates = append(candidates, s.withPins(candidate(with).and(threads.to(count)))...)
	}
	return candidates
}

func (s subject) moreThreads(with ...move) idea {
	var candidates idea
	for count := s.Settings.Threads + 1; s.HasLayout() && count <= tuning.MaxThreads; count++ {
		candidates = append(candidates, s.withPins(candidate(with).and(threads.to(count)))...)
	}
	return candidates
}

// withoutAutoSet takes the concurrency from DataWorks: for the shards to decide, or else with as many threads as will do.
func (s subject) withoutAutoSet(with ...move) idea {
	if s.Shards.Count > 0 {
		return idea{candidate(with).and(automatic.removed())}
	}
	var candidates idea
	for count := tuning.MaxThreads; count >= 1; count-- {
		candidates = append(candidates, candidate(with).and(threads.to(count), automatic.removed()))
	}
	return candidates
}

// withPins is a candidate as it is, and then with the provider's own choices pinned where they could move for the worse.
func (s subject) withPins(c candidate) idea {
	candidates := idea{c}
	pinIf := func(canMove bool, pin move) {
		for _, earlier := range candidates {
			if canMove && !slices.ContainsFunc(earlier, func(m move) bool { return m.At == pin.At }) {
				candidates = append(candidates, earlier.and(pin))
			}
		}
	}
	pinIf(!s.Dynamic && s.Given.Workers == 0, workers.to(s.Settings.Workers))
	pinIf(s.RanOutOfMemory() && s.Settings.QueueSize > s.Given.QueueSize, queue.to(s.Settings.QueueSize))
	pinIf(s.RanOutOfMemory() && s.Settings.DiskThreshold > s.Given.DiskThreshold, diskThreshold.to(s.Settings.DiskThreshold))
	return candidates
}

// withAnyThreads is a move of the workers, alone or with the threads that then suit.
func (s subject) withAnyThreads(newWorkers move) idea {
	candidates := s.withPins(candidate{newWorkers})
	return append(append(candidates, s.moreThreads(newWorkers)...), s.fewerThreads(newWorkers)...)
}

// scaleOut is every rung that a fix may go up to. It comes alone, and with the
// removal of a worker count or another value that would hold the task back.
func (s subject) scaleOut(heldBackBy ...move) idea {
	if !s.Dynamic || s.Planned != nil {
		return nil
	}
	companions := idea{nil}
	if s.Given.Workers != 0 {
		heldBackBy = append(heldBackBy, workers.removed())
	}
	for _, removal := range heldBackBy {
		for _, others := range companions {
			// Where the removals are a fix by themselves, other CU would add only cost.
			if _, isFix := s.try(others.and(removal)); !isFix {
				companions = append(companions, others.and(removal))
			}
		}
	}
	var candidates idea
	for rung := range s.Ladder.Rungs(s.Rung.CU+scaling.HalfCU, mostGrowth*s.Rung.CU) {
		for _, removals := range companions {
			candidates = append(candidates, candidate{cu.to(rung.CU), initialCU.to(s.Ladder.Initial().CU)}.and(removals...))
		}
	}
	return candidates
}

// moreMemory is scaleOut, unless the threads that DataWorks would add with the CU take the new memory too.
func (s subject) moreMemory(heldBackBy ...move) idea {
	if !s.HasLayout() && s.Settings.Strategy != tuning.PartitionValue {
		return nil
	}
	return s.scaleOut(heldBackBy...)
}

// leastAtAnyCU sizes for the most threads that the task may have, so that a fix is good for more than the estimate.
func (s subject) leastAtAnyCU(settings tuning.Settings, measure func(tuning.Cache, tuning.Footprint) int) int {
	least := measure(s.CacheWith(settings, s.Now.MostWriters()), s.Now)
	for _, at := range s.Footprints {
		least = min(least, measure(s.CacheWith(settings, at.MostWriters()), at))
	}
	return least
}

func (s subject) partitionsOnMostThreads(settings tuning.Settings) int {
	return s.leastAtAnyCU(settings, func(c tuning.Cache, l tuning.Footprint) int { return c.MostPartitions(l.BudgetMB) })
}

// fewerCachedPartitions is the largest queue or disk threshold that fits.
func (s subject) fewerCachedPartitions(settings tuning.Settings, with ...move) idea {
	switch most := s.partitionsOnMostThreads(settings); {
	case s.Destination == tuning.Standard && most >= tuning.QueueSizeRange.Min:
		return idea{candidate(with).and(queue.to(min(most, settings.QueueSize)))}
	case s.Destination == tuning.Delta && most >= 1:
		return idea{candidate(with).and(diskThreshold.to(min(most, s.Partitions())))}
	default:
		return nil
	}
}

// smallestSessionMB is ours: below it, a session commits so often that no operator would go there.
const smallestSessionMB = 16

// smallerCaches is the largest async pool or session cache with which the settings fit.
func (s subject) smallerCaches(settings tuning.Settings, with ...move) idea {
	megabytes := s.leastAtAnyCU(settings, func(c tuning.Cache, l tuning.Footprint) int {
		if s.RanOutOfMemory() && l.Cache.Fits(l.BudgetMB) {
			return c.MostBytesEach(int(l.Cache.MB().Int64()))
		}
		return c.MostBytesEach(l.BudgetMB)
	}) / tuning.Mebibyte

	size, bytes := megabytes/tuning.QueueEntryMB, megabytes*tuning.Mebibyte
	switch {
	case s.Destination == tuning.Standard && size >= 1 && size < s.Settings.AsyncPoolSize:
		return idea{candidate(with).and(pool.to(size))}
	case s.Destination != tuning.Delta || megabytes < smallestSessionMB || bytes >= s.Now.Cache.BytesEach:
		return nil
	case s.Settings.BucketCache > bytes:
		return idea{candidate(with).and(sessionCache.to(bytes), bucketCache.to(bytes))}
	default:
		return idea{candidate(with).and(sessionCache.to(bytes))}
	}
}

// byPartition is the strategy that caches each partition once, alone or with a smaller session cache.
func (s subject) byPartition(settings tuning.Settings, with ...move) idea {
	// With one partition or one thread it saves nothing.
	if s.Destination != tuning.Delta || s.Partitions() == 1 || s.Highest().Layout.Total() == 1 {
		return nil
	}
	settings.Strategy = tuning.PartitionValue
	switched := candidate(with).and(strategy.to(tuning.PartitionValue))
	return append(idea{switched}, s.smallerCaches(settings, switched...)...)
}

// anyThreadsOrQueue is every thread count and every queue size, so that nobody is
// told to buy CU, or that nothing helps, where one of those would do.
func anyThreadsOrQueue(s subject) []idea {
	var counts, sizes idea
	for count := tuning.MaxThreads; count >= 1; count-- {
		counts = append(counts, candidate{threads.to(count)})
	}
	for size := tuning.QueueSizeRange.Min; s.Destination == tuning.Standard && size <= tuning.QueueSizeRange.Max; size++ {
		sizes = append(sizes, candidate{queue.to(size)})
	}
	return []idea{counts, sizes}
}

// anyThreadsOrQueueOfAPlan is for a finding about threads, on which the queue bears only through those chosen for a plan.
func anyThreadsOrQueueOfAPlan(s subject) []idea {
	if s.Planned == nil {
		return anyThreadsOrQueue(s)[:1]
	}
	return anyThreadsOrQueue(s)
}
