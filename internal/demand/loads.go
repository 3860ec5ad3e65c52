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

// Loads are all that is sized for, with the options by which it becomes CU.
type Loads struct {
	traffic.Options
	all  []load
	read traffic.Summary
}

// LoadsOf fails only with max_lag_minutes, for samples that are refused in a replay too.
func LoadsOf(read *traffic.Traffic, options traffic.Options) (Loads, *arg.Refusal) {
	l := Loads{Options: options, read: read.Summary}
	switch {
	case l.MaxLagMinutes != 0:
		runs, refusal := read.Runs()
		l.all = trailingMeans(runs, l.MaxLagMinutes-timetable.ScalingMinutes)
		return l, refusal
	case read.SeriesCount > 1:
		for _, span := range read.Spans() {
			if span.HasSample {
				l.all = append(l.all, load{span.From, span.Rate})
			}
		}
	default:
		l.all = make([]load, 0, read.SampleCount)
		for at, rate := range read.Samples {
			l.all = append(l.all, load{at, rate})
		}
	}
	return l, nil
}

// trailingMeans gives each covered minute the mean of the covered ones in the window that ends with it.
//
// A task that always handles that mean has moved each minute's traffic by the end of the window that begins with it.
func trailingMeans(runs []traffic.Run, window int) []load {
	covered := 0
	for _, run := range runs {
		covered += len(run.Rates)
	}
	loads := make([]load, 0, covered)
	for _, run := range runs {
		for i, rate := range run.Rates {
			loads = append(loads, load{run.From + traffic.Minute(i), rate})
		}
	}
	sum, oldest := newTreeSum(window), 0
	for i, l := range loads {
		for ; loads[oldest].at <= l.at-traffic.Minute(window); oldest++ {
			sum.set(oldest%window, 0)
		}
		sum.set(i%window, l.rate)
		loads[i].rate = sum.total() / float64(i+1-oldest)
	}
	return loads
}
