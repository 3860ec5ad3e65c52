package provider

import (
	"maps"
	"math/big"
	"slices"

	"github.com/hashicorp/terraform-plugin-go/tftypes"

	"github.com/dwcu/terraform-provider-dwcu/internal/arg"
)

// vet tries what the refusals suggest on the arguments as the user wrote them.
func vet[T any](refusals arg.Refusals, given arguments, load func(arguments) (T, arg.Refusals)) arg.Refusals {
	return refusals.Vet(func(change arg.Change) (arg.Refusals, bool) {
		changed, ok := given.with(change)
		if !ok {
			return nil, false
		}
		_, after := load(changed)
		return after, true
	})
}

// with returns false if the change names an argument that this block or function lacks.
func (given arguments) with(change arg.Change) (arguments, bool) {
	changed := maps.Clone(given)
	for _, edit := range change {
		name := string(edit.At.Root())
		root, exists := changed[name]
		if !exists {
			return nil, false
		}
		changed[name] = replace(root, edit.At, func(old tftypes.Value) tftypes.Value { return edited(old.Type(), edit) })
	}
	return changed, true
}

// replace returns a copy of an argument in which update has rewritten the part at a path.
func replace(root tftypes.Value, at arg.Path, update func(tftypes.Value) tftypes.Value) tftypes.Value {
	inMap := func(key string) func(tftypes.Value) tftypes.Value {
		return func(parent tftypes.Value) tftypes.Value {
			entries := maps.Clone(unwrap[map[string]tftypes.Value](parent))
			entries[key] = update(entries[key])
			return tftypes.NewValue(parent.Type(), entries)
		}
	}
	switch part := at.(type) {
	case arg.Entry:
		return replace(root, part.Of, inMap(part.Key))
	case arg.Member:
		return replace(root, part.Of, inMap(string(part.Field)))
	case arg.Element:
		return replace(root, part.Of, func(parent tftypes.Value) tftypes.Value {
			elements := slices.Clone(unwrap[[]tftypes.Value](parent))
			elements[part.Index] = update(elements[part.Index])
			return tftypes.NewValue(parent.Type(), elements)
		})
	default:
		return update(root)
	}
}

// edited converts an edit's value as Terraform would.
func edited(valueType tftypes.Type, edit arg.Edit) tftypes.Value {
	switch {
	case edit.IsRemoval():
		return tftypes.NewValue(valueType, nil)
	case valueType.Is(tftypes.Number):
		return tftypes.NewValue(valueType, parseDecimal(edit.Value))
	case valueType.Is(tftypes.Bool):
		return tftypes.NewValue(valueType, edit.Value == "true")
	default:
		return tftypes.NewValue(valueType, edit.Value)
	}
}

// parseDecimal takes the digits of a number that we wrote.
func parseDecimal(text string) *big.Float {
	number, _ := new(big.Float).SetPrec(arg.Precision).SetString(text)
	return number
}
