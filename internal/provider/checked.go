package provider

import (
	"context"

	"github.com/dwcu/terraform-provider-dwcu/internal/arg"
	"github.com/dwcu/terraform-provider-dwcu/internal/finding"
)

// checked drops refusals that Check has already given.
func checked[In, Out any](compute func(In) (Out, arg.Refusals)) func(In) Out {
	return func(in In) Out {
		out, _ := compute(in)
		return out
	}
}

func ignoringNothing[In, Out any](compute func(In) Out) func(context.Context, In, finding.Set) (Out, error) {
	return func(_ context.Context, in In, _ finding.Set) (Out, error) { return compute(in), nil }
}
