package test

import (
	"math/rand/v2"
	"strconv"
	"strings"
	"testing"
	"time"
)

// columnForEachShard has a row a minute. The smaller the values, the more samples a byte holds.
func columnForEachShard(megabytes, valuesBelow int) string {
	const shards = 256
	r := rand.New(rand.NewPCG(1, 1))
	text := []byte("time")
	for shard := range shards {
		text = strconv.AppendInt(append(text, ",shard "...), int64(shard), 10)
	}
	for at := time.Date(2026, 1, 1, 0, 0, 0, 0, time.UTC); len(text) < megabytes*1e6; at = at.Add(time.Minute) {
		text = at.AppendFormat(append(text, '\n'), time.DateTime)
		for range shards {
			text = strconv.AppendInt(append(text, ','), r.Int64N(int64(valuesBelow)), 10)
		}
	}
	return string(text)
}

// BenchmarkWideFile holds the peak memory of the provider's whole process against the size of the file.
func BenchmarkWideFile(b *testing.B) {
	const options = `file("wide.csv"), { per_cu = 10000, value_column = "shard *"`
	calls := map[string]string{
		"demand":  `demand_from_samples(` + options + ` })`,
		"counter": `demand_from_samples(` + options + `, counter = true, skip_dates = "2026-01-05" })`,
		"review":  `review({ "00:00" = 6 }, ` + options + ` }, { initial_cu = 6, max_cu = 6 })`,
	}
	files := map[string]string{"40MB of 3 digits": columnForEachShard(40, 1000), "58MB of 1 digit": columnForEachShard(58, 10)}
	for size, text := range files {
		for name, call := range calls {
			b.Run(size+"/"+name, func(b *testing.B) {
				for b.Loop() {
					w := newWorkspace(b, expression("last_time", "provider::dwcu::"+call+".last_time"))
					w.write("wide.csv", text)
					_, peakMB := providerUsage(b, w)
					b.ReportMetric(peakMB*(1<<20)/float64(len(text)), "peak/file")
				}
			})
		}
	}
}

// BenchmarkManyJobs holds the review module on 300 jobs against 100, and the provider's peak memory against the export of the 300.
func BenchmarkManyJobs(b *testing.B) {
	for name, export := range map[string]func(jobs int) string{
		"rows":    func(jobs int) string { return fourWeeks(jobs, false) },
		"columns": func(jobs int) string { return fourWeeks(jobs, true) },
		"rows with a BOM, CRLF and quotes": func(jobs int) string {
			return "\ufeff" + strings.Replace(strings.ReplaceAll(fourWeeks(jobs, false), "\n", "\r\n"), "time", `"time"`, 1)
		},
	} {
		b.Run(name, func(b *testing.B) {
			plan := func(jobs int) (whole, cpu time.Duration, peakPerFile float64) {
				w, text := emptyWorkspace(b), export(jobs)
				withReview(w)
				w.write("records.csv", text)
				w.write("jobs.yaml", steadyJobs(jobs))
				w.init()
				start := time.Now()
				cpu, peakMB := providerUsage(b, w)
				return time.Since(start), cpu, peakMB * (1 << 20) / float64(len(text))
			}
			for b.Loop() {
				wholeOf100, cpuOf100, _ := plan(100)
				whole, cpu, peakPerFile := plan(300)
				b.ReportMetric(whole.Seconds(), "300-s")
				b.ReportMetric(whole.Seconds()/wholeOf100.Seconds(), "300/100")
				b.ReportMetric(cpu.Seconds()/cpuOf100.Seconds(), "300/100-cpu")
				b.ReportMetric(peakPerFile, "peak/file")
			}
		})
	}
}
