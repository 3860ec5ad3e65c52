package advice_test

import (
	"context"
	"errors"
	"fmt"
	"strings"
	"testing"

	"github.com/dwcu/terraform-provider-dwcu/internal/advice"
	"github.com/dwcu/terraform-provider-dwcu/internal/arg/argtest"
	"github.com/dwcu/terraform-provider-dwcu/internal/finding"
	"github.com/dwcu/terraform-provider-dwcu/internal/tuning/tuningtest"
)

// The values are worked out by hand. At 6 CU there are 2 workers, and a budget of 11,264 MB.
func TestFixes(t *testing.T) {
	const oom, fixed, sixteen = " out_of_memory=true ", " dynamic_scaling=false ", " shard_count=16 "
	for _, test := range []struct {
		kind           finding.Kind
		settings, want string
	}{
		// On 8 threads the 16 shards have one each, but only a queue of 70 fits.
		{finding.UnevenShards, standard + sixteen + "partitions_per_flush=80 concurrency_per_worker=5",
			"concurrency_per_worker=4 | cu=11.5 initial_cu=6 | concurrency_per_worker=8 [early_flush]"},
		{finding.UnevenShards, "cu=9 initial_cu=6 shard_count=19 concurrency_per_worker=4", "concurrency_per_worker=7 | cu=14.5"},
		{finding.UnevenShards, six + "workers=2 shard_count=19 concurrency_per_worker=9",
			"concurrency_per_worker=5 | cu=9 initial_cu=6 workers="},
		{finding.UnevenShards, six + fixed + "workers=1 shard_count=21 concurrency_per_worker=9", "concurrency_per_worker=7 | workers="},
		{finding.UnevenShards, "cu=24.5 cu_levels=7,16 shard_count=64", ""},
		{finding.UnevenShards, "cu=24.5 cu_levels=7,16 concurrency_per_worker=2" + sixteen, "concurrency_per_worker=4"},
		{finding.TooManyThreads, six + "shard_count=32 concurrency_per_worker=16", "concurrency_per_worker=8"},
		{finding.TooManyThreads, six + "concurrency_per_worker=16", "concurrency_per_worker=9"},
		// The queue of 11 would grow to 62 on 9 threads, and the caches with it from 10,560 to 11,160 MB.
		{finding.TooManyThreads, standard + oom + "partitions_per_flush=99 shard_count=18 concurrency_per_worker=48",
			"concurrency_per_worker=9 partition_cache_queue_size=11"},
		{finding.TooManyThreads, delta + oom + "hot_partition=true partitions_per_flush=99 shard_count=18 concurrency_per_worker=48",
			"concurrency_per_worker=9 dynamic_disk_write_threshold=1"},
		{finding.UnevenShards, six + "shard_count=18 concurrency_per_worker=8",
			"concurrency_per_worker=9 | concurrency_per_worker=5 | cu=9 initial_cu=6"},
		{finding.SkewedWriters, delta + "shard_count=4 partitions_per_flush=2 partitioning_strategy=partition_value",
			"partitioning_strategy=primary_key | concurrency_per_worker=1"},
		// With 4 threads, the workers would become 4 if they were not pinned.
		{finding.MemoryOverBudget,
			standard + fixed + sixteen + "partitions_per_flush=99 partition_cache_queue_size=100 memory_budget_percent=36",
			"concurrency_per_worker=2 | partition_cache_queue_size=50 [early_flush]"},
		// Neither a pool of 1 nor a queue of 5 fits alone.
		{finding.MemoryOverBudget, standard + sixteen + "partitions_per_flush=9 partition_cache_queue_size=100 async_write_pool_size=30",
			"async_write_pool_size=1 partition_cache_queue_size=70"},
		// Without a layout, more CU helps only caches that do not grow with the threads.
		{finding.MemoryOverBudget, delta + "partitions_per_flush=177 partitioning_strategy=partition_value",
			"session_cache_bytes=66060288 | cu=9 initial_cu=6 | dynamic_disk_write_threshold=176 [disk_spill]"},
		{finding.MemoryOverBudget, delta + "session_cache_bytes=11811160065 partitions_per_flush=1", "session_cache_bytes=655360000"},
		// The last resort: no queue fits 18 threads, but one fits the estimate.
		{finding.MemoryOverBudget, "cu=6 destination=maxcompute_standard memory_budget_percent=1 partitions_per_flush=1 " +
			"partition_cache_queue_size=23", "partition_cache_queue_size=5"},
		{finding.ConcurrencyUnknown, "cu=3 destination=maxcompute_standard partitions_per_flush=99 async_write_pool_size=5",
			"concurrency_per_worker=1 | partition_cache_queue_size=11 [early_flush]"},
		{finding.IdleWorkers, "cu=9 shard_count=2", ""},
		{finding.IdleWorkers, six + "shard_count=2 workers=3", "workers="},
		// Without workers, a task that ran out of memory has its initial CU as a second level.
		{finding.WorkersOffLadder, "initial_cu=8 cu=12 workers=2 shard_count=6 destination=maxcompute_delta partitions_per_flush=30" + oom, "workers="},
		{finding.WorkersOffLadder, six + sixteen + "workers=3", "workers= | cu=9 initial_cu=6"},
		{finding.WorkerTooLarge, "cu=30 workers=2 concurrency_per_worker=1" + fixed, "workers= | workers=3"},
		{finding.WorkerTooSmall, six + fixed + "workers=8 concurrency_per_worker=1", "workers= | workers=5"},

		{finding.EarlyFlush, standard + sixteen + "partitions_per_flush=9 partition_cache_queue_size=5", "partition_cache_queue_size=10"},
		{finding.EarlyFlush, standard + sixteen + "partitions_per_flush=99",
			"concurrency_per_worker=4 | partition_cache_queue_size=100 [memory_over_budget]"},
		{finding.EarlyFlush, standard + sixteen + "partitions_per_flush=34 async_write_pool_size=9", "async_write_pool_size=2"},
		{finding.EarlyFlush, standard + "partitions_per_flush=99 concurrency_per_worker=4 async_write_pool_size=2",
			"async_write_pool_size=1 | concurrency_per_worker=2 | partition_cache_queue_size=100 [memory_over_budget]"},
		{finding.EarlyFlush, standard + sixteen + "partitions_per_flush=100", ""},
		// Without a layout, a queue of 62 fits all 18 threads that the task may have, and one of 63 only 16.
		{finding.EarlyFlush, standard + "partitions_per_flush=61 partition_cache_queue_size=5", "partition_cache_queue_size=62"},
		{finding.EarlyFlush, standard + "partitions_per_flush=62 partition_cache_queue_size=5",
			"partition_cache_queue_size=63 concurrency_per_worker=8 | partition_cache_queue_size= [concurrency_unknown]"},
		{finding.MemoryOverBudget, standard + sixteen + "partitions_per_flush=40 partition_cache_queue_size=50 async_write_pool_size=2",
			"async_write_pool_size=1 | concurrency_per_worker=4 | partition_cache_queue_size=35 [early_flush]"},
		// 300 partitions fit at 37 MiB each, once each is cached once.
		{finding.MemoryOverBudget, delta + sixteen + "partitions_per_flush=300",
			"partitioning_strategy=partition_value session_cache_bytes=38797312 | dynamic_disk_write_threshold=11 [disk_spill]"},
		// Without a layout, a threshold must fit all 18 threads that the task may have.
		{finding.MemoryOverBudget, delta + "partitions_per_flush=705", "dynamic_disk_write_threshold=9 [disk_spill]"},
		{finding.MemoryOverBudget, delta + "partitions_per_flush=704 partitioning_strategy=partition_value bucket_cache_bytes=16777217",
			"session_cache_bytes=16777216 bucket_cache_bytes=16777216 | dynamic_disk_write_threshold=176 [disk_spill]"},
		{finding.ConcurrencyUnknown, standard + "partitions_per_flush=80 auto_runtime_config=true",
			"concurrency_per_worker=6 auto_runtime_config= | partition_cache_queue_size=62 [early_flush]"},
		{finding.ConcurrencyUnknown, standard + sixteen + "partitions_per_flush=65 auto_runtime_config=true",
			"auto_runtime_config= | partition_cache_queue_size=62 [early_flush]"},

		{finding.CachesToShrink, standard + oom + sixteen + "partitions_per_flush=24 async_write_pool_size=4",
			"async_write_pool_size=2 partition_cache_queue_size=17 | concurrency_per_worker=4 partition_cache_queue_size=17 | " +
				"partition_cache_queue_size=8"},
		{finding.CachesToShrink, standard + oom + sixteen + "partitions_per_flush=24",
			"concurrency_per_worker=4 | partition_cache_queue_size=12 [early_flush]"},
		// Two threads would put 3 of the 10 shards on one, and a queue cannot go below 5.
		{finding.CachesToShrink, standard + oom + "shard_count=10 partitions_per_flush=2 partition_cache_queue_size=7",
			"partition_cache_queue_size=5 | concurrency_per_worker=3 [uneven_shards]"},
		// With 4 threads, the workers would become 4 if they were not pinned.
		{finding.CachesToShrink, standard + oom + fixed + sixteen + "partitions_per_flush=2", "concurrency_per_worker=4 workers=2"},
		{finding.CachesToShrink, standard + oom + "shard_count=2 partitions_per_flush=2", ""},

		{finding.DiskSpill, delta + oom + "partitions_per_flush=300", "session_cache_bytes=38797312"},
		{finding.DiskSpill, delta + sixteen + "partitions_per_flush=11 dynamic_disk_write_threshold=10", "dynamic_disk_write_threshold="},
		{finding.NoMemoryRemedy, delta + oom + "partitions_per_flush=9 partitioning_strategy=primary_key",
			"partitioning_strategy=partition_value | dynamic_disk_write_threshold=4 [disk_spill]"},
		{finding.NoMemoryRemedy, delta + oom + "partitions_per_flush=1", ""},
		{finding.SkewedWriters, delta + sixteen + "partitions_per_flush=8 partitioning_strategy=partition_value",
			"partitioning_strategy=primary_key | concurrency_per_worker=4"},
		{finding.BucketCacheTooLarge, delta + "session_cache_bytes=100 bucket_cache_bytes=101", "bucket_cache_bytes=100"},
		{finding.OversizedFieldLosesData, standard + "largest_field_bytes=9000000 field_limit_bytes=9000000 " +
			"oversized_field_rule=truncate", "oversized_field_rule=do_not_process"},
		{finding.OversizedFieldLosesData, standard + "largest_field_bytes=9000000 oversized_field_rule=truncate", ""},
	} {
		report := checkAdvice(t, tuningtest.Parse(t, test.settings), 0)
		findingOf(t, report, test.kind)
		var fixes []string
		for _, fix := range fixesFor(report, test.kind) {
			fixes = append(fixes, strings.TrimSuffix(fmt.Sprintf("%s %v", argtest.Edits(fix.Change), fix.Raises.Kinds()), " []"))
		}
		if got := strings.Join(fixes, " | "); got != test.want {
			t.Errorf("%s: %s\ngot  %s\nwant %s", test.kind, test.settings, got, test.want)
		}
	}
}

