// Package timetabletest makes timetables for tests.
package timetabletest

import (
	"maps"
	"slices"
	"testing"

	"github.com/dwcu/terraform-provider-dwcu/internal/arg"
	"github.com/dwcu/terraform-provider-dwcu/internal/timetable"
)

// Read reads a map as a user would write it.
func Read[T any](given map[string]float64, convert func(float64) T) (arg.Maybe[timetable.Timetable[T]], *arg.Refusal) {
	keys := slices.Sorted(maps.Keys(given))
	values := make([]arg.Maybe[T], len(keys))
	for i, key := range keys {
		values[i] = arg.Some(convert(given[key]))
	}
	return timetable.Parse(arg.Name("x"), keys, values)
}

// Must is Read for a map that is accepted.
func Must[T any](tb testing.TB, given map[string]float64, convert func(float64) T) timetable.Timetable[T] {
	tb.Helper()
	read, refusal := Read(given, convert)
	if refusal != nil {
		tb.Fatal(refusal)
	}
	return read.Value()
}
