package provider

import (
	"fmt"
	"maps"
	"math/big"
	"slices"

	"github.com/hashicorp/terraform-plugin-framework/types"

	"github.com/dwcu/terraform-provider-dwcu/internal/arg"
	"github.com/dwcu/terraform-provider-dwcu/internal/scaling"
)

// constants is a map, since Terraform drops a misspelt key of an object in silence.
func constants(into *arg.Maybe[scaling.Constants]) attribute {
	return optional("constants", readConstants, into, "Overrides the vendor's constants, should they change.", "the published values")
}

var (
	allowedConstants = "a map with any of the keys " + constantKeys()
	readConstants    = newReader(types.MapType{ElemType: types.NumberType}, allowedConstants, parseConstants)
)

func constantKeys() string {
	keys := make([]string, len(scaling.Overrides))
	for i, override := range scaling.Overrides {
		keys[i] = override.Key
	}
	return arg.Join(keys, "and")
}

func parseConstants(name arg.Name, given types.Map) (arg.Maybe[scaling.Constants], *arg.Refusal) {
	pending, constants, complete := arg.Unknown[scaling.Constants](), scaling.Published, true
	values := given.Elements()
	for _, key := range slices.Sorted(maps.Keys(values)) {
		i := slices.IndexFunc(scaling.Overrides, func(o scaling.Override) bool { return o.Key == key })
		if i < 0 {
			return pending, &arg.Refusal{Argument: name, Reason: fmt.Sprintf("%s has the key %s, but must be %s.", name, arg.Quote(key), allowedConstants)}
		}
		override := scaling.Overrides[i]
		applied, refusal := numberReader(override.Allowed, func(name arg.Name, x *big.Float) (scaling.Constants, *arg.Refusal) {
			return override.Apply(constants, name, x)
		}).read(name.Key(key), values[key])
		if refusal != nil {
			return pending, refusal
		}
		constants, complete = applied.Or(constants), complete && applied.IsSet()
	}
	if !complete {
		return pending, nil
	}
	return arg.Some(constants), nil
}

func constantsSection() string {
	var rows [][]string
	for _, override := range scaling.Overrides {
		rows = append(rows, []string{code(override.Key), override.Meaning, override.Allowed, override.Default})
	}
	return section("Constants", []string{"Key", "Meaning", "Range", "Default"}, rows)
}
