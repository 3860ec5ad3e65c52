package review

import (
	"fmt"
	"math"

	"github.com/dwcu/terraform-provider-dwcu/internal/arg"
	"github.com/dwcu/terraform-provider-dwcu/internal/replay"
	"github.com/dwcu/terraform-provider-dwcu/internal/scaling"
	"github.com/dwcu/terraform-provider-dwcu/internal/traffic"
)

// mostListed is how many dates or wrong levels a sentence spells out.
const mostListed = 5

func listDates(dates []traffic.Date) string {
	if len(dates) > mostListed {
		return fmt.Sprintf("%d dates from %s to %s", len(dates), dates[0], dates[len(dates)-1])
	}
	return arg.Join(dates, "and")
}

func tenths(cuHours scaling.Fraction) string {
	return arg.Plain(math.Round(10*float64(cuHours.Numerator)/float64(cuHours.Denominator)) / 10)
}

// saving rounds down, so that a saving just under the threshold never seems to reach it.
func saving(before, after replay.Outcome) string {
	return arg.Plain(math.Floor(100*savingOn(before.CUHours, after.CUHours)+arg.Tolerance) / 100)
}
