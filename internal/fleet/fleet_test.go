package fleet

import (
	"context"
	"encoding/base64"
	"errors"
	"regexp"
	"slices"
	"strings"
	"testing"

	"golang.org/x/text/encoding/simplifiedchinese"

	"github.com/dwcu/terraform-provider-dwcu/internal/arg"
	"github.com/dwcu/terraform-provider-dwcu/internal/finding"
)

const shrinks = "shrink [00:00:6]"

func TestRowsThatEndEarly(t *testing.T) {
	const end = 20 * day
	r := call{usual + "  a:\n  b:\n  c:\n  stray:\n  four_days:\n  longer:\n  one_day:\n  over_a_day:\n  short:\n  skipping: { sample_options: { skip_dates: 2026-01-20..2026-01-31 } }\n  young:\n",
		rowsOf("a", 0, end, steady) + rowsOf("b", day, end, steady) + rowsOf("c", day+5, end, steady) + rowsOf("unlisted", 0, end, steady) +
			rowsOf("stray", 0, end, steady) + rowsOf("stray", 40*day, 40*day+5, steady) +
			rowsOf("four_days", 0, end-4*day, steady) + rowsOf("longer", 0, end-4*day-5, steady) +
			rowsOf("one_day", 0, end-day, steady) + rowsOf("over_a_day", 0, end-day-5, steady) +
			rowsOf("short", 0, 10*day, steady) + rowsOf("skipping", 0, end, steady) + rowsOf("young", 10*day, end, steady), "",
	}.run(t)
	expectJobs(t, r, map[string]string{
		"a": shrinks, "b": shrinks, "c": shrinks, "stray": shrinks, "four_days": shrinks, "one_day": shrinks, "over_a_day": shrinks, "skipping": shrinks,
		"longer": "keep stopped [00:00:17]", "short": "keep short [00:00:17]", "young": "keep short [00:00:17]",
	})
	expectFacts(t, r.Summary, "longer: Its rows end at 2026-01-20 23:50, but the export as a whole ends at 2026-01-24 23:55. See whether",
		"over_a_day: Its rows end", "!one_day: Its", "!skipping: Its", "stray: Its rows end at 2026-02-14", "young: Its rows begin at 2026-01-15", "c: Its rows begin", "!b: Its",
		"unlisted is in the export but not in the jobs file")
}

func TestNamesMatchHoweverTheirAccentsAreEncoded(t *testing.T) {
	expectJobs(t, call{usual + "  caf\u00e9:", rowsOf("cafe\u0301", 0, day, steady), ""}.run(t), map[string]string{"caf\u00e9": "keep short [00:00:17]"})
}

func TestFindingsOfAJob(t *testing.T) {
	const scaled = "initial_cu: 2, current_triggers: { '08:00': 5.5, '20:00': 2 }"
	r := call{jobs: usual + "  a: {" + scaled + "}\n  b: {" + scaled + ", ignore_findings: [not_restart_safe]}"}.run(t)
	for name, want := range map[string][]finding.Kind{"a": {finding.SingleWorkerAssumed, finding.NotRestartSafe}, "b": {finding.SingleWorkerAssumed}} {
		if got := r.Jobs[name].Findings; !slices.EqualFunc(got, want, func(f finding.Finding, kind finding.Kind) bool { return f.Kind == kind }) {
			t.Errorf("%s: got %v", name, got)
		}
	}
}

func TestAPlanThatStaysHasASheetIfThereIsSomethingToTry(t *testing.T) {
	// A burst at noon on two different weekdays: skipping those dates would let the plan shrink.
	bursts := func(minute int) int {
		return map[bool]int{true: 9000, false: 4000}[minute/(3*hour) == 12 || minute/(3*hour) == 76]
	}
	r := call{usual + "  doubted: { current_settings: {} }\n  skippable: { current_settings: {}, current_triggers: { '12:00': 11.5, '15:00': 6 } }",
		rowsOf("doubted", 27*day, 28*day, steady) + rowsOf("skippable", 0, 28*day, bursts), ""}.run(t)
	expectFacts(t, r.Sheets, "doubted: keep", "skippable: keep", "skip_dates")
}

