package schedule

import (
	"cmp"
	"context"
	"fmt"
	"math"
	"slices"

	"github.com/dwcu/terraform-provider-dwcu/internal/arg"
	"github.com/dwcu/terraform-provider-dwcu/internal/finding"
	"github.com/dwcu/terraform-provider-dwcu/internal/scaling"
	"github.com/dwcu/terraform-provider-dwcu/internal/timetable"
)

// Assumptions: these thresholds are ours.
const (
	mostTriggersPerDay  = 12
	littleSavingPercent = 5
)

// findings are those that any plan can have, however it was chosen.
func (in Input) findings(ctx context.Context, plan Plan, ladder scaling.Ladder) []finding.Finding {
	uneven := UnevenWorkers(ladder, in.Demand.Value(), in.ShardCount.Value())
	// The note on the shards says already why the plan is dear.
	isDear := uneven == nil && plan.CUHours.Numerator > plan.FlatCUHours.Numerator
	found := slices.Concat(uneven, in.startFindings(ctx, plan, ladder, isDear), manyTriggers(plan))
	if !plan.RestartSafe {
		found = append(found, in.notRestartSafe(plan))
	}
	return found
}

// UnevenWorkers has that note for the highest demand that the shards push to a higher rung, if there is one.
func UnevenWorkers(ladder scaling.Ladder, demand Demand, shards scaling.Shards) []finding.Finding {
	if shards == 0 {
		return nil
	}
	highestFirst := slices.SortedStableFunc(slices.Values(demand), func(a, b timetable.Step[scaling.Amount]) int {
		return cmp.Compare(b.Value.Float(), a.Value.Float())
	})
	for _, step := range highestFirst {
		when := ""
		if len(demand) > 1 {
			when = " from " + step.At.String()
		}
		if found, isUneven := ladder.UnevenWorkers(step.Value, when, shards); isUneven {
			return []finding.Finding{found}
		}
	}
	return nil
}

// startFindings are those that another initial CU would clear.
func (in Input) startFindings(ctx context.Context, plan Plan, ladder scaling.Ladder, isDear bool) []finding.Finding {
	var found []finding.Finding
	// A task with one worker has no lower rung, so it is scaled only if its peak differs.
	if ladder.AssumesOneWorker(plan.Peak) {
		found = append(found, finding.Finding{Kind: finding.SingleWorkerAssumed, Message: ladder.OneWorkerProblem(plan.Peak)})
	}
	if isDear {
		found = append(found, finding.Finding{Kind: finding.DearerThanFlat, Message: fmt.Sprintf(
			"The plan costs %s CU-hours a day, and staying at the highest demand would cost %s.", plan.CUHours, plan.FlatCUHours)})
	}
	if found == nil {
		return nil
	}
	fresh, exists := in.freshStart(ctx)
	for i, f := range found {
		cost := plan.Cycle.PerDay(fresh.cost)
		switch {
		case exists && (f.Kind != finding.DearerThanFlat || cost.Numerator <= plan.FlatCUHours.Numerator):
			found[i] = f.Say(fmt.Sprintf(
				"Started with %s CU, the task would cost %s CU-hours a day. To start it again with that CU, remove %s.",
				fresh.ladder.Initial().CU, cost, scaling.ArgInitialCU))
			if f.Kind == finding.SingleWorkerAssumed {
				found[i] = found[i].Say(ladder.AfterStartWith(fresh.ladder.Initial().CU))
			}
		case in.ShardCount.Value() != 0:
			found[i] = f.Say("With these shards, no other start was found that avoids it. " +
				"Split the shards, or accept it with ignore_findings.")
		default:
			found[i] = f.Say(fmt.Sprintf(
				"With these %s, no other start was found that avoids it. Check them, or accept it with ignore_findings.",
				scaling.ArgConstants))
		}
	}
	return found
}

// freshStart is the plan for the same input without its initial CU, if it has one and that is accepted.
func (in Input) freshStart(ctx context.Context) (solution, bool) {
	wasSet := in.InitialCU.IsSet()
	in.InitialCU = arg.Maybe[scaling.CU]{}
	if !wasSet || in.Check() != nil {
		return solution{}, false
	}
	fresh, err := in.problem().solve(ctx)
	return fresh, err == nil
}

func manyTriggers(plan Plan) []finding.Finding {
	perDay := scaling.Fraction{Numerator: len(plan.Triggers), Denominator: plan.Cycle.Days()}
	if perDay.Ceil() <= mostTriggersPerDay {
		return nil
	}
	return []finding.Finding{{Kind: finding.ManyTriggers, Message: fmt.Sprintf(
		"The CU changes %s times on an average day. Each change can pause the task for %d minutes, which may add up to %s minutes a day. "+
			"Give %s fewer steps: at most %d, which is max_steps in demand_from_samples.",
		perDay, timetable.ScalingMinutes, perDay.Times(timetable.ScalingMinutes), ArgDemand, mostTriggersPerDay*plan.Cycle.Days())}}
}

func (in Input) notRestartSafe(plan Plan) finding.Finding {
	from, to := plan.stranded.from, plan.stranded.to
	found := finding.Finding{Kind: finding.NotRestartSafe, Message: fmt.Sprintf(
		"If the task is started again at %s CU (its CU from %s), we assume that this becomes its initial CU, "+
			"and then %s CU (from %s) no longer fits. Always start it with %s CU.",
		from.Value, from.At, to.Value, to.At, plan.InitialCU)}
	// With other constants, only running the search would show that it is not refused.
	in.RequireRestartSafe = arg.Some(true)
	if in.Constants.Or(scaling.Published) == scaling.Published && in.Check() == nil {
		return found.Say(fmt.Sprintf("For a plan that may cost more but holds after any start, set %s = true.", ArgRestartSafe))
	}
	return found
}

func scalingSavesLittle(plan Plan, best, flat solution) finding.Finding {
	// Rounding must not make it 5%.
	saving := min(math.Round(10*best.savingOn(flat)), 10*littleSavingPercent-1) / 10
	found := finding.Finding{Kind: finding.ScalingSavesLittle, Message: fmt.Sprintf(
		"The plan takes %s CU-hours a day, only %s%% less than the %s of staying at %s CU, "+
			"and each of its %d triggers can pause the task for %d minutes.",
		plan.CUHours, arg.Plain(saving), plan.Cycle.PerDay(flat.cost), flat.peak(), len(plan.Triggers), timetable.ScalingMinutes)}
	return found.Say(fmt.Sprintf("To stay at that CU, set %s = %d.", ArgMinSaving, littleSavingPercent))
}
