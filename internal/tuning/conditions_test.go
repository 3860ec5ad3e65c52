package tuning_test

import (
	"testing"

	"github.com/dwcu/terraform-provider-dwcu/internal/finding"
)

func TestConditionsOnBothSidesOfTheirBoundaries(t *testing.T) {
	const oom, byPartition = "out_of_memory=true ", "partitioning_strategy=partition_value "
	// Each row is a shared start, then what raises the finding, then what just does not.
	for _, test := range []struct {
		code                  finding.Code
		start, raised, passed string
	}{
		// On 16 threads, 28 shards are a mean of 1.75, which is just 7/8 of the busiest thread's 2.
		{"uneven_shards", six + "concurrency_per_worker=8", "shard_count=27", "shard_count=28"},
		{"uneven_shards", six + "concurrency_per_worker=8", "shard_count=17", "shard_count=15"},
		{"uneven_shards", six + "concurrency_per_worker=2", "shard_ids=0,4", "shard_ids=0,5"},
		{"shared_threads", six + "concurrency_per_worker=8", "shard_count=28", "shard_count=27"},
		{"shared_threads", six, "shard_count=20", "shard_count=18"},
		{"shared_threads", six + "concurrency_per_worker=1", "shard_ids=0,1,4,5", "shard_ids=0,1,4,6"},
		{"partitions_assumed", standard, "", "partitions_per_flush=1"},
		{"partitions_assumed", "", delta, six},
		{"caches_to_shrink", standard, oom, "out_of_memory=false"},
		{"caches_to_shrink", oom + "partitions_per_flush=2", standard, delta},
		{"not_applicable", oom, six, standard},
		{"idle_threads", six, "shard_count=15", "shard_count=16"},
		{"idle_workers", six, "shard_count=1", "shard_count=2"},
		{"idle_workers", six + "concurrency_per_worker=1", "shard_count=1", ""},
		// With 8 shards, 4 to 7 workers all leave one with 2.
		{"uneven_workers", "initial_cu=6 shard_count=8", "cu=14.5", "cu=11.5"},
		{"uneven_workers", "initial_cu=6 shard_count=8", "cu=20", "cu=22.5"},
		{"uneven_workers", "initial_cu=6 shard_count=8 auto_runtime_config=true", "cu=20", "cu=25.5"},
		{"uneven_workers", "initial_cu=6 cu=17 shard_count=8", "workers=6", "workers=5"},
		{"uneven_workers", "cu=15 shard_count=8", "", "dynamic_scaling=false workers=5"},
		{"uneven_workers", "cu=15", "shard_count=8", ""},
		{"uneven_workers", "cu=1999.5", "shard_count=4097", "shard_count=1000000"},
		{"auto_may_skew", six + "auto_runtime_config=true", "shard_count=4", ""},
		{"auto_may_skew", six + "shard_count=4", "auto_runtime_config=true", ""},
		{"too_many_threads", six, "concurrency_per_worker=10", "concurrency_per_worker=9"},
		// Started at 5.5 CU, each worker has 5.
		{"worker_too_large", "initial_cu=5.5 workers=1 concurrency_per_worker=1", "cu=15.5", "cu=10.5"},
		{"worker_too_large", "cu=100", "workers=9 shard_count=9", ""},
		{"worker_too_small", "cu=5.5 concurrency_per_worker=1", "workers=6", "workers=5"},
		{"worker_too_small", "cu=1 concurrency_per_worker=1", "workers=2", "workers=1"},
		{"workers_off_ladder", six + "shard_count=6", "workers=3", "workers=2"},
		{"workers_off_ladder", six + "shard_count=6 workers=3", "", "dynamic_scaling=false"},
		{"single_worker_assumed", "initial_cu=2", "cu=4", "cu=2"},
		{"single_worker_assumed", "", "initial_cu=2.5 cu=4.5", "initial_cu=3 cu=5.5"},
		{"endless_restarts", six, "failover_threshold=31", "failover_threshold=30"},
		{"endless_restarts", six, "failover_window_minutes=2", "failover_window_minutes=3"},
		{"early_flush", standard + "partitions_per_flush=24", "partition_cache_queue_size=24", "partition_cache_queue_size=25"},
		{"early_flush", standard, "partitions_per_flush=100", "partitions_per_flush=99"},
		{"memory_over_budget", delta, "session_cache_bytes=11811160065", "session_cache_bytes=11811160064"},
		{"memory_over_budget", "cu=3 destination=maxcompute_standard concurrency_per_worker=8", "partition_cache_queue_size=65",
			"partition_cache_queue_size=64"},
		// 18 threads fit 625 MB each.
		{"concurrency_unknown", standard, "partitions_per_flush=62", "partitions_per_flush=61"},
		// A queue of 43 on every thread is exactly the budget of 3870 MB.
		{"concurrency_unknown", "cu=4 destination=maxcompute_standard memory_budget_percent=27", "partitions_per_flush=43",
			"partitions_per_flush=42"},
		{"concurrency_unknown", standard + "async_write_pool_size=20", "partitions_per_flush=5", "partitions_per_flush=4"},
		{"concurrency_unknown", standard + "partitions_per_flush=62", "", "partition_cache_queue_size=63"},
		{"concurrency_unknown", standard + "partitions_per_flush=62", "", "concurrency_per_worker=1"},
		{"concurrency_unknown", delta + oom + "partitions_per_flush=300", "hot_partition=true", ""},
		{"concurrency_unknown", delta + oom + "partitions_per_flush=300 hot_partition=true", "", "dynamic_disk_write_threshold=176"},
		{"no_memory_remedy", delta + oom, "partitions_per_flush=1", "partitions_per_flush=2"},
		{"no_memory_remedy", delta + oom + "partitions_per_flush=9 hot_partition=true", "dynamic_disk_write_threshold=9",
			"dynamic_disk_write_threshold=8"},
		{"no_memory_remedy", oom + "partitions_per_flush=1", delta, standard},
		{"oversized_field_fails", standard, "largest_field_bytes=8388609", "largest_field_bytes=8388608"},
		{"oversized_field_fails", delta + "largest_field_bytes=9000000", "field_limit_bytes=8999999", "field_limit_bytes=9000000"},
		{"oversized_field_fails", "largest_field_bytes=9000000", delta, six},
		{"oversized_field_loses_data", standard + "oversized_field_rule=truncate", "largest_field_bytes=8388609",
			"largest_field_bytes=8388608"},
		{"oversized_field_loses_data", delta + "largest_field_bytes=9000000 field_limit_bytes=9000000",
			"oversized_field_rule=set_to_null", ""},
		{"bucket_cache_too_large", delta + "session_cache_bytes=100", "bucket_cache_bytes=101", "bucket_cache_bytes=100"},
		{"bucket_cache_too_large", delta + "bucket_cache_bytes=999999999", "session_cache_bytes=1", ""},
		{"disk_spill", delta + "dynamic_disk_write_threshold=10", "partitions_per_flush=11", "partitions_per_flush=10"},
		{"skewed_writers", delta + byPartition + "shard_count=16", "partitions_per_flush=15", "partitions_per_flush=16"},
		{"skewed_writers", delta + byPartition, "hot_partition=true", ""},
		{"skewed_writers", delta + byPartition + "hot_partition=true workers=1", "concurrency_per_worker=2", "concurrency_per_worker=1"},
		{"not_applicable", six, "out_of_memory=true", "out_of_memory=false"},
		{"not_applicable", standard, "hot_partition=true", "hot_partition=false"},
		{"not_applicable", "partition_cache_queue_size=5", delta, standard},
		{"not_applicable", "async_write_pool_size=5", six, delta},
	} {
		for settings, want := range map[string]bool{test.raised: true, test.passed: false} {
			if got := sizeFor(t, test.start+" "+settings).Conditions&finding.Named([]finding.Code{test.code}) != 0; got != want {
				t.Errorf("%s %s: %s = %t", test.start, settings, test.code, got)
			}
		}
	}
}