func TestAJobThatIsLateOrFailedHasASheet(t *testing.T) {
	r := call{usual + "  a: { current_settings: {}, current_triggers: { '00:00': 6 }, max_cu: 6 }\n  b: { current_triggers: null }",
		rowsOf("a", 0, 14*day, office) + "2026-01-19 00:00,b,lots\n", ""}.run(t)
	expectFacts(t, r.Sheets, "a: late", "b: failed", `"lots"`)
}

func TestOneCUAllWeekIsWrittenWithoutADay(t *testing.T) {
	r := call{usual + "  a: { sample_options: { cycle: week } }", rowsOf("a", 0, 14*day, steady), ""}.run(t)
	expectFacts(t, r.JobsFile, `"00:00": 6`, "!Mon")
}

// The percentile hides the burst, so no need is capped. But sizing for the lag would take more than the shards can use.
func TestARemedyStaysWithinTheShards(t *testing.T) {
	burst := func(minute int) int { return map[bool]int{true: 9000, false: 4000}[minute/(3*hour) == 12] }
	r := call{usual + "  a: { current_triggers: { '00:00': 6 }, shard_count: 2, sample_options: { percentile: 50 } }", rowsOf("a", 0, 14*day, burst), ""}.run(t)
	expectFacts(t, r.Jobs["a"].Review.Reason, "No plan that 2 shards can use", "no such delay", "!To be on time")
}

func TestAJobWithOnlyAnInitialCU(t *testing.T) {
	const flat = "initial_cu: 12, current_triggers: null"
	burst := func(minute int) int { return map[bool]int{true: 9000, false: 2000}[minute/(3*hour) == 12] }
	r := call{usual + strings.ReplaceAll("  good: {@}\n  zeros: {@}\n  busy: {@}\n  capped: {@, max_cu: 10}\n  burst: {@}\n  broken: {@}\n  absent: {@}\n", "@", flat),
		rowsOf("good", 0, 15*day, office) + rowsOf("zeros", 14*day, 15*day, func(int) int { return 0 }) + rowsOf("busy", 14*day, 15*day, func(int) int { return 12_000 }) +
			rowsOf("capped", 14*day, 15*day, steady) + rowsOf("burst", 0, 15*day, burst) + "2026-01-19 00:00,broken,lots\n", "",
	}.run(t)
	// The valid CU of 12 are 4, 6.5, 9.5, 12 and 15.
	expectJobs(t, r, map[string]string{
		"good": "shrink [08:00:12 20:00:4]", "zeros": "keep short [00:00:12]", "busy": "grow short [00:00:15]", "capped": "invalid short [00:00:9.5]",
		"burst": "keep unsteady [00:00:12]", "broken": "failed [00:00:12]", "absent": "[00:00:12]",
	})
	expectFacts(t, r.Jobs["burst"].Review.Reason, `skip_dates = "2026-01-06". The verdict is then shrink`)

	// It is 6 CU that falls behind, and the summary must show that.
	busy := rowsOf("a", 0, 14*day, office)
	implied, written := call{usual + "  a: { current_triggers: null }", busy, ""}.run(t), call{usual + "  a: { current_triggers: { 0:00: 6 } }", busy, ""}.run(t)
	if implied.Summary != written.Summary || implied.Sheets != written.Sheets {
		t.Errorf("got\n%s\nwant\n%s", implied.Summary, written.Summary)
	}
	expectFacts(t, implied.Summary, "a grow 360 min -33%")
}

