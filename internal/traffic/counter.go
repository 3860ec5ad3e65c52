package traffic

import (
	"fmt"

	"github.com/dwcu/terraform-provider-dwcu/internal/arg"
	"github.com/dwcu/terraform-provider-dwcu/internal/samples"
)

// risesPerReset is the fewest rises that make a running total, and that it has for each reset.
const risesPerReset = 20

// rises gives each sample of a running total its rise a second up to the next. Across a reset the rise is not known.
func (t Traffic) rises(totals []samples.Sample) []samples.Sample {
	rates := make([]samples.Sample, 0, len(totals))
	for i, next := range totals[1:] {
		if s := totals[i]; next.Value >= s.Value && !t.skips(s) && !t.skips(next) {
			rates = append(rates, samples.Sample{Time: s.Time, Value: (next.Value - s.Value) / next.Time.Sub(s.Time).Seconds()})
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

func refuseRunningTotal(series samples.Series) *arg.Refusal {
	which := ""
	if series.Name != "" {
		which = " in the series " + arg.Quote(series.Name)
	}
	return Refuse(fmt.Sprintf(
		"has values%s that rise as a running total does, from %s at %s on. If they are one, set %s to true, and give %s by the second. If they are a rate, set %s to false.",
		which, arg.ShowFloat(series.Samples[0].Value), MinuteOf(series.Samples[0].Time), KeyCounter, KeyPerCU, KeyCounter))
}
