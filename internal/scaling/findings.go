package scaling

import (
	"fmt"

	"github.com/dwcu/terraform-provider-dwcu/internal/finding"
)

// TargetRules raise the findings of a Target.
var TargetRules = []finding.Rule[Target]{
	SingleWorkerRule(func(t Target) (Ladder, CU) { return t.ladder, t.Rung.CU }),
}

// SingleWorkerRule warns of a move that rests on our assumption about small
// tasks. move returns the subject's ladder and the CU that it scales to.
func SingleWorkerRule[Subject any](move func(Subject) (Ladder, CU)) finding.Rule[Subject] {
	return finding.Rule[Subject]{
		Kind: finding.SingleWorkerAssumed,
		Applies: func(subject Subject) bool {
			ladder, to := move(subject)
			return ladder.initial < ladder.divisor && to != ladder.initial
		},
		Message: func(subject Subject) string {
			ladder, to := move(subject)
			return fmt.Sprintf("The vendor's formula gives a task started with %[1]s CU no worker, so %[2]s CU is valid only on the assumption that it has one. "+
				"Stay at %[1]s CU, or start the task again with an initial_cu of %[3]s or more.", ladder.initial, to, ladder.divisor)
		},
	}
}
