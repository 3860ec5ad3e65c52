package provider

import (
	"math/big"

	"github.com/dwcu/terraform-provider-dwcu/internal/arg"
	"github.com/dwcu/terraform-provider-dwcu/internal/scaling"
)

// constants is a map, since Terraform drops a misspelt key of an object in silence.
func constants(into *arg.Maybe[scaling.Constants]) attribute {
	return optional(scaling.ArgConstants, readConstants, into, "Overrides the constants of the scaling formula.", "the published values")
}

var (
	readAnyNumber = numberReader("a number", func(_ arg.Path, x *big.Float) (*big.Float, *arg.Refusal) { return x, nil })
	readConstants = mapReader(readAnyNumber, scaling.AllowedConstants, scaling.ParseConstants)
)