func TestHarmlessSkewIsNoWarning(t *testing.T) {
	for _, settings := range []string{
		"cu=6 workers=2 shard_count=31", "cu=12 initial_cu=9 shard_count=126 concurrency_per_worker=7",
		"cu=5 shard_count=30", "cu=16 shard_count=64", "cu=9 shard_count=32",
		// The guide's way out of the warning at 16 CU: that step's demand is raised to 24.5.
		"cu=24.5 cu_levels=7 shard_count=64",
	} {
		if report := review(t, tuningtest.Parse(t, settings), 0); !report.Conditions.Has(finding.SharedThreads) ||
			report.Conditions&finding.Warnings != 0 {
			t.Errorf("%s: got %v", settings, report.Findings)
		}
	}
}

// Each row has the names and figures that the message must give, and the change that it offers besides its fixes.
func TestMessagesGiveFiguresAndWaysOut(t *testing.T) {
	for _, test := range []struct {
		kind                   finding.Kind
		settings, facts, offer string
	}{
		{finding.UnevenShards, six + "shard_count=16 concurrency_per_worker=5", "6 2 5 16 1.6", ""},
		{finding.UnevenShards, "cu=24.5 cu_levels=7,16 shard_count=64", "16 5 8 64", ""},
		{finding.SingleWorkerAssumed, "cu=2 cu_levels=4,5.5,7.5,9 shard_count=5", "2 4 5.5 7.5 9", ""},
		{finding.SingleWorkerAssumed, "cu=2 cu_levels=4,5.5,7.5,9,11 shard_count=6", "5 4 11", ""},
		{finding.SingleWorkerAssumed, "cu=4 initial_cu=2", "2 4 7.5 11", "initial_cu=4"},
		{finding.SharedThreads, six + "shard_count=16 concurrency_per_worker=4", "2 16", "concurrency_per_worker=8"},
		{finding.IdleThreads, six + "shard_count=16 concurrency_per_worker=9", "2 18 16", "concurrency_per_worker=8"},
		{finding.IdleThreads, "cu=11.5 initial_cu=6 shard_count=16", "16 32", ""},
		{finding.SharedThreads, "cu=21.5 initial_cu=4 cu_levels=4 shard_count=6", "4 6", ""},
		// More threads would end the sharing at 4 CU, but would have nothing to read at 21.5.
		{finding.SharedThreads, "cu=21.5 initial_cu=4 cu_levels=4 shard_count=6 concurrency_per_worker=1", "4 6", ""},
		{finding.SharedThreads, "cu=7.5 initial_cu=4 cu_levels=4 shard_count=2 concurrency_per_worker=1", "4 2", ""},
		// 4 to 7 workers all leave one with 2 of the 8 shards. 12 shards fall evenly on the 6 workers of 17 CU.
		{finding.UnevenWorkers, "cu=17 initial_cu=6 shard_count=8", "11.5 17 12 22.5", ""},
		{finding.UnevenWorkers, "cu=6 cu_levels=11.5,14.5,20 shard_count=8", "11.5 14.5 20 10 22.5", ""},
		// 625 workers have 8 of the shards each, and 7 each would take 715, which is above 2000 CU.
		{finding.UnevenWorkers, "cu=1999.5 shard_count=5000", "1876.5 no", ""},
		{finding.IdleWorkers, "cu=6 cu_levels=14.5 shard_count=1", "2 1 5", ""},
		{finding.AutoMaySkew, six + "shard_count=19 auto_runtime_config=true", "19", "auto_runtime_config="},
		{finding.WorkerTooLarge, "cu=30 workers=2 shard_count=10", "2 14.625 10", ""},
		{finding.WorkersOffLadder, six + "workers=3 concurrency_per_worker=1", "2 3", "dynamic_scaling=false"},
		{finding.EndlessRestarts, six + "failover_threshold=31", "31 30", "failover_threshold=3"},
		{finding.EndlessRestarts, six + "failover_window_minutes=2", "3 2", "failover_threshold=2"},
		{finding.EarlyFlush, standard + "shard_count=16 partitions_per_flush=300", "70 300 100 uploaderMapMaximumSize",
			"partitions_per_flush=69"},
		{finding.EarlyFlush, standard + "shard_count=16 partitions_per_flush=99 async_write_pool_size=1 concurrency_per_worker=8 " +
			"out_of_memory=true partition_cache_queue_size=5", "100 16000 11264", "partitions_per_flush=4"},
		{finding.EarlyFlush, standard + "shard_count=16 partitions_per_flush=150 partition_cache_queue_size=5", "5 150",
			"partitions_per_flush=69 partition_cache_queue_size=70"},
		{finding.EarlyFlush, standard + "shard_count=16 partitions_per_flush=150 partition_cache_queue_size=5 out_of_memory=true",
			"5 150", "partitions_per_flush=4"},
		{finding.DiskSpill, delta + "cu_levels=3.5 partitions_per_flush=400 out_of_memory=true", "88 25600 5632 one thread", ""},
		{finding.IdleThreads, six + "shard_ids=0,3,4,8,12,16,17 concurrency_per_worker=2", "uneven_shards", ""},
		{finding.MemoryOverBudget, standard + "shard_count=16 partition_cache_queue_size=50 async_write_pool_size=2",
			"16000 11264 10 50 16 2 50%", ""},
		{finding.MemoryOverBudget, delta + "partitions_per_flush=300", "19200 300 64 assumed one thread", ""},
		{finding.MemoryOverBudget, delta + "session_cache_bytes=11811160065", "11265 11811160065", ""},
		{finding.MemoryOverBudget, "cu=0.5 destination=maxcompute_standard memory_budget_percent=1", "50 10 memory_budget_percent", ""},
		{finding.ConcurrencyUnknown, standard + "partitions_per_flush=80", "810 18 14580 11264 one thread", ""},
		{finding.PartitionsAssumed, standard + "shard_count=16", "partitions_per_flush 70 69", ""},
		{finding.PartitionsAssumed, standard, "1126 100 99 one thread", ""},
		{finding.PartitionsAssumed, standard + "shard_count=16 async_write_pool_size=14", "5 4", ""},
		{finding.PartitionsAssumed, delta + "shard_count=16", "11", ""},
		{finding.CachesToShrink, standard + "out_of_memory=true shard_count=16 partitions_per_flush=24 async_write_pool_size=2",
			"8000 10 25 16 2", ""},
		{finding.CachesToShrink, standard + "out_of_memory=true partitions_per_flush=2", "50 one thread concurrency_per_worker CU", ""},
		{finding.CachesToShrink, standard + "out_of_memory=true shard_count=2 partitions_per_flush=2", "100 more CU", ""},
		{finding.DiskSpill, delta + "partitions_per_flush=300 out_of_memory=true", "300 176 chosen ignore_findings", ""},
		{finding.NoMemoryRemedy, delta + "partitions_per_flush=1 out_of_memory=true", "partition_value 1", "out_of_memory="},
		{finding.SkewedWriters, delta + "shard_count=16 partitions_per_flush=4 out_of_memory=true", "4 16", ""},
		{finding.OversizedFieldLosesData,
			standard + "largest_field_bytes=9000000 field_limit_bytes=9000000 oversized_field_rule=truncate", "9000000", ""},
		{finding.OversizedFieldFails, standard + "largest_field_bytes=9000000", "9000000 8388608", "field_limit_bytes=9000000"},
		{finding.OversizedFieldLosesData, standard + "largest_field_bytes=9000000 oversized_field_rule=truncate", "truncate 8388608",
			"field_limit_bytes=9000000 oversized_field_rule=do_not_process"},
		{finding.NotApplicable,
			six + "partitions_per_flush=2 largest_field_bytes=1 field_limit_bytes=9000000 hot_partition=true bucket_cache_bytes=1",
			"partitions_per_flush largest_field_bytes field_limit_bytes hot_partition bucket_cache_bytes", "destination=maxcompute_delta"},
		{finding.NotApplicable, six + "partitions_per_flush=2", "partitions_per_flush", "destination=maxcompute_standard"},
		{finding.NotApplicable, standard + "hot_partition=true", "hot_partition", ""},
	} {
		report := review(t, tuningtest.Parse(t, test.settings), 0)
		found, offer := findingOf(t, report, test.kind), ""
		if besides := argtest.Offers(found.Message)[min(1, len(fixesFor(report, test.kind))):]; len(besides) > 0 {
			offer = besides[0]
		}
		if lacking := argtest.Lacks(found.Message, strings.Fields(test.facts)...); lacking != nil || offer != test.offer {
			t.Errorf("%s: lacks %v, offers %q: %s", test.settings, lacking, offer, found.Message)
		}
	}
}

