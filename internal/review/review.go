package review

import (
	"context"
	"strings"

	"github.com/dwcu/terraform-provider-dwcu/internal/samples"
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
	if refusal, isRefusal := asRefusal(err); isRefusal {
		return in.Fail(ctx, Failure{Refusal: refusal}, Circumstances{})
	} else if err != nil {
		return Review{}, err
	}
	return in.RunOn(ctx, export, Circumstances{})
}

// RunOn is Run for samples that have been read.
func (in Input) RunOn(ctx context.Context, export samples.Export, c Circumstances) (Review, error) {
	j := in.job(c)
	h, refusal := historyOf(export, j.options)
	if refusal != nil {
		return in.Fail(ctx, Failure{Refusal: refusal}, c)
	}
	d, err := j.decide(ctx, h)
	if err != nil {
		return Review{}, blamingThePolicy(err)
	}
	var a Advice
	if d.Measured != nil {
		a = j.advise(ctx, h, d)
	}
	return j.reviewOf(ctx, d, a), ctx.Err()
}

// Fail is the review of a job for which no plan can be made.
func (in Input) Fail(ctx context.Context, failure Failure, c Circumstances) (Review, error) {
	j := in.job(c)
	d, err := j.decideAfter(ctx, failure)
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
