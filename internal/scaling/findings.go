package scaling

import (
	"fmt"

	"github.com/dwcu/terraform-provider-dwcu/internal/arg"
	"github.com/dwcu/terraform-provider-dwcu/internal/finding"
)

// AssumesOneWorker reports whether cu is valid only on our assumption about small tasks.
func (l Ladder) AssumesOneWorker(cu CU) bool {
	return l.initial < l.constants.WorkerDivisor && cu != l.initial
}

// OneWorkerProblem says why, for a finding.
func (l Ladder) OneWorkerProblem(cu CU) string {
	return fmt.Sprintf("The published formula gives no worker to a task started with %s CU, so we assume that it has one. "+
		"Scaling it to %s CU is valid only on that assumption.", l.initial, cu)
}

// AfterStartWith says what the task can be scaled to once it is started again with another CU.
func (l Ladder) AfterStartWith(start CU) string {
	const mostListed = 3
	next, _ := NewLadder(start, l.constants)
	var lowest []CU
	for rung := range next.Rungs(HalfCU, MaxCU) {
		if len(lowest) == mostListed {
			break
		}
		lowest = append(lowest, rung.CU)
	}
	lost := ""
	if !next.Has(l.initial) {
		lost = fmt.Sprintf("%s CU is no longer valid, and ", l.initial)
	}
	return fmt.Sprintf("After that start, %sthe lowest valid values are %s CU.", lost, arg.Join(lowest, "and"))
}

func (in TargetInput) findings(ladder Ladder, target CU) []finding.Finding {
	if !ladder.AssumesOneWorker(target) {
		return nil
	}
	restart, restarted := arg.Change{arg.Set(ArgInitialCU, target)}, in
	restarted.InitialCU = arg.Some(target)
	// A demand can stay if it leads to the new start itself.
	if !in.DesiredCU.IsSet() || restarted.Check() != nil || restarted.ResolveCU() != target {
		restart = restart.
			Removing(ArgWorkerDelta, in.WorkerDelta.IsSet()).
			Removing(ArgWorkers, in.Workers.IsSet()).
			Removing(ArgDesiredCU, in.DesiredCU.IsSet()).
			Removing(ArgRounding, in.Rounding.IsSet())
	}
	found := finding.Finding{Kind: finding.SingleWorkerAssumed, Message: ladder.OneWorkerProblem(target)}
	found = found.Say(fmt.Sprintf("To avoid that, start the task again with %s CU instead of scaling it, and %s.", target, restart))
	return []finding.Finding{found.Say(ladder.AfterStartWith(target)).Say("To scale it anyway, accept this with ignore_findings.")}
}
