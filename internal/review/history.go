package review

import (
	"slices"
	"sync"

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

func historyOf(export samples.Export, options traffic.Options) (*history, *arg.Refusal) {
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

// partCount is an assumption: a part of a month is then about a week.
const partCount = 4

// part is some dates that follow each other.
type part struct {
	isLast bool
	// rest is the traffic of all other dates, and own is that of the part alone. Either is nil if it has no sample that can be used.
	rest func() *traffic.Traffic
	own  func() []traffic.Run
}

func partsOf(export samples.Export, options traffic.Options, dates []coveredDate) []part {
	// The whole export was accepted as a rate, so a few dates of it must not be refused as a running total.
	options.Counter = arg.Some(options.Counter.Value())
	skipping := func(skips func(place int) bool) *traffic.Traffic {
		var skipped []traffic.Date
		for i, date := range dates {
			if skips(partCount * i / len(dates)) {
				skipped = append(skipped, date.Date)
			}
		}
		without := options
		without.SkipDates = options.SkipDates.With(skipped)
		read, _ := traffic.Of(export, without)
		return read
	}
	parts := make([]part, partCount)
	for i := range parts {
		parts[i] = part{
			isLast: i == partCount-1,
			rest:   sync.OnceValue(func() *traffic.Traffic { return skipping(func(place int) bool { return place == i }) }),
			own: sync.OnceValue(func() (runs []traffic.Run) {
				if read := skipping(func(place int) bool { return place != i }); read != nil {
					runs, _ = read.Runs()
				}
				return runs
			}),
		}
	}
	return parts
}

// recentDates is an assumption: a rise within the last seven dates has had no time to recur.
const recentDates = 7

// firstRecentDate counts only the dates with samples.
func (h *history) firstRecentDate() (date traffic.Date) {
	count := recentDates
	for _, span := range slices.Backward(h.read.Spans()) {
		if count > 0 && span.HasSample && span.From.Date() != date {
			date, count = span.From.Date(), count-1
		}
	}
	return date
}
