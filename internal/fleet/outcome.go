package fleet

import (
	"context"
	"errors"
	"math"
	"slices"

	"github.com/dwcu/terraform-provider-dwcu/internal/advice"
	"github.com/dwcu/terraform-provider-dwcu/internal/arg"
	"github.com/dwcu/terraform-provider-dwcu/internal/finding"
	"github.com/dwcu/terraform-provider-dwcu/internal/group"
	"github.com/dwcu/terraform-provider-dwcu/internal/review"
	"github.com/dwcu/terraform-provider-dwcu/internal/scaling"
	"github.com/dwcu/terraform-provider-dwcu/internal/sheet"
	"github.com/dwcu/terraform-provider-dwcu/internal/timetable"
	"github.com/dwcu/terraform-provider-dwcu/internal/tuning"
)

// Outcome is one job from now on. What is not known of the job is zero.
type Outcome struct {
	// Review is nil for a job that has no rows to be reviewed on.
	Review    *review.Review
	InitialCU scaling.CU
	// Triggers are as the file has them, if the job has no valid plan.
	Triggers map[string]scaling.Amount
	// Settings is nil unless the job has a valid plan.
	Settings  *advice.Report
	Findings  []finding.Finding
	StartedOn arg.Maybe[string]

	job
	// levels are what the job takes of the group's quota.
	levels review.Triggers
	// planFault says why the plan of a job with no review is not valid.
	planFault string
	sheet     sheet.Sheet
}

// hasNewPlan reports whether one must be typed in.
func (o Outcome) hasNewPlan() bool { return o.Review != nil && !o.Review.Stays() }

func (o Outcome) doubt() review.Doubt {
	if o.Review == nil || o.Review.Measured == nil {
		return review.NoDoubt
	}
	return o.Review.Measured.Doubt
}

func (j job) outcome(ctx context.Context, e *export, trafficFactor float64) (o Outcome, err error) {
	o = Outcome{InitialCU: j.task.InitialCU.Value(), StartedOn: j.startedOn, job: j}
	if r, isExported := e.rowsOf(j.name); isExported {
		reviewed, err := j.review(ctx, r, e.last.Sub(r.last) > stoppedAfter, trafficFactor)
		if err != nil {
			return o, err
		}
		o.Review, o.sheet = &reviewed, sheet.OfReview(reviewed)
		if reviewed.Holds.Triggers != nil {
			return o.withPlan(ctx, reviewed.Holds, reviewed.Findings)
		}
	}

	running, isRunning := j.running().Get()
	if !isRunning {
		return o, nil
	}
	o.Triggers, o.levels = running.written, timetable.Map(running.steps, scaling.Amount.Ceil)
	if o.InitialCU == 0 {
		return o, nil
	}
	v, err := review.PlanInput{Input: j.reviewInput()}.Validate(ctx)
	if err != nil || !v.Valid {
		o.planFault = v.Message
		return o, err
	}
	o.sheet = sheet.OfValidation(v)
	return o.withPlan(ctx, v.Plan, v.Findings)
}

func (j job) review(ctx context.Context, r rows, endsEarly bool, trafficFactor float64) (review.Review, error) {
	in, options := j.reviewInput(), j.options.Value()
	options.PerCU = min(max(options.PerCU/trafficFactor, math.SmallestNonzeroFloat64), math.MaxFloat64)
	in.Options = arg.Some(options)
	c := review.Circumstances{
		RunsWithoutAPlan: j.current.IsUnset() && in.Current.IsSet(), EndsEarly: endsEarly, MemoryFaults: j.memoryFaults,
	}
	if refusal := (*arg.Refusal)(nil); errors.As(r.err, &refusal) {
		return in.Fail(ctx, review.Failure{Refusal: refusal}, c)
	} else if r.err != nil {
		return review.Review{}, r.err
	}
	reviewed, err := in.RunOn(ctx, r.Export, c)
	if err != nil || reviewed.Holds.Triggers == nil {
		return reviewed, err
	}
	// Only now is the start of a new job known, and its cu_levels may not fit that start. The other jobs must go on.
	if refusals := j.taskWith(reviewed.Holds).Check(); refusals != nil {
		refusals[0].Changes = nil
		return in.Fail(ctx, review.Failure{Refusal: &refusals[0], IsOfParameters: true}, c)
	}
	return reviewed, nil
}

// taskWith is the job at its start, with parameters that suit every CU of a plan.
func (j job) taskWith(p review.Plan) tuning.Input {
	task, levels := j.task, slices.Clone(j.task.Levels.Value())
	for _, step := range p.Triggers {
		levels = append(levels, arg.Some(step.Value))
	}
	task.InitialCU, task.CU, task.Levels = arg.Some(p.InitialCU), arg.Some(p.InitialCU), arg.Some(levels)
	return task
}

// memoryWarnings are those that a smaller plan must not bring.
var memoryWarnings = finding.Set(0).With(finding.MemoryOverBudget, true).With(finding.EarlyFlush, true).With(finding.DiskSpill, true)

func (j job) memoryFaults(p review.Plan) finding.Set {
	return j.taskWith(p).Task().Size().Conditions & memoryWarnings &^ j.ignored.Value()
}

func (o Outcome) withPlan(ctx context.Context, p review.Plan, ofThePlan []finding.Finding) (Outcome, error) {
	settings, err := advice.Review(ctx, o.taskWith(p), o.ignored.Value())
	o.InitialCU, o.levels, o.Settings = p.InitialCU, p.Triggers, &settings
	o.Triggers = timetable.Map(p.Triggers, scaling.CU.Amount).ByKey()
	// The settings have that warning too.
	o.Findings = slices.Concat(settings.Findings, finding.Listed(ofThePlan, finding.Set(0).With(finding.SingleWorkerAssumed, true)))
	o.sheet = slices.Concat(o.sheet, sheet.OfSettings(settings, o.task.Record))
	return o, err
}

// run is a review whose jobs are done.
type run struct {
	Options
	*file
	// export is nil for a check.
	export *export
	// outcomes are sorted by name.
	outcomes []Outcome
	load     group.Load
}