// The messages for a small task are followed here in words: start it again with the CU that they name, and keep to the
// values that they list.
func TestANewStartEndsTheAssumedSingleWorker(t *testing.T) {
	for before, after := range map[string]struct{ facts, settings string }{
		"cu=2 cu_levels=4,5.5":           {"3 5.5 8", "cu=3 cu_levels=5.5,8"},
		"cu=11 initial_cu=2 cu_levels=2": {"11 4.5 8", "cu=11 cu_levels=4.5,8"},
	} {
		message := findingOf(t, review(t, tuningtest.Parse(t, before), 0), finding.SingleWorkerAssumed).Message
		if argtest.Lacks(message, strings.Fields(after.facts)...) != nil || strings.Contains(message, "dwcu_") {
			t.Errorf("%s: %s", before, message)
		}
		if found := review(t, tuningtest.Parse(t, after.settings), 0).Findings; found != nil {
			t.Errorf("%s: got %v", after.settings, found)
		}
	}
}

func TestReviewStopsWhenCancelled(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if report, err := advice.Review(ctx, tuningtest.Parse(t, six+"concurrency_per_worker=16"), 0); !errors.Is(err, context.Canceled) ||
		report.Fixes != nil {
		t.Errorf("got %v, %v", report.Fixes, err)
	}
}

func TestAMessageTellsWhatAFixRaisesAndWhatIsAssumed(t *testing.T) {
	for settings, want := range map[string]struct{ given, absent string }{
		delta + "partitions_per_flush=705": {"disk_spill", "early_flush"},
		// The budget is always assumed, and the session cache only if it is not given.
		delta + "shard_count=16 partitions_per_flush=12 session_cache_bytes=67108864": {"64", "(assumed)"},
		delta + "shard_count=16 partitions_per_flush=12":                              {"(assumed)", "early_flush"},
	} {
		message := findingOf(t, review(t, tuningtest.Parse(t, settings), 0), finding.MemoryOverBudget).Message
		if argtest.Lacks(message, want.given) != nil || argtest.Lacks(message, want.absent) == nil {
			t.Errorf("%s: %s", settings, message)
		}
	}
}
