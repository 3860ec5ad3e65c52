package review

import (
	"context"
	"slices"

	"github.com/dwcu/terraform-provider-dwcu/internal/finding"
	"github.com/dwcu/terraform-provider-dwcu/internal/schedule"
)

// Description is what dwcu_scale_plan says of the plan that holds. It is zero if there is no plan.
type Description struct {
	Chart    string
	Findings []finding.Finding
}

func (j job) describe(ctx context.Context, holds Plan) Description {
	plan := schedule.Describe(ctx, holds.InitialCU, holds.Triggers, j.constants)
	return Description{plan.ChartWithoutDemand(), finding.Listed(plan.Findings, j.ignored)}
}

// describeDecision shows the demand only beside a plan that was made from it.
func (j job) describeDecision(ctx context.Context, d Decision) Description {
	m := d.Measured
	switch {
	case d.Holds.Triggers == nil:
		return Description{}
	case m != nil && m.followsDemand && !d.Stays():
		return Description{m.solved.Chart(), finding.Listed(m.solved.Findings, j.ignored)}
	}
	described := j.describe(ctx, d.Holds)
	if m != nil && slices.Equal(m.Triggers, d.Holds.Triggers) {
		described.Findings = finding.Listed(slices.Concat(described.Findings, m.uneven), j.ignored)
	}
	return described
}
