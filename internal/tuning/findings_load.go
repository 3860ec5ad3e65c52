package tuning

import (
	"fmt"

	"github.com/dwcu/terraform-provider-dwcu/internal/arg"
	"github.com/dwcu/terraform-provider-dwcu/internal/finding"
	"github.com/dwcu/terraform-provider-dwcu/internal/scaling"
)

// loadRules judge how the shards fall on the threads.
var loadRules = []rule{
	{
		Kind:    finding.UnevenShards,
		Applies: func(a *analysis) bool { return a.load.Uneven },
		Message: func(a *analysis) string {
			return a.advise(
				fmt.Sprintf("With %s, the busiest thread reads %d of the %d shards while another reads fewer%s.", a.layout, a.load.Busiest, a.shards.Count, a.dealingCaveat()),
				a.rebalance(func(load Load) bool { return !load.Uneven && load.Busiest <= a.load.Busiest })...)
		},
	},
	{
		Kind:    finding.SharedThreads,
		Applies: func(a *analysis) bool { return a.load.Busiest > 1 && !a.load.Uneven },
		Message: func(a *analysis) string {
			return a.advise(
				fmt.Sprintf("With %s, each thread reads %d of the %d shards%s. That is even, and fine while the task keeps up.", a.layout, a.load.Busiest, a.shards.Count, a.dealingCaveat()),
				a.rebalance(func(load Load) bool { return load.Busiest == 1 })...)
		},
	},
	{
		Kind:    finding.IdleThreads,
		Applies: func(a *analysis) bool { return a.load.Idle > 0 },
		Message: func(a *analysis) string {
			problem := fmt.Sprintf("With %s and %s, %d of the %d threads would have nothing to read%s.",
				a.layout, arg.Count(a.shards.Count, "shard"), a.load.Idle, a.layout.Total(), a.dealingCaveat())
			for threads := min(a.layout.Threads-1, MaxThreads); threads >= 1; threads-- {
				fewer := Layout{Workers: a.layout.Workers, Threads: threads}
				if load := a.shards.loadOn(fewer.Total()); load.Idle == 0 {
					return a.advise(problem, a.setLayout(fewer).noting("the busiest thread then reads "+arg.Count(load.Busiest, "shard")), accept)
				}
			}
			return a.advise(problem+" No thread count avoids that with these workers.", accept)
		},
	},
	{
		Kind:    finding.IdleWorkers,
		Applies: func(a *analysis) bool { return a.hasShards() && a.layout.Workers > a.shards.Count },
		Message: func(a *analysis) string {
			fewer := setWorkers(a.shards.Count)
			if rung, ok := a.ladder.WithWorkers(a.shards.Count); ok && a.scalesWithLadder() {
				if shared, _ := a.ladder.AtOrBelow(rung.CU); shared == rung {
					fewer = a.scaleTo(rung)
				}
			}
			return a.advise(
				fmt.Sprintf("The task has %d workers for %s, and one thread reads each shard, so some workers read nothing.", a.layout.Workers, arg.Count(a.shards.Count, "active shard")),
				fewer, remedy{clause: fmt.Sprintf("split the source into %d shards or more", a.layout.Workers)})
		},
	},
	{
		Kind:    finding.AutoMaySkew,
		Applies: func(a *analysis) bool { return a.hasShards() && !a.hasLayout() },
		Message: func(a *analysis) string {
			return a.advise(
				fmt.Sprintf("DataWorks sets the concurrency from the CU, and it may not suit %s.", arg.Count(a.shards.Count, "shard")),
				setAutomatic(false))
		},
	},
}

func (a *analysis) dealingCaveat() string {
	return fmt.Sprintf(" (assuming that the shard ID mod %d picks the thread)", a.layout.Total())
}

// rebalance lists ways to reach a good load: other threads, then other workers.
// Only if neither helps does it go past MaxThreads.
func (a *analysis) rebalance(good func(Load) bool) []remedy {
	var remedies []remedy
	oneEach := Layout{Workers: a.layout.Workers, Threads: scaling.CeilDiv(a.shards.Span, a.layout.Workers)}
	for threads := min(oneEach.Threads, MaxThreads); threads >= 1; threads-- {
		if layout := (Layout{Workers: a.layout.Workers, Threads: threads}); good(a.shards.loadOn(layout.Total())) {
			remedies = append(remedies, a.setLayout(layout))
			break
		}
	}

	enough := Layout{Workers: scaling.CeilDiv(a.shards.Span, a.layout.Threads), Threads: a.layout.Threads}
	if rung, ok := a.ladder.WithWorkers(enough.Workers); ok && a.scalesWithLadder() {
		remedies = append(remedies, a.scaleTo(rung).noting("each shard then has its own thread"))
	} else if !a.dynamic && a.workerCounts().contains(enough.Workers) {
		remedies = append(remedies, a.setLayout(enough))
	}

	if remedies == nil && oneEach.Threads <= arg.MaxCount {
		remedies = append(remedies, a.setLayout(oneEach).noting(fmt.Sprintf("the vendor advises at most %d", MaxThreads)))
	}
	return append(remedies, accept)
}
