// Package schedule finds the cheapest daily scaling plan whose every step is valid.
package schedule

import (
	"cmp"
	"fmt"
	"slices"
	"time"

	"github.com/dwcu/terraform-provider-dwcu/internal/arg"
	"github.com/dwcu/terraform-provider-dwcu/internal/scaling"
)

// TimeOfDay is a number of minutes after midnight.
type TimeOfDay int

const (
	minutesPerHour = 60
	minutesPerDay  = 24 * minutesPerHour

	// MinGapMinutes is the least time that the vendor allows between two triggers.
	// Assumption: it holds across midnight too.
	MinGapMinutes = 30

	// AllowedTimes is what ParseTime accepts.
	AllowedTimes = "a time of day as H:MM or HH:MM, from 0:00 to 23:59"
)

// ParseTime reads "8:00" or "08:00".
func ParseTime(text string) (TimeOfDay, bool) {
	parsed, err := time.Parse("15:04", text)
	return TimeOfDay(parsed.Hour()*minutesPerHour + parsed.Minute()), err == nil
}

func (t TimeOfDay) String() string {
	return fmt.Sprintf("%02d:%02d", t/minutesPerHour, t%minutesPerHour)
}

// Entry is an element of the demand, as the user wrote it.
type Entry struct {
	Time   string
	Demand arg.Maybe[scaling.Amount]
}

// Period is a part of the day with one demand.
type Period struct {
	At      TimeOfDay
	Minutes int
	Demand  scaling.Amount
}

// Day is one period or more, in time order. The last runs on past midnight.
type Day []Period

type trigger struct {
	Entry
	at TimeOfDay
}

// NewDay checks the times even while a demand is unknown, and the day with it.
func NewDay(name arg.Path, entries []Entry) (arg.Maybe[Day], *arg.Refusal) {
	pending := arg.Unknown[Day]()
	triggers, refusal := parseTriggers(name, entries)
	if refusal != nil {
		return pending, refusal
	}
	day, complete := make(Day, len(triggers)), true
	for i, current := range triggers {
		next := triggers[(i+1)%len(triggers)]
		minutes := int(next.at - current.at)
		if i == len(triggers)-1 {
			minutes += minutesPerDay
		}
		if minutes < MinGapMinutes {
			return pending, tooClose(name, current, next, minutes)
		}
		demand, known := current.Demand.Get()
		day[i], complete = Period{At: current.at, Minutes: minutes, Demand: demand}, complete && known
	}
	if !complete {
		return pending, nil
	}
	return arg.Some(day), nil
}

func parseTriggers(name arg.Path, entries []Entry) ([]trigger, *arg.Refusal) {
	if len(entries) == 0 {
		return nil, arg.MustBe(name, "empty", `a map with at least one time, such as { "08:00" = 20 }`)
	}
	triggers := make([]trigger, len(entries))
	for i, entry := range entries {
		at, ok := ParseTime(entry.Time)
		if !ok {
			refusal := &arg.Refusal{Argument: name, Reason: fmt.Sprintf("%s has the key %s, but a key must be %s.", name, arg.Quote(entry.Time), AllowedTimes)}
			if entry.Time == "24:00" {
				refusal = refusal.Hint(`Midnight is "00:00".`)
			}
			return nil, refusal
		}
		triggers[i] = trigger{Entry: entry, at: at}
	}
	slices.SortStableFunc(triggers, func(a, b trigger) int { return cmp.Compare(a.at, b.at) })
	return triggers, nil
}

func tooClose(name arg.Path, first, second trigger, minutes int) *arg.Refusal {
	if minutes == 0 {
		return &arg.Refusal{Argument: name, Reason: fmt.Sprintf("%s has %q and %q, which are the same time. Keep one of them.", name, first.Time, second.Time)}
	}
	apart := arg.Count(minutes, "minute") + " apart"
	if second.at < first.at {
		apart += " across midnight"
	}
	return &arg.Refusal{Argument: name, Reason: fmt.Sprintf(
		"%s has %q and %q, which are %s, but triggers must be at least %d minutes apart. Remove one, or move them apart.",
		name, first.Time, second.Time, apart, MinGapMinutes)}
}

// peak is the period with the highest demand, the earliest if several have it.
func (d Day) peak() Period {
	return slices.MaxFunc(d, func(a, b Period) int { return cmp.Compare(a.Demand.Float(), b.Demand.Float()) })
}

// needs are the distinct demands, rounded up to a CU on sale, in ascending order.
func (d Day) needs() []scaling.CU {
	needs := make([]scaling.CU, len(d))
	for i, period := range d {
		needs[i] = period.Demand.Ceil()
	}
	slices.Sort(needs)
	return slices.Compact(needs)
}
