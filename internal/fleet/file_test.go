package fleet

import (
	"errors"
	"fmt"
	"strings"
	"testing"
	"unicode/utf8"

	"github.com/dwcu/terraform-provider-dwcu/internal/arg"
)

func refusalOf(t *testing.T, c call) string {
	t.Helper()
	_, err := c.input(t).Run(t.Context())
	if refusal := (*arg.Refusal)(nil); !errors.As(err, &refusal) {
		t.Fatalf("got %v for:\n%s", err, c.jobs)
	}
	return err.Error()
}

func TestAFaultHasItsLineItsJobAndItsKey(t *testing.T) {
	// The job's keys begin on line 4. A | stands for a new line.
	for keys, want := range map[string]string{
		"destination: maxcomptue": `Line 4, job "a": destination is "maxcomptue", but must be "other"`,
		"shards: 4":               `Line 4, job "a": The key "shards" is not known. The keys are async`,
		"max_steps: 1":            "Put it under the job's sample_options",
		"workers: 4":              `The key "workers" is not known`,
		"note: x|initial_cu: 6.3": `Line 5, job "a": initial_cu is 6.3, but must be a multiple of 0.5 from 0.5 to 2000. Use 6 or 6.5.`,
		"initial_cu: 6 CU":        `initial_cu is "6 CU"`,
		"initial_cu: [6]":         "initial_cu is a list",
		"strict: sure":            `strict is "sure"`,
		"strict: [yes]":           "strict is a list",
		"max_cu: 1,0":             `max_cu is "1,0"`,
		"current_settings: { Number of workers: [2] }":                   "is a list",
		"sample_options: { counter: maybe }":                             `sample_options["counter"] is "maybe"`,
		"started_on: { at: 5 }":                                          "started_on is a mapping",
		"initial_cu: 6|current_triggers:|  8:00: 6|  9:00:":              `Line 7, job "a": current_triggers["9:00"] is null`,
		"initial_cu: 6|current_triggers:|  25:00: 6":                     `Line 6, job "a": current_triggers has the key "25:00"`,
		"initial_cu: 6|current_triggers: {}":                             "current_triggers is empty",
		"current_triggers: { 8:00: 6 }":                                  "current_triggers needs initial_cu",
		"initial_cu: 6|max_cu: 3":                                        `Line 5, job "a": max_cu is 3`,
		"max_cu: 3|initial_cu: 6":                                        "Use 3.5.",
		"initial_cu: 6|cu_levels:|- 9|- 8":                               `Line 7, job "a": cu_levels[1] is 8`,
		"initial_cu: 6|cu_levels: [8.3]":                                 "Use 6 or 9.",
		"shard_count: 4|shard_ids: [1]":                                  "shard_count and shard_ids are set",
		"shard_ids: [1]|logstore_shards: [{ id: 1, status: readwrite }]": "remove shard_ids; or remove logstore_shards",

		"auto_runtime_config: no|shard_count: some":         `shard_count is "some"`,
		"shard_ids: [1, 1]":                                 "both shard 1",
		"logstore_shards:|- { id: 1, status: open }":        `Line 5, job "a": logstore_shards[0].status is "open"`,
		"logstore_shards: [{ status: readwrite }]":          "logstore_shards[0].id is null",
		"auto_runtime_config: false":                        "It needs concurrency_per_worker",
		"destination: maxcompute_delta|out_of_memory: on":   `Line 5, job "a": out_of_memory is true`,
		"ignore_findings: idle_threads":                     "must be a list",
		"ignore_findings: [idle]":                           `ignore_findings[0] is "idle"`,
		"constants: { divisor: 2 }":                         `constants has the key "divisor"`,
		"current_settings:|  Workers: 2":                    `Line 5, job "a": current_settings has the key "Workers"`,
		"sample_options:|  cycle: month":                    `Line 5, job "a": sample_options["cycle"] is "month"`,
		"sample_options: { percentile: 0.95 }":              "meant 95%",
		"sample_options: { skip_dates: [2026-01-05, May] }": `has "May"`,
		"min_headroom_percent: 1001":                        "from 0 to 1000",
		"strict: true|strict: true":                         `Line 5, job "a": The key "strict" is there twice`,
	} {
		jobs := "quota_cu: 80\njobs:\n  a:\n    " + strings.ReplaceAll(keys, "|", "\n    ")
		expectFacts(t, refusalOf(t, call{jobs: jobs}), want, "has 1 fault")
	}
}

