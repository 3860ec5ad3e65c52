package test

import (
	"fmt"
	"math"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
	"time"
)

// These follow the guide "Reviewing a month".

func withReview(w workspace) {
	w.copy("../examples/review", ".")
	w.copy("../examples/modules/sync-task", "sync-task")
	w.write("main.tf", strings.Replace(readFile(w, "../examples/review/main.tf"), "../modules/sync-task", "./sync-task", 1))
}

func review(t *testing.T) workspace {
	t.Helper()
	t.Parallel()
	w := emptyWorkspace(t)
	withReview(w)
	return w.init()
}

var verdictLine = regexp.MustCompile(`(?m)^(\S+) +(new|invalid|grow|late|shrink|keep) `)

func (w workspace) expectVerdicts(want string, args ...string) {
	w.Helper()
	w.apply(args...)
	var got []string
	for _, line := range verdictLine.FindAllStringSubmatch(w.storedText("summary"), -1) {
		got = append(got, line[1]+"="+line[2])
	}
	if strings.Join(got, " ") != want {
		w.Fatalf("want %s, got:\n%s\n%s", want, w.storedText("summary"), w.storedText("sheets"))
	}
}

func (w workspace) commitJobs() { w.write("jobs.yaml", w.storedText("jobs_yaml")) }

func (w workspace) edit(file, old, replacement string) {
	w.Helper()
	w.write(file, strings.Replace(readFile(w, filepath.Join(w.dir, file)), old, replacement, 1))
}

func TestAccReview(t *testing.T) {
	w := review(t)
	w.expectVerdicts("billing=shrink clicks=grow logs=late orders=keep search=new stock=invalid")
	printed := unwrapped(w.storedText("summary") + w.storedText("sheets"))
	for _, page := range []string{"../README.md", "../README.zh-CN.md", "../docs/guides/review.md"} {
		for _, block := range printedBlock.FindAllStringSubmatch(readFile(t, page), -1) {
			if strings.Contains(block[1], "verdict") || strings.HasSuffix(page, "review.md") {
				expectPhrases(t, printed, strings.Split(unwrapped(block[1]), " ... ")...)
			}
		}
	}
	// At 17:30, as clicks scales out: 4 + 11.5 + 6 + 11.5 + 9 + 9.
	if expectPhrases(t, printed, "peaks at 51 CU at 17:30", `skip_dates = "2026-01-13"`); strings.Contains(printed, "orders: keep") {
		t.Error("a job that stays has a sheet")
	}

	w.commitJobs()
	committed := w.storedText("jobs_yaml")
	if w.expectVerdicts("billing=keep clicks=keep logs=late orders=keep search=keep stock=keep"); w.storedText("jobs_yaml") != committed {
		t.Errorf("committed\n%s\nand then got\n%s", committed, w.storedText("jobs_yaml"))
	}

	// A sale is planned for, and the plans come back after it. The burst is skipped as advised.
	w.edit("jobs.yaml", "    max_cu: 6\n", "    max_cu: 6\n    sample_options: { skip_dates: 2026-01-13 }\n")
	w.expectVerdicts("billing=grow clicks=grow logs=late orders=grow search=grow stock=grow", "-var=traffic_factor=3")
	expectPhrases(t, w.storedText("summary"), "one that scales out is rolled back", "warning: idle_workers")
	expectPhrases(t, w.storedText("jobs_yaml"), "per_cu: 2500", `skip_dates: "2026-01-13"`)
	w.commitJobs()
	w.edit("jobs.yaml", "per_cu: 2500\n", "per_cu: 2500\n    skip_dates: [2026-01-08, 2026-01-09]\n")
	w.expectVerdicts("billing=shrink clicks=shrink logs=keep orders=shrink search=shrink stock=shrink")
}

func TestAccReviewNamesWhatIsWrongWithItsFiles(t *testing.T) {
	w := review(t)
	w.write("jobs.yaml", "\ufeffquota_cu: 80\r\ndefaults: { sample_options: { per_cu: 2500, cycle: week } }\r\njobs:\r\n  orders:\r\n  \"007\": { initial_cu: 20, note: \"a: b # <c>\" }\r\n")
	w.expectVerdicts("orders=new")
	// The job that is not in the export counts with its 20 CU.
	expectPhrases(t, w.storedText("summary"), "007 is in jobs.yaml but not in records.csv", "stock is in records.csv but not in jobs.yaml", "peaks at 31.5 CU")
	if days := regexp.MustCompile(`(?s)Mon .*Tue .*Sun `); !days.MatchString(w.storedText("jobs_yaml")) {
		t.Errorf("the week is out of order:\n%s", w.storedText("jobs_yaml"))
	}
	w.commitJobs()
	w.expectExit(0, []string{"plan"}, "Warning", "007 is in jobs.yaml", "0 of 1 plans change")

	w.write("jobs.yaml", `
qouta_cu: 80
jobs:
  orders: { shards: 4 }
  stock: { initial_cu: 6, current_triggers: { "08:00": 6, "08:00": 9 } }
  logs: {}
  logs: {}
`)
	w.expectExit(1, []string{"plan"}, "reads qouta_cu", "quota_cu must be", "needs per_cu for logs, orders, stock", "reads jobs.orders.shards", "jobs.logs is there 2 times", "jobs.stock.current_triggers.08:00 is there 2 times")
}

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
		provider::dwcu::replay(provider::dwcu::demand_from_samples(text, { per_cu = 2500 }).demand, text, { per_cu = 2500 }).headroom_percent]`)
	race(b,
		timed{name: "one_demand", prepare: withJobs(25, only(`provider::dwcu::demand_from_samples(file("records.csv"), { per_cu = 2500, series_column = "job" }).demand`))},
		timed{name: "functions", against: "one_demand", prepare: withJobs(25, functions)},
		timed{name: "example", against: "one_demand", prepare: withJobs(25, withReview)},
		timed{name: "ten", prepare: withJobs(10, withReview)},
		timed{name: "hundred", against: "ten", prepare: withJobs(100, withReview)},
	)
}
