package traffic

import (
	"fmt"
	"math"

	"github.com/dwcu/terraform-provider-dwcu/internal/arg"
)

// maxSpanDays bounds what is worked through minute by minute.
const maxSpanDays = 800

// Run is covered minutes that follow each other, with the traffic of each.
type Run struct {
	From  Minute
	Rates []float64
}

// Runs refuses samples that span too long, or are too far apart to tell a lag from.
func (t *Traffic) Runs() ([]Run, *arg.Refusal) { return t.runs() }

func (t *Traffic) spread() ([]Run, *arg.Refusal) {
	if t.Last-t.First > maxSpanDays*minutesPerDay {
		return nil, Refuse(fmt.Sprintf(
			"runs from %s to %s, but a lag is worked out over at most %d days. Export fewer days, or leave some out with %s.",
			t.First, t.Last, maxSpanDays, KeySkipDates))
	}
	if step := t.added().spacing; step > LongestHold {
		return nil, Refuse(fmt.Sprintf(
			"has a sample every %d minutes, but a lag is worked out only from a sample at least every %d. Export shorter intervals.",
			step, LongestHold))
	}

	spans, covered := t.Spans(), Minute(0)
	for _, span := range spans {
		if math.IsInf(span.Rate, 0) {
			return nil, Refuse(fmt.Sprintf("has traffic at %s that is too large to count. Correct the values.", span.From))
		}
		covered += span.To - span.From
	}
	var runs []Run
	rates, start := make([]float64, 0, covered), 0
	for i, span := range spans {
		if i == 0 || spans[i-1].To < span.From {
			runs, start = append(runs, Run{From: span.From}), len(rates)
		}
		for range span.To - span.From {
			rates = append(rates, span.Rate)
		}
		runs[len(runs)-1].Rates = rates[start:]
	}
	return runs, nil
}
