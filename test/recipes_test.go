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

// metricAnswer is an answer of ListDIJobMetrics with one metric.
func metricAnswer(name, points string) string {
	return fmt.Sprintf(`{"PagingInfo": {"JobMetrics": [{"Name": %q, "SeriesList": %s}]}}`, name, points)
}

func TestAccJoinMetrics(t *testing.T) {
	w, repository := example(t, "recipes/join-metrics"), emptyWorkspace(t)
	repository.write("monthly/main.tf", "")
	command := codeBlock("shell").FindStringSubmatch(readFile(t, "../docs/guides/exports.md"))[1]
	join := func() (csv string, err error) {
		_, err = w.shell(strings.NewReplacer("FOLDER", "answers", "REPOSITORY", "'"+repository.dir+"'").Replace(command))
		return readFile(t, filepath.Join(repository.dir, "monthly", "records.csv")), err
	}
	w.write("answers/clicks/2.JSON", metricAnswer("ReadSpeed", `[{"Time": 1767542441, "Value": 200}, {"Time": 1767542442}]`))
	w.write("answers/clicks/3.json", `{"PagingInfo": {"JobMetrics": [{"Name": "speedRecordsRead", "SeriesList": null}]}}`)
	w.write("answers/clicks/.DS_Store", "\xff")
	w.write("answers/clicks/._2.JSON", "\xff")
	w.write("answers/notes.txt", "Saved on Monday.")
	// The two answers for orders share the time 1767542760, which counts once.
	const want = "time,job,value\n1767542400,\"clicks\",300.000000\n1767542700,\"clicks\",0.000000\n" +
		"1767542400,\"orders\",3000.000000\n1767542700,\"orders\",1000.000000\n1767543000,\"orders\",7.500000\n"
	if got, err := join(); got != want || err != nil {
		t.Errorf("got %v and\n%swant\n%s", err, got, want)
	}

	w.write("answers/orders/error.json", `{"Code": "Throttling"}`)
	w.write("answers/orders/saved.json.txt", `{"PagingInfo": {"JobMetrics": [{"SeriesList": [
		{"Time": 1767542400, "Value": 9}, {"Time": 1767542460, "Value": -1}]}]}}`)
	w.write("answers/orders/lag.json", metricAnswer("delayTime", `[{"Time": 1767542400000, "Value": 1}]`))
	w.write("answers/orders/empty.json", `{"PagingInfo": {"JobMetrics": []}}`)
	w.write("answers/orders/renamed.json", `{"PagingInfo": {"JobMetrics": [{"Name": "JobDelay"}]}}`)
	w.write("answers/both.json", `{"PagingInfo": {"JobMetrics": [{"Name": "speedRecordsRead"}, {"Name": "delayTime"}]}}`)
	for name, point := range map[string]string{
		"word": `{"Time": 1767542400, "Value": "N/A"}`, "date": `{"Time": "2026-01-05", "Value": 1}`, "timeless": `{"Value": 1}`,
	} {
		w.write("answers/orders/"+name+".json", metricAnswer("speedRecordsRead", `[`+point+`]`))
	}
	w.expectExit(1, []string{"plan"}, "error.json is no answer", "empty.json has no metric", "renamed.json has JobDelay",
		"lag.json has delayTime", "not Unix seconds", "both.json has 2 metrics", "both.json must be in one folder",
		"word.json has a Time or a Value that is not", "date.json has a Time", "timeless.json has a Time",
		"saved.json.txt has a negative Value")
	if _, err := join(); err == nil {
		t.Error("the guide's command passes on a failed join, with the CSV of the join before")
	}
}

func TestAccJoinedMetricsCanBeReviewed(t *testing.T) {
	joiner := example(t, "recipes/join-metrics").init()
	// From midnight in Shanghai, at 9,000 from 08:00 to 20:00 and else at 4,000.
	for day := range 14 {
		points := listOf("[]", 288, func(i int) string {
			rate := map[bool]int{true: 9000, false: 4000}[i >= 8*12 && i < 20*12]
			return fmt.Sprintf(`{"Time": %d, "Value": %d}`, 1767542417+day*86400+i*300, rate)
		})
		joiner.write(fmt.Sprintf("week/a, b/%d.json", day), metricAnswer("speedRecordsRead", points))
	}
	joiner.apply("-var=folder=week")

	w := newWorkspace(t, expression("review", `[for key in ["verdict", "triggers"] : provider::dwcu::review(
		{ "00:00" = 17 }, provider::dwcu::split_samples(file("records.csv"), "job")["a, b"],
		{ per_cu = 1000, time_zone = "Asia/Shanghai" }, { initial_cu = 6 },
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
	flatUsage := folderWith(t, "recipes/line-fit", map[string]string{"usage.csv": "rate,cu_in_use\n1000,6\n9000,6\n,\n"})
	firstPage := readFile(t, exports+"cloudmonitor-page-1.json")
	twoSeries := strings.Replace(readFile(t, exports+"prometheus.json"), "}]", `}, { "values": [[1767542400, "1"]] }]`, 1)
	accept(t,
		stops(resource.TestStep{ConfigDirectory: flatUsage}, "a line is no guide"),
		stops(alone("cloudmonitor.tf", map[string]string{"cloudmonitor-page-1.json": firstPage}), "the last one is missing"),
		stops(alone("prometheus.tf", map[string]string{"prometheus.json": twoSeries}), "zero or one"),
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
			w.write(fmt.Sprintf("month/job%d/%d.json", answer/31, answer%31), metricAnswer("speedRecordsRead", points))
		}
		start := time.Now()
		w.apply("-var=folder=month")
		seconds[jobs] = time.Since(start).Seconds()
	}
	b.ReportMetric(seconds[25], "25_jobs-s")
	b.ReportMetric(seconds[25]/seconds[5], "25_jobs/5_jobs")
}
