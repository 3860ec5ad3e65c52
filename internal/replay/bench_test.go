package replay_test

import (
	"fmt"
	"math/rand/v2"
	"runtime"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/dwcu/terraform-provider-dwcu/internal/arg"
	"github.com/dwcu/terraform-provider-dwcu/internal/collector"
	"github.com/dwcu/terraform-provider-dwcu/internal/demand"
	"github.com/dwcu/terraform-provider-dwcu/internal/review"
	"github.com/dwcu/terraform-provider-dwcu/internal/samples"
	"github.com/dwcu/terraform-provider-dwcu/internal/scaling"
	"github.com/dwcu/terraform-provider-dwcu/internal/timetable/timetabletest"
	"github.com/dwcu/terraform-provider-dwcu/internal/traffic/traffictest"
)

// compare reports the time and the memory of some work against a baseline's, by the medians of their turns.
func compare(b *testing.B, name string, baseline, work func(*testing.B)) {
	b.Helper()
	collector.Tune()
	b.Run(name, func(b *testing.B) {
		var seconds, allocated [2][]float64
		for b.Loop() {
			for turn := range 2 * 11 {
				var before, after runtime.MemStats
				runtime.GC()
				runtime.ReadMemStats(&before)
				start := time.Now()
				[]func(*testing.B){baseline, work}[turn%2](b)
				seconds[turn%2] = append(seconds[turn%2], time.Since(start).Seconds())
				runtime.ReadMemStats(&after)
				allocated[turn%2] = append(allocated[turn%2], float64(after.TotalAlloc-before.TotalAlloc))
			}
		}
		median := func(values []float64) float64 { return slices.Sorted(slices.Values(values))[len(values)/2] }
		b.ReportMetric(median(seconds[0]), "baseline-s")
		b.ReportMetric(median(seconds[1])/median(seconds[0]), "time-x")
		b.ReportMetric(median(allocated[1])/median(allocated[0]), "memory-x")
	})
}

// export has rows that many minutes apart for each job.
func export(jobs, rows, every int) string {
	r := rand.New(rand.NewPCG(1, 1))
	var text strings.Builder
	text.WriteString("time,job,value\n")
	for row := range rows {
		for job := range jobs {
			fmt.Fprintf(&text, "%s:00,job%d,%d\n", traffictest.Time(row*every), job, 500+row*every%1440*2+r.IntN(500))
		}
	}
	return text.String()
}

// burstyJobs has 5-minute rows. About once a day, each job has a burst of up to two hours and twenty times its traffic.
func burstyJobs(jobs, rows int) string {
	r := rand.New(rand.NewPCG(2, 2))
	var text strings.Builder
	text.WriteString("time,job,value\n")
	factors, ends := make([]int, jobs), make([]int, jobs)
	for row := range rows {
		for job := range jobs {
			if r.IntN(288) == 0 {
				factors[job], ends[job] = 2+r.IntN(19), row+1+r.IntN(24)
			} else if row >= ends[job] {
				factors[job] = 1
			}
			fmt.Fprintf(&text, "%s:00,job%d,%d\n", traffictest.Time(row*5), job, factors[job]*(500+r.IntN(500)))
		}
	}
	return text.String()
}

func size(b *testing.B, text, options string) plan {
	b.Helper()
	measured, err := demand.Input{Samples: traffictest.Text(text), Options: traffictest.Options(b, options)}.Measure(b.Context())
	if err != nil {
		b.Fatal(err)
	}
	return measured.Demand
}

func sizing(text, options string) func(*testing.B) {
	return func(b *testing.B) { size(b, text, options) }
}

func BenchmarkMonthOfMinutes(b *testing.B) {
	const options = "per_cu=250"
	month, tenMonths := export(1, 44_640, 1), export(1, 446_400, 1)
	sized := size(b, month, options)
	replaying := func(text string) func(*testing.B) { return func(b *testing.B) { run(b, sized, text, options) } }
	compare(b, "replay against demand", sizing(month, options), replaying(month))
	compare(b, "ten months against one, demand", sizing(month, options), sizing(tenMonths, options))
	compare(b, "ten months against one, replay", replaying(month), replaying(tenMonths))
}

// BenchmarkSeries holds series that follow each other against one, in as many rows and minutes.
func BenchmarkSeries(b *testing.B) {
	inTurn := func(series int) func(*testing.B) {
		var text strings.Builder
		for minute := range 204_800 {
			fmt.Fprintf(&text, "%s,%d,pod%04d\n", traffictest.Time(minute), minute*7919%1000, minute*series/204_800)
		}
		return sizing(text.String(), "per_cu=250 series_column=3")
	}
	compare(b, "4096 against one", inTurn(1), inTurn(4096))
}

// BenchmarkReview splits and reviews four weeks of 5-minute samples.
func BenchmarkReview(b *testing.B) {
	const options, rows = "per_cu=250 series_column=job", 28 * 288
	keys, texts := traffictest.Entries("initial_cu=6")
	policy, _ := review.ParsePolicy(review.ArgPolicy, keys, texts)
	current := timetabletest.Must(b, map[string]float64{"08:00": 20, "01:00": 11.5}, scaling.AmountOf)
	reviewing := func(export string, want review.Doubt) func(*testing.B) {
		in := samples.SplitInput{Text: arg.Some(export), Column: arg.Some("job")}
		return func(b *testing.B) {
			texts, err := in.Split(b.Context())
			if err != nil {
				b.Fatal(err)
			}
			for _, text := range texts {
				r, err := review.Input{Current: arg.Some(current), Samples: traffictest.Text(text), Options: traffictest.Options(b, options), Policy: policy}.Run(b.Context())
				if err != nil || r.Measured.Doubt != want {
					b.Fatal(err, r.Reason)
				}
			}
		}
	}
	steady, bursty := export(25, rows, 5), burstyJobs(25, rows)
	compare(b, "25 steady jobs against one demand", sizing(steady, options), reviewing(steady, review.NoDoubt))
	compare(b, "25 bursty jobs against one demand", sizing(bursty, options), reviewing(bursty, review.Unsteady))
	compare(b, "100 jobs against 10", reviewing(export(10, rows, 5), review.NoDoubt), reviewing(export(100, rows, 5), review.NoDoubt))
}
