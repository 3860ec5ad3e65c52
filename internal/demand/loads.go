package demand

import (
	"github.com/dwcu/terraform-provider-dwcu/internal/arg"
	"github.com/dwcu/terraform-provider-dwcu/internal/timetable"
	"github.com/dwcu/terraform-provider-dwcu/internal/traffic"
)

// load is traffic to size for, in the half hour that holds its minute.
type load struct {
	at   traffic.Minute
	rate float64
}

func (s sizer) loadsOf(read traffic.Traffic) (loads []load, refusal *arg.Refusal) {
	switch {
	case s.MaxLagMinutes != 0:
		runs, refusal := read.Runs()
		return trailingMeans(runs, s.MaxLagMinutes-timetable.ScalingMinutes), refusal
	case len(read.Series) > 1:
		for _, span := range read.Spans() {
			if span.HasSample {
				loads = append(loads, load{span.From, span.Rate})
			}
		}
	default:
		loads = make([]load, len(read.Series[0].Samples))
		for i, sample := range read.Series[0].Samples {
			loads[i] = load{traffic.MinuteOf(sample.Time), sample.Value}
		}
	}
	return loads, nil
}

// trailingMeans gives each covered minute the mean of the covered ones in the window that ends with it.
//
// A task that always handles that mean has moved each minute's traffic by the end of the window that begins with it.
func trailingMeans(runs []traffic.Run, window int) []load {
	var loads []load
	for _, run := range runs {
		for i, rate := range run.Rates {
			loads = append(loads, load{run.From + traffic.Minute(i), rate})
		}
	}
	sum, oldest := traffic.NewSum(window), 0
	for i, l := range loads {
		for ; loads[oldest].at <= l.at-traffic.Minute(window); oldest++ {
			sum.Set(oldest%window, 0)
		}
		sum.Set(i%window, l.rate)
		loads[i].rate = sum.Total() / float64(i+1-oldest)
	}
	return loads
}
