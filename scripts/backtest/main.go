// Command backtest prints the table of the sizing guide. It reviews each month of some traffic, and replays the result on the next month.
//
//	gunzip <months.json.gz | go run ./scripts/backtest
//
// The input maps each trace's name to its values, one for every 5 minutes from a midnight. The guide says where they come from.
package main

import (
	"context"
	"encoding/json"
	"fmt"
	"log"
	"os"
	"slices"

	"github.com/dwcu/terraform-provider-dwcu/internal/arg"
	"github.com/dwcu/terraform-provider-dwcu/internal/replay"
	"github.com/dwcu/terraform-provider-dwcu/internal/review"
	"github.com/dwcu/terraform-provider-dwcu/internal/samples"
	"github.com/dwcu/terraform-provider-dwcu/internal/scaling"
	"github.com/dwcu/terraform-provider-dwcu/internal/timetable"
	"github.com/dwcu/terraform-provider-dwcu/internal/traffic"
	"github.com/dwcu/terraform-provider-dwcu/internal/traffic/traffictest"
)

// Lengths in values. A trace must still have leastNext of the month after a review.
const day, month, leastNext = 288, 28 * 288, 12 * 288

// flatPlans are for each share of the first month's traffic that a first plan is sized for: too small, right and too large.
var flatPlans = map[float64]float64{0.5: 6, 1: 11.5, 2: 20}

func main() {
	var traces map[string][]float64
	if err := json.NewDecoder(os.Stdin).Decode(&traces); err != nil {
		log.Fatal(err)
	}
	fmt.Println("| Traffic | First plan | Reviews | Harmful reviews | Cost | Late minutes | Late minutes without reviews |")
	fmt.Println("| --- | --- | --- | --- | --- | --- | --- |")
	for _, kind := range []string{"Daily rhythm", "Bursty"} {
		for _, firstPlan := range []string{"One CU all day", "From the first month"} {
			t := tally{startsFlat: firstPlan == "One CU all day"}
			for name, values := range traces {
				if slices.Contains([]string{"taxi", "nasa", "asg"}, name) == (kind == "Daily rhythm") {
					t.add(values)
				}
			}
			fmt.Printf("| %s | %s | %d | %d | %.0f%% | %d | %d |\n",
				kind, firstPlan, t.reviews, t.harmful, 100*t.cuHours/t.firstPlanCUHours, t.late, t.firstPlanLate)
		}
	}
}

// tally adds up the months that follow a review. A first plan is one that is never changed.
type tally struct {
	startsFlat                            bool
	reviews, harmful, late, firstPlanLate int
	cuHours, firstPlanCUHours             float64
}

func (t *tally) add(values []float64) {
	for _, cycle := range []string{"day", "week"} {
		for _, start := range []int{0, 7 * day, 14 * day} {
			for share, flat := range flatPlans {
				first := timetable.Evenly(timetable.Day, []scaling.CU{scaling.AmountOf(flat).Ceil()})
				if !t.startsFlat {
					first = monthOf(values[start:], cycle, 1000/share).review(nil)
				}
				t.follow(values[start:], cycle, first)
			}
		}
	}
}

func (t *tally) follow(values []float64, cycle string, first review.Triggers) {
	cuHours := func(o replay.Outcome) float64 { return float64(o.CUHours.Numerator) / float64(o.CUHours.Denominator) }
	for current := first; len(values) > month+leastNext; values = values[month:] {
		next, ahead := monthOf(values, cycle, 1000).review(current), monthOf(values[month:], cycle, 1000)
		kept, changed, never := ahead.replay(current), ahead.replay(next), ahead.replay(first)
		t.reviews++
		if changed.LateMinutes > kept.LateMinutes {
			t.harmful++
		}
		t.cuHours, t.firstPlanCUHours = t.cuHours+cuHours(changed), t.firstPlanCUHours+cuHours(never)
		t.late, t.firstPlanLate, current = t.late+changed.LateMinutes, t.firstPlanLate+never.LateMinutes, next
	}
}

type export struct {
	samples arg.Maybe[samples.Source]
	options arg.Maybe[traffic.Options]
}

// monthOf takes the first month of the values. All months begin on the same weekday, so they can have the same dates.
func monthOf(values []float64, cycle string, perCU float64) export {
	var text []byte
	for i, value := range values[:min(len(values), month)] {
		text = fmt.Appendf(text, "%s,%v\n", traffictest.Time(5*i), value)
	}
	options, _ := traffictest.Parse(fmt.Sprintf("per_cu=%v cycle=%s", perCU, cycle))
	return export{traffictest.Text(string(text)), options}
}

func (e export) review(current review.Triggers) review.Triggers {
	policy, _ := review.ParsePolicy(review.ArgPolicy, []string{"initial_cu"}, []arg.Maybe[string]{arg.Some("6")})
	in := review.Input{Samples: e.samples, Options: e.options, Policy: policy}
	if current != nil {
		in.Current = arg.Some(timetable.Map(current, scaling.CU.Amount))
	}
	return must(in.Run(context.Background())).Holds.Triggers
}

func (e export) replay(plan review.Triggers) replay.Outcome {
	return must(replay.Input{Triggers: arg.Some(plan), Samples: e.samples, Options: e.options}.Run(context.Background()))
}

func must[T any](value T, err error) T {
	if err != nil {
		log.Fatal(err)
	}
	return value
}
