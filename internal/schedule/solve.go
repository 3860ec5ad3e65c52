package schedule

import (
	"context"

	"github.com/dwcu/terraform-provider-dwcu/internal/arg"
	"github.com/dwcu/terraform-provider-dwcu/internal/scaling"
	"github.com/dwcu/terraform-provider-dwcu/internal/timetable"
)

// Solve finds the plan for an input that is known and has passed Check. It
// fails if it is cancelled, or if odd constants make the search too long.
func (in Input) Solve(ctx context.Context) (Plan, error) {
	p := in.problem()
	best, err := p.solve(ctx)
	if err != nil {
		return Plan{}, err
	}
	plan := p.planOf(best)
	plan.Findings = in.findings(ctx, plan, best.ladder)
	if in.MinSavingPercent.IsUnset() {
		if flat, savesLittle := p.oneLevelInPlaceOf(best, littleSavingPercent); savesLittle {
			plan.Findings = append(plan.Findings, scalingSavesLittle(plan, best, flat))
		}
	}
	return plan, ctx.Err()
}

// Describe takes valid triggers as they are, with no search. The demand of each step is its own CU.
func Describe(ctx context.Context, initial scaling.CU, triggers timetable.Timetable[scaling.CU], constants scaling.Constants) Plan {
	in := Input{Demand: arg.Some(timetable.Map(triggers, scaling.CU.Amount)), InitialCU: arg.Some(initial), Constants: arg.Some(constants)}
	p := in.problem()
	plan := p.planOf(p.solutionOf(p.running, p.needs))
	plan.Findings = in.findings(ctx, plan, p.running)
	return plan
}
