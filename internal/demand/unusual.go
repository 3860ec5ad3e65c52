package demand

import (
	"cmp"
	"maps"
	"slices"

	"github.com/dwcu/terraform-provider-dwcu/internal/arg"
	"github.com/dwcu/terraform-provider-dwcu/internal/timetable"
	"github.com/dwcu/terraform-provider-dwcu/internal/traffic"
)

// These thresholds are ours. A date is unusual if its extra is that share of a usual day, and that many times the median extra.
const (
	unusualPercent   = 5
	unusualFactor    = 3
	mostUnusualDates = 5
)

// UnusualDate is one that needed much more than the others, such as that of a sale.
type UnusualDate struct {
	Date         traffic.Date
	ExtraCUHours float64
}

// UnusualDates has the largest first.
type UnusualDates []UnusualDate

// Listed are the few that users are told of.
func (u UnusualDates) Listed() UnusualDates { return u[:min(len(u), mostUnusualDates)] }

// UnusualDates gives them all.
func (l Loads) UnusualDates() (unusual UnusualDates) {
	extras, usualDay := l.extraCUHours()
	medianExtra := traffic.LowerMedian(slices.Collect(maps.Values(extras)))
	// A busy Saturday is no one-off.
	recurs := func(date traffic.Date) bool {
		for other, extra := range extras {
			if other != date && other.IsSameWeekday(date) && 2*extra >= extras[date] {
				return true
			}
		}
		return false
	}
	for date, extra := range extras {
		if 100*extra >= unusualPercent*usualDay*(1-arg.Tolerance) && extra >= unusualFactor*medianExtra && !recurs(date) {
			unusual = append(unusual, UnusualDate{date, extra})
		}
	}
	slices.SortFunc(unusual, func(a, b UnusualDate) int {
		return cmp.Or(cmp.Compare(b.ExtraCUHours, a.ExtraCUHours), cmp.Compare(a.Date, b.Date))
	})
	return unusual
}

// extraCUHours gives what each date needs above the usual, and what a usual day needs.
func (l Loads) extraCUHours() (extras map[traffic.Date]float64, usualDay float64) {
	dated, needs := l.DatedNeeds(), map[int][]float64{}
	for _, d := range dated {
		needs[d.At.In(l.Cycle)] = append(needs[d.At.In(l.Cycle)], d.CU)
	}
	usual, usualSum := map[int]float64{}, 0.0
	for _, moment := range slices.Sorted(maps.Keys(needs)) {
		usual[moment] = traffic.LowerMedian(needs[moment])
		usualSum += usual[moment]
	}
	extras = map[traffic.Date]float64{}
	for _, d := range dated {
		extras[d.At.Date()] += max(0, d.CU-usual[d.At.In(l.Cycle)]) * slotMinutes / timetable.MinutesPerHour
	}
	const hoursPerDay = float64(timetable.Day / timetable.MinutesPerHour)
	return extras, hoursPerDay * usualSum / float64(len(usual))
}
