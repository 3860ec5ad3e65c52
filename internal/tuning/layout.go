package tuning

import (
	"fmt"
	"slices"

	"github.com/dwcu/terraform-provider-dwcu/internal/arg"
)

// MaxThreads is the most per worker that the vendor advises: fewer than 10.
const MaxThreads = 9

// Layout is a number of workers, and the threads of each.
type Layout struct{ Workers, Threads int }

// Total is the task's concurrency.
func (l Layout) Total() int { return l.Workers * l.Threads }

func (l Layout) String() string {
	return fmt.Sprintf("%s of %s", arg.Count(l.Workers, "worker"), arg.Count(l.Threads, "thread"))
}

// interval is the whole numbers from lowest to highest.
type interval struct{ lowest, highest int }

func only(n int) interval { return interval{n, n} }

func (i interval) contains(n int) bool { return n >= i.lowest && n <= i.highest }

// chooseLayout fills in whichever of workers and threads is unset. Without
// shards, threads must be set.
func (t task) chooseLayout(maybeShards arg.Maybe[Shards], workers, threads arg.Maybe[int]) Layout {
	layout := Layout{Workers: workers.Or(t.rung.Workers), Threads: threads.Or(0)}
	shards, hasShards := maybeShards.Get()
	if !hasShards {
		return layout
	}

	threadCounts := arg.Map(threads, only).Or(interval{1, MaxThreads})
	switch {
	case !t.dynamic && workers.IsUnset():
		return fitLayout(shards, t.workerCounts(), threadCounts, t.rung.Workers)
	case layout.Workers == t.rung.Workers:
		// Assumption: scaling keeps the threads per worker, so they are those chosen at the start.
		layout.Threads = fitThreads(shards, t.ladder.Initial().Workers, threadCounts)
	default:
		layout.Threads = fitThreads(shards, layout.Workers, threadCounts)
	}
	return layout
}

// fitThreads is fitLayout for a fixed number of workers.
func fitThreads(shards Shards, workers int, threadCounts interval) int {
	return fitLayout(shards, only(workers), threadCounts, workers).Threads
}

// fitLayout returns the layout with the best total for the shards. Of several,
// it takes the one nearest to preferredWorkers, then the one with fewer workers.
func fitLayout(shards Shards, workerCounts, threadCounts interval, preferredWorkers int) Layout {
	var totals []int
	for threads := threadCounts.lowest; threads <= threadCounts.highest; threads++ {
		for workers := workerCounts.lowest; workers <= workerCounts.highest; workers++ {
			totals = append(totals, workers*threads)
		}
	}
	slices.Sort(totals)
	total := shards.bestTotal(slices.Compact(totals))

	distance := func(workers int) int { return max(workers-preferredWorkers, preferredWorkers-workers) }
	var best Layout
	for workers := workerCounts.lowest; workers <= workerCounts.highest; workers++ {
		if total%workers == 0 && threadCounts.contains(total/workers) && (best == Layout{} || distance(workers) < distance(best.Workers)) {
			best = Layout{Workers: workers, Threads: total / workers}
		}
	}
	return best
}
