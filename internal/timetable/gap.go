package timetable

import (
	"fmt"
	"slices"
	"strings"

	"github.com/dwcu/terraform-provider-dwcu/internal/arg"
)

// firstCrowded is the first step that the next follows too soon, or -1.
func firstCrowded(places Timetable[int]) int {
	for i := range places {
		if places.Minutes(i) < MinGapMinutes {
			return i
		}
	}
	return -1
}

// refuseCrowded offers to move either key away from the other, where that leaves room before and after every moment.
func refuseCrowded(at arg.Path, texts []string, keys []key, crowded int) *arg.Refusal {
	places := place(keys)
	step, minutes := places[crowded], places.Minutes(crowded)
	first, second := step.Value, places[(crowded+1)%len(places)].Value
	if minutes == 0 {
		return refuseTwins(at, texts[first], texts[second], step.At)
	}
	var moves []string
	offer := func(i, by int) {
		moved := slices.Clone(keys)
		moved[i] = keys[i].shifted(by)
		// A key that lands on another's time would override it in silence.
		if after := place(moved); firstCrowded(after) < 0 && len(after) >= len(places) && !slices.Contains(keys, moved[i]) {
			moves = append(moves, fmt.Sprintf("%s to %q", arg.Quote(texts[i]), moved[i]))
		}
	}
	offer(first, minutes-MinGapMinutes)
	offer(second, MinGapMinutes-minutes)

	refusal := &arg.Refusal{Argument: arg.Key(at, texts[second]), Reason: fmt.Sprintf("%s has %s and %s, which are %s apart from %s, but triggers must be at least %d minutes apart.",
		at, arg.Quote(texts[first]), arg.Quote(texts[second]), arg.Count(minutes, "minute"), step.At, MinGapMinutes)}
	if moves == nil {
		return refusal.Hint("Moving one key is not enough. Spread the keys out, or keep fewer of them.")
	}
	return refusal.Hint("Move " + strings.Join(moves, ", or ") + ".")
}

// shifted moves a key by less than a day, and its days with it if it passes midnight.
func (k key) shifted(minutes int) key {
	const week, all = len(dayNames), 1<<len(dayNames) - 1
	later := k.minute + minutes + int(Week)
	by := later / int(Day) % week
	return key{(k.days<<by | k.days>>(week-by)) & all, later % int(Day)}
}

// String is a key that can be typed: "Mon,Tue 08:30".
func (k key) String() string {
	var names []string
	for day, name := range dayNames {
		if k.days.has(day) {
			names = append(names, name[:shortNameLength])
		}
	}
	return strings.TrimSpace(strings.Join(names, ",") + " " + Day.At(k.minute).String())
}
