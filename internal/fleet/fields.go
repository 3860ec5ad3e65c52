package fleet

import (
	"cmp"
	"fmt"
	"math/big"
	"strings"

	"github.com/dwcu/terraform-provider-dwcu/internal/arg"
	"github.com/dwcu/terraform-provider-dwcu/internal/fleet/yamldoc"
	"github.com/dwcu/terraform-provider-dwcu/internal/timetable"
)

// The keys of the file and of a job that no other package names.
const (
	keyJobColumn arg.Name = "job_column"
	keyEncoding  arg.Name = "encoding"
	keyDefaults  arg.Name = "defaults"
	keyJobs      arg.Name = "jobs"
	keyStartedOn arg.Name = "started_on"
	keyOptions   arg.Name = "sample_options"
)

// mostFaults is how many faults of a file are told.
const mostFaults = 10

// field reads one value of the file into its place. A null value makes the place unset.
type field func(at arg.Path, v *yamldoc.Value) *arg.Refusal

// parser reads a value that is not null.
type parser[T any] func(at arg.Path, v *yamldoc.Value) (arg.Maybe[T], *arg.Refusal)

// into leaves a refused value unknown, so that the rules which depend on it add no second fault.
func into[T any](place *arg.Maybe[T], parse parser[T]) field {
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

func expect(kind yamldoc.Kind, at arg.Path, v *yamldoc.Value, allowed string) *arg.Refusal {
	if v.Kind == kind {
		return nil
	}
	shown := [...]string{yamldoc.Null: "null", yamldoc.Scalar: arg.Quote(v.Text), yamldoc.List: "a list", yamldoc.Mapping: "a mapping"}
	return arg.MustBe(at, shown[v.Kind], allowed)
}

func number[T any](allowed string, parse func(arg.Path, *big.Float) (T, *arg.Refusal)) parser[T] {
	return func(at arg.Path, v *yamldoc.Value) (arg.Maybe[T], *arg.Refusal) {
		var parsed T
		refusal := expect(yamldoc.Scalar, at, v, allowed)
		if refusal == nil {
			refusal = arg.NumberSetter(&parsed, allowed, parse)(at, strings.TrimSpace(v.Text))
		}
		return arg.Some(parsed), refusal
	}
}

func inRange[T ~int](allowed arg.Range[T]) parser[T] { return number(allowed.String(), allowed.Parse) }

func word[T ~string](allowed arg.Words[T]) parser[T] {
	return func(at arg.Path, v *yamldoc.Value) (arg.Maybe[T], *arg.Refusal) {
		parsed, refusal := allowed.Parse(at, v.Text)
		return arg.Some(parsed), cmp.Or(expect(yamldoc.Scalar, at, v, allowed.String()), refusal)
	}
}

func text(at arg.Path, v *yamldoc.Value) (arg.Maybe[string], *arg.Refusal) {
	return arg.Some(v.Text), expect(yamldoc.Scalar, at, v, "one value")
}

// bools are in lower case. 1 and 0 are among them, as they are for Terraform.
var bools = map[string]bool{
	"true": true, "yes": true, "y": true, "on": true, "1": true,
	"false": false, "no": false, "n": false, "off": false, "0": false,
}

func boolean(at arg.Path, v *yamldoc.Value) (arg.Maybe[bool], *arg.Refusal) {
	const allowed = "true or false"
	parsed, isBool := bools[strings.ToLower(strings.TrimSpace(v.Text))]
	return arg.Some(parsed), cmp.Or(expect(yamldoc.Scalar, at, v, allowed), arg.Unless(isBool, at, v.Text, allowed))
}

// atMost refuses a list or a mapping by its size, before any element is read.
func atMost[T any](most int, noun string, parse parser[T]) parser[T] {
	return func(at arg.Path, v *yamldoc.Value) (arg.Maybe[T], *arg.Refusal) {
		if len(v.Entries) > most {
			return arg.Unknown[T](), &arg.Refusal{Argument: at, Reason: fmt.Sprintf(
				"%s has %s, but may have at most %d.", at, arg.Count(len(v.Entries), noun), most)}
		}
		return parse(at, v)
	}
}

func list[E, T any](element parser[E], assemble func(arg.Path, []arg.Maybe[E]) (arg.Maybe[T], *arg.Refusal)) parser[T] {
	return func(at arg.Path, v *yamldoc.Value) (none arg.Maybe[T], refusal *arg.Refusal) {
		if refusal = expect(yamldoc.List, at, v, "a list"); refusal != nil {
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

// mapping has no more keys than a timetable may, whose checks take quadratic time.
func mapping[E, T any](element parser[E], assemble func(arg.Path, []string, []arg.Maybe[E]) (arg.Maybe[T], *arg.Refusal)) parser[T] {
	return atMost(timetable.MaxKeys, "key", func(at arg.Path, v *yamldoc.Value) (none arg.Maybe[T], refusal *arg.Refusal) {
		if refusal = expect(yamldoc.Mapping, at, v, "a mapping"); refusal != nil {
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

// orNull is for the elements of a mapping in which null means unset.
func orNull[T any](parse parser[T]) parser[T] {
	return func(at arg.Path, v *yamldoc.Value) (parsed arg.Maybe[T], refusal *arg.Refusal) {
		refusal = into(&parsed, parse)(at, v)
		return parsed, refusal
	}
}

func refuseKey(key string, allowed []arg.Name) *arg.Refusal {
	return &arg.Refusal{Argument: arg.Name(key), Reason: fmt.Sprintf(
		"The key %s is not known. The keys are %s.", arg.Quote(key), arg.Join(allowed, "and"))}
}
