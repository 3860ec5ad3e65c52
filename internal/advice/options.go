package advice

import (
	"cmp"

	"github.com/dwcu/terraform-provider-dwcu/internal/scaling"
	"github.com/dwcu/terraform-provider-dwcu/internal/tuning"
)

// The options that several findings share. An edit that turns out to be idle is dropped in the trial.

func (s subject) fewerThreads(with ...edit) option {
	var forms option
	for count := min(s.Settings.Threads-1, tuning.MaxThreads); count >= 1; count-- {
		forms = append(forms, s.holding(change(with).and(threads.to(count)))...)
	}
	return forms
}

func (s subject) moreThreads(with ...edit) option {
	var forms option
	for count := s.Settings.Threads + 1; s.HasLayout() && count <= tuning.MaxThreads; count++ {
		forms = append(forms, s.holding(change(with).and(threads.to(count)))...)
	}
	return forms
}

// byHand takes the concurrency from DataWorks: for the shards to decide, or else with as many threads as will do.
func (s subject) byHand(with ...edit) option {
	if s.Shards.Count > 0 {
		return option{change(with).and(automatic.removed())}
	}
	var forms option
	for count := tuning.MaxThreads; count >= 1; count-- {
		forms = append(forms, change(with).and(threads.to(count), automatic.removed()))
	}
	return forms
}

// holding is a change as it is, and then with the provider's own choices pinned where they could move for the worse.
func (s subject) holding(c change) option {
	forms := option{c}
	hold := func(canMove bool, pin edit) {
		for _, form := range forms {
			if canMove && !form.touches(pin) {
				forms = append(forms, form.and(pin))
			}
		}
	}
	hold(!s.Dynamic && s.Given.Workers == 0, workers.to(s.Settings.Workers))
	hold(s.RanOutOfMemory() && s.Settings.QueueSize > s.Given.QueueSize, queue.to(s.Settings.QueueSize))
	hold(s.RanOutOfMemory() && s.Settings.DiskThreshold > s.Given.DiskThreshold, diskThreshold.to(s.Settings.DiskThreshold))
	return forms
}

// reworked is a change to the workers, alone or with the threads that then suit.
func (s subject) reworked(newWorkers edit) option {
	forms := s.holding(change{newWorkers})
	return append(append(forms, s.moreThreads(newWorkers)...), s.fewerThreads(newWorkers)...)
}

// scaleOut is every rung that a fix may go up to. It comes alone, and with the
// removal of a worker count or another value that would hold the task back.
func (s subject) scaleOut(heldBackBy ...edit) option {
	return s.scaleWithin(s.Rung.CU+scaling.HalfCU, mostGrowth*s.Rung.CU, heldBackBy...)
}

func (s subject) scaleWithin(lowest, highest scaling.CU, heldBackBy ...edit) option {
	if !s.Dynamic || s.Planned != nil {
		return nil
	}
	companions := option{nil}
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
	var forms option
	for rung := range s.Ladder.Rungs(lowest, highest) {
		for _, removals := range companions {
			forms = append(forms, change{cu.to(rung.CU), initialCU.to(s.Ladder.Initial().CU)}.and(removals...))
		}
	}
	return forms
}

// moreMemory is scaleOut, unless the threads that DataWorks would add with the CU take the new memory too.
func (s subject) moreMemory(heldBackBy ...edit) option {
	if !s.HasLayout() && s.Settings.Strategy != tuning.PartitionValue {
		return nil
	}
	return s.scaleOut(heldBackBy...)
}

// leastOverLevels sizes for the most threads that the task may have, so that a fix is good for more than the estimate.
func (s subject) leastOverLevels(settings tuning.Settings, measure func(tuning.Cache, tuning.Level) int) int {
	least := measure(s.CacheWith(settings, s.Now.MostWriters()), s.Now)
	for _, level := range s.Levels {
		least = min(least, measure(s.CacheWith(settings, level.MostWriters()), level))
	}
	return least
}

func (s subject) partitionsOnMostThreads(settings tuning.Settings) int {
	return s.leastOverLevels(settings, func(c tuning.Cache, l tuning.Level) int { return c.MostPartitions(l.BudgetMB) })
}

// fewerCachedPartitions is the largest queue or disk threshold that fits.
func (s subject) fewerCachedPartitions(settings tuning.Settings, with ...edit) option {
	switch most := s.partitionsOnMostThreads(settings); {
	case s.Destination == tuning.Standard && most >= tuning.QueueSizeRange.Min:
		return option{change(with).and(queue.to(min(most, settings.QueueSize)))}
	case s.Destination == tuning.Delta && most >= 1:
		return option{change(with).and(diskThreshold.to(min(most, s.Partitions())))}
	default:
		return nil
	}
}

// smallestSessionMB is ours: below it, a session commits so often that no operator would go there.
const smallestSessionMB = 16

// smallerCaches is the largest async pool or session cache with which the settings fit.
func (s subject) smallerCaches(settings tuning.Settings, with ...edit) option {
	megabytes := s.leastOverLevels(settings, func(c tuning.Cache, l tuning.Level) int {
		if s.RanOutOfMemory() && l.Cache.Fits(l.BudgetMB) {
			return c.MostBytesEach(int(l.Cache.MB().Int64()))
		}
		return c.MostBytesEach(l.BudgetMB)
	}) / tuning.Mebibyte

	size, bytes := megabytes/tuning.QueueEntryMB, megabytes*tuning.Mebibyte
	switch {
	case s.Destination == tuning.Standard && size >= 1 && size < s.Settings.AsyncPoolSize:
		return option{change(with).and(pool.to(size))}
	case s.Destination != tuning.Delta || megabytes < smallestSessionMB || bytes >= cmp.Or(s.Settings.SessionCache, tuning.AssumedSessionCacheMB*tuning.Mebibyte):
		return nil
	case s.Settings.BucketCache > bytes:
		return option{change(with).and(sessionCache.to(bytes), bucketCache.to(bytes))}
	default:
		return option{change(with).and(sessionCache.to(bytes))}
	}
}

// byPartition is the strategy that caches each partition once, alone or with a smaller session cache.
func (s subject) byPartition(settings tuning.Settings, with ...edit) option {
	// With one partition or one thread it saves nothing.
	if s.Destination != tuning.Delta || s.Partitions() == 1 || s.Highest().Layout.Total() == 1 {
		return nil
	}
	settings.Strategy = tuning.PartitionValue
	switched := change(with).and(strategy.to(tuning.PartitionValue))
	return append(option{switched}, s.smallerCaches(settings, switched...)...)
}
