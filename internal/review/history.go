package review

import (
	"slices"

	"github.com/dwcu/terraform-provider-dwcu/internal/arg"
	"github.com/dwcu/terraform-provider-dwcu/internal/samples"
	"github.com/dwcu/terraform-provider-dwcu/internal/timetable"
	"github.com/dwcu/terraform-provider-dwcu/internal/traffic"
)

// busyDivisor is an assumption: a date is busy if it has over a hundredth of the busiest date's traffic.
// On any other date, the task or its metric may have stopped.
const busyDivisor = 100

// history is the traffic of an export, without its skipped dates. No option that only sizes changes it, so trials share it.
type history struct {
	export samples.Export
	read   *traffic.Traffic
	runs   []traffic.Run
	// dates are those with a covered minute, in order.
	dates []coveredDate
	parts []part
}

type coveredDate struct {
	traffic.Date
	minutes int
	amount  float64
	isBusy  bool
}

// isMoreThanAnEdge is false for a date that may only hold the last sample of the date before.
func (d coveredDate) isMoreThanAnEdge() bool { return d.minutes > int(traffic.LongestHold) }

func historyOf(export samples.Export, options traffic.Options) (*history, error) {
	read, refusal := traffic.Of(export, options)
	if refusal != nil {
		return nil, refusal
	}
	runs, refusal := read.Runs()
	if refusal != nil {
		return nil, refusal
	}
	dates := datesOf(read.Spans())
	return &history{export, read, runs, dates, partsOf(export, options, dates)}, nil
}

func datesOf(spans []traffic.Span) (dates []coveredDate) {
	busiest := 0.0
	for _, span := range spans {
		for from := span.From; from < span.To; {
			if dates == nil || dates[len(dates)-1].Date != from.Date() {
				dates = append(dates, coveredDate{Date: from.Date()})
			}
			today, minutes := &dates[len(dates)-1], min(int(span.To-from), int(timetable.Day)-from.In(timetable.Day))
			today.minutes += minutes
			today.amount += span.Rate * float64(minutes)
			busiest, from = max(busiest, today.amount), from+traffic.Minute(minutes)
		}
	}
	for i, date := range dates {
		dates[i].isBusy = isAbove(date.amount, busiest/busyDivisor)
	}
	return dates
}

// isAbove lets sums that differ only by rounding count as equal.
func isAbove(a, b float64) bool { return a > b*(1+arg.Tolerance) }

// firstOfTheLast gives the earliest of the last so many dates with samples.
func (h *history) firstOfTheLast(count int) (date traffic.Date) {
	for _, span := range slices.Backward(h.read.Spans()) {
		if count > 0 && span.HasSample && span.From.Date() != date {
			date, count = span.From.Date(), count-1
		}
	}
	return date
}
