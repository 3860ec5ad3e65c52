package advice

import (
	"fmt"

	"github.com/dwcu/terraform-provider-dwcu/internal/arg"
	"github.com/dwcu/terraform-provider-dwcu/internal/finding"
	"github.com/dwcu/terraform-provider-dwcu/internal/scaling"
	"github.com/dwcu/terraform-provider-dwcu/internal/tuning"
)

// loadTopics are about how the shards fall on the threads.
var loadTopics = map[finding.Kind]topic{
	finding.UnevenShards: {
		explain: func(s subject) explanation {
			return explanation{
				problem: s.busiestThread(), otherwise: "Split or merge shards until they fall evenly on the threads. " + orAccept,
			}
		},
		ideas: func(s subject) []idea {
			ideas := []idea{s.moreThreads(), s.fewerThreads(), s.scaleOut()}
			if !s.Dynamic {
				ideas = append(ideas, s.withAnyThreads(workers.removed()))
			}
			return ideas
		},
		lastResorts: anyThreadsOrQueueOfAPlan, loadLimit: noBusier,
	},
	finding.SharedThreads: {
		explain: func(s subject) explanation {
			return explanation{
				problem: s.busiestThread() + " That is even, or nearly so.", otherwise: "Leave it as it is while the task keeps up.",
			}
		},
		// A note never argues with a concurrency that the provider chose, and never gives each worker a thread with nothing to read.
		ideas: func(s subject) []idea {
			if s.Given.Threads == 0 {
				return nil
			}
			return []idea{s.moreThreads()}
		},
		loadLimit: func(s subject) loadRule {
			return func(after *tuning.Sizing) bool {
				return noBusier(s)(after) && after.Highest().Load.Idle < after.Highest().Layout.Workers
			}
		},
	},
	finding.IdleThreads: {
		explain: explainIdleThreads,
		ideas: func(s subject) []idea {
			// Threads that are idle now may be needed when the task is scaled back, or by the fix for a skew.
			if s.Given.Threads == 0 || s.Planned == nil && s.Rung != s.Ladder.Initial() || s.Conditions.Has(finding.UnevenShards) {
				return nil
			}
			return []idea{s.fewerThreads()}
		},
		loadLimit: noBusier,
	},
	finding.IdleWorkers: {
		explain: func(s subject) explanation {
			return explanation{
				problem: fmt.Sprintf("At %s CU the task has %d workers for %s, so some workers read nothing. %s",
					s.at.CU, s.at.Layout.Workers, arg.Count(s.Shards.Count, "active shard"), scaling.MayStillWrite),
				besides:   fmt.Sprintf("Or split the source into %d shards or more.", s.Highest().Layout.Workers),
				otherwise: fmt.Sprintf("If reading is slow, split the source into %d shards or more. %s", s.Highest().Layout.Workers, orAccept),
			}
		},
		ideas: func(s subject) []idea {
			// The workers that scaling gave the task may be writing, so no fix takes them away.
			if s.Dynamic && s.Given.Workers == 0 {
				return nil
			}
			return []idea{s.withAnyThreads(workers.removed()), s.withAnyThreads(workers.to(s.Shards.Count))}
		},
	},
	finding.AutoMaySkew: {
		explain: func(s subject) explanation {
			return explanation{
				problem: fmt.Sprintf("DataWorks sets the concurrency from the CU, and it may not suit %s.",
					arg.Count(s.Shards.Count, "shard")),
				otherwise: s.ifItClears("To let the provider choose and check it, %s.", automatic.removed()),
			}
		},
	},
}

func explainIdleThreads(s subject) explanation {
	e := explanation{
		problem: fmt.Sprintf("At %s CU, with %s and %s, %d of the %d threads would have nothing to read, "+
			"if shards go to threads by their ID, as we assume.",
			s.at.CU, s.at.Layout, arg.Count(s.Shards.Count, "shard"), s.at.Load.Idle, s.at.Layout.Total()),
		otherwise: "Leave it as it is, or split shards if the source needs more.",
	}
	if s.Conditions.Has(finding.UnevenShards) {
		e.otherwise = fmt.Sprintf("Clear %s first.", finding.UnevenShards)
	}
	return e
}

func (s subject) busiestThread() string {
	return fmt.Sprintf("At %s CU, with %s, the busiest thread reads %d of the %d shards and the average thread %s. "+
		"We assume that a shard's ID modulo the total concurrency picks its thread.",
		s.at.CU, s.at.Layout, s.at.Load.Busiest, s.Shards.Count,
		scaling.Fraction{Numerator: s.Shards.Count, Denominator: s.at.Layout.Total()})
}
