package test

import (
	"fmt"
	"math"
	"strings"
	"testing"
	"time"
)

// fourWeeks has a sample for every 5 minutes, in a row for each job or in a column for each.
func fourWeeks(jobs int, inColumns bool) string {
	var export strings.Builder
	if inColumns {
		export.WriteString("time" + listOf(",\n", jobs, func(job int) string { return fmt.Sprint("job", job) }))
	} else {
		export.WriteString("time,job,value\n")
	}
	for minute := 0; minute < 28*24*60; minute += 5 {
		at := time.Date(2026, 1, 5, 0, minute, 0, 0, time.UTC).Format(time.DateTime)
		rate := func(job int) string {
			return fmt.Sprint(int(15000 + 10000*math.Sin(float64(job)+float64(minute)*math.Pi/720)))
		}
		if inColumns {
			export.WriteString(at + strings.ReplaceAll(listOf(",\n", jobs, rate), " ", ""))
			continue
		}
		for job := range jobs {
			fmt.Fprintf(&export, "%s,job%d,%s\n", at, job, rate(job))
		}
	}
	return export.String()
}

func steadyJobs(count int) string {
	jobs := `quota_cu: 9000
defaults: { sample_options: { per_cu: 2500 }, initial_cu: 6, current_triggers: { "00:00": 11.5 } }
jobs:
`
	for job := range count {
		jobs += fmt.Sprintf("  job%d:\n", job)
	}
	return jobs
}

// BenchmarkReviewExample holds the whole review of four weeks of 5-minute samples against one call that only sizes that file.
func BenchmarkReviewExample(b *testing.B) {
	withJobs := func(count int, files func(workspace)) func(workspace) {
		return func(w workspace) {
			files(w)
			w.write("records.csv", fourWeeks(count, false))
			w.write("jobs.yaml", steadyJobs(count))
		}
	}
	only := func(locals string) func(workspace) {
		return func(w workspace) { w.write("main.tf", requireDWCU+expression("result", locals)) }
	}
	oneDemand := only(`provider::dwcu::demand_from_samples(file("records.csv"), { per_cu = 2500, series_column = "job" }).demand`)
	functions := only(`[for text in provider::dwcu::split_samples(file("records.csv"), "job") :
		provider::dwcu::review({ "00:00" = 11.5 }, text, { per_cu = 2500 }, { initial_cu = 6 }).verdict]`)
	race(b,
		timed{name: "one_demand", prepare: withJobs(25, oneDemand)},
		timed{name: "functions", against: "one_demand", prepare: withJobs(25, functions)},
		timed{name: "example", against: "one_demand", prepare: withJobs(25, withReview)},
	)
}

// BenchmarkGate holds the check of 1,000 jobs, with no export, against 1,000 empty reads.
func BenchmarkGate(b *testing.B) {
	withJobs := func(defaults string) func(workspace) {
		jobs := "quota_cu: 100000\ndefaults: {" + defaults + "}\njobs:\n"
		for job := range 1000 {
			jobs += fmt.Sprintf("  job%d:\n    initial_cu: 6\n    shard_count: 16\n    current_triggers: { \"%d:00\": 11.5, \"%d:30\": 6 }\n",
				job, job%12, 12+job%12)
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
