package test

import (
	"fmt"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/hashicorp/terraform-plugin-testing/config"
	"github.com/hashicorp/terraform-plugin-testing/helper/resource"
)

// Each case changes the figures of terraform.tfvars. Started with 6 CU, a task has 6, 9, 11.5, 14.5, 17 and 20 CU with 2 to 7 workers.
// Its speed s is 2500 × CU / workers × shards / the most shards of a worker. With 16 shards that is 15,000, 20,000, 28,750, 29,000, 37,778 and 38,095.
// It catches up after 3 + 15,000 × (minutes behind + 3) / (s − 15,000) minutes, or without the 3s if it is not scaled.
func TestAccCatchUp(t *testing.T) {
	const flood = "rate = 200000; triggers = null"
	cases := []struct {
		name, figures string
		// want is the CU, the minutes and the triggers to take out.
		want        string
		says, lacks []string
	}{
		{
			name: "as_it_comes", want: `[11.5, "50", ["20:00"]]`,
			says: []string{"from 9 to 11.5 CU", "Remove the 20:00 trigger", "Mon 20:10) and the rate is below 15000, scale it back to 6 CU"}, lacks: []string{"misses", "quota", "threads", "3 CU"},
		},
		{name: "at_the_deadline", figures: "within_minutes = 50", want: `[11.5, "50", ["20:00"]]`},
		// 14.5 CU would take 50 minutes too.
		{name: "a_minute_less", figures: "within_minutes = 49", want: `[17, "32", []]`, says: []string{"scale it back to 9 CU"}, lacks: []string{"rate is below", "put back"}},
		{
			name: "more_threads_than_shards", figures: "current_cu = 11.5; behind_minutes = 80; concurrency_per_worker = 8; others_cu = 10",
			want: `[17, "58", ["20:00"]]`, says: []string{"48 threads outnumber the 16 shards", "may not read faster"},
		},
		{name: "soon_enough", figures: "current_cu = 20; behind_minutes = 10; triggers = null", want: `[20, "7", []]`, says: []string{"Leave the task at 20 CU"}, lacks: []string{"back"}},
		{name: "full_quota", figures: "others_cu = 31", want: `[9, "120", ["20:00"]]`, says: []string{"misses the deadline", "Free 2.5 CU", "raise the quota to 43"}},
		{name: "freed_as_advised", figures: "others_cu = 31 - 2.5", want: `[11.5, "50", ["20:00"]]`},
		{name: "raised_as_advised", figures: "others_cu = 31; quota_cu = 43", want: `[11.5, "50", ["20:00"]]`},
		{name: "others_take_all", figures: "others_cu = 45; triggers = null", want: `[9, "120", []]`, says: []string{"Free 16.5 CU"}},
		{name: "too_little_to_free", figures: "others_cu = 1; quota_cu = 11", want: `[9, "120", ["20:00"]]`, says: []string{"Raise the quota to 13"}, lacks: []string{"Free"}},
		{
			name: "few_shards", figures: "shard_count = 3; concurrency_per_worker = 1", want: `[9, "80", ["20:00"]]`,
			says: []string{"Split the shards into 4", "again with 11 CU", "workers to 3"}, lacks: []string{"Free", "no room"},
		},
		{name: "split_as_advised", figures: "shard_count = 4; concurrency_per_worker = 1", want: `[11.5, "50", ["20:00"]]`},
		{
			// With 9 CU, one worker has 2 of the 4 shards. 7,600 arrive there, and it reads 7,500.
			name: "uneven", figures: "current_cu = 6; rate = 15200; behind_minutes = 15; shard_count = 4; concurrency_per_worker = 1; triggers = null", want: `[11.5, "24", []]`,
		},
		{
			name: "few_shards_and_a_full_quota", figures: "behind_minutes = 90; shard_count = 4; concurrency_per_worker = 1; others_cu = 31",
			want: `[9, "never", ["20:00"]]`, says: []string{"With 11.5 CU it would take 105 minutes", "Free 2.5 CU", "no CU meets the deadline"},
		},
		{name: "fewer_shards_than_workers", figures: "shard_count = 2; concurrency_per_worker = 1", want: `[9, "never", ["20:00"]]`, says: []string{"does not catch up"}},
		{name: "flood", figures: flood, want: `[17, "never", []]`, says: []string{"Split the shards into 51", "again with 141 CU", "quota of 163"}, lacks: []string{"Free", "no room"}},
		{name: "flood_on_14_shards", figures: flood + "; shard_count = 14", want: `[14.5, "never", []]`, lacks: []string{"start the task again"}},
		{name: "flood_as_advised", figures: flood + "; shard_count = 51; quota_cu = 163", want: `[141, "60", []]`},
		{name: "automatic", figures: "concurrency_per_worker = null", want: `[11.5, "50", ["20:00"]]`, says: []string{"DataWorks sets the concurrency"}},
		{name: "no_shards", figures: "shard_count = null; concurrency_per_worker = null", want: `[11.5, "50", ["20:00"]]`, lacks: []string{"shard"}},
		{name: "wrong_unit", figures: "rate = 9000000; triggers = null", want: `[17, "never", []]`, says: []string{"6316 CU", "limit of 2000", "one unit"}, lacks: []string{"Split"}},
		{name: "a_repeating_trigger", figures: `now = "2026-01-10 19:20"; current_cu = 6; triggers = { "Mon-Fri 08:00" = 9, "20:00" = 6 }`, want: `[11.5, "50", ["Sat 20:00"]]`},
		{name: "the_only_trigger", figures: `triggers = { "20:10" = 9 }`, want: `[11.5, "50", ["20:10"]]`, says: []string{"back to 9 CU"}},
		{name: "a_minute_later", figures: `triggers = { "20:11" = 9 }`, want: `[11.5, "50", []]`},
		{name: "started_small", figures: "initial_cu = 2.5; current_cu = 2.5; rate = 5000; triggers = null", want: `[4.5, "38", []]`, says: []string{"less than 3 CU"}},
		{name: "started_with_three", figures: "initial_cu = 3; current_cu = 3; rate = 5000; triggers = null", want: `[5.5, "28", []]`, lacks: []string{"less than 3 CU"}},
		{
			// 15 CU less 1 read 42,000, so the 58 minutes of backlog take 43.5 more. With 6.5 CU, a worker has 8 of the 15 shards and reads 8,250.
			name: "at_night", figures: `now = "2026-1-5 23:35"; behind_minutes = 55; rate = 18000; per_cu = 3000; base_cu = 1; initial_cu = 9; shard_count = 15; concurrency_per_worker = 3
				triggers = { "7:00" = 15, "10:00 PM" = 9, "Tue 0:00" = 6.5 }; quota_cu = 60; others_cu = 44`,
			want: `[15, "47", ["Tue 00:00"]]`, says: []string{"Tue 00:22) and the rate is below 15468, scale it back to 6.5 CU"},
		},
	}
	w := example(t, "recipes")
	root := ""
	for _, c := range cases {
		figures := map[string]string{}
		for _, line := range strings.FieldsFunc(readFile(t, "../examples/recipes/catch-up/terraform.tfvars")+c.figures, func(r rune) bool { return r == '\n' || r == ';' }) {
			name, value, _ := strings.Cut(line, "=")
			figures[strings.TrimSpace(name)] = value
		}
		root += fmt.Sprintf("module %q {\nsource = \"./catch-up\"\n", c.name)
		for name, value := range figures {
			root += name + " = " + value + "\n"
		}
		root += "}\n" + expression(c.name+"_advice", "module."+c.name+".advice") +
			expression(c.name, fmt.Sprintf("[module.%s.scale_to_cu, module.%[1]s.level_after_minutes, module.%[1]s.triggers_that_would_undo_it]", c.name))
	}
	w.write("main.tf", root)
	w.init().apply()
	for _, c := range cases {
		w.expectOutput(c.name, c.want)
		advice := w.storedText(c.name + "_advice")
		expectPhrases(t, advice, c.says...)
		for _, phrase := range c.lacks {
			if strings.Contains(advice, phrase) {
				t.Errorf("%s: %q is in:\n%s", c.name, phrase, advice)
			}
		}
	}
	expectPhrases(t, readFile(t, "../docs/guides/symptoms.md"), unwrapped(w.storedText("as_it_comes_advice")))
}

