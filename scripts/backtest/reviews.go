package main

import (
	"context"
	"fmt"

	"github.com/dwcu/terraform-provider-dwcu/internal/arg"
	"github.com/dwcu/terraform-provider-dwcu/internal/demand"
	"github.com/dwcu/terraform-provider-dwcu/internal/replay"
	"github.com/dwcu/terraform-provider-dwcu/internal/review"
	"github.com/dwcu/terraform-provider-dwcu/internal/samples"
	"github.com/dwcu/terraform-provider-dwcu/internal/scaling"
	"github.com/dwcu/terraform-provider-dwcu/internal/timetable"
	"github.com/dwcu/terraform-provider-dwcu/internal/traffic"
)

const (
	monthDays = 28
	// leastNextDays is how much of the next month a trace must still have.
	leastNextDays = 12
)

// kind is traces that are alike. maxLag is at least the step of their samples.
type kind struct {
	name, maxLag string
	files        []string
}

var kinds = []kind{
	{"Steady: taxis", "30", []string{"nyc_taxi.csv"}},
	{"Steady: CPU", "15", []string{"cpu_utilization_asg_misconfiguration.csv"}},
	{"Bursty: Twitter", "15", []string{"Twitter_volume_GOOG.csv", "Twitter_volume_FB.csv"}},
}

// firstPlans are sized for the traffic of the first month, times a factor.
var firstPlans = []struct {
	name   string
	factor float64
}{{"too small", 0.5}, {"right", 1}, {"too large", 2}}

// tally adds up the months that follow a review. A first plan is one that is never changed.
type tally struct {
	reviews, later             int
	cuHours, firstPlanCUHours  float64
	late, firstPlanLateMinutes int
}

func printReviews(folder string) {
	fmt.Println("| Traffic | First plan | Reviews | Harmful reviews | Cost | Late minutes | Late minutes without reviews |\n| --- | --- | --- | --- | --- | --- | --- |")
	for _, k := range kinds {
		for _, first := range firstPlans {
			var t tally
			for _, file := range k.files {
				for _, cycle := range []string{"day", "week"} {
					for _, offset := range []traffic.Date{0, 7, 14} {
						t.follow(task{export: readExport(folder, file), cycle: cycle, maxLag: k.maxLag, perCU: 1000}, offset, first.factor)
					}
				}
			}
			fmt.Printf("| %s | %s | %d | %d | %.0f%% | %d | %d |\n", k.name, first.name, t.reviews, t.later, 100*t.cuHours/t.firstPlanCUHours, t.late, t.firstPlanLateMinutes)
		}
	}
}

// follow reviews each month, takes the plan that the review gives, and replays it on the next month.
func (t *tally) follow(job task, offset traffic.Date, factor float64) {
	whole := job.measure(job.options(""))
	month := whole.First.Date() + offset
	job.perCU = job.measure(job.in(month)).Peak / peakCU

	misjudged := job
	misjudged.perCU /= factor
	first := misjudged.review(nil, month)
	for current := first; month+monthDays+leastNextDays <= whole.Last.Date(); month += monthDays {
		next := job.review(current, month)
		kept, changed, never := job.replay(current, month+monthDays), job.replay(next, month+monthDays), job.replay(first, month+monthDays)
		t.reviews++
		if changed.LateMinutes > kept.LateMinutes {
			t.later++
		}
		t.cuHours, t.firstPlanCUHours = t.cuHours+cuHoursOf(changed), t.firstPlanCUHours+cuHoursOf(never)
		t.late, t.firstPlanLateMinutes = t.late+changed.LateMinutes, t.firstPlanLateMinutes+never.LateMinutes
		current = next
	}
}

func cuHoursOf(o replay.Outcome) float64 {
	return float64(o.CUHours.Numerator) / float64(o.CUHours.Denominator)
}

// task was started with 6 CU.
type task struct {
	export        arg.Maybe[samples.Source]
	cycle, maxLag string
	perCU         float64
}

func (job task) options(skipDates string) arg.Maybe[traffic.Options] {
	return options(map[string]string{"per_cu": fmt.Sprint(job.perCU), "cycle": job.cycle, "max_lag_minutes": job.maxLag, "skip_dates": skipDates})
}

// in skips every date but those of one month.
func (job task) in(month traffic.Date) arg.Maybe[traffic.Options] {
	const farAway = 1000
	return job.options(fmt.Sprintf("%s..%s, %s..%s", month-farAway, month-1, month+monthDays, month+farAway))
}

func (job task) measure(o arg.Maybe[traffic.Options]) demand.Measured {
	return must(demand.Input{Samples: job.export, Options: o}.Measure(context.Background()))
}

func (job task) review(current review.Triggers, month traffic.Date) review.Triggers {
	policy, _ := review.ParsePolicy(review.ArgPolicy, []string{"initial_cu"}, []arg.Maybe[string]{arg.Some("6")})
	in := review.Input{Samples: job.export, Options: job.in(month), Policy: policy}
	if current != nil {
		in.Current = arg.Some(timetable.Map(current, scaling.CU.Amount))
	}
	return must(in.Run(context.Background())).Holds.Triggers
}

func (job task) replay(plan review.Triggers, month traffic.Date) replay.Outcome {
	return must(replay.Input{Triggers: arg.Some(plan), Samples: job.export, Options: job.in(month)}.Run(context.Background()))
}
