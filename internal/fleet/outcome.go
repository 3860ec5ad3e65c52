package fleet

import (
	"context"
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
	o = Outcome{InitialCU: j.policy.InitialCU().Value(), StartedOn: j.startedOn, job: j}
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
	in.Options, in.EndsEarly = arg.Some(options), endsEarly
	return in.RunOn(ctx, r.Export, r.err)
}

func (o Outcome) withPlan(ctx context.Context, p review.Plan, ofThePlan []finding.Finding) (Outcome, error) {
	task := o.reviewInput().TaskWith(p)
	task.Record = o.record
	settings, err := advice.Review(ctx, task, o.policy.Ignored())
	o.InitialCU, o.levels, o.Settings = p.InitialCU, p.Triggers, &settings
	o.Triggers = timetable.Map(p.Triggers, scaling.CU.Amount).ByKey()
	// The settings have that warning too.
	o.Findings = slices.Concat(settings.Findings, finding.Listed(ofThePlan, finding.Set(0).With(finding.SingleWorkerAssumed, true)))
	// What the shards cost is news only if the plan changes.
	onTheSheet := settings
	onTheSheet.Findings = finding.Listed(settings.Findings, finding.Set(0).With(finding.UnevenWorkers, !o.hasNewPlan()))
	o.sheet = slices.Concat(o.sheet, sheet.OfSettings(onTheSheet, o.record))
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