func TestAccJoinMetrics(t *testing.T) {
	w, repository := example(t, "recipes/join-metrics"), emptyWorkspace(t)
	repository.write("monthly/main.tf", "")
	command := codeBlock("shell").FindStringSubmatch(readFile(t, "../docs/guides/exports.md"))[1]
	join := func() (csv string, err error) {
		_, err = w.shell(strings.NewReplacer("FOLDER", "answers", "REPOSITORY", "'"+repository.dir+"'").Replace(command))
		return readFile(t, filepath.Join(repository.dir, "monthly", "records.csv")), err
	}
	w.write("answers/clicks/2.json", `{"PagingInfo": {"JobMetrics": [{"Name": "ReadSpeed", "SeriesList": [{"Time": 1767542441, "Value": 200}, {"Time": 1767542442}]}]}}`)
	w.write("answers/clicks/3.json", `{"PagingInfo": {"JobMetrics": [{"Name": "speedRecordsRead", "SeriesList": null}]}}`)
	// The two answers for orders share the time 1767542760, which counts once.
	const want = "time,job,value\n1767542400,\"clicks\",300.000000\n1767542700,\"clicks\",0.000000\n" +
		"1767542400,\"orders\",3000.000000\n1767542700,\"orders\",1000.000000\n1767543000,\"orders\",7.500000\n"
	if got, err := join(); got != want || err != nil {
		t.Errorf("got %v and\n%swant\n%s", err, got, want)
	}

	w.write("answers/orders/error.json", `{"Code": "Throttling"}`)
	w.write("answers/orders/lag.json", `{"PagingInfo": {"JobMetrics": [{"Name": "delayTime", "SeriesList": [{"Time": 1767542400000, "Value": 1}]}]}}`)
	w.write("answers/orders/empty.json", `{"PagingInfo": {"JobMetrics": []}}`)
	w.write("answers/orders/renamed.json", `{"PagingInfo": {"JobMetrics": [{"Name": "JobDelay"}]}}`)
	w.write("answers/both.json", `{"PagingInfo": {"JobMetrics": [{"Name": "speedRecordsRead"}, {"Name": "delayTime"}]}}`)
	for name, point := range map[string]string{"word": `{"Time": 1767542400, "Value": "N/A"}`, "date": `{"Time": "2026-01-05", "Value": 1}`, "timeless": `{"Value": 1}`} {
		w.write("answers/orders/"+name+".json", `{"PagingInfo": {"JobMetrics": [{"Name": "speedRecordsRead", "SeriesList": [`+point+`]}]}}`)
	}
	w.expectExit(1, []string{"plan"}, "error.json is no answer", "empty.json has no metric", "renamed.json has JobDelay", "lag.json has delayTime", "not Unix seconds", "both.json has 2 metrics", "both.json must be in one folder",
		"word.json has a Time or a Value that is not", "date.json has a Time", "timeless.json has a Time")
	if _, err := join(); err == nil {
		t.Error("the guide's command passes on a failed join, with the CSV of the join before")
	}
}

