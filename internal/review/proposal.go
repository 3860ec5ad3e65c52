package review

import (
	"context"

	"github.com/dwcu/terraform-provider-dwcu/internal/arg"
	"github.com/dwcu/terraform-provider-dwcu/internal/demand"
	"github.com/dwcu/terraform-provider-dwcu/internal/scaling"
	"github.com/dwcu/terraform-provider-dwcu/internal/schedule"
	"github.com/dwcu/terraform-provider-dwcu/internal/timetable"
	"github.com/dwcu/terraform-provider-dwcu/internal/traffic"
)

const halfHour = timetable.MinGapMinutes

// proposal is a new plan.
type proposal struct {
	Plan
	// cappedFrom is the highest need, if that is above the ceiling. Otherwise it is 0.
	cappedFrom scaling.CU
	// beyondShards is the highest need, if that is above what the shards can use. Otherwise it is 0.
	beyondShards scaling.CU
}

// fit is the plan that some traffic gets when there is no doubt.
type fit struct {
	proposal
	// needs has a step for each half hour, and demand has at most max_steps.
	needs, demand Triggers
}

func (j job) fitTo(ctx context.Context, read *traffic.Traffic) (fit, error) {
	loads, refusal := demand.LoadsOf(read, j.options)
	if refusal != nil {
		return fit{}, refusal
	}
	return j.fitToLoads(ctx, loads)
}

func (j job) fitToLoads(ctx context.Context, loads demand.Loads) (f fit, err error) {
	needs, refusal := loads.FilledNeeds()
	if refusal != nil {
		return f, refusal
	}
	f.needs = needs
	if f.demand, err = demand.Cover(ctx, needs, j.options.MaxSteps); err != nil {
		return f, err
	}
	if peakOf(needs) > j.shardCap() {
		// The peak leaves a backlog, which the quiet hours must drain. So they keep their CU.
		f.proposal, err = j.raiseHalfHours(ctx, needs)
	} else {
		f.proposal, err = j.propose(ctx, f.demand, j.MinSavingPercent)
	}
	return f, err
}

// raiseStretches keeps the times of the current plan. It lifts each stretch to the needs of the half hours that it overlaps.
func (j job) raiseStretches(ctx context.Context, halfHours Triggers) (proposal, error) {
	halfHours, beyondShards := j.withinShards(halfHours)
	stretches := j.stretches()
	for stretch, slot := range overlaps(stretches, len(halfHours)) {
		stretches[stretch].Value = max(stretches[stretch].Value, halfHours[slot].Value)
	}
	p, err := j.propose(ctx, stretches, 0)
	p.beyondShards = beyondShards
	return p, err
}

// withinShards caps the needs. It also gives the highest need if that was capped, and otherwise 0.
func (j job) withinShards(needs Triggers) (capped Triggers, beyondShards scaling.CU) {
	most := j.shardCap()
	if needs == nil || peakOf(needs) <= most {
		return needs, 0
	}
	return timetable.Map(needs, func(need scaling.CU) scaling.CU { return min(need, most) }), peakOf(needs)
}

// raiseHalfHours may choose new times. Each half hour gets its need, or the highest current CU in it if that is more.
func (j job) raiseHalfHours(ctx context.Context, halfHours Triggers) (proposal, error) {
	halfHours, beyondShards := j.withinShards(halfHours)
	stretches := j.stretches()
	cycle := max(stretches.Cycle(), halfHours.Cycle())
	needs := make([]scaling.CU, cycle/halfHour)
	for slot := range needs {
		needs[slot] = min(halfHours[slot%len(halfHours)].Value, j.ceiling())
	}
	for stretch, slot := range overlaps(stretches, len(needs)) {
		needs[slot] = max(needs[slot], min(stretches[stretch].Value, j.ceiling()))
	}
	// A weekly plan stays weekly under a daily cycle, so it gets the steps of seven days.
	needed, err := demand.Cover(ctx, timetable.Evenly(cycle, needs), j.options.MaxSteps*int(cycle/halfHours.Cycle()))
	if err != nil {
		return proposal{}, err
	}
	p, err := j.propose(ctx, needed, j.MinSavingPercent)
	p.beyondShards = beyondShards
	if peak := max(peakOf(halfHours), peakOf(stretches)); peak > j.ceiling() {
		p.cappedFrom = peak
	}
	return p, err
}

// overlaps yields each stretch of a plan with each half hour that it overlaps, among so many half hours from the start of the cycle.
// A daily plan is repeated to fill a week of them.
func overlaps(plan Triggers, halfHours int) func(yield func(stretch, slot int) bool) {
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

// propose gives what dwcu_scale_plan would. A running task must get some plan, so its needs are capped at the ceiling.
func (j job) propose(ctx context.Context, needs Triggers, minSavingPercent float64) (p proposal, err error) {
	if j.current != nil && peakOf(needs) > j.ceiling() {
		p.cappedFrom, needs = peakOf(needs), timetable.Map(needs, func(need scaling.CU) scaling.CU { return min(need, j.ceiling()) })
	}
	in := schedule.Input{
		Demand: arg.Some(timetable.Map(needs, scaling.CU.Amount)), InitialCU: j.initialCU(), RequireRestartSafe: j.RequireRestartSafe,
		MaxCU: arg.Some(j.MaxCU), MinSavingPercent: arg.Some(minSavingPercent), Constants: arg.Some(j.constants),
	}
	if refusals := in.Check(); refusals != nil {
		return p, withoutUntriedAdvice(&refusals[0])
	}
	plan, err := in.Solve(ctx)
	p.Plan = Plan{plan.InitialCU, plan.Triggers}
	return p, withoutUntriedAdvice(err)
}

// withoutUntriedAdvice keeps only the suggestion for max_cu, which is found by a search. The others are guesses until they are tried.
func withoutUntriedAdvice(err error) error {
	if refusal, isRefusal := asRefusal(err); isRefusal && refusal.Argument != scaling.ArgMaxCU {
		refusal.Changes = nil
	}
	return err
}
