package schedule

import (
	"fmt"

	"github.com/dwcu/terraform-provider-dwcu/internal/finding"
	"github.com/dwcu/terraform-provider-dwcu/internal/scaling"
)

// Rules raise the findings of a Plan.
var Rules = []finding.Rule[Plan]{
	// A task with one worker has no lower rung, so it is scaled only if its peak differs.
	scaling.SingleWorkerRule(func(p Plan) (scaling.Ladder, scaling.CU) { return p.ladder, p.Peak }),
	{
		Kind:    finding.NotRestartSafe,
		Applies: func(p Plan) bool { return !p.RestartSafe },
		Message: func(p Plan) string {
			stranded, _ := p.stranded.Get()
			return fmt.Sprintf("If the task is started again at %s CU (the level from %s), we assume that this becomes its initial CU, and %s CU (from %s) no longer fits. "+
				"Always start it at %s CU, or set require_restart_safe = true.",
				stranded.from.Level.CU, stranded.from.At, stranded.to.Level.CU, stranded.to.At, p.InitialCU)
		},
	},
}