func TestFaultsOfTheWholeFile(t *testing.T) {
	jobs := func(count int, keys string) (text string) {
		for i := range count {
			text += fmt.Sprintf("  job%d: %s\n", i, keys)
		}
		return "quota_cu: 80\njobs:\n" + text
	}
	for text, facts := range map[string][]string{
		"":                                    {"must be a mapping", "!file()"},
		"jobs.yaml":                           {"file()"},
		"qouta_cu: 80":                        {"3 faults", `Line 1: The key "qouta_cu"`, "needs quota_cu", "needs jobs"},
		"quota_cu: lots\njobs: []":            {`Line 1: quota_cu is "lots"`, "Line 2: jobs is a list"},
		"quota_cu: 8\nencoding: GB\njobs: {}": {`Line 2: encoding is "GB"`},
		"quota_cu: 8\njobs:\n  a: 6":          {`Line 3: jobs["a"] is "6"`},
		"quota_cu: 8\njobs:\n  a:\n  'a':":    {`Line 4, under "jobs": The key "a" is there twice`},
		"quota_cu: 8\ndefaults:\n  strict: 2\njobs: { a: , b: }": {"1 fault", `Line 3, job "a", from defaults: strict`},
		jobs(10, "{ strict: 2 }"):                                {"10 faults", `Line 12, job "job9"`, "!more than"},
		jobs(11, "{ strict: 2 }"):                                {"more than 10", `"job9"`, `!"job10"`},
		jobs(4097, ""):                                           {"4097 jobs"},
	} {
		expectFacts(t, refusalOf(t, call{jobs: text}), facts...)
	}
	if got := len(call{jobs: jobs(4096, "")}.run(t).Jobs); got != 4096 {
		t.Errorf("got %d jobs", got)
	}
}

func TestTheKeysAtTheTop(t *testing.T) {
	least := "quota_cu: 80\njobs: {}\n"
	call{jobs: least + "max_usage_percent: 100\ndefaults:"}.run(t)
	expectFacts(t, refusalOf(t, call{jobs: least + "max_usage_percent: 101"}), "Line 3", "max_usage_percent")
	expectFacts(t, refusalOf(t, call{jobs: least + "defaults: [strict]"}), "Line 3", "defaults is a list")

	// The first ten lines are told, though their keys are the last in the alphabet.
	for _, key := range strings.Fields("z y x w v u t s r q p") {
		least += key + ": 1\n"
	}
	expectFacts(t, refusalOf(t, call{jobs: least}), "more than 10", `"z"`, `"q"`, `!"p"`)
}

func TestTheTrafficFactorIsAboveZero(t *testing.T) {
	for factor, isAllowed := range map[string]bool{"0": false, "0.01": true} {
		_, refusal := ParseOptions(arg.Name("options"), []string{"traffic_factor"}, []arg.Maybe[string]{arg.Some(factor)})
		if (refusal == nil) != isAllowed {
			t.Errorf("%s: got %v", factor, refusal)
		}
	}
}

func TestOnlyAJobInTheExportNeedsAllItsKeys(t *testing.T) {
	const jobs = "quota_cu: 80\njobs:\n  a: { sample_options: { per_cu: 1000 } }\n  bare: { initial_cu: 6 }\n" +
		"  adopted: { current_triggers: { 8:00: 4.2 } }"
	ofA := rowsOf("a", 0, day, steady)
	r := call{jobs, ofA, ""}.run(t)
	expectJobs(t, r, map[string]string{"a": "new short [00:00:5]", "bare": "[00:00:6]", "adopted": "[8:00:4.2]"})
	expectFacts(t, r.Summary, "peaks at 15.5 CU", "bare is in the jobs file but not in the export")
	expectFacts(t, refusalOf(t, call{jobs, ofA + rowsOf("bare", 0, day, steady), ""}), `Line 4, job "bare"`, "needs per_cu", "1 fault")
	expectFacts(t, refusalOf(t, call{jobs, ofA + rowsOf("adopted", 0, day, steady), ""}), `Line 5, job "adopted"`, "needs initial_cu")
}

