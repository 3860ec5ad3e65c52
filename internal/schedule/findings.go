package schedule

import (
	"fmt"

	"github.com/dwcu/terraform-provider-dwcu/internal/finding"
)

func (p Plan) findings() (found []finding.Finding) {
	if stranded, isSet := p.stranded.Get(); isSet {
		found = append(found, finding.Finding{Kind: finding.NotRestartSafe, Message: fmt.Sprintf(
			"If the task is started again at %s CU (the level from %s), we assume that this becomes its initial CU, and %s CU (from %s) no longer fits. Always start it at %s CU.",
			stranded.from.Level.CU, stranded.from.At, stranded.to.Level.CU, stranded.to.At, p.InitialCU)})
	}
	// A task with one worker has no lower rung, so it is scaled only if its peak differs.
	if p.ladder.AssumesOneWorker(p.Peak) {
		found = append(found, finding.Finding{Kind: finding.SingleWorkerAssumed, Message: p.ladder.OneWorkerProblem(p.Peak)}.Say(finding.AcceptIt))
	}
	return found
}