// 8 shards make the need of 16.5 CU take 22.5. At 20 CU, they are read no faster than at 11.5.
func TestASheetHasTheNoteOnShardsOnlyIfThePlanChanges(t *testing.T) {
	busy := func(int) int { return 13_000 }
	r := call{usual + "  grows: { shard_count: 8 }\n  high: { shard_count: 8, current_triggers: { 0:00: 22.5 } }\n" +
		"  doubted: { shard_count: 8, current_triggers: { 0:00: 20 } }\n  grows_to_20: { shard_count: 8, current_triggers: { 0:00: 19 } }\n",
		rowsOf("grows_to_20", 13*day, 14*day, steady) + rowsOf("grows", 0, 14*day, busy) + rowsOf("high", 0, 14*day, busy) + rowsOf("doubted", 13*day, 14*day, steady), ""}.run(t)
	for name, o := range r.Jobs {
		isFound := slices.ContainsFunc(o.Findings, func(f finding.Finding) bool { return f.Kind == finding.UnevenWorkers })
		if strings.Contains(o.sheet.String(), "uneven_workers") != strings.HasPrefix(name, "grows") || !isFound {
			t.Errorf("%s has %v:\n%s", name, o.Findings, o.sheet)
		}
	}
}

// 4 to 9 threads all reach 8 shards at 6 CU, with no warning.
func TestAJobKeepsTheConcurrencyOnRecord(t *testing.T) {
	r := call{usual + "  a: { shard_count: 8, current_settings: { Concurrency per worker: 6 } }\n  b: { shard_count: 8 }",
		rowsOf("a", 0, 14*day, steady) + rowsOf("b", 0, 14*day, steady), ""}.run(t)
	if a, b := r.Jobs["a"].Settings.Settings.Threads, r.Jobs["b"].Settings.Settings.Threads; a != 6 || b != 4 {
		t.Errorf("got %d and %d threads", a, b)
	}
}

func TestAJobsNameMakesNoColumnAShard(t *testing.T) {
	for columns, want := range map[string]string{
		"partition_sync a,Partition_Sync b":             shrinks,
		"partition_sync shard 0,partition_sync shard 1": "keep gaps [00:00:17]",
		"partition_sync partition 0,other":              "keep gaps [00:00:17]",
	} {
		export := "time," + columns + "\n" + strings.ReplaceAll(rowsOf("#", 0, 14*day, func(int) int { return 2000 }), "#", "2000")
		r, err := runOnExport(t, usual+"  partition_sync: { shard_count: 4, sample_options: { value_column: partition_sync* } }", export)
		if err != nil {
			t.Fatal(err)
		}
		expectJobs(t, r, map[string]string{"partition_sync": want})
	}
	// The name a is also a letter of shard.
	r, _ := runOnExport(t, usual+"  a: { shard_count: 4, sample_options: { value_column: shard* } }", "time,x,shard 0\n"+rowsOf("", 0, 14*day, steady))
	expectJobs(t, r, map[string]string{"a": "keep gaps [00:00:17]"})
}

func TestAFaultInAJobsFileIsToldInYAML(t *testing.T) {
	for keys, want := range map[string]string{
		"current_triggers: {}":                                 `such as { "08:00": 20 }`,
		"auto_runtime_config: true, concurrency_per_worker: 2": "with auto_runtime_config: true",
		`destination: 'a = "b" = c'`:                           `"a = \"b\" = c"`,
	} {
		_, fs := readFile(usual + "  a: { " + keys + " }")
		expectFacts(t, fs.refusal().Error(), want)
	}
}

func TestAWorkerWithoutAShardReadsNothing(t *testing.T) {
	const small = "current_triggers: { '00:00': 6 }"
	jobs, rows := usual, ""
	for name, keys := range map[string]string{
		"two": small + ", shard_count: 2", "three": small + ", shard_ids: [0, 5, 9]", "four": small + ", shard_count: 4",
		"ignored": small + ", shard_count: 2, ignore_findings: [uneven_workers]", "flat": "current_triggers: null, shard_count: 3",
		"above": "current_triggers: { '01:00': 9, '02:00': 3.5 }, shard_count: 1", "high_enough": "shard_count: 2",
		"unstarted": "initial_cu: null, current_triggers: null, shard_count: 2", "short": small + ", shard_count: 3, sample_options: { skip_dates: 2026-01-05 }",
	} {
		jobs, rows = jobs+"  "+name+": {"+keys+"}\n", rows+rowsOf(name, 0, 14*day, office)
	}
	r := call{jobs, rows, ""}.run(t)
	const fitted = " [08:00:11.5 20:00:3.5]"
	expectJobs(t, r, map[string]string{
		"two": "late [00:00:6]", "three": "grow [08:00:9 20:00:6]", "flat": "grow [08:00:9 20:00:6]", "four": "grow" + fitted, "ignored": "grow" + fitted,
		"above": "late [01:00:9 02:00:3.5]", "high_enough": "late [00:00:17]", "unstarted": "failed []", "short": "grow short [00:00:9]",
	})
	for _, name := range []string{"two", "three", "flat", "above", "high_enough", "short"} {
		expectFacts(t, r.Jobs[name].Review.Reason, "into 4 shards", "!split the task", "!max_cu")
		expectFacts(t, r.Jobs[name].Review.Chart, "!demand")
	}
	expectFacts(t, r.Jobs["four"].Review.Reason, "!shard")
	if again := (call{r.JobsFile, rows, ""}).run(t); again.JobsFile != r.JobsFile {
		t.Errorf("a second review changes the file:\n%s", again.Summary)
	}
}

