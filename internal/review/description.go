package review

import (
	"context"

	"github.com/dwcu/terraform-provider-dwcu/internal/arg"
	"github.com/dwcu/terraform-provider-dwcu/internal/finding"
	"github.com/dwcu/terraform-provider-dwcu/internal/scaling"
	"github.com/dwcu/terraform-provider-dwcu/internal/schedule"
	"github.com/dwcu/terraform-provider-dwcu/internal/timetable"
)

// Description is what dwcu_scale_plan says of the plan that holds. It is zero if there is no plan.
type Description struct {
	Chart    string
	Findings []finding.Finding
}

// followsItsDemand is false for a plan that stays, that was only raised, or that was capped.
func (d Decision) followsItsDemand() bool {
	m := d.Measured
	return m != nil && !d.Stays() && (d.IsFirst || m.Doubt == NoDoubt) && m.cappedFrom == 0 && m.beyondShards == 0
}

func (j job) describe(ctx context.Context, d Decision) (Description, error) {
	if d.Holds.Triggers == nil {
		return Description{}, nil
	}
	// A valid plan is the cheapest plan for its own CU values, so they can stand in for a demand.
	needs, draw := d.Holds.Triggers, schedule.Plan.ChartWithoutDemand
	in := schedule.Input{InitialCU: j.initialCU(), Constants: arg.Some(j.constants), MinSavingPercent: arg.Some(0.0)}
	if d.followsItsDemand() {
		needs, draw = d.Measured.Demand, schedule.Plan.Chart
		in.RequireRestartSafe, in.MaxCU = j.RequireRestartSafe, arg.Some(j.MaxCU)
	}
	// The review has weighed the saving already. No plan saves 100%, so a plan with one CU keeps it.
	if len(d.Holds.Triggers) == 1 {
		in.MinSavingPercent = arg.Some(100.0)
	}
	in.Demand = arg.Some(timetable.Map(needs, scaling.CU.Amount))
	plan, err := in.Solve(ctx)
	if err != nil {
		return Description{}, err
	}
	return Description{draw(plan), finding.Listed(plan.Findings, j.Ignored)}, nil
}
