package fleet

import (
	"fmt"
	"reflect"
	"strconv"
	"strings"
	"testing"

	"github.com/dwcu/terraform-provider-dwcu/internal/arg"
	"github.com/dwcu/terraform-provider-dwcu/internal/finding"
	"github.com/dwcu/terraform-provider-dwcu/internal/review"
	"github.com/dwcu/terraform-provider-dwcu/internal/scaling"
	"github.com/dwcu/terraform-provider-dwcu/internal/tuning"
)

// jobWith has only the faults of single keys, and not those of keys that do not fit each other.
func jobWith(t *testing.T, keys string) job {
	t.Helper()
	f, fs := readFile("quota_cu: 80\njobs:\n  a: { " + keys + " }")
	if f == nil {
		t.Fatal(fs.refusal())
	}
	return f.jobs[0]
}

// taskOf leaves out the CU values that a plan adds.
func taskOf(j job) tuning.Input {
	task := j.reviewInput().TaskWith(review.Plan{InitialCU: j.policy.InitialCU().Value()})
	if task.CU, task.Record = (arg.Maybe[scaling.CU]{}), j.record; j.policy.InitialCU().IsUnset() {
		task.InitialCU = task.CU
	}
	if len(task.Levels.Value()) == 0 {
		task.Levels = arg.Maybe[[]arg.Maybe[scaling.CU]]{}
	}
	return task
}

// TestEachKeyOfThePolicyReachesTheReview has the other keys.
func TestEachKeyIsReadIntoItsOwnPlace(t *testing.T) {
	type task = tuning.Input
	type values struct {
		startedOn arg.Maybe[string]
		strict    arg.Maybe[bool]
		ignored   finding.Set
		task      task
	}
	seven, yes := arg.Some(7), arg.Some(true)
	for keys, want := range map[string]values{
		"note: [any, thing]": {},
		"started_on: 1.10":   {startedOn: arg.Some("1.1")},
		"strict: ' on '":     {strict: yes},
		"strict: off":        {strict: arg.Some(false)},
		"strict: n":          {strict: arg.Some(false)},

		"ignore_findings: [Idle Workers]": {ignored: finding.Set(0).With(finding.IdleWorkers, true)},

		// A CU is counted in halves.
		"initial_cu: 7":  {task: task{InitialCU: arg.Some(scaling.CU(14))}},
		"cu_levels: [7]": {task: task{Levels: arg.Some([]arg.Maybe[scaling.CU]{arg.Some(scaling.CU(14))})}},

		"destination: other":                 {task: task{Destination: arg.Some(tuning.Other)}},
		"memory_budget_percent: 7":           {task: task{BudgetPercent: seven}},
		"partitions_per_flush: 007":          {task: task{PartitionsPerFlush: seven}},
		"largest_field_bytes: 7":             {task: task{LargestField: seven}},
		"field_limit_bytes: 9e6":             {task: task{FieldLimit: arg.Some(9_000_000)}},
		"out_of_memory: y":                   {task: task{OutOfMemory: yes}},
		"hot_partition: 1":                   {task: task{HotPartition: yes}},
		"auto_runtime_config: NO":            {task: task{AutoRuntimeConfig: arg.Some(false)}},
		"concurrency_per_worker: 7":          {task: task{Threads: seven}},
		"flush_interval_seconds: 7":          {task: task{FlushInterval: seven}},
		"failover_window_minutes: 7":         {task: task{FailoverWindow: seven}},
		"failover_threshold: 7":              {task: task{FailoverThreshold: seven}},
		"partition_cache_queue_size: 7":      {task: task{QueueSize: seven}},
		"async_write_pool_size: 7":           {task: task{AsyncPoolSize: seven}},
		"session_cache_bytes: 7":             {task: task{SessionCache: seven}},
		"bucket_cache_bytes: 7":              {task: task{BucketCache: seven}},
		"dynamic_disk_write_threshold: 7":    {task: task{DiskThreshold: seven}},
		"single_table_flush_concurrency: 7":  {task: task{FlushConcurrency: seven}},
		"oversized_field_rule: DoNotProcess": {task: task{OversizedFieldRule: arg.Some(tuning.DoNotProcess)}},
		"partitioning_strategy: primary_key": {task: task{Strategy: arg.Some(tuning.Strategy("primary_key"))}},

		"current_settings: { Number of workers: ' 2.0', Concurrency per worker: 1, Auto-set runtime configuration: No, " +
			"Data partitioning strategy: primary_key, Partition cache queue size: ~ }": {task: task{Record: arg.Some(tuning.Record{
			"Number of workers": "2", "Concurrency per worker": "1", "Auto-set runtime configuration": "false",
			"Data partitioning strategy": "primary_key", "Partition cache queue size": "",
		})}},
	} {
		j := jobWith(t, keys)
		if got := (values{j.startedOn, j.strict, j.policy.Ignored(), taskOf(j)}); !reflect.DeepEqual(got, want) {
			t.Errorf("%s: got %+v", keys, got)
		}
	}
}

// Jobs files of earlier releases may have any of these.
func TestEachSpellingOfANumber(t *testing.T) {
	for _, typed := range []string{"2500", "2_500", "02500", "+2500", "2.5e3", "0x9C4", "0o4704", "'2500'"} {
		j := jobWith(t, fmt.Sprintf("partitions_per_flush: %s, sample_options: { per_cu: %[1]s }", typed))
		if partitions, perCU := taskOf(j).PartitionsPerFlush.Value(), j.options.Value().PerCU; partitions != 2500 || perCU != 2500 {
			t.Errorf("%s: got %d and %v", typed, partitions, perCU)
		}
	}
}

