package arg

import (
	"fmt"
	"maps"
	"math/big"
	"slices"
	"strconv"
	"strings"
)

// Setter stores the text of one key in a map of strings.
type Setter func(at Path, text string) *Refusal

// Setters are the keys that such a map may have.
type Setters map[string]Setter

// Keys are sorted.
func (s Setters) Keys() []string { return slices.Sorted(maps.Keys(s)) }

// Apply checks the keys, and stores the values that are known. A null value is unset.
func (s Setters) Apply(at Path, keys []string, texts []Maybe[string]) *Refusal {
	for i, key := range keys {
		set, exists := s[key]
		if !exists {
			return &Refusal{Argument: Key(at, key), Reason: fmt.Sprintf("%s has the key %s, but may have only %s.", at, Quote(key), Join(s.Keys(), "and"))}
		}
		if text, isSet := texts[i].Get(); isSet {
			if refusal := set(Key(at, key), strings.TrimSpace(text)); refusal != nil {
				return refusal
			}
		}
	}
	return nil
}

// Unless refuses a text that is not ok.
func Unless(ok bool, at Path, text, allowed string) *Refusal {
	if ok {
		return nil
	}
	return MustBe(at, Quote(text), allowed)
}

// numberIn reads a number as Terraform writes it into a map of strings, or as a stored jobs file may have it: 2_500 or 0x10.
func numberIn(text string) (float64, bool) {
	if x, err := strconv.ParseFloat(text, 64); err == nil {
		return x, strings.Trim(text, "0123456789_.eE+-") == ""
	}
	whole, err := strconv.ParseInt(text, 0, 64)
	return float64(whole), err == nil
}

// FloatSetter takes a number that fits.
func FloatSetter(into *float64, allowed string, fits func(float64) bool) Setter {
	return func(at Path, text string) *Refusal {
		var ok bool
		*into, ok = numberIn(text)
		return Unless(ok && fits(*into), at, text, allowed)
	}
}

// NumberSetter takes a number by the rule of the attribute that has the same meaning.
func NumberSetter[T any](into *T, allowed string, parse func(Path, *big.Float) (T, *Refusal)) Setter {
	return func(at Path, text string) (refusal *Refusal) {
		x, ok := numberIn(text)
		if !ok {
			return MustBe(at, Quote(text), allowed)
		}
		*into, refusal = parse(at, big.NewFloat(x))
		return refusal
	}
}

// RangeSetter takes a number of a range.
func RangeSetter[T ~int](into *T, allowed Range[T]) Setter {
	return NumberSetter(into, allowed.String(), allowed.Parse)
}

// WordSetter takes one of the words.
func WordSetter[T ~string](into *T, words ...T) Setter {
	return func(at Path, text string) (refusal *Refusal) {
		*into, refusal = Words[T]{All: words}.Parse(at, text)
		return refusal
	}
}

// ChoiceSetter takes a word that stands for a value.
func ChoiceSetter[T any](into *T, byWord map[string]T) Setter {
	return func(at Path, text string) *Refusal {
		chosen, refusal := Words[string]{All: slices.Sorted(maps.Keys(byWord))}.Parse(at, text)
		*into = byWord[chosen]
		return refusal
	}
}
