package demand

import (
	"cmp"
	"maps"
	"slices"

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

// unusualDates lists the largest first.
func (s sizer) unusualDates(loads []load) []UnusualDate {
	largest := map[traffic.Minute]float64{}
	for i := 0; i < len(loads); {
		halfHour := loads[i].at - loads[i].at%slotMinutes
		rate := largest[halfHour]
		for ; i < len(loads) && loads[i].at/slotMinutes == halfHour/slotMinutes; i++ {
			rate = max(rate, loads[i].rate)
		}
		largest[halfHour] = rate
	}
	halfHours, needs := slices.Sorted(maps.Keys(largest)), map[int][]float64{}
	for _, at := range halfHours {
		needs[at.In(s.Cycle)] = append(needs[at.In(s.Cycle)], s.need(largest[at]))
	}
	usual, usualSum := map[int]float64{}, 0.0
	for _, moment := range slices.Sorted(maps.Keys(needs)) {
		usual[moment] = traffic.LowerMedian(needs[moment])
		usualSum += usual[moment]
	}
	extras := map[traffic.Date]float64{}
	for _, at := range halfHours {
		extras[at.Date()] += max(0, s.need(largest[at])-usual[at.In(s.Cycle)]) * slotMinutes / timetable.MinutesPerHour
	}

	const hoursPerDay = float64(timetable.Day / timetable.MinutesPerHour)
	var unusual []UnusualDate
	medianExtra := traffic.LowerMedian(slices.Collect(maps.Values(extras)))
	for date, extra := range extras {
		if 100*extra*float64(len(usual)) >= unusualPercent*hoursPerDay*usualSum && extra >= unusualFactor*medianExtra {
			unusual = append(unusual, UnusualDate{date, extra})
		}
	}
	slices.SortFunc(unusual, func(a, b UnusualDate) int {
		return cmp.Or(cmp.Compare(b.ExtraCUHours, a.ExtraCUHours), cmp.Compare(a.Date, b.Date))
	})
	return unusual[:min(len(unusual), mostUnusualDates)]
}
