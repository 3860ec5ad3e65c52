package provider

import (
	"fmt"
	"math/big"

	"github.com/hashicorp/terraform-plugin-framework/attr"
	"github.com/hashicorp/terraform-plugin-framework/types"

	"github.com/dwcu/terraform-provider-dwcu/internal/arg"
	"github.com/dwcu/terraform-provider-dwcu/internal/scaling"
)

// reader turns a Terraform value into a checked Go value.
type reader[T any] struct {
	valueType attr.Type
	// allowed completes "must be ...", in refusals and in the docs alike.
	allowed string
	// parse gets a value that is neither null nor unknown, though its elements may be.
	parse func(arg.Name, attr.Value) (arg.Maybe[T], *arg.Refusal)
	// fields describes the objects, if it reads a list of them.
	fields []attribute
}

// read refuses null. A refused value comes back unknown, so that the rules
// which depend on it add no second complaint.
func (r reader[T]) read(name arg.Name, value attr.Value) (arg.Maybe[T], *arg.Refusal) {
	if value.IsNull() {
		return arg.Unknown[T](), arg.MustBe(name, "null", r.allowed)
	}
	if value.IsUnknown() {
		return arg.Unknown[T](), nil
	}
	parsed, refusal := r.parse(name, value)
	if refusal != nil {
		return arg.Unknown[T](), refusal
	}
	return parsed, nil
}

// newReader takes the framework's value type V that goes with valueType.
func newReader[V attr.Value, T any](valueType attr.Type, allowed string, parse func(arg.Name, V) (arg.Maybe[T], *arg.Refusal)) reader[T] {
	return reader[T]{valueType: valueType, allowed: allowed, parse: func(name arg.Name, value attr.Value) (arg.Maybe[T], *arg.Refusal) {
		typed, ok := value.(V)
		if !ok {
			return arg.Unknown[T](), arg.MustBe(name, fmt.Sprintf("a %T", value), allowed)
		}
		return parse(name, typed)
	}}
}

// numberReader takes Number, as Float64 and Int64 would fail in the framework's words before we see the value.
func numberReader[T any](allowed string, parse func(arg.Name, *big.Float) (T, *arg.Refusal)) reader[T] {
	return newReader(types.NumberType, allowed, func(name arg.Name, value types.Number) (arg.Maybe[T], *arg.Refusal) {
		parsed, refusal := parse(name, value.ValueBigFloat())
		return arg.Some(parsed), refusal
	})
}

func rangeReader[T ~int](allowed arg.Range[T]) reader[T] {
	return numberReader(allowed.String(), allowed.Parse)
}

func wordReader[T ~string](allowed arg.Words[T]) reader[T] {
	return newReader(types.StringType, allowed.String(), func(name arg.Name, value types.String) (arg.Maybe[T], *arg.Refusal) {
		word, refusal := allowed.Parse(name, value.ValueString())
		return arg.Some(word), refusal
	})
}

// listReader reads each element, up to the first that it refuses, and hands them to assemble.
func listReader[E, T any](element reader[E], allowed string, assemble func(arg.Name, []arg.Maybe[E]) (arg.Maybe[T], *arg.Refusal)) reader[T] {
	r := newReader(types.ListType{ElemType: element.valueType}, allowed, func(name arg.Name, list types.List) (arg.Maybe[T], *arg.Refusal) {
		values := list.Elements()
		elements := make([]arg.Maybe[E], len(values))
		for i, value := range values {
			var refusal *arg.Refusal
			if elements[i], refusal = element.read(name.Index(i), value); refusal != nil {
				return arg.Unknown[T](), refusal
			}
		}
		return assemble(name, elements)
	})
	r.fields = element.fields
	return r
}

var (
	readCU     = rangeReader(scaling.CURange)
	readDemand = numberReader(scaling.AllowedDemands, scaling.ParseDemand)
	readCount  = rangeReader(arg.Counts)
	readBool   = newReader(types.BoolType, "true or false", func(_ arg.Name, value types.Bool) (arg.Maybe[bool], *arg.Refusal) {
		return arg.Some(value.ValueBool()), nil
	})
)
