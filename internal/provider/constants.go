package provider

import (
	"fmt"
	"math/big"
	"slices"

	"github.com/dwcu/terraform-provider-dwcu/internal/arg"
	"github.com/dwcu/terraform-provider-dwcu/internal/scaling"
)

// constants is a map, since Terraform drops a misspelt key of an object in silence.
func constants(into *arg.Maybe[scaling.Constants]) attribute {
	return optional(scaling.ArgConstants, readConstants, into, "Overrides the constants of the scaling formula, should Alibaba Cloud change them.", "the published values")
}

var (
	allowedConstants = "a map with any of the keys " + constantKeys()
	readAnyNumber    = numberReader("a number", func(_ arg.Path, x *big.Float) (*big.Float, *arg.Refusal) { return x, nil })
	readConstants    = mapReader(readAnyNumber, allowedConstants, overrideConstants)
)

func constantKeys() string {
	keys := make([]string, len(scaling.Overrides))
	for i, override := range scaling.Overrides {
		keys[i] = override.Key
	}
	return arg.Join(keys, "and")
}

func overrideConstants(at arg.Path, keys []string, values []arg.Maybe[*big.Float]) (arg.Maybe[scaling.Constants], *arg.Refusal) {
	pending, constants := arg.Unknown[scaling.Constants](), scaling.Published
	for i, key := range keys {
		place := slices.IndexFunc(scaling.Overrides, func(o scaling.Override) bool { return o.Key == key })
		if place < 0 {
			return pending, &arg.Refusal{Argument: arg.Key(at, key), Reason: fmt.Sprintf("%s has the key %s, but must be %s.", at, arg.Quote(key), allowedConstants)}
		}
		if x, known := values[i].Get(); known {
			var refusal *arg.Refusal
			if constants, refusal = scaling.Overrides[place].Apply(constants, arg.Key(at, key), x); refusal != nil {
				return pending, refusal
			}
		}
	}
	return arg.Map(arg.All(values), func([]*big.Float) scaling.Constants { return constants }), nil
}
