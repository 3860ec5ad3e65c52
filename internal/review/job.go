package review

import (
	"context"
	"errors"
	"slices"

	"github.com/dwcu/terraform-provider-dwcu/internal/arg"
	"github.com/dwcu/terraform-provider-dwcu/internal/scaling"
	"github.com/dwcu/terraform-provider-dwcu/internal/schedule"
	"github.com/dwcu/terraform-provider-dwcu/internal/timetable"
	"github.com/dwcu/terraform-provider-dwcu/internal/traffic"
)

// Triggers are the moments at which a plan changes its CU.
type Triggers = timetable.Timetable[scaling.CU]

// Plan is what the console holds. The zero Plan is none.
type Plan struct {
	InitialCU scaling.CU
	Triggers  Triggers
}

// job is an Input in which all is known, less its samples.
type job struct {
	Policy
	// current is nil for a job with no plan yet. Each step changes the level.
	current   timetable.Timetable[float64]
	options   traffic.Options
	constants scaling.Constants
}

func (in Input) job() job {
	j := job{Policy: in.Policy.Value(), options: in.Options.Value(), constants: in.Constants.Or(scaling.Published)}
	if in.Current.IsSet() {
		j.current = timetable.Changes(timetable.Map(in.Current.Value(), scaling.Amount.Float))
	}
	return j
}

// ladder and ceiling are for a job with a current plan, for which Check has seen that both exist.
func (j job) ladder() scaling.Ladder {
	ladder, _ := scaling.NewLadder(j.InitialCU, j.constants)
	return ladder
}

func (j job) ceiling() scaling.CU {
	highest, _ := j.ladder().AtOrBelow(j.MaxCU.Floor())
	return highest.CU
}

// stretches are the current plan, rounded up to CU amounts. Two that follow each other may then be alike.
func (j job) stretches() Triggers {
	return timetable.Map(j.current, func(level float64) scaling.CU { return scaling.AmountOf(level).Ceil() })
}

// faults are what makes a current plan invalid.
type faults struct {
	// levels are no rungs, or above max_cu. They ascend.
	levels         []float64
	notRestartSafe bool
}

func (f faults) exist() bool { return f.levels != nil || f.notRestartSafe }

func (j job) faults() (f faults) {
	for _, step := range j.current {
		if step.Value > j.MaxCU.Float() || !j.ladder().Judge(scaling.AmountOf(step.Value)).Valid {
			f.levels = append(f.levels, step.Value)
		}
	}
	slices.Sort(f.levels)
	f.levels = slices.Compact(f.levels)
	f.notRestartSafe = j.current != nil && f.levels == nil && j.RequireRestartSafe.Value() && !schedule.IsRestartSafe(j.stretches(), j.constants)
	return f
}

// proposal is a new plan.
type proposal struct {
	Plan
	// cutFrom is the most that is needed, where that is above the ceiling. Else it is 0.
	cutFrom scaling.CU
}

// raise lifts each stretch of the current plan to the needs of the half hours that it overlaps, and lowers none.
func (j job) raise(ctx context.Context, halfHours Triggers) (proposal, error) {
	needs := j.stretches()
	for i, stretch := range needs {
		from, to := stretch.At.Minute, stretch.At.Minute+needs.Minutes(i)
		for slot := from / timetable.MinGapMinutes; halfHours != nil && slot*timetable.MinGapMinutes < to; slot++ {
			needs[i].Value = max(needs[i].Value, halfHours[slot%len(halfHours)].Value)
		}
	}
	return j.propose(ctx, needs, 0)
}

// propose gives what dwcu_scale_plan would. A task that runs is cut to its ceiling, since it needs some plan.
func (j job) propose(ctx context.Context, needs Triggers, minSavingPercent float64) (p proposal, err error) {
	if j.current != nil && peakOf(needs) > j.ceiling() {
		p.cutFrom, needs = peakOf(needs), timetable.Map(needs, func(need scaling.CU) scaling.CU { return min(need, j.ceiling()) })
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

func asRefusal(err error) (refusal *arg.Refusal, isRefusal bool) {
	isRefusal = errors.As(err, &refusal)
	return refusal, isRefusal
}

func peakOf(triggers Triggers) (peak scaling.CU) {
	for _, step := range triggers {
		peak = max(peak, step.Value)
	}
	return peak
}
