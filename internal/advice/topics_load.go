package advice

import (
	"fmt"

	"github.com/dwcu/terraform-provider-dwcu/internal/arg"
	"github.com/dwcu/terraform-provider-dwcu/internal/finding"
	"github.com/dwcu/terraform-provider-dwcu/internal/scaling"
)

const dealingAssumed = "We assume that a shard's ID modulo the total concurrency picks its thread."

// loadTopics are about how the shards fall on the threads.
var loadTopics = map[finding.Kind]topic{
	finding.UnevenShards: {
		explain: func(s subject) account {
			return account{
				problem: s.busiestThread(), detail: dealingAssumed,
				otherwise: "split or merge shards until they fall evenly on the threads; or " + acceptIt,
			}
		},
		options: func(s subject) []option {
			options := []option{s.moreThreads(), s.fewerThreads(), s.scaleOut()}
			if !s.Dynamic {
				options = append(options, s.reworked(workers.removed()))
			}
			return options
		},
	},
	finding.SharedThreads: {
		explain: func(s subject) account {
			return account{
				problem: s.busiestThread() + " That is even, or nearly so.", detail: dealingAssumed,
				otherwise: "leave it as it is while the task keeps up",
			}
		},
		options: func(s subject) []option { return []option{s.moreThreads()} },
	},
	finding.IdleThreads: {
		explain: func(s subject) account {
			a := account{
				problem: fmt.Sprintf("%s and %s, %d of the %d threads would have nothing to read.",
					s.withLayout(), arg.Count(s.Shards.Count, "shard"), s.at.Load.Idle, s.at.Layout.Total()),
				detail: dealingAssumed, otherwise: "leave it as it is, or split shards if the source needs more",
			}
			if s.Conditions.Has(finding.UnevenShards) {
				a.otherwise = fmt.Sprintf("see to %s first", finding.UnevenShards)
			}
			return a
		},
		options: func(s subject) []option {
			// Threads that are idle now may be needed when the task is scaled back, or by the fix for a skew.
			if s.Planned == nil && s.Rung != s.Ladder.Initial() || s.Conditions.Has(finding.UnevenShards) {
				return nil
			}
			return []option{s.fewerThreads()}
		},
	},
	finding.IdleWorkers: {
		explain: func(s subject) account {
			return account{
				problem: fmt.Sprintf("At %s CU the task has %d workers for %s. One thread reads each shard, so some workers read nothing.",
					s.at.CU, s.at.Layout.Workers, arg.Count(s.Shards.Count, "active shard")),
				otherwise: fmt.Sprintf("split the source into %d shards or more; or %s", s.Highest().Layout.Workers, acceptIt),
			}
		},
		options: func(s subject) []option {
			options := []option{s.reworked(workers.removed()), s.reworked(workers.to(s.Shards.Count))}
			if !s.RanOutOfMemory() {
				options = append(options, s.scaleWithin(scaling.HalfCU, s.Rung.CU-scaling.HalfCU))
			}
			return options
		},
	},
	finding.AutoMaySkew: {
		explain: func(s subject) account {
			return account{
				problem: fmt.Sprintf("DataWorks sets the concurrency from the CU, and it may not suit %s.", arg.Count(s.Shards.Count, "shard")),
				action:  "to have it chosen for the shards and checked, ", then: change{automatic.removed()},
			}
		},
	},
}

func (s subject) withLayout() string {
	return fmt.Sprintf("At %s CU, with %s of %s", s.at.CU, arg.Count(s.at.Layout.Workers, "worker"), arg.Count(s.at.Layout.Threads, "thread"))
}

func (s subject) busiestThread() string {
	mean := scaling.Fraction{Numerator: s.Shards.Count, Denominator: s.at.Layout.Total()}
	return fmt.Sprintf("%s, the busiest thread reads %d of the %d shards and the average thread %s.", s.withLayout(), s.at.Load.Busiest, s.Shards.Count, mean)
}