func TestAJobsOwnKeysWin(t *testing.T) {
	f, fs := readFile(`
quota_cu: 8000
defaults:
  max_cu: 9
  shard_count: 4
  strict: yes
  sample_options: { per_cu: 1000, cycle: week, max_steps: 5, skip_dates: 2026-01-05 }
jobs:
  0123: &usual { initial_cu: "6", sample_options: , started_on: 2026-01-05 }
  on:
    initial_cu: 9
    <<: *usual
    strict: "0"
    max_cu:
    shard_count:
    logstore_shards: [{ id: 7, status: ReadWrite, begin_key: a }, { status: readonly }]
    sample_options: { per_cu: 5, max_steps: , skip_dates: [2026-01-07, [2026-01-09..2026-01-10], ~] }
`)
	if fs != nil {
		t.Fatal(fs.refusal())
	}
	for name, want := range map[string]string{
		"0123": "6 9 4 true 2026-01-05T00:00:00Z 1000 week 5 2026-01-05",
		"on":   "9  1 false 2026-01-05T00:00:00Z 5 week 28 2026-01-05, 2026-01-07, 2026-01-09..2026-01-10",
	} {
		j, _ := f.job(name)
		o := j.options.Value()
		got := fmt.Sprintln(j.policy.InitialCU().Value(), j.value("max_cu").Text, taskOf(j).Shards.Value().Count, j.strict.Value(), j.startedOn.Value(),
			o.PerCU, o.Cycle, o.MaxSteps, o.SkipDates)
		if got != want+"\n" {
			t.Errorf("%s: got %s", name, got)
		}
	}
}

// FuzzJobsFile holds that a file is refused in words, or else gives a next file that has all its comments and that no second run changes.
func FuzzJobsFile(f *testing.F) {
	f.Add(usual + "  a: &a\n    shard_ids: [0, 2] # two\n    note: |\n      text\n" +
		"  b: *a\n  c: { <<: [*a], initial_cu: ~, current_triggers: }\n")
	f.Add(`{"quota_cu": 9, "jobs": {"a": {"initial_cu": 2,` +
		` "sample_options": {"per_cu": 5e3, "skip_dates": [2026-01-01]}, "cu_levels": [4]}}}`)
	f.Add("quota_cu: 9\nencoding: GBK\njobs:\n  <<: { b: { logstore_shards: [{ id: 1, status: readwrite }], initial_cu: 6,\n" +
		"    constants: { worker_divisor: 1 }, current_settings: { Number of workers: !!str 2 } } }\n")
	f.Add(usual + "  a: # c1;\r\n    current_triggers: &p # c2;\r\n      ? 8:00 # c3;\r\n      : >- # c4;\r\n        8\r\n" +
		"  b: { current_triggers: *p }")
	f.Add(usual + "  a: { # c1;\n    current_triggers: { # c2;\n 8:00: 8, # c3;\n }, current_settings # c4;\n }\n  b: !!null # c5;")
	export := rowsOf("a", 0, day, office)
	f.Fuzz(func(t *testing.T, text string) {
		if !utf8.ValidString(text) {
			t.Skip("Terraform passes only UTF-8")
		}
		for _, c := range []call{{jobs: text}, {jobs: text, rows: export}} {
			r, err := c.input(t).Run(t.Context())
			if err != nil {
				if refusal := (*arg.Refusal)(nil); !errors.As(err, &refusal) {
					t.Fatal(err)
				}
				continue
			}
			// Only in a setting can a # that is no comment be replaced.
			found := r.JobsFile
			for _, o := range r.Jobs {
				found += fmt.Sprint(o.record.Value())
			}
			if strings.Count(found, "#") < strings.Count(text, "#") {
				t.Fatalf("a comment is lost:\n%s", r.JobsFile)
			}
			if c.jobs = r.JobsFile; c.run(t).JobsFile != r.JobsFile {
				t.Fatalf("a second run changes:\n%s", r.JobsFile)
			}
		}
	})
}
