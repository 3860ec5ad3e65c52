package review

import (
	"context"
	"fmt"

	"github.com/dwcu/terraform-provider-dwcu/internal/arg"
	"github.com/dwcu/terraform-provider-dwcu/internal/scaling"
)

// ArgTriggers is the plan to validate.
const ArgTriggers arg.Name = "triggers"

// PlanInput asks whether a plan is valid. It has no samples and no options.
type PlanInput struct{ Input }

// Check refuses a policy under which no plan could be valid.
func (in PlanInput) Check() arg.Refusals {
	if policy, isKnown := in.Policy.Get(); isKnown && policy.InitialCU().IsUnset() {
		return arg.Collect(&arg.Refusal{Argument: ArgPolicy, Reason: fmt.Sprintf(
			"%s needs %s: the CU that the task was started with.", ArgPolicy, scaling.ArgInitialCU)})
	}
	return in.Input.Check()
}

// Validation has a Plan and a Description only if the plan is valid.
type Validation struct {
	Valid   bool
	Message string
	Plan
	Description
}

// Validate takes an input that is known and has passed Check.
func (in PlanInput) Validate(ctx context.Context) (Validation, error) {
	j := in.job()
	if f := j.faults(); f.exist() {
		return Validation{Message: j.explainFaults(f)}, nil
	}
	v := Validation{Valid: true, Message: fmt.Sprintf("Every CU of the plan fits %s.", j.ladder()), Plan: j.currentPlan()}
	v.Description = j.describe(ctx, v.Plan)
	return v, ctx.Err()
}
