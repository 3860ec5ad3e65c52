package review

import (
	"context"

	"github.com/dwcu/terraform-provider-dwcu/internal/samples"
)

// Review is a decision, with the advice that has been tried on it and the reason in words.
type Review struct {
	Decision
	Advice
	Reason string
}

// Run takes an input that is known and has passed Check. Samples that are refused give a verdict, and no error.
func (in Input) Run(ctx context.Context) (r Review, err error) {
	j := in.job()
	var h *history
	export, err := samples.Read(ctx, in.Samples.Value(), j.options.Reading)
	if err == nil {
		h, err = historyOf(export, j.options)
	}
	if err == nil {
		r.Decision, err = j.decide(ctx, h)
	} else {
		r.Decision, err = j.decideWithoutSamples(ctx, err)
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
