package replay

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/dwcu/terraform-provider-dwcu/internal/arg"
	"github.com/dwcu/terraform-provider-dwcu/internal/scaling"
	"github.com/dwcu/terraform-provider-dwcu/internal/timetable"
	"github.com/dwcu/terraform-provider-dwcu/internal/traffic"
)

const mostChartLines = 60

// LateDates are those with a late minute, in order.
func (o Outcome) LateDates() (dates []traffic.Date) {
	for _, d := range o.days {
		if d.lag > o.allowedLag {
			dates = append(dates, d.date)
		}
	}
	return dates
}

// Message says what the model assumes, since it promises no lag.
func (o Outcome) Message() string {
	lag := "the task is never behind"
	if o.MaxLag > 0 {
		lag = fmt.Sprintf("the task is at most %s behind, first at %s", arg.Count(o.MaxLag, "minute"), o.MaxLagAt)
	}
	return fmt.Sprintf("In a replay, which assumes a speed in step with the CU and a pause of %d minutes at each scaling, %s, and the headroom is %d%%: %s.",
		timetable.ScalingMinutes, lag, o.HeadroomPercent, o.explainHeadroom())
}

func (o Outcome) explainHeadroom() string {
	switch o.HeadroomPercent {
	case noHeadroom:
		return fmt.Sprintf("even a hundredth of the traffic would lag by more than the %d minutes allowed", o.allowedLag)
	case mostHeadroom:
		return fmt.Sprintf("traffic could grow by at least that much within the %d minutes allowed", o.allowedLag)
	}
	if o.HeadroomPercent < 0 {
		return fmt.Sprintf("traffic would have to be %d%% lower to stay within the %d minutes allowed", -o.HeadroomPercent, o.allowedLag)
	}
	return fmt.Sprintf("traffic could grow by that much within the %d minutes allowed", o.allowedLag)
}

// Chart has a line for each date. In its bar # is a lag that is allowed, and ! one that is not.
// Where there are too many dates, a line has the worst of several.
func (o Outcome) Chart() string {
	var lines []timetable.Line
	for days := range slices.Chunk(o.days, scaling.CeilDiv(len(o.days), mostChartLines)) {
		worst := slices.MaxFunc(days, func(a, b day) int { return cmp.Compare(a.lag, b.lag) })
		bar := timetable.Segment{Mark: "#", UpTo: float64(worst.lag)}
		if worst.lag > o.allowedLag {
			bar.Mark = "!"
		}
		lines = append(lines, timetable.Line{Label: worst.date.String(), Bar: []timetable.Segment{bar}, Figures: []float64{bar.UpTo}})
	}
	heading := "minutes behind"
	if len(lines) < len(o.days) {
		heading = fmt.Sprintf("worst of %d dates, minutes behind", scaling.CeilDiv(len(o.days), mostChartLines))
	}
	return timetable.Chart(lines, float64(max(o.MaxLag, o.allowedLag)), heading)
}