func TestOneJobNeverStopsTheOthers(t *testing.T) {
	// The header is line 1, and a day has 288 rows.
	r := call{usual + "  a:\n  broken:\n  misfit: { initial_cu: null, current_triggers: null, cu_levels: [6.5] }\n",
		rowsOf("a", 0, day, steady) + "\n\"2026-01-05 00:00\",\"other\nname\",1\n2026-01-05 00:00,broken,1\n" + rowsOf("misfit", 0, day, steady) + "2026-01-05 00:05,broken,lots\n", "",
	}.run(t)
	expectJobs(t, r, map[string]string{"a": "keep short [00:00:17]", "broken": "failed [00:00:17]", "misfit": "failed []"})
	expectFacts(t, r.Summary, `"lots" on line 582`, "cu_levels[0] is 6.5", `"other\nname" is in the export`)
}

func TestErrorsAndWarnings(t *testing.T) {
	const jobs = usual + `
  invalid: { current_triggers: { "00:00": 8 } }
  absent_invalid: { current_triggers: { "00:00": 7 } }
  skewed: { shard_count: 1 }
  strict_skewed: { shard_count: 1, strict: true }
  absent_strict: { shard_count: 1, strict: true }
  broken:
  strict_broken: { strict: true }
`
	rows := rowsOf("invalid", 0, day, steady) + rowsOf("skewed", 0, day, steady) + rowsOf("strict_skewed", 0, day, steady) + "2026-01-05 00:00,broken,x\n2026-01-05 00:00,strict_broken,x"
	const always, absent = "strict_broken (failed); strict_skewed (idle_workers)", "absent_invalid is; absent_strict is"
	heading := regexp.MustCompile(`^[\w ]+ \(.*?\)|^\w+ is`)
	for _, test := range []struct {
		call
		errors, warnings string
	}{
		{call{jobs, "", "fail_on=keep"}, "absent_invalid (invalid); absent_strict (idle_workers); invalid (invalid); strict_skewed (idle_workers)", "skewed (idle_workers)"},
		{call{jobs, rows, ""}, always, "absent_invalid (invalid); absent_strict (idle_workers); broken (failed); skewed (idle_workers); " + absent},
		{call{jobs, rows, "fail_on=Invalid,,FAILED,unsteady,stopped,over-quota"}, "absent_invalid (invalid); broken (failed); invalid (invalid, short); " + always, "absent_strict (idle_workers); skewed (idle_workers); " + absent},
		{call{usual + "  skewed:", rowsOf("skewed", 0, day, steady), "fail_on=short"}, "skewed (keep, short)", ""},
		{call{"quota_cu: 5\njobs: { a: { initial_cu: 6 } }", "", "fail_on=quota_race"}, "", "The group (over_quota)"},
		{call{"quota_cu: 5\njobs: { a: { initial_cu: 6 } }", "", "fail_on=over_quota"}, "The group (over_quota)", ""},
		{call{"quota_cu: 7\njobs: { a: { initial_cu: 6 } }", "", ""}, "", ""},
		{call{"quota_cu: 7\njobs: { a: { initial_cu: 6 } }", "", "fail_on=little_failover_room"}, "The group (little_failover_room)", ""},
		{call{"quota_cu: 7\nmax_usage_percent: 90\njobs: { a: { initial_cu: 6 } }", "", "fail_on=little_failover_room"}, "", ""},
	} {
		r := test.run(t)
		for want, messages := range map[*string][]string{&test.errors: r.Errors, &test.warnings: r.Warnings} {
			var got []string
			for _, message := range messages {
				got = append(got, heading.FindString(message))
			}
			if strings.Join(got, "; ") != *want {
				t.Errorf("%s: got %q, want %s", test.options, got, *want)
			}
		}
	}
	expectFacts(t, strings.Join(call{jobs, rows, "fail_on=invalid"}.run(t).Errors, "\n"), "00:00 9 CU", "Advanced parameters", "because strict is true")
}

