package review

import (
	"context"
	"iter"
	"slices"

	"github.com/dwcu/terraform-provider-dwcu/internal/arg"
	"github.com/dwcu/terraform-provider-dwcu/internal/demand"
	"github.com/dwcu/terraform-provider-dwcu/internal/finding"
	"github.com/dwcu/terraform-provider-dwcu/internal/scaling"
	"github.com/dwcu/terraform-provider-dwcu/internal/schedule"
	"github.com/dwcu/terraform-provider-dwcu/internal/timetable"
)

const halfHour = timetable.MinGapMinutes

// proposal is a new plan.
type proposal struct {
	Plan
	caps
	solved schedule.Plan
	// followsDemand is false for a plan that was raised or capped. Its CU values were not chosen from the demand alone.
	followsDemand bool
	// uneven has the note uneven_workers, if the shards made the plan higher.
	uneven []finding.Finding
}

// follow gives what dwcu_scale_plan would for the demand.
func (j job) follow(ctx context.Context, needs Triggers) (proposal, error) {
	p, err := j.solve(ctx, needs, j.shards(), j.minSavingPercent)
	p.followsDemand, p.uneven = true, finding.Listed(p.solved.Findings, ^finding.Set(0).With(finding.UnevenWorkers, true))
	return p, err
}

// raising is what each step of a plan needs, and the CU below which it must not fall.
type raising struct{ needs, kept Triggers }

func (j job) levelsOf(r raising) Triggers {
	levels := slices.Clone(r.needs)
	for i, step := range r.needs {
		levels[i].Value = max(j.levelFor(step.Value), min(r.kept[i].Value, j.ceiling()))
	}
	return levels
}

// raise gives the plan for levels that are at least those of levelsOf. The shards are in the levels already.
func (j job) raise(ctx context.Context, r raising, levels Triggers, minSavingPercent float64) (proposal, error) {
	p, err := j.solve(ctx, levels, 0, minSavingPercent)
	var deciding schedule.Demand
	for i, step := range r.needs {
		if step.Value <= j.mostUseful() && j.levelFor(step.Value) > r.kept[i].Value {
			deciding = append(deciding, timetable.Step[scaling.Amount]{At: step.At, Value: step.Value.Amount()})
		}
	}
	p.caps, p.uneven = j.capsOn(peakOf(r.needs), peakOf(r.kept)), schedule.UnevenWorkers(j.ladder(), deciding, j.shards())
	return p, err
}

// raiseStretches keeps the times of the current plan. It lifts each stretch to the needs of the half hours that it overlaps.
func (j job) raiseStretches(ctx context.Context, halfHours Triggers) (proposal, error) {
	r := raising{needs: all(j.running, 0), kept: j.running}
	for stretch, slot := range overlaps(j.running, len(halfHours)) {
		r.needs[stretch].Value = max(r.needs[stretch].Value, halfHours[slot].Value)
	}
	return j.raise(ctx, r, j.levelsOf(r), 0)
}

// raiseHalfHours may choose new times. Each half hour gets its need, or the highest CU that kept has in it if that is more.
func (j job) raiseHalfHours(ctx context.Context, halfHours, kept Triggers) (proposal, error) {
	cycle := max(kept.Cycle(), halfHours.Cycle())
	repeats := int(cycle / halfHours.Cycle())
	r := raising{needs: timetable.Evenly(cycle, slices.Repeat(halfHours.Values(), repeats))}
	r.kept = all(r.needs, 0)
	for stretch, slot := range overlaps(kept, len(r.needs)) {
		r.kept[slot].Value = max(r.kept[slot].Value, kept[stretch].Value)
	}
	// A weekly plan stays weekly under a daily cycle, so it gets the steps of seven days. But one CU all day is one step.
	steps := j.options.MaxSteps
	if steps > 1 {
		steps *= repeats
	}
	levels, err := demand.Cover(ctx, j.levelsOf(r), steps)
	if err != nil {
		return proposal{}, err
	}
	return j.raise(ctx, r, levels, j.minSavingPercent)
}

// all has one CU at the moments of a timetable.
func all(moments Triggers, cu scaling.CU) Triggers {
	return timetable.Map(moments, func(scaling.CU) scaling.CU { return cu })
}

// overlaps yields each stretch of a plan with each half hour that it overlaps, among so many half hours from the start of the cycle.
// A daily plan is repeated to fill a week of them.
func overlaps(plan Triggers, halfHours int) iter.Seq2[int, int] {
	return func(yield func(stretch, slot int) bool) {
		for start := 0; start < halfHours*halfHour; start += int(plan.Cycle()) {
			for stretch, step := range plan {
				from := start + step.At.Minute
				for slot := from / halfHour; slot*halfHour < from+plan.Minutes(stretch); slot++ {
					if !yield(stretch, slot%halfHours) {
						return
					}
				}
			}
		}
	}
}

func (j job) solve(ctx context.Context, needs Triggers, shards scaling.Shards, minSavingPercent float64) (proposal, error) {
	in := schedule.Input{
		Demand: arg.Some(timetable.Map(needs, scaling.CU.Amount)), RequireRestartSafe: arg.Some(j.restartSafe),
		MaxCU: arg.Some(j.maxCU), ShardCount: arg.Some(shards), MinSavingPercent: arg.Some(minSavingPercent),
		Constants: arg.Some(j.constants),
	}
	if j.initialCU != 0 {
		in.InitialCU = arg.Some(j.initialCU)
	}
	if refusals := in.Check(); refusals != nil {
		refusal := &refusals[0]
		// In a review, the shards also set the concurrency, so it is better not to leave them out.
		in.ShardCount = arg.Maybe[scaling.Shards]{}
		if in.Check() == nil {
			refusal = refusal.Hint(byCUAlone)
		}
		return proposal{}, withoutUntriedAdvice(refusal)
	}
	plan, err := in.Solve(ctx)
	return proposal{Plan: Plan{plan.InitialCU, plan.Triggers}, solved: plan}, withoutUntriedAdvice(err)
}

// withoutUntriedAdvice keeps only the suggestions for max_cu, which are found by a search. The others are guesses until they are tried.
func withoutUntriedAdvice(err error) error {
	if refusal, isRefusal := asRefusal(err); isRefusal && refusal.Argument != scaling.ArgMaxCU {
		refusal.Changes = nil
	}
	return err
}
