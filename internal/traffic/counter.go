package traffic

import (
	"fmt"

	"github.com/dwcu/terraform-provider-dwcu/internal/arg"
	"github.com/dwcu/terraform-provider-dwcu/internal/samples"
)

// risesPerReset is the fewest rises that make a running total, and that it has for each reset.
const risesPerReset = 20

// withoutStrays drops, in place, each sample that is below the one before it while the next is back at or above that one.
// It is a bad reading, and no reset: the way back would count as traffic.
func withoutStrays(totals []samples.Sample) []samples.Sample {
	kept := totals[:1]
	for i := 1; i < len(totals); i++ {
		if before := kept[len(kept)-1].Value; totals[i].Value >= before || i == len(totals)-1 || totals[i+1].Value < before {
			kept = append(kept, totals[i])
		}
	}
	return kept
}

// rises gives each sample of a running total, in place, its rise a second up to the next. Across a reset the rise is not known.
func rises(
	totals []samples.Sample, isSkipped func(samples.Sample) bool, mayHideAnHour func(from, to samples.Instant) bool,
) []samples.Sample {
	rates := totals[:0]
	for i, next := range totals[1:] {
		if s := totals[i]; next.Value >= s.Value && !isSkipped(s) && !isSkipped(next) && !mayHideAnHour(s.Time, next.Time) {
			rates = append(rates, samples.Sample{Time: s.Time, Value: (next.Value - s.Value) / next.Time.Sub(s.Time)})
		}
	}
	return rates
}

func looksLikeARunningTotal(series []samples.Sample) bool {
	rises, resets := 0, 0
	for i := 1; i < len(series); i++ {
		switch was, is := series[i-1].Value, series[i].Value; {
		case is > was:
			rises++
		case is < was/2:
			resets++
		case is < was:
			return false
		}
	}
	return rises >= risesPerReset*max(1, resets)
}

func refuseRunningTotal(name string, first float64, at Minute) *arg.Refusal {
	which := ""
	if name != "" {
		which = " in the series " + arg.Quote(name)
	}
	return Refuse(fmt.Sprintf(
		"has values%s that rise as a running total does, from %s at %s on. "+
			"If they are a running total, set %s to true, and give %s per second. If they are a rate, set %s to false.",
		which, arg.ShowFloat(first), at, KeyCounter, KeyPerCU, KeyCounter))
}