func TestSheetsAndCautions(t *testing.T) {
	const onRecord = "current_settings: {}"
	c := call{usual + "  a: {" + onRecord + "}\n  b: {" + onRecord + ", destination: maxcompute_standard}\n  settled: {" + onRecord + ", current_triggers: { '00:00': 6 }}\n",
		rowsOf("a", 0, 14*day, steady) + rowsOf("b", 0, 14*day, steady) + rowsOf("settled", 0, 14*day, steady), ""}
	r := c.run(t)
	expectFacts(t, r.Summary, "Caution for a and b: If you exported", "Caution for a and b: The samples do not include", "!one thread", "a shrink 0 min 325% 64.7%", "settled keep 0 min 50% -", "2 of 3 plans change")
	expectFacts(t, r.Sheets, "a: shrink", "b: shrink", "!settled", "!read rate", "!last day", "one thread only")

	c.jobs = r.JobsFile
	r = c.run(t)
	expectFacts(t, r.Summary, "Caution for b: Memory was checked for one thread")
	if r.Sheets != "Every plan stays." || r.JobsFile != c.jobs {
		t.Errorf("after the commit, got:\n%s\n%s", r.Sheets, r.JobsFile)
	}

	c.options = "traffic_factor=2"
	r = c.run(t)
	expectJobs(t, r, map[string]string{"a": "grow [00:00:11.5]", "b": "grow [00:00:11.5]", "settled": "grow [00:00:11.5]"})
	expectFacts(t, r.Summary+r.JobsFile, "For 2 times", "per_cu: 1000")
}

func TestTheExportIsDecoded(t *testing.T) {
	text := "时间,任务,值\n" + rowsOf("订单", 0, day, steady)
	inGBK, _ := simplifiedchinese.GBK.NewEncoder().String(text)
	for _, test := range []struct{ keys, export, want string }{
		{"job_column: 任务\nencoding: gbk\n", base64.StdEncoding.EncodeToString([]byte(inGBK)), ""},
		{"job_column: 2\n", base64.StdEncoding.EncodeToString([]byte("\ufeff" + text)), ""},
		{"job_column: 任务\n", base64.StdEncoding.EncodeToString([]byte(inGBK)), "not text in UTF-8. Set encoding"},
		{"", base64.StdEncoding.EncodeToString([]byte(text)), `job_column is "job"`},
		{"", text, "filebase64"},
	} {
		r, err := Input{JobsFile: arg.Some(test.keys + usual + "  订单:"), Export: arg.Some(test.export)}.Run(t.Context())
		if test.want == "" {
			expectJobs(t, r, map[string]string{"订单": "keep short [00:00:17]"})
		} else if refusal := (*arg.Refusal)(nil); !errors.As(err, &refusal) || refusal.Argument != ArgExport || !strings.Contains(err.Error(), test.want) {
			t.Errorf("got %v, want %s", err, test.want)
		}
	}
}

func TestACancelledRunGivesNoResult(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	for _, rows := range []string{"", rowsOf("a", 0, day, steady)} {
		if _, err := (call{usual + "  a:", rows, ""}).input(t).Run(ctx); !errors.Is(err, context.Canceled) {
			t.Errorf("got %v", err)
		}
	}
}
