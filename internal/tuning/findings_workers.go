package tuning

import (
	"fmt"

	"github.com/dwcu/terraform-provider-dwcu/internal/arg"
	"github.com/dwcu/terraform-provider-dwcu/internal/finding"
	"github.com/dwcu/terraform-provider-dwcu/internal/scaling"
)

// workerRules judge the number and the size of the workers.
var workerRules = []rule{
	scaling.SingleWorkerRule(func(a *analysis) (scaling.Ladder, scaling.CU) { return a.ladder, a.rung.CU }),
	{
		Kind:    finding.TooManyThreads,
		Applies: func(a *analysis) bool { return a.layout.Threads > MaxThreads },
		Message: func(a *analysis) string {
			return a.advise(
				fmt.Sprintf("Each worker has %d threads. To limit scheduling overhead the vendor advises at most %d.", a.layout.Threads, MaxThreads),
				a.limitThreads(MaxThreads))
		},
	},
	{
		Kind:    finding.WorkerTooLarge,
		Applies: func(a *analysis) bool { return a.hasLayout() && a.layout.Workers < a.workerCounts().lowest },
		Message: func(a *analysis) string {
			return a.advise(
				fmt.Sprintf("%s To avoid scheduling delays the vendor advises at most %d.", a.workerSize(), maxCUPerWorker),
				a.resizeWorkers(a.workerCounts().lowest))
		},
	},
	{
		Kind:    finding.WorkerTooSmall,
		Applies: func(a *analysis) bool { return a.layout.Workers > a.workerCounts().highest },
		Message: func(a *analysis) string {
			return a.advise(
				fmt.Sprintf("%s We assume that a worker needs at least %d CU, which is one core.", a.workerSize(), minCUPerWorker),
				a.resizeWorkers(a.workerCounts().highest))
		},
	},
	{
		Kind:    finding.WorkersOffLadder,
		Applies: func(a *analysis) bool { return a.dynamic && !a.scalesWithLadder() },
		Message: func(a *analysis) string {
			remedies := []remedy{setWorkers(a.rung.Workers)}
			if !a.isScaled() {
				remedies = append(remedies, setDynamic(false).noting("if the task is never scaled while it runs"))
			}
			return a.advise(
				fmt.Sprintf("At %s CU the scaling formula gives %s, not %d, for %s. How scaling treats another count is not published.",
					a.rung.CU, arg.Count(a.rung.Workers, "worker"), a.layout.Workers, a.ladder),
				remedies...)
		},
	},
}

func (a *analysis) workerSize() string {
	return fmt.Sprintf("%s CU (without the control share) over %s is %s CU per worker.", a.workerCU(), arg.Count(a.layout.Workers, "worker"), a.cuPerWorker())
}

// resizeWorkers prefers the ladder's count, which raises no other finding, to the nearest that will do.
func (a *analysis) resizeWorkers(nearest int) remedy {
	if a.dynamic && a.workerCounts().contains(a.rung.Workers) {
		return setWorkers(a.rung.Workers)
	}
	return setWorkers(nearest)
}
