package test

import (
	"fmt"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"
)

// These follow the guide "Reviewing a month".

func withReview(w workspace) { w.copy("../examples/review", ".") }

func review(t *testing.T) workspace {
	t.Helper()
	t.Parallel()
	w := emptyWorkspace(t)
	withReview(w)
	return w.init()
}

// reviewedJob is the part of the module's output jobs that these tests compare.
type reviewedJob struct {
	Review   *struct{ Verdict, Doubt string }
	Triggers map[string]float64
	Settings map[string]string `json:"console_settings"`
}

func (w workspace) jobs() (jobs map[string]reviewedJob) {
	w.Helper()
	decode(w, w.stored("jobs"), &jobs)
	return jobs
}

// expectVerdicts applies, and compares the jobs that were reviewed with a list such as "a=keep b=grow/short".
func (w workspace) expectVerdicts(want string) {
	w.Helper()
	w.apply()
	var got []string
	for name, job := range w.jobs() {
		if job.Review != nil {
			got = append(got, strings.TrimSuffix(name+"="+job.Review.Verdict+"/"+job.Review.Doubt, "/"))
		}
	}
	if slices.Sort(got); strings.Join(got, " ") != unwrapped(want) {
		w.Fatalf("want %s, got %s:\n%s\n%s", want, got, w.storedText("summary"), w.storedText("sheets"))
	}
}

// expectPlans compares the triggers of some jobs, each spelt as "08:00:11.5 20:00:6".
func (w workspace) expectPlans(want map[string]string) {
	w.Helper()
	jobs := w.jobs()
	for name, plan := range want {
		if got := fmt.Sprint(jobs[name].Triggers); got != "map["+plan+"]" {
			w.Errorf("%s has %s, want %s", name, got, plan)
		}
	}
}

func (w workspace) expectSetting(job, label, want string) {
	w.Helper()
	if got := w.jobs()[job].Settings[label]; got != want {
		w.Errorf("%s has %s: %q, want %q", job, label, got, want)
	}
}

func (w workspace) read(file string) string { return readFile(w, filepath.Join(w.dir, file)) }

func (w workspace) commitJobs() { w.write("jobs.yaml", w.storedText("jobs_yaml")) }

func (w workspace) edit(file, old, replacement string) {
	w.Helper()
	text := w.read(file)
	if !strings.Contains(text, old) {
		w.Fatalf("%q is not in %s:\n%s", old, file, text)
	}
	w.write(file, strings.Replace(text, old, replacement, 1))
}

const exportHeader = "time,job,value\n"

// rowsOf has a row every so many minutes between two dates of January 2026, but for those whose value is "skip".
func rowsOf(job string, firstDate, lastDate, step int, value func(at time.Time) string) string {
	midnight := func(date int) time.Time { return time.Date(2026, 1, date, 0, 0, 0, 0, time.UTC) }
	var rows strings.Builder
	for at := midnight(firstDate); at.Before(midnight(lastDate + 1)); at = at.Add(time.Duration(step) * time.Minute) {
		if cell := value(at); cell != "skip" {
			fmt.Fprintf(&rows, "%s,%s,%s\n", at.Format(time.DateTime), job, cell)
		}
	}
	return rows.String()
}

func always(value string) func(time.Time) string { return func(time.Time) string { return value } }

// between has one value from an hour up to another, and the other value outside.
func between(from, to int, inside, outside string) func(time.Time) string {
	return func(at time.Time) string {
		if at.Hour() >= from && at.Hour() < to {
			return inside
		}
		return outside
	}
}

func withMadeUpJobs(w workspace) workspace {
	for _, name := range []string{"jobs.yaml", "records.csv"} {
		w.write(name, readFile(w, "../examples/monthly-review/"+name))
	}
	return w
}

func TestAccReview(t *testing.T) {
	t.Parallel()
	root := emptyWorkspace(t)
	root.copy("../examples/review", "review")
	root.copy("../examples/monthly-review", "monthly-review")
	w := root.in("monthly-review")
	w.write("probe.tf", expression("jobs", "module.review.jobs"))
	w.init().expectVerdicts("billing=shrink clicks=grow logs=late orders=keep search=new stock=invalid trial=keep/short")
	// At 18:00, when clicks has scaled out: 4 + 11.5 + 6 + 11.5 + 10 + 6 + 9.
	expectPhrases(t, w.storedText("summary"), "58 CU", "18:00")
	if sheets := w.storedText("sheets"); strings.Contains(sheets, "orders") || !strings.Contains(sheets, "2026-01-20") {
		t.Errorf("orders stays and is on record, and logs has a burst to skip, yet the sheets are:\n%s", sheets)
	}
	expectDocsToShow(t, w.storedText("summary")+"\n"+w.storedText("sheets"))

	w.commitJobs()
	w.expectVerdicts("billing=keep clicks=keep logs=late orders=keep search=keep stock=keep trial=keep/short")
	if next := w.storedText("jobs_yaml"); next != w.read("jobs.yaml") {
		t.Errorf("a second review changes the file to:\n%s", next)
	}
	if sheets := w.storedText("sheets"); strings.Contains(sheets, "Number of workers") {
		t.Errorf("all is typed in, yet the sheets are:\n%s", sheets)
	}
}

