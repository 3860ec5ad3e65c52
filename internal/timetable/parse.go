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
	places, refusal := place(at, keys)
	if refusal != nil {
		return arg.Unknown[Timetable[T]](), refusal
	}
	return arg.Map(arg.All(values), func(known []T) Timetable[T] {
		t := make(Timetable[T], len(places))
		for i, step := range places {
			t[i] = Step[T]{step.At, known[step.Value]}
		}
		return t
	}), nil
}

// place returns the index of the key for each moment.
func place(at arg.Path, texts []string) (Timetable[int], *arg.Refusal) {
	if len(texts) == 0 {
		return nil, arg.MustBe(at, "empty", `a map with at least one time, such as { "08:00" = 20 }`)
	}
	keys, cycle, overridden := make([]key, len(texts)), Day, map[int]days{}
	for i, text := range texts {
		var ok bool
		if keys[i], ok = parseKey(text); !ok {
			return nil, refuseKey(at, text)
		}
		if k := keys[i]; k.days != 0 {
			cycle, overridden[k.minute] = Week, overridden[k.minute]|k.days
		} else if twin := slices.Index(keys[:i], k); twin >= 0 {
			// Even where other keys override both.
			return nil, refuseGap(at, texts[twin], text, Day.At(k.minute), 0)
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
	for i, step := range places {
		if next := places[(i+1)%len(places)]; places.Minutes(i) < MinGapMinutes {
			return nil, refuseGap(at, texts[step.Value], texts[next.Value], step.At, places.Minutes(i))
		}
	}
	return places, nil
}

func refuseKey(at arg.Path, text string) *arg.Refusal {
	refusal := &arg.Refusal{Argument: arg.Key(at, text), Reason: fmt.Sprintf("%s has the key %s, but a key must be %s.", at, arg.Quote(text), AllowedKeys)}
	if strings.Contains(text, "24:00") {
		return refusal.Hint(`Midnight is "00:00" of the next day.`)
	}
	return refusal
}

func refuseGap(at arg.Path, first, second string, from Moment, minutes int) *arg.Refusal {
	problem := fmt.Sprintf("both stand for %s. Keep one of them", from)
	if minutes > 0 {
		problem = fmt.Sprintf("are %s apart from %s, but triggers must be at least %d minutes apart", arg.Count(minutes, "minute"), from, MinGapMinutes)
	}
	return &arg.Refusal{Argument: arg.Key(at, second), Reason: fmt.Sprintf("%s has %s and %s, which %s.", at, arg.Quote(first), arg.Quote(second), problem)}
}