func TestAccJoinedMetricsCanBeReviewed(t *testing.T) {
	joiner := example(t, "recipes/join-metrics").init()
	// From midnight in Shanghai, at 9,000 from 08:00 to 20:00 and else at 4,000.
	for day := range 14 {
		points := listOf("[]", 288, func(i int) string {
			return fmt.Sprintf(`{"Time": %d, "Value": %d}`, 1767542417+day*86400+i*300, map[bool]int{true: 9000, false: 4000}[i >= 8*12 && i < 20*12])
		})
		joiner.write(fmt.Sprintf("week/a, b/%d.json", day), `{"PagingInfo": {"JobMetrics": [{"Name": "speedRecordsRead", "SeriesList": `+points+`}]}}`)
	}
	joiner.apply("-var=folder=week")

	w := newWorkspace(t, expression("review", `[for key in ["verdict", "triggers"] : provider::dwcu::review(
		{ "00:00" = 17 }, provider::dwcu::split_samples(file("records.csv"), "job")["a, b"], { per_cu = 1000, time_zone = "Asia/Shanghai" }, { initial_cu = 6 },
	)[key]]`))
	w.write("records.csv", joiner.storedText("csv"))
	w.apply()
	w.expectOutput("review", `["shrink", { "08:00" = 11.5, "20:00" = 6 }]`)
}

func TestAccRecipesStopOnWhatWouldMislead(t *testing.T) {
	const exports = "../examples/functions/demand_from_samples/"
	alone := func(file string, data map[string]string) resource.TestStep {
		w := emptyWorkspace(t)
		for name, content := range data {
			w.write(name, content)
		}
		w.write("main.tf", requireDWCU+relativeFile.ReplaceAllString(readFile(t, exports+file), `"`+w.dir+`/${1}"`))
		return resource.TestStep{ConfigDirectory: config.StaticDirectory(w.dir)}
	}
	stops := func(step resource.TestStep, phrase string) resource.TestStep {
		step.ExpectError = saying(phrase)
		return step
	}
	accept(t,
		stops(resource.TestStep{ConfigDirectory: folderWith(t, "recipes/line-fit", map[string]string{"usage.csv": "rate,cu_in_use\n1000,6\n9000,6\n,\n"})}, "a line is no guide"),
		stops(alone("cloudmonitor.tf", map[string]string{"cloudmonitor-page-1.json": readFile(t, exports+"cloudmonitor-page-1.json")}), "the last one is missing"),
		stops(alone("prometheus.tf", map[string]string{"prometheus.json": strings.Replace(readFile(t, exports+"prometheus.json"), "}]", `}, { "values": [[1767542400, "1"]] }]`, 1)}), "zero or one"),
	)
}

// BenchmarkJoinMetrics has an answer for each job and each of 31 days, with a point for every 5 minutes.
func BenchmarkJoinMetrics(b *testing.B) {
	seconds := map[int]float64{}
	for _, jobs := range []int{5, 25} {
		w := copyWorkspace(b, "../examples/recipes/join-metrics")
		for answer := range jobs * 31 {
			points := listOf("[]", 288, func(i int) string {
				return fmt.Sprintf(`{"Time": %d, "Value": %d.25}`, 1767542400+answer%31*86400+i*300, (answer+i)*7919%9000)
			})
			w.write(fmt.Sprintf("month/job%d/%d.json", answer/31, answer%31), `{"PagingInfo": {"JobMetrics": [{"Name": "speedRecordsRead", "SeriesList": `+points+`}]}}`)
		}
		start := time.Now()
		w.apply("-var=folder=month")
		seconds[jobs] = time.Since(start).Seconds()
	}
	b.ReportMetric(seconds[25], "25_jobs-s")
	b.ReportMetric(seconds[25]/seconds[5], "25_jobs/5_jobs")
}
