package review

import (
	"context"
	"slices"
	"strings"

	"github.com/dwcu/terraform-provider-dwcu/internal/arg"
	"github.com/dwcu/terraform-provider-dwcu/internal/finding"
	"github.com/dwcu/terraform-provider-dwcu/internal/samples"
	"github.com/dwcu/terraform-provider-dwcu/internal/schedule"
)

// Review is a decision, with the advice that has been tried on it and the reason in words.
type Review struct {
	Decision
	Advice
	Description
	// Reason has a line for each of the Paragraphs, and then NoMonthEnd if LacksMonthEnd.
	Reason        string
	Paragraphs    []string
	LacksMonthEnd bool
}

// Run takes an input that is known and has passed Check. Samples that are refused give a verdict, and no error.
func (in Input) Run(ctx context.Context) (Review, error) {
	export, err := samples.Read(ctx, in.Samples.Value(), in.Options.Value().Reading)
	return in.RunOn(ctx, export, err)
}

// RunOn is Run for what samples.Read has given.
func (in Input) RunOn(ctx context.Context, export samples.Export, readErr error) (Review, error) {
	j := in.job()
	if refusal, isRefusal := asRefusal(readErr); isRefusal {
		return j.fail(ctx, failure{refusal: refusal})
	} else if readErr != nil {
		return Review{}, readErr
	}
	h, refusal := historyOf(export, j.options)
	if refusal != nil {
		return j.fail(ctx, failure{refusal: refusal})
	}
	d, err := j.decide(ctx, h)
	if err != nil {
		return Review{}, blamingThePolicy(err)
	}
	// Only now is the start of a new job known, and its cu_levels may not fit that start.
	if d.Verdict == New {
		if refusals := in.TaskWith(d.Holds).Check(); refusals != nil {
			return j.fail(ctx, failure{refusal: &arg.Refusal{Reason: refusals[0].Reason}, isOfParameters: true})
		}
	}
	var a Advice
	if d.Measured != nil {
		a = j.advise(ctx, h, d)
	}
	return j.reviewOf(ctx, d, a), ctx.Err()
}

// fail is the review of a job for which no plan can be made.
func (j job) fail(ctx context.Context, cause failure) (Review, error) {
	d, err := j.decideAfter(ctx, cause)
	if err != nil {
		return Review{}, blamingThePolicy(err)
	}
	return j.reviewOf(ctx, d, Advice{}), ctx.Err()
}

func (j job) reviewOf(ctx context.Context, d Decision, a Advice) Review {
	r := Review{Decision: d, Advice: a, Description: j.describeDecision(ctx, d), Paragraphs: j.explain(d, a)}
	r.Reason, r.LacksMonthEnd = strings.Join(r.Paragraphs, "\n"), d.Verdict == Shrink && !d.Measured.hasMonthEnd
	if r.LacksMonthEnd {
		r.Reason += "\n" + NoMonthEnd
	}
	return r
}

// blamingThePolicy is for an invalid plan that cannot be made valid.
func blamingThePolicy(err error) error {
	if refusal, isRefusal := asRefusal(err); isRefusal {
		refusal.Argument = ArgPolicy
	}
	return err
}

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