func TestTheShardsOfAJob(t *testing.T) {
	for keys, want := range map[string][2]int{
		"shard_count: 3":    {3, 3},
		"shard_ids: [4, 0]": {2, 5},
		"logstore_shards: [{ id: 0, status: readonly }, { id: 3, status: readwrite }, { id: 5, status: readwrite }]": {2, 3},
	} {
		if got := taskOf(jobWith(t, keys)).Shards.Value(); [2]int{got.Count, got.Span} != want {
			t.Errorf("%s: got %d shards with a span of %d", keys, got.Count, got.Span)
		}
	}
}

func TestSampleOptionsAreAsTheyWereTyped(t *testing.T) {
	j := jobWith(t, "sample_options: { value_column: y, time_column: 1.50, series_column: 0123, time_zone: +0800, counter: no }")
	o := j.options.Value()
	got := fmt.Sprintln(o.Reading.ValueColumn, o.Reading.TimeColumn, o.Reading.SeriesColumn, o.Reading.Zone, o.Counter.Or(true))
	if got != "y 1.50 0123 +0800 false\n" {
		t.Errorf("got %s", got)
	}
}

// The limits are those of the data sources.
func TestEachKeyHasItsRange(t *testing.T) {
	const million, tebibyte = 1_000_000, 1 << 40
	for pattern, limits := range map[string][2]int{
		"initial_cu: %d": {1, 2000}, "max_cu: %d": {1, 2000}, "current_triggers: { 8:00: %d }": {1, 2000}, "cu_levels: [%d]": {1, 2000},
		"min_saving_percent: %d": {0, 100}, "min_headroom_percent: %d": {0, 1000}, "memory_budget_percent: %d": {1, 100},
		"shard_count: %d": {1, million}, "shard_ids: [%d]": {0, million}, "logstore_shards: [{ id: %d, status: readwrite }]": {0, million},
		"constants: { worker_divisor: %d }": {1, 100}, "partitions_per_flush: %d": {1, million}, "concurrency_per_worker: %d": {1, million},
		"flush_interval_seconds: %d": {5, 1000}, "failover_window_minutes: %d": {1, 60}, "failover_threshold: %d": {1, 100},
		"partition_cache_queue_size: %d": {5, 100}, "async_write_pool_size: %d": {1, million},
		"dynamic_disk_write_threshold: %d": {1, million}, "single_table_flush_concurrency: %d": {1, million},
		"largest_field_bytes: %d": {1, tebibyte}, "field_limit_bytes: %d": {8 << 20, tebibyte},
		"session_cache_bytes: %d": {1, tebibyte}, "bucket_cache_bytes: %d": {1, tebibyte},
	} {
		key, _, _ := strings.Cut(pattern, ":")
		for value, isAllowed := range map[int]bool{limits[0] - 1: false, limits[0]: true, limits[1]: true, limits[1] + 1: false} {
			if refusal := jobWith(t, fmt.Sprintf(pattern, value)).refused[arg.Name(key)]; (refusal == nil) != isAllowed {
				t.Errorf("%s of %d: got %v", key, value, refusal)
			}
		}
	}
}

func joined(count int, item func(i int) string) string {
	items := make([]string, count)
	for i := range items {
		items[i] = item(i)
	}
	return strings.Join(items, ", ")
}

// halfHour gives those of a week, and then those of a day.
func halfHour(i int) string {
	return fmt.Sprintf("%s %d:%02d: 6", []string{"Mon", "Tue", "Wed", "Thu", "Fri", "Sat", "Sun", ""}[i/48%8], i%48/2, i%2*30+i/384)
}

func TestEachCollectionHasItsSize(t *testing.T) {
	for _, test := range []struct {
		key, brackets string
		most          int
		item          func(int) string
	}{
		{"cu_levels", "[%s]", 336, func(int) string { return "6" }},
		{"current_triggers", "{%s}", 384, halfHour},
		{"shard_ids", "[%s]", 4096, strconv.Itoa},
		{"logstore_shards", "[%s]", 4096, func(i int) string { return fmt.Sprintf("{ id: %d, status: readwrite }", i) }},
	} {
		refusalFor := func(count int) *arg.Refusal {
			return jobWith(t, fmt.Sprintf("%s: "+test.brackets, test.key, joined(count, test.item))).refused[arg.Name(test.key)]
		}
		if refusal := refusalFor(test.most); refusal != nil {
			t.Error(refusal)
		}
		expectFacts(t, fmt.Sprint(refusalFor(test.most+1)), test.key, strconv.Itoa(test.most), strconv.Itoa(test.most+1))
	}
}

func TestAllPlansTogetherHaveTheLimitOfAGroup(t *testing.T) {
	jobs := "quota_cu: 80\ndefaults: { current_triggers: { " + joined(250, halfHour) + " } }\njobs:\n"
	for i := range 400 {
		jobs += fmt.Sprintf("  job%d:\n", i)
	}
	if _, fs := readFile(jobs); fs != nil {
		t.Error(fs.refusal())
	}
	_, fs := readFile(jobs + "  last: { current_triggers: { 8:00: 6 } }")
	expectFacts(t, fmt.Sprint(fs.refusal()), "Line 404", "100001", "100000")
}
