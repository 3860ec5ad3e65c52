package demand

import (
	"maps"
	"slices"

	"github.com/dwcu/terraform-provider-dwcu/internal/traffic"
)

// DatedNeed is what one half hour of one date needs, at percentile 100.
type DatedNeed struct {
	At traffic.Minute
	CU float64
}

// DatedNeeds are in time order. A half hour in which nothing is sized for is left out.
func (l Loads) DatedNeeds() []DatedNeed {
	loads, largest := l.all, map[traffic.Minute]float64{}
	for i := 0; i < len(loads); {
		halfHour := loads[i].at - loads[i].at%slotMinutes
		rate := largest[halfHour]
		for ; i < len(loads) && loads[i].at/slotMinutes == halfHour/slotMinutes; i++ {
			rate = max(rate, loads[i].rate)
		}
		largest[halfHour] = rate
	}
	needs := make([]DatedNeed, 0, len(largest))
	for _, at := range slices.Sorted(maps.Keys(largest)) {
		needs = append(needs, DatedNeed{at, l.need(largest[at])})
	}
	return needs
}