// expectDocsToShow holds that what the docs quote of the example is what it prints.
func expectDocsToShow(t *testing.T, printed string) {
	t.Helper()
	for _, page := range []string{"../README.md", "../README.zh-CN.md", "../docs/guides/review.md"} {
		for _, block := range printedBlock.FindAllStringSubmatch(readFile(t, page), -1) {
			if strings.Contains(block[1], "verdict") || strings.HasSuffix(page, "review.md") {
				expectPhrases(t, printed, strings.Split(unwrapped(block[1]), " ... ")...)
			}
		}
	}
}

// At 1,000 a CU, 2,000 needs 2.5 CU, which is 3.5 for a task started with 6. 7,000 needs 9.
func TestAccReviewChangesOnlyTheLinesOfPlansAndSettings(t *testing.T) {
	w := review(t)
	w.write("records.csv", exportHeader+rowsOf("payments", 5, 18, 5, always("2000"))+rowsOf("mail", 5, 18, 5, always("7000"))+
		rowsOf("audit", 5, 18, 5, always("2000")))
	// A line that begins with - goes, and one that begins with + comes.
	const diff = ` %YAML 1.2
 ---
 quota_cu:   90    # Ask finance.
 
 defaults:
     sample_options: {per_cu: 1000, time_zone: +0800}
     initial_cu: 6
 jobs:
     # ===== 支付 =====
     payments: &busy
         current_triggers:   # Since spring.
-            '9:00': 20  # For the launch.
-            '21:00': 17
+            # For the launch.
+            '00:00': 3.5
+        current_settings: {}
         note: |
 
         # max_cu: 30
 
     # ledger:
     #     current_triggers: {'9:00': 9}
     mail:
         failover_threshold: 5
+        current_triggers:
+            "00:00": 9
+        current_settings:
+            Failover restart policy failure count threshold: "5"
     audit:
         <<: *busy
         min_saving_percent: 99
+        current_settings: {}
+        current_triggers:
+            "9:00": 20
+            "21:00": 17
 ...
`
	var before, after string
	for line := range strings.Lines(strings.ReplaceAll(diff, "\n", "\r\n")) {
		if line[0] != '+' {
			before += line[1:]
		}
		if line[0] != '-' {
			after += line[1:]
		}
	}
	w.write("jobs.yaml", "\ufeff"+before)
	for _, verdicts := range []string{"audit=keep mail=grow payments=shrink", "audit=keep mail=keep payments=keep"} {
		w.expectVerdicts(verdicts)
		next := w.must("output", "-raw", "jobs_yaml")
		if next != "\ufeff"+after {
			t.Fatalf("got:\n%s", next)
		}
		w.write("jobs.yaml", next)
	}
}

func TestAccAJobThatCannotBeWrittenDoesNotFailTheGate(t *testing.T) {
	w := review(t)
	w.write("jobs.yaml", "quota_cu: 20\njobs:\n  orders: &all { initial_cu: 6, strict: true }\ndefaults: *all\n")
	w.expectExit(0, []string{"apply", "-auto-approve", "-var=export_file="}, "Warning", "orders: ")
	if next := w.storedText("jobs_yaml"); next != w.read("jobs.yaml") {
		t.Errorf("got:\n%s", next)
	}
}

