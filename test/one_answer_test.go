package test

import (
	"fmt"
	"math"
	"math/rand/v2"
	"strings"
	"testing"
	"time"
)

// randomJob gives a job's keys, with semicolons between them, and its rows.
func randomJob(r *rand.Rand, name string) (keys, rows string) {
	pick := func(choices ...string) string { return choices[r.IntN(len(choices))] }
	sometimes := func(key string, value int) string { return pick("", "", fmt.Sprintf("; %s = %d", key, value)) }
	task := incident{initialCU: float64(7+r.IntN(24)) / 2}
	cu := func() float64 { return task.cuOf(float64(2 + r.IntN(7))) }
	shards := 1 + r.IntN(1+r.IntN(20))

	keys = fmt.Sprintf("initial_cu = %v; current_triggers = ", task.initialCU) +
		pick(fmt.Sprintf(`{ "00:00" = %v }`, cu()), fmt.Sprintf(`{ "08:00" = %v, "20:00" = %v }`, cu(), cu())) +
		pick("", "; concurrency_per_worker = 3", fmt.Sprint("; shard_count = ", shards), fmt.Sprintf("; shard_ids = range(0, %d, 2)", 2*shards),
			fmt.Sprintf("; auto_runtime_config = true; shard_count = %d", shards),
			fmt.Sprintf(`; logstore_shards = [for id in range(%d) : { id = id, status = id < 2 ? "readonly" : "ReadWrite" }]`, shards+2)) +
		pick("", fmt.Sprint(`; destination = "maxcompute_standard"; partitions_per_flush = `, 60+r.IntN(39))+sometimes("async_write_pool_size", 2),
			fmt.Sprint(`; destination = "maxcompute_delta"; partitions_per_flush = `, 100+r.IntN(200))+sometimes("session_cache_bytes", 40<<20)) +
		sometimes("memory_budget_percent", 30+r.IntN(60)) + pick("", "", "", "", "; out_of_memory = true") +
		pick("", "", `; current_settings = { "Concurrency per worker" = "6" }`, `; ignore_findings = ["uneven_workers"]`, "; max_cu = 20")

	level, swing := 1000+7000*r.Float64()*r.Float64(), r.Float64()
	return keys, rowsOf(name, 5, 19, 30, func(at time.Time) string {
		return fmt.Sprint(int(level * (1 + swing*math.Sin(float64(at.Hour())*math.Pi/12))))
	})
}

// Each of the first jobs has a key without which its review would differ.
var jobsThatNeedAKey = []string{
	"", "; memory_budget_percent = 90", "; session_cache_bytes = 20000000", "; dynamic_disk_write_threshold = 50", "; cu_levels = [6.5]",
	"; concurrency_per_worker = 2", "; shard_count = 16; auto_runtime_config = true", "; out_of_memory = true",
	`; concurrency_per_worker = 2; partitioning_strategy = "partition_value"`,
	"; standard; partition_cache_queue_size = 10", "; standard; async_write_pool_size = 9",
}

func TestAccTheModuleAndTheJobsFileGiveOneAnswer(t *testing.T) {
	const options = "sample_options = { per_cu = 1000, max_lag_minutes = 30 }"
	random, export, config, jobs := rand.New(rand.NewPCG(39, 39)), exportHeader, requireDWCU, ""
	const count = 45
	for i := range count {
		name := fmt.Sprint("job_", i)
		keys, rows := randomJob(random, name)
		if i < len(jobsThatNeedAKey) {
			table := `destination = "maxcompute_delta"; partitions_per_flush = 200`
			own, isStandard := strings.CutPrefix(jobsThatNeedAKey[i], "; standard")
			if isStandard {
				table = `destination = "maxcompute_standard"; partitions_per_flush = 90`
			}
			keys, rows = `initial_cu = 12; current_triggers = { "00:00" = 12 }; `+table+own, rowsOf(name, 5, 19, 30, always("2000"))
		}
		export, jobs = export+rows, jobs+fmt.Sprintf("%s = { %s }\n", name, strings.ReplaceAll(keys+"; "+options, ";", ","))
		config += moduleCall(name, fmt.Sprintf("%s; %s; samples = local.samples.%s", keys, options, name)) + expression(name, fmt.Sprintf(
			`[for way in [module.%[1]s, local.jobs.%[1]s] :
			  jsonencode([way.review.verdict, way.review.reason, way.triggers, way.console_settings, way.runtime_settings])]`, name))
	}
	w := callerOfModule(t, config+fmt.Sprintf(`locals {
		samples = provider::dwcu::split_samples(file("records.csv"), "job")
		jobs    = provider::dwcu::review_jobs(jsonencode({ quota_cu = 9999, jobs = { %s } }), filebase64("records.csv"), {}).jobs
	}`, jobs))
	w.write("records.csv", export)
	w.apply()
	all := ""
	for i := range count {
		var ways [2]string
		if decode(t, w.stored(fmt.Sprint("job_", i)), &ways); ways[0] != ways[1] {
			t.Errorf("job_%d:\nthe module gives %s\nthe file gives   %s", i, ways[0], ways[1])
		}
		all += ways[1]
	}
	expectPhrases(t, w.stored("job_0"), `\"00:00\":9.5`)
	for _, kind := range []string{`["grow"`, `["shrink"`, `["keep"`, "would not fit in memory", "reads faster than"} {
		if strings.Count(all, kind) < 2 {
			t.Errorf("too few jobs have %s", kind)
		}
	}
}
