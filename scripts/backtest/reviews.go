package main

import (
	"bytes"
	"cmp"
	"compress/gzip"
	"context"
	"encoding/json"
	"fmt"
	"io"
	"log"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/dwcu/terraform-provider-dwcu/internal/arg"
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
	initialCU     = 6 * scaling.OneCU
	// scaledNeedCU is what the 99th percentile of a scaled trace needs: 8000, at 1000 a CU and 80% full.
	scaledNeedCU = 10
)

// kind is traces that are alike.
type kind struct {
	name  string
	tasks []task
	// startsFlat says that the first plan is one CU all day, and was not made from the samples.
	startsFlat bool
}

func kindsIn(folder string) []kind {
	asPublished := func(file string) task { return task{export: readExport(folder, file)} }
	taxis := asPublished("nyc_taxi.csv")
	// Its samples are 30 minutes apart, so with the default lag every review has the doubt coarse.
	taxis.maxLag = "30"
	var steady, bursty []task
	months := readMonths(folder)
	for _, name := range slices.Sorted(maps.Keys(months)) {
		of := &bursty
		if slices.Contains([]string{"taxi", "nasa", "asg"}, name) {
			of = &steady
		}
		*of = append(*of, task{export: exportOf(months[name]), perCU: 1000})
	}
	return []kind{
		{"Steady", []task{taxis, asPublished("cpu_utilization_asg_misconfiguration.csv")}, false},
		{"Bursty", []task{asPublished("Twitter_volume_GOOG.csv"), asPublished("Twitter_volume_FB.csv")}, false},
		{"Steady, scaled", steady, false},
		{"Bursty, scaled", bursty, false},
		{"Steady, scaled, from one CU", steady, true},
		{"Bursty, scaled, from one CU", bursty, true},
	}
}

// readMonths gives each trace's values, one for every 5 minutes from a midnight.
func readMonths(folder string) (months map[string][]float64) {
	text := must(io.ReadAll(must(gzip.NewReader(bytes.NewReader(must(os.ReadFile(filepath.Join(folder, "months.json.gz"))))))))
	if err := json.Unmarshal(text, &months); err != nil {
		log.Fatal(err)
	}
	return months
}

func exportOf(values []float64) arg.Maybe[samples.Source] {
	var text strings.Builder
	for i, value := range values {
		fmt.Fprintf(&text, "%s,%v\n", time.Date(2026, time.January, 5, 0, 5*i, 0, 0, time.UTC).Format(time.DateTime), value)
	}
	return arg.Some[samples.Source](samples.Text(text.String()))
}

// firstPlanFactors size the first plan for that share of the first month's traffic: too small, right and too large.
var firstPlanFactors = []float64{0.5, 1, 2}

// tally adds up the months that follow a review. A first plan is one that is never changed.
type tally struct {
	reviews, later             int
	cuHours, firstPlanCUHours  float64
	late, firstPlanLateMinutes int
}

func printReviews(folder string) {
	fmt.Println("| Traffic | Reviews | Harmful reviews | Cost | Late minutes | Late minutes without reviews |")
	fmt.Println("| --- | --- | --- | --- | --- | --- |")
	for _, k := range kindsIn(folder) {
		var t tally
		for _, job := range k.tasks {
			for _, job.cycle = range []string{"day", "week"} {
				for _, offset := range []traffic.Date{0, 7, 14} {
					for _, factor := range firstPlanFactors {
						t.follow(job, offset, factor, k.startsFlat)
					}
				}
			}
		}
		fmt.Printf("| %s | %d | %d | %.0f%% | %d | %d |\n",
			k.name, t.reviews, t.later, 100*t.cuHours/t.firstPlanCUHours, t.late, t.firstPlanLateMinutes)
	}
}

// follow reviews each month, takes the plan that the review gives, and replays it on the next month.
func (t *tally) follow(job task, offset traffic.Date, factor float64, startsFlat bool) {
	whole := job.summary(job.options(""))
	month := whole.First.Date() + offset
	job.perCU = cmp.Or(job.perCU, job.summary(job.in(month)).Peak/peakCU)

	misjudged := job
	misjudged.perCU /= factor
	first := misjudged.review(nil, month)
	if startsFlat {
		ladder, _ := scaling.NewLadder(initialCU, scaling.Published)
		rung, _ := ladder.AtOrAbove(scaling.AmountOf(factor * scaledNeedCU).Ceil())
		first = timetable.Evenly(timetable.Day, []scaling.CU{rung.CU})
	}
	for current := first; month+monthDays+leastNextDays <= whole.Last.Date(); month += monthDays {
		next := job.review(current, month)
		ahead := month + monthDays
		kept, changed, never := job.replay(current, ahead), job.replay(next, ahead), job.replay(first, ahead)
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

// task without a perCU gets one from the peak of its first month.
type task struct {
	export        arg.Maybe[samples.Source]
	cycle, maxLag string
	perCU         float64
}

func (job task) options(skipDates string) arg.Maybe[traffic.Options] {
	byKey := map[string]string{"per_cu": fmt.Sprint(cmp.Or(job.perCU, 1)), "cycle": job.cycle, "skip_dates": skipDates}
	if job.maxLag != "" {
		byKey["max_lag_minutes"] = job.maxLag
	}
	return options(byKey)
}

// in skips every date but those of one month.
func (job task) in(month traffic.Date) arg.Maybe[traffic.Options] {
	const farAway = 1000
	return job.options(fmt.Sprintf("%s..%s, %s..%s", month-farAway, month-1, month+monthDays, month+farAway))
}

func (job task) summary(o arg.Maybe[traffic.Options]) traffic.Summary {
	return must(traffic.Read(context.Background(), job.export.Value(), o.Value())).Summary
}

func (job task) review(current review.Triggers, month traffic.Date) review.Triggers {
	policy, _ := review.ParsePolicy(review.ArgPolicy, []string{"initial_cu"}, []arg.Maybe[string]{arg.Some(initialCU.String())})
	in := review.Input{Samples: job.export, Options: job.in(month), Policy: policy}
	if current != nil {
		in.Current = arg.Some(timetable.Map(current, scaling.CU.Amount))
	}
	return must(in.Run(context.Background())).Holds.Triggers
}

func (job task) replay(plan review.Triggers, month traffic.Date) replay.Outcome {
	return must(replay.Input{Triggers: arg.Some(plan), Samples: job.export, Options: job.in(month)}.Run(context.Background()))
}
