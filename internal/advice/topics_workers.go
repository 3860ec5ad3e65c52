package advice

import (
	"cmp"
	"fmt"

	"github.com/dwcu/terraform-provider-dwcu/internal/arg"
	"github.com/dwcu/terraform-provider-dwcu/internal/finding"
	"github.com/dwcu/terraform-provider-dwcu/internal/scaling"
	"github.com/dwcu/terraform-provider-dwcu/internal/tuning"
)

// workerTopics are about the number and the size of the workers.
var workerTopics = map[finding.Kind]topic{
	finding.SingleWorkerAssumed: {explain: explainSingleWorker},
	finding.UnevenWorkers:       {explain: explainUnevenWorkers},
	finding.TooManyThreads: {
		explain: func(s subject) explanation {
			return explanation{
				problem: fmt.Sprintf("Each worker has %d threads. To limit scheduling overhead, Alibaba Cloud advises at most %d.",
					s.Settings.Threads, tuning.MaxThreads),
				otherwise: "Start the task again with more workers of fewer threads. " + orAccept,
			}
		},
		ideas:       func(s subject) []idea { return []idea{s.fewerThreads()} },
		lastResorts: anyThreadsOrQueueOfAPlan, loadLimit: asGoodAsAnyAdvisedCount,
	},
	finding.WorkerTooLarge: {
		explain: func(s subject) explanation {
			return explanation{
				problem: fmt.Sprintf("%s To avoid scheduling delays, Alibaba Cloud advises at most %d.",
					s.workerSize(), tuning.MaxCUPerWorker),
				otherwise: "Start the task again with more workers for its CU. " + orAccept,
			}
		},
		ideas: func(s subject) []idea {
			return []idea{s.withAnyThreads(workers.removed()), s.withAnyThreads(workers.to(s.WorkerCounts(s.Rung).Lowest))}
		},
	},
	finding.WorkerTooSmall: {
		explain: func(s subject) explanation {
			return explanation{
				problem: fmt.Sprintf("%s We assume that a worker needs at least %d CU, which is one core.",
					s.workerSize(), tuning.MinCUPerWorker),
				otherwise: "Start the task again with more CU for each worker. " + orAccept,
			}
		},
		ideas: func(s subject) []idea {
			return []idea{s.withAnyThreads(workers.removed()), s.withAnyThreads(workers.to(s.WorkerCounts(s.Rung).Highest))}
		},
	},
	finding.WorkersOffLadder: {
		explain: func(s subject) explanation {
			neverScaled := s.ifItClears("If the task is never scaled while it runs, you can %s.", dynamic.to(false))
			return explanation{
				problem: fmt.Sprintf("At %s CU the scaling formula gives %s, not %d, to %s. "+
					"It is not published how scaling treats another number of workers.",
					s.at.CU, arg.Count(s.at.Workers, "worker"), s.at.Layout.Workers, s.Ladder),
				besides: neverScaled,
				otherwise: cmp.Or(neverScaled, "Start the task again at its present CU with dynamic_scaling false, and never scale it.") +
					" " + orAccept,
			}
		},
		ideas: func(s subject) []idea { return []idea{s.withAnyThreads(workers.removed()), s.scaleOut()} },
	},
}

// explainSingleWorker names no argument but initial_cu, since a module or a jobs file gives the other CU values in its own way.
func explainSingleWorker(s subject) explanation {
	// A task that is still scaled after its new start must be large enough for the formula.
	start := max(s.Rung.CU, s.in.Constants.Or(scaling.Published).WorkerDivisor)
	restart := fmt.Sprintf("To avoid that, start the task again with %s CU, and make that its %s. %s Give the task only valid values.",
		start, scaling.ArgInitialCU, s.Ladder.AfterStartWith(start))
	if set := s.ifItClears("%s", initialCU.to(s.Rung.CU)); set != "" {
		restart = fmt.Sprintf("To avoid that, start the task again with %s CU instead of scaling it, and %s. %s",
			s.Rung.CU, set, s.Ladder.AfterStartWith(s.Rung.CU))
	}
	return explanation{problem: s.Ladder.OneWorkerProblem(s.at.CU), otherwise: restart + " " + orAccept}
}

// explainUnevenWorkers does not tell the user to scale in, since the task may need the CU for its writing or its memory.
func explainUnevenWorkers(s subject) explanation {
	shards := scaling.Shards(s.Shards.Count)
	asFast, _ := s.Ladder.Fastest(s.at.CU, shards)
	e := explanation{problem: fmt.Sprintf("%s CU reads the %s as fast as %s CU does: %s. %s",
		asFast.CU, shards.Counted(), s.at.CU, scaling.SlowestWorker, scaling.MayStillWrite)}
	if more := s.Ladder.MoreShardsFor(s.at.CU, s.at.CU, shards); more != 0 {
		e.otherwise = fmt.Sprintf("To read faster with no more CU than %s, split the source into %s. ", s.at.CU, more.Counted())
	}
	if faster, exists := s.Ladder.Meeting(s.Ladder.UsefulCU(s.at.CU, shards)+scaling.HalfCU, shards); exists {
		e.otherwise += fmt.Sprintf("With %s, the next CU that reads faster is %s.", shards.Counted(), faster.CU)
	} else {
		e.otherwise += fmt.Sprintf("With %s, no valid CU reads faster.", shards.Counted())
	}
	return e
}

func (s subject) workerSize() string {
	return fmt.Sprintf("At %s CU, with %s, each worker has %s CU.",
		s.at.CU, arg.Count(s.at.Layout.Workers, "worker"), s.WorkerCU(s.at.Rung).Over(s.at.Layout.Workers))
}

// asGoodAsAnyAdvisedCount lets fewer threads take on any load that they must, judged at the highest CU.
func asGoodAsAnyAdvisedCount(s subject) loadRule {
	fewest, task := s.Shards.Count, s.Task
	for count := 1; count <= tuning.MaxThreads; count++ {
		task.Given.Threads = count
		fewest = min(fewest, task.Size().Highest().Load.Busiest)
	}
	return func(after *tuning.Sizing) bool { return after.Highest().Load.Busiest <= fewest }
}