// At 1,000 a CU, traffic of 2,000 needs 2.5 CU and 7,000 needs 9.
func TestAccReviewGoesOnPastDoubtsAndFailures(t *testing.T) {
	w := review(t)
	w.write("records.csv", exportHeader+
		rowsOf("1207", 5, 5, 60, always(""))+
		rowsOf("1688_orders", 5, 18, 5, always("2000"))+
		rowsOf("broken", 18, 18, 60, between(8, 9, "lots", "2000"))+
		rowsOf("daytime", -3, 18, 5, between(6, 22, "2000", "skip"))+
		rowsOf("hourly", 5, 18, 60, always("2000"))+
		rowsOf("stopped", 16, 16, 5, always("2000"))+
		rowsOf("thinned", 5, 5, 5, always("7000"))+rowsOf("thinned", 17, 17, 1, always("2000"))+
		rowsOf("typo", 17, 17, 5, always("2000"))+
		rowsOf("weekend", 17, 17, 5, always("2000"))+rowsOf("weekend", 18, 18, 5, between(3, 4, "7000", "2000"))+
		rowsOf("young", 18, 18, 5, between(20, 24, "2000", "skip"))+
		rowsOf("zeros", 11, 18, 5, always("0")))
	w.write("jobs.yaml", `
quota_cu: 400
defaults: { sample_options: { per_cu: 1000 }, initial_cu: 6, current_triggers: { "00:00": 20 } }
jobs:
  "1207":
  1688_orders:
  broken:
  daytime:
  hourly:
  stopped:
  thinned: { current_triggers: { "00:00": 6 } }
  typo: { current_triggers: { "00:00": 8.3 } }
  weekend: { current_triggers: { "Mon-Fri 08:00": 25.5, "20:00": 6 } }
  young: { initial_cu: null, current_triggers: null }
  zeros:
`)
	w.expectVerdicts(`1207=failed 1688_orders=shrink broken=failed daytime=keep/gaps hourly=keep/coarse stopped=keep/short
		thinned=grow/short typo=invalid/short weekend=grow/short young=failed zeros=keep/short`)
	const asItWas = "00:00:20"
	w.expectPlans(map[string]string{
		"1207": asItWas, "broken": asItWas, "daytime": asItWas, "hourly": asItWas, "stopped": asItWas, "zeros": asItWas,
		"1688_orders": "00:00:3.5", "thinned": "00:00:9", "typo": "00:00:9", "young": "",
	})
	if weekend := w.jobs()["weekend"].Triggers; weekend["Fri 20:00"] != 9 || weekend["Mon 08:00"] != 25.5 || weekend["Mon 20:00"] != 6 {
		t.Errorf("only the weekend should grow, but the plan is %v", weekend)
	}
	expectPhrases(t, w.storedText("summary"), `"lots"`, "4066", "2025-12-28 06:00", "2026-01-18 23:55", "2026-01-16 23:55")
	expectPhrases(t, w.storedText("sheets"), "6 or 9", "max_lag_minutes = 60", "22:00")

	// The way out of coarse, as the sheet gives it.
	w.edit("jobs.yaml", "hourly:", "hourly: { sample_options: { max_lag_minutes: 60 } }")
	w.expectExit(1, []string{"plan", `-var=fail_on=["Failed", "shrink", "gaps"]`},
		"1207 (failed", "young (failed", "hourly (shrink", "daytime (keep")
	w.edit("jobs.yaml", "broken:", "broken: { strict: true }")
	w.expectExit(1, []string{"plan"}, "broken (failed", `"lots"`)
}

func TestAccReviewKeepsARecordOfTheParameters(t *testing.T) {
	w := review(t)
	w.write("records.csv", exportHeader+rowsOf("database", 5, 18, 5, always("4000"))+rowsOf("logs", 5, 18, 5, always("4000")))
	w.write("jobs.yaml", `
quota_cu: 80
defaults: { sample_options: { per_cu: 1000 }, initial_cu: 6, current_triggers: { "00:00": 6 } }
jobs:
  database: { destination: maxcompute_delta, partitions_per_flush: 10, shard_count: 8 }
  logs: { shard_ids: [0, 1, 2, 3] }
`)
	const threads, strategy = "Concurrency per worker", "Data partitioning strategy"
	// expectSheets also commits, so the next sheets are held against this record.
	expectSheets := func(jobs ...string) {
		t.Helper()
		w.expectVerdicts("database=keep logs=keep")
		for name := range w.jobs() {
			if sheets := w.storedText("sheets"); strings.Contains(sheets, name) != slices.Contains(jobs, name) {
				t.Errorf("want sheets for %v, got:\n%s", jobs, sheets)
			}
		}
		w.commitJobs()
	}
	expectSheets("database", "logs")
	w.expectSetting("database", threads, "4")
	w.expectSetting("database", strategy, "Primary key value")
	w.expectSetting("logs", threads, "2")
	expectSheets()

	w.edit("jobs.yaml", "partitions_per_flush: 10", "partitions_per_flush: 72, out_of_memory: true")
	w.edit("jobs.yaml", "3]", "3, 4, 5]")
	expectSheets("database", "logs")
	w.expectSetting("database", strategy, "Table partition field value")
	w.expectSetting("logs", threads, "3")
	expectPhrases(t, w.storedText("sheets"), strategy, threads)

	// 72 partitions of 64 MB are 4,608 MB: within half of 5.5 CU's 22,528 MB and within a quarter, but not within 12%, which holds 42.
	expectSheets()
	expectPhrases(t, w.storedText("summary"), "memory_budget_percent", "12")
	w.edit("jobs.yaml", "out_of_memory: true", "out_of_memory: true, memory_budget_percent: 12")
	expectSheets("database")
	expectPhrases(t, w.storedText("sheets"), "disk", "42")
}

