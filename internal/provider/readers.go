package provider

import (
	"fmt"
	"maps"
	"math/big"
	"slices"

	"github.com/hashicorp/terraform-plugin-go/tftypes"

	"github.com/dwcu/terraform-provider-dwcu/internal/arg"
	"github.com/dwcu/terraform-provider-dwcu/internal/scaling"
)

// reader turns a Terraform value into a checked Go value.
type reader[T any] struct {
	shape
	// allowed completes "must be ...", in refusals and in the docs alike.
	allowed string
	// nullable lets null stand for unset.
	nullable bool
	// parse gets a value that is neither null nor unknown, though its elements may be.
	parse func(arg.Path, tftypes.Value) (arg.Maybe[T], *arg.Refusal)
}

// read gives a refused value back as unknown, so that the rules
// which depend on it add no second complaint.
func (r reader[T]) read(at arg.Path, value tftypes.Value) (arg.Maybe[T], *arg.Refusal) {
	if value.IsNull() && r.nullable {
		return arg.Maybe[T]{}, nil
	}
	if value.IsNull() {
		return arg.Unknown[T](), arg.MustBe(at, "null", r.allowed)
	}
	if !value.IsKnown() {
		return arg.Unknown[T](), nil
	}
	parsed, refusal := r.parse(at, value)
	if refusal != nil {
		return arg.Unknown[T](), refusal
	}
	return parsed, nil
}

func nullAsUnset[T any](r reader[T]) reader[T] {
	r.nullable = true
	return r
}

// contents is what a known Terraform value holds.
type contents interface {
	bool | string | *big.Float | []tftypes.Value | map[string]tftypes.Value
}

// unwrap cannot fail on a known value, since Terraform has converted it to the declared type.
func unwrap[T contents](value tftypes.Value) T {
	var held T
	_ = value.As(&held)
	return held
}

func scalarReader[V contents, T any](valueType tftypes.Type, allowed string, parse func(arg.Path, V) (T, *arg.Refusal)) reader[T] {
	return reader[T]{shape: shape{valueType: valueType}, allowed: allowed, parse: func(at arg.Path, value tftypes.Value) (arg.Maybe[T], *arg.Refusal) {
		parsed, refusal := parse(at, unwrap[V](value))
		return arg.Some(parsed), refusal
	}}
}

func numberReader[T any](allowed string, parse func(arg.Path, *big.Float) (T, *arg.Refusal)) reader[T] {
	return scalarReader(tftypes.Number, allowed, parse)
}

func rangeReader[T ~int](allowed arg.Range[T]) reader[T] {
	return numberReader(allowed.String(), allowed.Parse)
}

func textReader(allowed string) reader[string] {
	return scalarReader(tftypes.String, allowed, func(_ arg.Path, text string) (string, *arg.Refusal) { return text, nil })
}

func wordReader[T ~string](allowed arg.Words[T]) reader[T] {
	return scalarReader(tftypes.String, allowed.String(), allowed.Parse)
}

// listReader reads each element, up to the first that it refuses, and hands them to assemble.
func listReader[E, T any](element reader[E], allowed string, assemble func(arg.Path, []arg.Maybe[E]) (arg.Maybe[T], *arg.Refusal)) reader[T] {
	return reader[T]{shape: listOf(element.shape), allowed: allowed, parse: func(at arg.Path, list tftypes.Value) (arg.Maybe[T], *arg.Refusal) {
		values := unwrap[[]tftypes.Value](list)
		elements := make([]arg.Maybe[E], len(values))
		for i, value := range values {
			var refusal *arg.Refusal
			if elements[i], refusal = element.read(arg.Index(at, i), value); refusal != nil {
				return arg.Unknown[T](), refusal
			}
		}
		return assemble(at, elements)
	}}
}

// sliceReader reads a list that is of no use until all of it is known.
func sliceReader[E any](element reader[E], allowed string) reader[[]E] {
	return listReader(element, allowed, func(_ arg.Path, elements []arg.Maybe[E]) (arg.Maybe[[]E], *arg.Refusal) {
		return arg.All(elements), nil
	})
}

// mapReader is listReader for a map. It reads in the order of the keys, so that every run refuses the same one.
func mapReader[E, T any](element reader[E], allowed string, assemble func(at arg.Path, keys []string, elements []arg.Maybe[E]) (arg.Maybe[T], *arg.Refusal)) reader[T] {
	return reader[T]{shape: mapOf(element.shape), allowed: allowed, parse: func(at arg.Path, entries tftypes.Value) (arg.Maybe[T], *arg.Refusal) {
		values := unwrap[map[string]tftypes.Value](entries)
		keys := slices.Sorted(maps.Keys(values))
		elements := make([]arg.Maybe[E], len(keys))
		for i, key := range keys {
			var refusal *arg.Refusal
			if elements[i], refusal = element.read(arg.Key(at, key), values[key]); refusal != nil {
				return arg.Unknown[T](), refusal
			}
		}
		return assemble(at, keys, elements)
	}}
}

// limited refuses a collection by its size before any element is read.
func limited[T any](r reader[T], most int, noun string, size func(tftypes.Value) int) reader[T] {
	parse := r.parse
	r.parse = func(at arg.Path, value tftypes.Value) (arg.Maybe[T], *arg.Refusal) {
		if count := size(value); count > most {
			return arg.Unknown[T](), &arg.Refusal{Argument: at, Reason: fmt.Sprintf("%s has %s, but may have at most %d.", at, arg.Count(count, noun), most)}
		}
		return parse(at, value)
	}
	return r
}

func elementCount(list tftypes.Value) int { return len(unwrap[[]tftypes.Value](list)) }

func keyCount(entries tftypes.Value) int { return len(unwrap[map[string]tftypes.Value](entries)) }

var (
	readCU      = rangeReader(scaling.CURange)
	readDemand  = numberReader(scaling.AllowedDemands, scaling.ParseDemand)
	readCount   = rangeReader(arg.Counts)
	readPercent = rangeReader(arg.Percents)
	readBool    = scalarReader(tftypes.Bool, "true or false", func(_ arg.Path, value bool) (bool, *arg.Refusal) { return value, nil })
)
