package test

import (
	"fmt"
	"path/filepath"
	"regexp"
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

var verdictLine = regexp.MustCompile(`(?m)^(\S+) +(invalid|failed|new|grow|late|shrink|keep|valid) .*?(?:doubt: (\w+).*)?$`)

// expectVerdicts applies, and compares the summary with a list such as "a=keep b=grow/short".
func (w workspace) expectVerdicts(want string, args ...string) {
	w.Helper()
	w.apply(args...)
	var got []string
	for _, line := range verdictLine.FindAllStringSubmatch(w.storedText("summary"), -1) {
		got = append(got, strings.TrimSuffix(line[1]+"="+line[2]+"/"+line[3], "/"))
	}
	if strings.Join(got, " ") != unwrapped(want) {
		w.Fatalf("want %s, got:\n%s\n%s", want, w.storedText("summary"), w.storedText("sheets"))
	}
}

func (w workspace) commitJobs() { w.write("jobs.yaml", w.storedText("jobs_yaml")) }

func (w workspace) edit(file, old, replacement string) {
	w.Helper()
	text := readFile(w, filepath.Join(w.dir, file))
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
	w := root.in("monthly-review").init()
	w.expectVerdicts("billing=shrink clicks=grow logs=late orders=keep search=new stock=invalid trial=keep/short")
	printed := unwrapped(w.storedText("summary") + w.storedText("sheets"))
	for _, page := range []string{"../README.md", "../README.zh-CN.md", "../docs/guides/review.md"} {
		for _, block := range printedBlock.FindAllStringSubmatch(readFile(t, page), -1) {
			if strings.Contains(block[1], "verdict") || strings.HasSuffix(page, "review.md") {
				expectPhrases(t, printed, strings.Split(unwrapped(block[1]), " ... ")...)
			}
		}
	}
	// At 18:00, when clicks has scaled out: 4 + 11.5 + 6 + 11.5 + 9 + 6 + 9.
	if expectPhrases(t, printed, "peaks at 57 CU at 18:00", `skip_dates = "2026-01-20"`); strings.Contains(printed, "orders: keep") {
		t.Error("a job that stays, with its parameters on record, has a sheet")
	}

	w.commitJobs()
	committed := w.storedText("jobs_yaml")
	if w.expectVerdicts("billing=keep clicks=keep logs=late orders=keep search=keep stock=keep trial=keep/short"); w.storedText("jobs_yaml") != committed {
		t.Errorf("committed\n%s\nand then got\n%s", committed, w.storedText("jobs_yaml"))
	}
	if sheets := w.storedText("sheets"); strings.Contains(sheets, "Advanced parameters") {
		t.Errorf("all is typed in, yet the sheets are:\n%s", sheets)
	}
	expectPhrases(t, committed, "search: # Not started yet.")
}

// A sale is planned for, and the plans come back after it. The burst is skipped as advised.
func TestAccReviewOfASale(t *testing.T) {
	w := withMadeUpJobs(review(t))
	w.edit("jobs.yaml", "    max_cu: 6", "    sample_options: { skip_dates: 2026-01-20 }\n    max_cu: 6")
	w.expectVerdicts("billing=grow clicks=grow logs=late orders=grow search=new stock=invalid trial=keep/short", "-var=traffic_factor=3")
	expectPhrases(t, w.storedText("summary"), "a job that scales out is rolled back")
	// stock needs 3 × 15,000 / 2,000 = 22.5 CU, which are 8 workers.
	expectPhrases(t, w.storedText("sheets"), "into 8 shards")
	w.commitJobs()
	w.expectVerdicts("billing=shrink clicks=shrink logs=keep orders=shrink search=shrink stock=shrink trial=keep/short")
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
	w.write("probe.tf", expression("levels", `[for job in local.result.jobs : distinct(values(job.triggers)) if job.triggers != null]`)+
		expression("friday", `local.result.jobs.weekend.triggers["Fri 20:00"]`))
	w.expectVerdicts(`1207=failed 1688_orders=shrink broken=failed daytime=keep/gaps hourly=keep/coarse stopped=keep/short
		thinned=grow/short typo=invalid/short weekend=grow/short young=failed zeros=keep/short`)
	w.expectOutput("levels", `[[20], [3.5], [20], [20], [20], [20], [9], [9], [25.5, 9, 6], [20]]`)
	w.expectOutput("friday", "9")
	summary := w.storedText("summary")
	if expectPhrases(t, summary, `"lots" on line 4066`, "run from 2025-12-28 06:00 to 2026-01-18 23:55", "young: The samples gave no plan", "stopped: Its rows end at 2026-01-16 23:55"); strings.Contains(summary, "typo: Its rows end") {
		t.Errorf("a day is not over a day:\n%s", summary)
	}
	expectPhrases(t, w.storedText("sheets"), refusedEight, "max_lag_minutes = 60", "22:00", "whether the task or its metric had stopped")

	// The way out of coarse, as the sheet gives it.
	w.edit("jobs.yaml", "hourly:", "hourly: { sample_options: { max_lag_minutes: 60 } }")
	w.expectExit(1, []string{"plan", `-var=fail_on=["Failed", "shrink", "gaps"]`}, "1207 (failed)", "young (failed)", "hourly (shrink)", "daytime (keep, gaps)")
	w.edit("jobs.yaml", "broken:", "broken: { strict: true }")
	w.expectExit(1, []string{"plan"}, "broken (failed): The samples gave no plan")
}

func TestAccReviewKeepsARecordOfTheParameters(t *testing.T) {
	w := review(t)
	w.write("records.csv", exportHeader+rowsOf("database", 5, 18, 5, always("4000"))+rowsOf("logs", 5, 18, 5, always("4000")))
	const jobs = `
quota_cu: 80
defaults: { sample_options: { per_cu: 1000 }, max_cu: 3.5, initial_cu: 6, current_triggers: { "00:00": 6 } }
jobs:
  database: { max_cu: null, destination: maxcompute_delta, partitions_per_flush: 10, shard_count: 8, note: "say \"a\": 1, 'b': 2 # <c>\n%{d} 数据" }
  logs: { max_cu: null, shard_ids: [0, 1, 2, 3] }
`
	w.write("jobs.yaml", jobs)
	w.write("first.yaml", jobs)
	w.write("probe.tf", expression("is_whole", `jsonencode(yamldecode(file("first.yaml"))) == jsonencode(merge(yamldecode(file("jobs.yaml")), {
		jobs = { for name, job in yamldecode(file("jobs.yaml")).jobs : name => { for key, value in job : key => value if key != "current_settings" } }
	}))`))
	w.expectVerdicts("database=keep logs=keep")
	expectPhrases(t, w.storedText("sheets"), "database: keep", "to check", "Concurrency per worker: 4", "Concurrency per worker: 2")

	w.commitJobs()
	w.expectVerdicts("database=keep logs=keep")
	w.expectOutput("is_whole", "true")
	w.expectOutput("sheets", `"Every plan stays."`)

	w.edit("jobs.yaml", "partitions_per_flush: 10", "partitions_per_flush: 72\n    out_of_memory: true")
	w.edit("jobs.yaml", "3]", "3, 4, 5]")
	w.expectVerdicts("database=keep logs=keep")
	expectPhrases(t, w.storedText("sheets"), "Data partitioning strategy: Primary key value -> Table partition field value", "Concurrency per worker: 2 -> 3")
	const remedied = "database: It has out_of_memory set, and nothing to type"
	if strings.Contains(w.storedText("summary"), remedied) {
		t.Error("the remedy is not typed in yet")
	}

	// 72 partitions of 64 MB are 4,608 MB: within half of 5.5 CU's 22,528 MB and within a quarter, but not within 12%.
	w.commitJobs()
	w.apply()
	w.expectOutput("sheets", `"Every plan stays."`)
	expectPhrases(t, w.storedText("summary"), remedied, "memory_budget_percent (50 unless set) to 25, 12")
	w.edit("jobs.yaml", "out_of_memory: true", "out_of_memory: true\n    memory_budget_percent: 12")
	w.apply()
	expectPhrases(t, w.storedText("sheets"), "disk", "the console's default -> 42")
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
	w.expectVerdicts("fresh=new usual=failed")
	if summary := w.storedText("summary"); strings.Contains(summary, "paused: The current plan is not valid") {
		t.Errorf("7 CU is valid under the job's constants:\n%s", summary)
	}
}

func TestAccReviewOpensAJobsFileOfTheThirdRelease(t *testing.T) {
	w := withMadeUpJobs(review(t))
	w.write("jobs.yaml", readFile(t, "testdata/review-0.3.0/jobs.yaml"))
	w.expectVerdicts("billing=keep clicks=keep logs=late orders=keep search=keep stock=keep")
	expectPhrases(t, w.storedText("summary"), "0 of 6 plans change", "paused is in the jobs file but not in the export", "retired: The current plan is not valid")
}

func TestAccReviewNamesWhatIsWrongWithItsFiles(t *testing.T) {
	w := withMadeUpJobs(review(t))
	w.write("jobs.yaml", "\ufeffquota_cu: 80\r\ndefaults: { sample_options: { per_cu: 2500, cycle: week } }\r\njobs:\r\n  orders:\r\n  \"007\": { initial_cu: 20, note: \"a: b # <c>\" }\r\n")
	w.expectVerdicts("orders=new")
	// The job that is not in the export counts with its 20 CU.
	expectPhrases(t, w.storedText("summary"), "007 is in the jobs file but not in the export", "stock is in the export but not in the jobs file", "peaks at 31.5 CU")
	w.commitJobs()
	w.expectExit(0, []string{"plan"}, "Warning", "007 is in the jobs file", "0 of 1 plans change")

	w.write("jobs.yaml", `
qouta_cu: 80
jobs:
  orders: { shards: 4 }
  stock: { initial_cu: 6, current_triggers: { "08:00": 6, "08:00": 9 } }
  logs: {}
  "logs": {}
`)
	w.expectExit(1, []string{"plan"}, `Line 2: The key "qouta_cu"`, "needs quota_cu", `Line 4, job "orders": The key "shards"`, `Line 6, job "logs": sample_options`,
		`Line 5, job "stock", under "current_triggers": The key "08:00" is there twice`, `Line 7, under "jobs": The key "logs" is there twice`)
}

func TestAccReviewOpensTheStateOfTheFourthRelease(t *testing.T) {
	t.Parallel()
	w := copyWorkspace(t, "testdata/review-0.4.0")
	w.copy("../examples/review", "review")
	w.restore("testdata/review-0.4.0/state.json")
	w.init().expectExit(0, []string{"plan"}, "No changes")

	w.edit("jobs.yaml", `initial_cu: 6`, `initial_cu: 11.5`)
	w.edit("jobs.yaml", `"20:00": 6`, `"20:00": 11.5`)
	w.expectExit(1, []string{"plan"}, "orders: initial_cu is now 11.5", "started_on has not changed")
	w.edit("jobs.yaml", "started_on: 2026-01-05\n", "started_on: 2026-02-01\n")
	w.expectExit(0, []string{"plan"})

	w.write("jobs.yaml", readFile(t, "testdata/review-0.4.0/next-jobs.yaml"))
	w.expectExit(0, []string{"plan"}, "No changes")
}

func TestAccJobsFileValuesAreThoseOfYamldecode(t *testing.T) {
	jobs := "quota_cu: 9\njobs:\n"
	for i, value := range []string{
		"2026-01-05", "2026-1-5 8:30:00", "2026-01-05T08:30:00.5+08:00", "2026-01-05 08:30", "'2026-01-05'", "2026/01/05", "20260105123045123456",
		"1.10", "0123", "+1e3", ".5", "0x1F", "8:00", "yes", "Off", "n", "'no'", "!!str 07", "''", "' a '", "v1.2", "一月",
	} {
		jobs += fmt.Sprintf("  job%d:\n    started_on: %s\n", i, value)
	}
	expectResults(t, []result{{fmt.Sprintf(`[
		for name, job in provider::dwcu::review_jobs(%[1]q, null, {}).jobs : job.started_on if job.started_on != tostring(yamldecode(%[1]q).jobs[name].started_on)
	]`, jobs), "[]"}}, expression, exactly)
}