// With a worker for each CU, a start of 6 has 5.5 / 6 CU a worker, so 7 workers take 7 CU. By default 6 is followed by 9.
func TestAccReviewUsesTheConstantsOfEachJob(t *testing.T) {
	w := review(t)
	w.write("records.csv", exportHeader+rowsOf("fresh", 5, 18, 5, always("5500"))+rowsOf("usual", 5, 18, 5, always("5500")))
	w.write("jobs.yaml", `
quota_cu: 80
defaults: { sample_options: { per_cu: 1000 }, initial_cu: 6, max_cu: 7, constants: { worker_divisor: 1 } }
jobs:
  fresh:
  paused: { current_triggers: { "00:00": 7 } }
  usual: { constants: null }
`)
	w.expectVerdicts("fresh=grow usual=keep")
	if w.jobs()["paused"].Settings == nil {
		t.Errorf("7 CU is valid under the job's constants:\n%s", w.storedText("summary"))
	}
}

func TestAccReviewOpensAJobsFileOfTheThirdRelease(t *testing.T) {
	w := withMadeUpJobs(review(t))
	w.write("jobs.yaml", readFile(t, "testdata/released/review-0.3.0/jobs.yaml"))
	w.expectVerdicts("billing=keep clicks=keep logs=late orders=keep search=keep stock=keep")
	expectPhrases(t, w.storedText("summary"), "paused", "retired")
	if jobs := w.jobs(); jobs["paused"].Settings == nil || jobs["retired"].Settings != nil {
		t.Errorf("of the jobs that the export lacks, only paused has a valid plan: %v", jobs)
	}
}

func TestAccReviewNamesWhatIsWrongWithItsFiles(t *testing.T) {
	w := withMadeUpJobs(review(t))
	w.write("jobs.yaml", "\ufeffquota_cu: 80\r\ndefaults: { sample_options: { per_cu: 2500, cycle: week } }\r\n"+
		"jobs:\r\n  orders:\r\n  \"007\": { initial_cu: 20, note: \"a: b # <c>\" }\r\n")
	w.expectVerdicts("orders=new")
	// The job that is not in the export counts with its 20 CU.
	expectPhrases(t, w.storedText("summary"), "007", "stock", "31.5 CU")
	w.commitJobs()
	w.expectExit(0, []string{"plan"}, "Warning", "007")

	w.write("jobs.yaml", `
qouta_cu: 80
jobs:
  orders: { shards: 4 }
  stock: { initial_cu: 6, current_triggers: { "08:00": 6, "08:00": 9 } }
  logs: {}
  "logs": {}
`)
	w.expectExit(1, []string{"plan"}, "Line 2", `"qouta_cu"`, "quota_cu", "Line 4", `"shards"`, "Line 5", `"08:00"`,
		"Line 6", "per_cu", "Line 7", `"logs"`)
}

func TestAccReviewOpensTheStateOfTheFourthRelease(t *testing.T) {
	w := releasedCaller(t, "review-0.4.0", "review")
	for _, name := range []string{"jobs.yaml", "next-jobs.yaml"} {
		w.write("jobs.yaml", readFile(t, "testdata/released/review-0.4.0/"+name))
		w.expectSameGuardsAndOutputs(3)
	}

	w.write("jobs.yaml", readFile(t, "testdata/released/review-0.4.0/jobs.yaml"))
	w.edit("jobs.yaml", `initial_cu: 6`, `initial_cu: 11.5`)
	w.edit("jobs.yaml", `"20:00": 6`, `"20:00": 11.5`)
	w.expectGuardsToStop("orders")
	w.edit("jobs.yaml", "started_on: 2026-01-05\n", "started_on: 2026-02-01\n")
	w.must("plan")
}

func TestAccStartedOnIsSpeltAsByYamldecode(t *testing.T) {
	jobs := "quota_cu: 9\njobs:\n"
	for i, value := range []string{
		"2026-01-05", "2026-1-5 8:30:00", "2026-01-05T08:30:00.5+08:00", "2026-01-05 08:30", "'2026-01-05'", "2026/01/05",
		"20260105123045123456", "1.10", "0123", "+1e3", ".5", "0x1F", "8:00", "yes", "Off", "n",
		"'no'", "!!str 07", "''", "' a '", "v1.2", "一月",
	} {
		jobs += fmt.Sprintf("  job%d:\n    started_on: %s\n", i, value)
	}
	expectResults(t, []result{{fmt.Sprintf(`[
		for name, job in provider::dwcu::review_jobs(%[1]q, null, {}).jobs : job.started_on
		if job.started_on != tostring(yamldecode(%[1]q).jobs[name].started_on)
	]`, jobs), "[]"}}, expression, exactly)
}
