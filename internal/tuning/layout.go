package tuning

import (
	"cmp"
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
	return arg.Count(l.Workers, "worker") + " of " + arg.Count(l.Threads, "thread")
}

// Interval is the whole numbers from Lowest to Highest.
type Interval struct{ Lowest, Highest int }

func only(n int) Interval { return Interval{n, n} }

func (i Interval) contains(n int) bool { return n >= i.Lowest && n <= i.Highest }

// chooseLayout fills in whichever of workers and threads is not given. Without shards, the threads are.
func (t Task) chooseLayout() Layout {
	layout, threadCounts := Layout{Workers: cmp.Or(t.Given.Workers, t.Rung.Workers), Threads: t.Given.Threads}, Interval{1, MaxThreads}
	if layout.Threads != 0 {
		threadCounts = only(layout.Threads)
	}
	switch {
	case t.Shards.Count > 0 && !t.Dynamic && t.Given.Workers == 0:
		return t.Shards.fit(layoutChoice{t.WorkerCounts(t.Rung), threadCounts, t.Rung.Workers})
	case layout.Threads != 0:
	case layout.Workers == t.Rung.Workers:
		// Assumption: scaling keeps the threads per worker, so they are those chosen at the start.
		layout.Threads = t.Shards.fitThreads(t.Ladder.Initial().Workers)
	default:
		layout.Threads = t.Shards.fitThreads(layout.Workers)
	}
	return layout
}

// layoutChoice is the layouts to choose from.
type layoutChoice struct {
	workers, threads Interval
	preferredWorkers int
}

func (s Shards) fitThreads(workers int) int {
	return s.fit(layoutChoice{only(workers), Interval{1, MaxThreads}, workers}).Threads
}

// fit returns the layout with the best total for the shards. Of several, it
// takes the one nearest to the preferred workers, then the one with fewer.
func (s Shards) fit(choice layoutChoice) Layout {
	if layout, known := s.memo.layouts[choice]; known {
		return layout
	}
	var totals []int
	for threads := choice.threads.Lowest; threads <= choice.threads.Highest; threads++ {
		for workers := choice.workers.Lowest; workers <= choice.workers.Highest; workers++ {
			totals = append(totals, workers*threads)
		}
	}
	slices.Sort(totals)
	total := s.bestTotal(slices.Compact(totals))

	distance := func(workers int) int { return max(workers-choice.preferredWorkers, choice.preferredWorkers-workers) }
	var best Layout
	for workers := choice.workers.Lowest; workers <= choice.workers.Highest; workers++ {
		if total%workers == 0 && choice.threads.contains(total/workers) &&
			(best == Layout{} || distance(workers) < distance(best.Workers)) {
			best = Layout{Workers: workers, Threads: total / workers}
		}
	}
	s.memo.layouts[choice] = best
	return best
}

// bestTotal picks from totals, which ascend: the smallest that reaches the
// span, or else the smallest with the fewest shards on its busiest thread.
//
// Assumption: the vendor advises a total equal to the span, and the rest of this rule is ours.
func (s Shards) bestTotal(totals []int) int {
	if i, _ := slices.BinarySearch(totals, s.Span); i < len(totals) {
		return totals[i]
	}
	best, fewest := 0, s.Count+1
	for _, total := range totals {
		if busiest := s.busiestBelow(fewest, total); busiest < fewest {
			best, fewest = total, busiest
		}
	}
	return best
}

// bestThreads are the counts with which some workers reach the span, or else have the fewest shards on their busiest thread.
func (s Shards) bestThreads(workers int) []int {
	var best []int
	fewest := s.Count
	for threads := 1; threads <= MaxThreads; threads++ {
		busiest := 0
		if workers*threads < s.Span {
			busiest = s.loadOn(workers * threads).Busiest
		}
		if busiest < fewest {
			best, fewest = nil, busiest
		}
		if busiest == fewest {
			best = append(best, threads)
		}
	}
	return best
}
