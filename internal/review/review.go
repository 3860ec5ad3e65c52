package review

import (
	"context"

	"github.com/dwcu/terraform-provider-dwcu/internal/samples"
)

// Review is a decision, with the advice that has been tried on it and the reason in words.
type Review struct {
	Decision
	Advice
	Description
	Reason string
}

// Run takes an input that is known and has passed Check. Samples that are refused give a verdict, and no error.
func (in Input) Run(ctx context.Context) (Review, error) {
	export, err := samples.Read(ctx, in.Samples.Value(), in.Options.Value().Reading)
	return in.RunOn(ctx, export, err, Circumstances{})
}

// RunOn is Run for samples that have been read, or whose reading has failed with err.
func (in Input) RunOn(ctx context.Context, export samples.Export, err error, c Circumstances) (r Review, _ error) {
	j := in.job()
	j.Circumstances = c
	var h *history
	if err == nil {
		h, err = historyOf(export, j.options)
	}
	if err == nil {
		r.Decision, err = j.decide(ctx, h)
	} else {
		r.Decision, err = j.decideWithoutSamples(ctx, err)
	}
	if err == nil {
		r.Description, err = j.describe(ctx, r.Decision)
	}
	if refusal, isRefusal := asRefusal(err); isRefusal {
		refusal.Argument = ArgPolicy
	}
	if err != nil {
		return Review{}, err
	}
	if r.Measured != nil {
		r.Advice = j.advise(ctx, h, r.Decision)
	}
	r.Reason = j.explain(r.Decision, r.Advice)
	return r, ctx.Err()
}
