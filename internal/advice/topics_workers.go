package advice

import (
	"fmt"

	"github.com/dwcu/terraform-provider-dwcu/internal/arg"
	"github.com/dwcu/terraform-provider-dwcu/internal/finding"
	"github.com/dwcu/terraform-provider-dwcu/internal/tuning"
)

// workerTopics are about the number and the size of the workers.
var workerTopics = map[finding.Kind]topic{
	finding.SingleWorkerAssumed: {
		explain: func(s subject) account {
			return account{
				problem: s.Ladder.OneWorkerProblem(s.at.CU),
				action:  fmt.Sprintf("to avoid that, start the task again at %s CU instead of scaling it, and ", s.Rung.CU), then: change{initialCU.to(s.Rung.CU)},
				otherwise: "make its plan with no initial_cu in dwcu_scale_plan, and start the task again at the CU that is chosen; or " + acceptIt,
			}
		},
	},
	finding.TooManyThreads: {
		explain: func(s subject) account {
			return account{
				problem:   fmt.Sprintf("Each worker has %d threads. To limit scheduling overhead, Alibaba Cloud advises at most %d.", s.Settings.Threads, tuning.MaxThreads),
				otherwise: "start the task again with more workers of fewer threads; or " + acceptIt,
			}
		},
		options: func(s subject) []option { return []option{s.fewerThreads()} },
	},
	finding.WorkerTooLarge: {
		explain: func(s subject) account {
			return account{
				problem:   fmt.Sprintf("%s To avoid scheduling delays, Alibaba Cloud advises at most %d.", s.workerSize(), tuning.MaxCUPerWorker),
				otherwise: "start the task again with more workers for its CU; or " + acceptIt,
			}
		},
		options: func(s subject) []option {
			return []option{s.reworked(workers.removed()), s.reworked(workers.to(s.WorkerCounts(s.Rung).Lowest))}
		},
	},
	finding.WorkerTooSmall: {
		explain: func(s subject) account {
			return account{
				problem:   fmt.Sprintf("%s We assume that a worker needs at least %d CU, which is one core.", s.workerSize(), tuning.MinCUPerWorker),
				otherwise: "start the task again with more CU for each worker; or " + acceptIt,
			}
		},
		options: func(s subject) []option {
			return []option{s.reworked(workers.removed()), s.reworked(workers.to(s.WorkerCounts(s.Rung).Highest))}
		},
	},
	finding.WorkersOffLadder: {
		explain: func(s subject) account {
			return account{
				problem: fmt.Sprintf("At %s CU the scaling formula gives %s, not %d, to %s.", s.at.CU, arg.Count(s.at.Workers, "worker"), s.at.Layout.Workers, s.Ladder),
				detail:  "How scaling treats another count is not published.",
				action:  "if the task is never scaled while it runs, ", then: change{dynamic.to(false)},
				otherwise: "start the task again at its present CU with dynamic_scaling false, and never scale it; or " + acceptIt,
			}
		},
		options: func(s subject) []option { return []option{s.reworked(workers.removed()), s.scaleOut()} },
	},
}

func (s subject) workerSize() string {
	return fmt.Sprintf("At %s CU, with %s, each has %s CU.", s.at.CU, arg.Count(s.at.Layout.Workers, "worker"), s.WorkerCU(s.at.Rung).Over(s.at.Layout.Workers))
}
