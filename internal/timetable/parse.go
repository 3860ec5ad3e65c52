package timetable

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/dwcu/terraform-provider-dwcu/internal/arg"
)

// MaxKeys are every half hour of a week, and as many again without a day as they can override.
const MaxKeys = int(Week+Day) / MinGapMinutes

// Parse reads a map from keys to values. It checks the keys even while a value is unknown.
func Parse[T any](at arg.Path, keys []string, values []arg.Maybe[T]) (arg.Maybe[Timetable[T]], *arg.Refusal) {
	written, refusal := parseKeys(at, keys)
	if refusal != nil {
		return arg.Unknown[Timetable[T]](), refusal
	}
	places := place(written)
	if crowded := firstCrowded(places); crowded >= 0 {
		return arg.Unknown[Timetable[T]](), refuseCrowded(at, keys, written, crowded)
	}
	return arg.Map(arg.All(values), func(known []T) Timetable[T] {
		t := make(Timetable[T], len(places))
		for i, step := range places {
			t[i] = Step[T]{step.At, known[step.Value]}
		}
		return t
	}), nil
}

func parseKeys(at arg.Path, texts []string) ([]key, *arg.Refusal) {
	if len(texts) == 0 {
		return nil, arg.MustBe(at, "empty", `a map with at least one time, such as { "08:00" = 20 }`)
	}
	keys := make([]key, len(texts))
	for i, text := range texts {
		var ok bool
		if keys[i], ok = parseKey(text); !ok {
			return nil, refuseKey(at, text)
		}
		// Even where keys with days override both.
		if twin := slices.Index(keys[:i], keys[i]); twin >= 0 && keys[i].days == 0 {
			return nil, refuseTwins(at, texts[twin], text, Day.At(keys[i].minute))
		}
	}
	return keys, nil
}

// place returns the index of the key for each moment.
func place(keys []key) Timetable[int] {
	cycle, overridden := Day, map[int]days{}
	for _, k := range keys {
		if k.days != 0 {
			cycle, overridden[k.minute] = Week, overridden[k.minute]|k.days
		}
	}
	var places Timetable[int]
	for i, k := range keys {
		for day := range cycle.Days() {
			if k.days.has(day) || k.days == 0 && !overridden[k.minute].has(day) {
				places = append(places, Step[int]{cycle.At(day*int(Day) + k.minute), i})
			}
		}
	}
	slices.SortStableFunc(places, func(a, b Step[int]) int { return cmp.Compare(a.At.Minute, b.At.Minute) })
	return places
}

func refuseKey(at arg.Path, text string) *arg.Refusal {
	refusal := &arg.Refusal{Argument: arg.Key(at, text), Reason: fmt.Sprintf("%s has the key %s, but a key must be %s.", at, arg.Quote(text), AllowedKeys)}
	if strings.Contains(text, "24:00") {
		return refusal.Hint(`Midnight is "00:00" of the next day.`)
	}
	return refusal
}

func refuseTwins(at arg.Path, first, second string, both Moment) *arg.Refusal {
	return &arg.Refusal{Argument: arg.Key(at, second), Reason: fmt.Sprintf("%s has %s and %s, which both stand for %s. Keep one of them.", at, arg.Quote(first), arg.Quote(second), both)}
}
