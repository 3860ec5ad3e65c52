// Package field reads the keys of a job into their places. A jobs file and the policy of a review share these readers.
package field

import (
	"cmp"
	"fmt"
	"math/big"
	"strings"

	"github.com/dwcu/terraform-provider-dwcu/internal/arg"
	"github.com/dwcu/terraform-provider-dwcu/internal/scaling"
	"github.com/dwcu/terraform-provider-dwcu/internal/timetable"
	"github.com/dwcu/terraform-provider-dwcu/internal/yamldoc"
)

// Field reads one value into its place. A null value makes the place unset.
type Field func(at arg.Path, v *yamldoc.Value) *arg.Refusal

// Parser reads a value that is not null.
type Parser[T any] func(at arg.Path, v *yamldoc.Value) (arg.Maybe[T], *arg.Refusal)

// Into leaves a refused value unknown, so that the rules which depend on it add no second fault.
func Into[T any](place *arg.Maybe[T], parse Parser[T]) Field {
	return func(at arg.Path, v *yamldoc.Value) (refusal *arg.Refusal) {
		*place = arg.Maybe[T]{}
		if v.Kind != yamldoc.Null {
			*place, refusal = parse(at, v)
		}
		if refusal != nil {
			*place = arg.Unknown[T]()
		}
		return refusal
	}
}

// Expect refuses a value of another kind.
func Expect(kind yamldoc.Kind, at arg.Path, v *yamldoc.Value, allowed string) *arg.Refusal {
	if v.Kind == kind {
		return nil
	}
	shown := [...]string{yamldoc.Null: "null", yamldoc.Scalar: arg.Quote(v.Text), yamldoc.List: "a list", yamldoc.Mapping: "a mapping"}
	return arg.MustBe(at, shown[v.Kind], allowed)
}

// Number may be in quotes.
func Number[T any](allowed string, parse func(arg.Path, *big.Float) (T, *arg.Refusal)) Parser[T] {
	return func(at arg.Path, v *yamldoc.Value) (arg.Maybe[T], *arg.Refusal) {
		var parsed T
		refusal := Expect(yamldoc.Scalar, at, v, allowed)
		if refusal == nil {
			refusal = arg.NumberSetter(&parsed, allowed, parse)(at, strings.TrimSpace(v.Text))
		}
		return arg.Some(parsed), refusal
	}
}

// InRange is a number of a range.
func InRange[T ~int](allowed arg.Range[T]) Parser[T] { return Number(allowed.String(), allowed.Parse) }

// Word is one of some words.
func Word[T ~string](allowed arg.Words[T]) Parser[T] {
	return func(at arg.Path, v *yamldoc.Value) (arg.Maybe[T], *arg.Refusal) {
		parsed, refusal := allowed.Parse(at, v.Text)
		return arg.Some(parsed), cmp.Or(Expect(yamldoc.Scalar, at, v, allowed.String()), refusal)
	}
}

// Text is a value as it was typed.
func Text(at arg.Path, v *yamldoc.Value) (arg.Maybe[string], *arg.Refusal) {
	return arg.Some(v.Text), Expect(yamldoc.Scalar, at, v, "one value")
}

// bools are in lower case. 1 and 0 are among them, as they are for Terraform.
var bools = map[string]bool{
	"true": true, "yes": true, "y": true, "on": true, "1": true,
	"false": false, "no": false, "n": false, "off": false, "0": false,
}

// Bool takes yes and no too.
func Bool(at arg.Path, v *yamldoc.Value) (arg.Maybe[bool], *arg.Refusal) {
	const allowed = "true or false"
	parsed, isBool := bools[strings.ToLower(strings.TrimSpace(v.Text))]
	return arg.Some(parsed), cmp.Or(Expect(yamldoc.Scalar, at, v, allowed), arg.Unless(isBool, at, v.Text, allowed))
}

// AtMost refuses a list or a mapping by its size, before any element is read.
func AtMost[T any](most int, noun string, parse Parser[T]) Parser[T] {
	return func(at arg.Path, v *yamldoc.Value) (arg.Maybe[T], *arg.Refusal) {
		if len(v.Entries) > most {
			return arg.Unknown[T](), &arg.Refusal{Argument: at, Reason: fmt.Sprintf(
				"%s has %s, but may have at most %d.", at, arg.Count(len(v.Entries), noun), most)}
		}
		return parse(at, v)
	}
}

// List stops at the first element that it refuses.
func List[E, T any](element Parser[E], assemble func(arg.Path, []arg.Maybe[E]) (arg.Maybe[T], *arg.Refusal)) Parser[T] {
	return func(at arg.Path, v *yamldoc.Value) (none arg.Maybe[T], refusal *arg.Refusal) {
		if refusal = Expect(yamldoc.List, at, v, "a list"); refusal != nil {
			return none, refusal
		}
		elements := make([]arg.Maybe[E], len(v.Entries))
		for i, e := range v.Entries {
			if elements[i], refusal = element(arg.Index(at, i), e.Value); refusal != nil {
				return none, refusal
			}
		}
		return assemble(at, elements)
	}
}

// Mapping has no more keys than a timetable may, whose checks take quadratic time.
func Mapping[E, T any](element Parser[E], assemble func(arg.Path, []string, []arg.Maybe[E]) (arg.Maybe[T], *arg.Refusal)) Parser[T] {
	return AtMost(timetable.MaxKeys, "key", func(at arg.Path, v *yamldoc.Value) (none arg.Maybe[T], refusal *arg.Refusal) {
		if refusal = Expect(yamldoc.Mapping, at, v, "a mapping"); refusal != nil {
			return none, refusal
		}
		keys, elements := make([]string, len(v.Entries)), make([]arg.Maybe[E], len(v.Entries))
		for i, e := range v.Entries {
			keys[i] = e.Key
			if elements[i], refusal = element(arg.Key(at, e.Key), e.Value); refusal != nil {
				return none, refusal
			}
		}
		return assemble(at, keys, elements)
	})
}

// OrNull is for the elements of a mapping in which null means unset.
func OrNull[T any](parse Parser[T]) Parser[T] {
	return func(at arg.Path, v *yamldoc.Value) (parsed arg.Maybe[T], refusal *arg.Refusal) {
		refusal = Into(&parsed, parse)(at, v)
		return parsed, refusal
	}
}

// Demand is a demand or a bound.
var Demand = Number(scaling.AllowedDemands, scaling.ParseDemand)
