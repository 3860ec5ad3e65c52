// Package timetable reads, spells and draws values that change at set moments of a day or a week.
package timetable

import (
	"fmt"

	"github.com/dwcu/terraform-provider-dwcu/internal/scaling"
)

// Cycle is how often a timetable repeats, in minutes.
type Cycle int

const (
	// MinutesPerHour saves the reader a bare 60.
	MinutesPerHour = 60
	// Day begins at 00:00.
	Day Cycle = 24 * MinutesPerHour
	// Week begins on Monday at 00:00. Assumption: the console takes a weekly plan.
	Week = 7 * Day

	// MinGapMinutes is the least time that the vendor allows between two triggers.
	// Assumption: it holds across the end of the cycle too.
	MinGapMinutes = 30
	// ScalingMinutes is the longest that the vendor says a scaling can pause a task.
	ScalingMinutes = 3
)

var dayNames = [...]string{"Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday"}

const shortNameLength = 3

func (c Cycle) String() string {
	if c == Week {
		return "week"
	}
	return "day"
}

// Days is 1 or 7.
func (c Cycle) Days() int { return int(c / Day) }

// At is the moment that many minutes into the cycle, going round if need be.
func (c Cycle) At(minute int) Moment { return Moment{c, minute % int(c)} }

// PerDay turns a cycle's half-CU minutes into the CU-hours of a mean day.
func (c Cycle) PerDay(cost int) scaling.Fraction {
	return scaling.Fraction{Numerator: cost, Denominator: int(scaling.OneCU) * MinutesPerHour * c.Days()}
}

// Moment is a minute of a cycle.
type Moment struct {
	Cycle  Cycle
	Minute int
}

// String is "08:00", or "Mon 08:00" in a week.
func (m Moment) String() string {
	clock := fmt.Sprintf("%02d:%02d", m.Minute%int(Day)/MinutesPerHour, m.Minute%MinutesPerHour)
	if m.Cycle == Week {
		return dayNames[m.Minute/int(Day)][:shortNameLength] + " " + clock
	}
	return clock
}

// Step is a value that holds from a moment on.
type Step[T any] struct {
	At    Moment
	Value T
}

// Timetable is one step or more, in time order. The last runs on until the first.
type Timetable[T any] []Step[T]

// Cycle is that of every moment.
func (t Timetable[T]) Cycle() Cycle { return t[0].At.Cycle }

// Minutes is how long a step lasts.
func (t Timetable[T]) Minutes(step int) int {
	if step == len(t)-1 {
		return t[0].At.Minute + int(t.Cycle()) - t[step].At.Minute
	}
	return t[step+1].At.Minute - t[step].At.Minute
}

// Before is the value that a step takes over from.
func (t Timetable[T]) Before(step int) T { return t[(step+len(t)-1)%len(t)].Value }

// Values are in time order.
func (t Timetable[T]) Values() []T {
	values := make([]T, len(t))
	for i, step := range t {
		values[i] = step.Value
	}
	return values
}

// ByKey is the timetable as users write it. One that never changes has no need of a day.
func (t Timetable[T]) ByKey() map[string]T {
	if len(t) == 1 {
		return map[string]T{Day.At(0).String(): t[0].Value}
	}
	values := make(map[string]T, len(t))
	for _, step := range t {
		values[step.At.String()] = step.Value
	}
	return values
}

// Changes leaves out the steps that change nothing. If none is left, it has one at the start of the cycle.
func Changes[T comparable](t Timetable[T]) Timetable[T] {
	var changes Timetable[T]
	for i, step := range t {
		if step.Value != t.Before(i) {
			changes = append(changes, step)
		}
	}
	if changes == nil {
		return Timetable[T]{{t.Cycle().At(0), t[0].Value}}
	}
	return changes
}

// Map converts each value.
func Map[T, U any](t Timetable[T], convert func(T) U) Timetable[U] {
	converted := make(Timetable[U], len(t))
	for i, step := range t {
		converted[i] = Step[U]{step.At, convert(step.Value)}
	}
	return converted
}

// Evenly spreads values over a cycle, from its start.
func Evenly[T any](cycle Cycle, values []T) Timetable[T] {
	t := make(Timetable[T], len(values))
	for i, value := range values {
		t[i] = Step[T]{cycle.At(i * int(cycle) / len(values)), value}
	}
	return t
}
