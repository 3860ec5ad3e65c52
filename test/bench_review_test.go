package test

import (
	"fmt"
	"math"
	"strings"
	"testing"
	"time"
)

// BenchmarkReviewExample holds the whole review of four weeks of 5-minute samples against one call that only sizes that file.
func BenchmarkReviewExample(b *testing.B) {
	withJobs := func(count int, files func(workspace)) func(workspace) {
		var export strings.Builder
		export.WriteString("time,job,value\n")
		for minute := 0; minute < 28*24*60; minute += 5 {
			at := time.Date(2026, 1, 5, 0, minute, 0, 0, time.UTC).Format(time.DateTime)
			for job := range count {
				fmt.Fprintf(&export, "%s,job%d,%.0f\n", at, job, 15000+10000*math.Sin(float64(job)+float64(minute)*math.Pi/720))
			}
		}
		jobs := "quota_cu: 9000\ndefaults: { sample_options: { per_cu: 2500 }, initial_cu: 6, current_triggers: { \"00:00\": 11.5 } }\njobs:\n"
		for job := range count {
			jobs += fmt.Sprintf("  job%d:\n", job)
		}
		return func(w workspace) {
			files(w)
			w.write("records.csv", export.String())
			w.write("jobs.yaml", jobs)
		}
	}
	only := func(locals string) func(workspace) {
		return func(w workspace) { w.write("main.tf", requireDWCU+expression("result", locals)) }
	}
	functions := only(`[for text in provider::dwcu::split_samples(file("records.csv"), "job") :
		provider::dwcu::review({ "00:00" = 11.5 }, text, { per_cu = 2500 }, { initial_cu = 6 }).verdict]`)
	race(b,
		timed{name: "one_demand", prepare: withJobs(25, only(`provider::dwcu::demand_from_samples(file("records.csv"), { per_cu = 2500, series_column = "job" }).demand`))},
		timed{name: "functions", against: "one_demand", prepare: withJobs(25, functions)},
		timed{name: "example", against: "one_demand", prepare: withJobs(25, withReview)},
		timed{name: "ten", prepare: withJobs(10, withReview)},
		timed{name: "hundred", against: "ten", prepare: withJobs(100, withReview)},
	)
}

// BenchmarkGate holds the check of 1,000 jobs, with no export, against 1,000 empty reads.
func BenchmarkGate(b *testing.B) {
	withJobs := func(defaults string) func(workspace) {
		jobs := "quota_cu: 100000\ndefaults: {" + defaults + "}\njobs:\n"
		for job := range 1000 {
			jobs += fmt.Sprintf("  job%d:\n    initial_cu: 6\n    shard_count: 16\n    current_triggers: { \"%d:00\": 11.5, \"%d:30\": 6 }\n", job, job%12, 12+job%12)
		}
		return func(w workspace) {
			withReview(w)
			w.write("jobs.yaml", jobs)
			w.write("terraform.tfvars", `export_file = ""`)
		}
	}
	race(b, emptyReads,
		timed{name: "gate", against: "empty_read", prepare: withJobs("")},
		timed{name: "with_guards", against: "empty_read", prepare: withJobs("started_on: 2026-01-05")},
	)
}
