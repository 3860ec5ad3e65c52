package tuning

import (
	"strings"
	"testing"

	"github.com/dwcu/terraform-provider-dwcu/internal/finding"
)

func TestFindingsOnBothSidesOfTheirBoundaries(t *testing.T) {
	const oom, byPartition = "out_of_memory=true ", "partitioning_strategy=partition_value "
	tested := map[finding.Code]bool{}
	// Each row is a shared start, then what raises the finding, then what just does not.
	for _, test := range []struct {
		code                  finding.Code
		start, raised, passed string
	}{
		{"uneven_shards", six, "shard_count=19", "shard_count=20"},
		{"uneven_shards", six + "concurrency_per_worker=2", "shard_ids=0,4", "shard_ids=0,5"},
		{"shared_threads", six, "shard_count=20", "shard_count=18"},
		{"shared_threads", six + "concurrency_per_worker=1", "shard_ids=0,1,4,5", "shard_ids=0,1,4,6"},
		{"idle_threads", six, "shard_count=15", "shard_count=16"},
		{"idle_workers", six, "shard_count=1", "shard_count=2"},
		{"idle_workers", six + "concurrency_per_worker=1", "shard_count=1", ""},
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
		{"memory_over_budget", "cu=3 destination=maxcompute_standard concurrency_per_worker=8", "partition_cache_queue_size=65", "partition_cache_queue_size=64"},
		// 18 threads fit 625 MB each.
		{"concurrency_unknown", standard, "partitions_per_flush=62", "partitions_per_flush=61"},
		// A queue of 43 on every thread is exactly the budget of 3870 MB.
		{"concurrency_unknown", "cu=4 destination=maxcompute_standard memory_budget_percent=27", "partitions_per_flush=43", "partitions_per_flush=42"},
		{"concurrency_unknown", standard + "async_write_pool_size=20", "partitions_per_flush=5", "partitions_per_flush=4"},
		{"concurrency_unknown", standard + "partitions_per_flush=62", "", "partition_cache_queue_size=63"},
		{"concurrency_unknown", standard + "partitions_per_flush=62", "", "concurrency_per_worker=1"},
		{"concurrency_unknown", delta + oom + "partitions_per_flush=300", "hot_partition=true", ""},
		{"concurrency_unknown", delta + oom + "partitions_per_flush=300 hot_partition=true", "", "dynamic_disk_write_threshold=176"},
		{"no_memory_remedy", delta + oom, "partitions_per_flush=1", "partitions_per_flush=2"},
		{"no_memory_remedy", delta + oom + "partitions_per_flush=9 hot_partition=true", "dynamic_disk_write_threshold=9", "dynamic_disk_write_threshold=8"},
		{"no_memory_remedy", oom + "partitions_per_flush=1", delta, standard},
		{"oversized_field_fails", standard, "largest_field_bytes=8388609", "largest_field_bytes=8388608"},
		{"oversized_field_fails", delta + "largest_field_bytes=9000000", "field_limit_bytes=8999999", "field_limit_bytes=9000000"},
		{"oversized_field_fails", "largest_field_bytes=9000000", delta, six},
		{"oversized_field_loses_data", standard + "oversized_field_rule=truncate", "largest_field_bytes=8388609", "largest_field_bytes=8388608"},
		{"oversized_field_loses_data", delta + "largest_field_bytes=9000000 field_limit_bytes=9000000", "oversized_field_rule=set_to_null", ""},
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
		tested[test.code] = true
		for settings, want := range map[string]bool{test.raised: true, test.passed: false} {
			if _, got := messageOf(recommendFor(t, test.start+" "+settings), test.code); got != want {
				t.Errorf("%s %s: %s = %t", test.start, settings, test.code, got)
			}
		}
	}
	for _, rule := range Rules {
		if !tested[finding.Code(rule.Kind.String())] {
			t.Errorf("%s has no row", finding.Code(rule.Kind.String()))
		}
	}
}

func TestMessagesGiveFiguresAndValues(t *testing.T) {
	const fixed = "dynamic_scaling=false "
	for _, test := range []struct {
		code           finding.Code
		settings, want string
	}{
		{"uneven_shards", six + "shard_count=19", "With 2 workers of 5 threads, the busiest thread reads 2 of the 19 shards while another reads fewer (assuming that the shard ID mod 10 picks the thread). To clear this, scale to 11.5 CU with initial_cu = 6 (each shard then has its own thread); or accept it with ignore_findings."},
		{"uneven_shards", six + "shard_count=16 concurrency_per_worker=5", "To clear this, set concurrency_per_worker = 8; or scale to 11.5 CU"},
		{"uneven_shards", six + "shard_count=20 concurrency_per_worker=9", "To clear this, set concurrency_per_worker = 5; or scale to 9 CU"},
		{"uneven_shards", six + fixed + "shard_count=19 workers=2", "To clear this, set workers = 4 and concurrency_per_worker = 5; or accept"},
		{"uneven_shards", six + fixed + "shard_count=47", "To clear this, accept it with ignore_findings; or set workers = 3 and concurrency_per_worker = 16 (the vendor advises at most 9; may raise too_many_threads)."},
		{"shared_threads", six + "shard_count=1000000 concurrency_per_worker=1 workers=1", "set workers = 1 and concurrency_per_worker = 1000000 ("},
		{"shared_threads", six + "shard_ids=0,1000000 concurrency_per_worker=1 workers=1", "set workers = 1 and concurrency_per_worker = 9; or accept"},
		{"idle_threads", six + "shard_count=15", "1 of the 16 threads would have nothing to read (assuming that the shard ID mod 16 picks the thread). To clear this, accept it with ignore_findings; or set concurrency_per_worker = 7 (the busiest thread then reads 2 shards; may raise uneven_shards)."},
		// Every ID is a multiple of each total from 2 to 9, so only one thread is even.
		{"uneven_shards", "cu=3 shard_ids=0,2520 concurrency_per_worker=2", "To clear this, set concurrency_per_worker = 1;"},
		{"memory_over_budget", delta + "shard_count=16 partitions_per_flush=12", "64 MB and that every thread is a writer."},
		{"memory_over_budget", delta + "partitions_per_flush=177", "set memory_budget_percent = 51 ("},
		{"memory_over_budget", standard + "shard_count=16 partition_cache_queue_size=70 async_write_pool_size=2", "set async_write_pool_size = 1;"},
		{"idle_threads", six + "shard_count=3", "set concurrency_per_worker = 1 ("},
		{"idle_workers", six + "shard_count=1", "scale to 3.5 CU with initial_cu = 6; or split the source into 2 shards"},
		{"idle_workers", six + fixed + "shard_count=1 workers=2", "set workers = 1; or"},
		{"worker_too_large", "cu=30 workers=2 shard_count=10", "29.25 CU (without the control share) over 2 workers is 14.625 CU per worker. To avoid scheduling delays the vendor advises at most 10. To clear this, set workers = 10."},
		{"worker_too_large", "cu=30 workers=2 shard_count=6 " + fixed, "set workers = 3."},
		{"worker_too_small", six + fixed + "workers=8 concurrency_per_worker=1", "is 0.6875 CU per worker. We assume that a worker needs at least 1 CU, which is one core. To clear this, set workers = 5."},
		{"workers_off_ladder", six + "workers=3 concurrency_per_worker=1", "set workers = 2; or set dynamic_scaling = false"},
		{"early_flush", standard + "shard_count=16 partitions_per_flush=300", `Look for "uploader map size has reached uploaderMapMaximumSize" in its log. A queue cannot exceed 100. To clear this, write at most 69 partitions`},
		{"early_flush", standard + "shard_count=16 partitions_per_flush=99", "A queue of 100 takes an estimated 16000 MB against the budget of 11264 MB, assuming that caches may use 50% of the workers' memory and that the default pool is 1. To clear this, set partition_cache_queue_size = 100 and concurrency_per_worker = 4; or"},
		{"early_flush", standard + "shard_count=16 partitions_per_flush=9 partition_cache_queue_size=5", "To clear this, set partition_cache_queue_size = 10; or write at most 4"},
		{"memory_over_budget", standard + "shard_count=16 partition_cache_queue_size=50 async_write_pool_size=2",
			"The caches need about 16000 MB (10 MB × queue of 50 × 16 threads × async pool of 2), but the budget is 11264 MB. This assumes that caches may use 50% of the workers' memory. " +
				"To clear this, set partition_cache_queue_size = 35; or set async_write_pool_size = 1; or set concurrency_per_worker = 4; or set memory_budget_percent = 72 (if the workers can spare it)."},
		{"memory_over_budget", standard + fixed + "shard_count=16 partition_cache_queue_size=100",
			"that the default pool is 1. To clear this, set partition_cache_queue_size = 70; or set workers = 2 and concurrency_per_worker = 4; or restart at 9 CU and set workers = 2 and concurrency_per_worker = 8 (a budget of 17408 MB)"},
		{"memory_over_budget", standard + "shard_count=16 partition_cache_queue_size=50 async_write_pool_size=14", "To clear this, set partition_cache_queue_size = 5; or set async_write_pool_size = 1."},
		{"memory_over_budget", delta + "partitions_per_flush=300",
			"(1 writer × 300 partitions × session cache of 64 MB), but the budget is 11264 MB. " +
				"This assumes that caches may use 50% of the workers' memory, that the default session cache is 64 MB and that there is one thread (a lower bound). " +
				"If the task does run out of memory, out_of_memory = true applies the vendor's remedies. To clear this, set session_cache_bytes = 38797312; " +
				"or scale to 11.5 CU with initial_cu = 6 (a budget of 22528 MB); or set memory_budget_percent = 86 (if the workers can spare it); or set dynamic_disk_write_threshold = 176 (may raise disk_spill)."},
		{"memory_over_budget", delta + "shard_count=16 partitions_per_flush=3 session_cache_bytes=23622320127 out_of_memory=true",
			"session cache of 23622320127 bytes), but the budget is 11264 MB. This assumes that caches may use 50% of the workers' memory, that each partition is cached once and that partitions past the disk threshold take no memory. " +
				"To clear this, set session_cache_bytes = 11811160064; or scale to 11.5 CU with initial_cu = 6 (a budget of 22528 MB)."},
		{"memory_over_budget", delta + "partitions_per_flush=352", "set memory_budget_percent = 100 ("},
		{"too_many_threads", six + "shard_count=32 concurrency_per_worker=16", "To clear this, set concurrency_per_worker = 8."},
		{"too_many_threads", six + "concurrency_per_worker=16", "To clear this, set concurrency_per_worker = 9."},
		{"memory_over_budget", delta + "shard_count=16 partitions_per_flush=704 session_cache_bytes=738197504", "set session_cache_bytes = 1048576; or set dynamic_disk_write_threshold = 1 ("},
		{"memory_over_budget", delta + "shard_count=16 partitions_per_flush=88", "or set concurrency_per_worker = 1;"},
		{"memory_over_budget", standard + "shard_count=16 workers=1000 async_write_pool_size=1000", "lower several of those factors until their product is at most 11264 MB"},
		{"concurrency_unknown", standard + "partitions_per_flush=80", "810 MB (10 MB × queue of 81 × 1 thread × async pool of 1). With up to 2 workers of 9 threads, they may need 14580 MB, against a budget of 11264 MB. This assumes that caches may use 50% of the workers' memory and that the default pool is 1. To clear this, give the shards or concurrency_per_worker, and leave auto_runtime_config out; or set partition_cache_queue_size = 62 (may raise early_flush)."},
		{"no_memory_remedy", delta + "partitions_per_flush=9 out_of_memory=true partitioning_strategy=primary_key", `To clear this, set partitioning_strategy = "partition_value"; or set out_of_memory = false (once a smaller session_cache_bytes or more CU has cured it); or set dynamic_disk_write_threshold = 4 (may raise disk_spill).`},
		{"disk_spill", delta + "partitions_per_flush=300 out_of_memory=true", "above the disk threshold of 176, so caches move to disk, which saves memory but slows it. All in memory, they take an estimated 19200 MB against the budget of 11264 MB, assuming that caches may use 50% of the workers' memory and that the default session cache is 64 MB. To clear this, set dynamic_disk_write_threshold = 300 and session_cache_bytes = 38797312; or"},
		{"skewed_writers", delta + "shard_count=16 partitions_per_flush=4 out_of_memory=true", `only 4 of the 16 writers can work (assuming that every thread is one). To clear this, accept it with ignore_findings; or set partitioning_strategy = "primary_key" (an estimated 4096 MB`},
		{"skewed_writers", delta + "hot_partition=true partitioning_strategy=partition_value", "the writer of the hot partition is overloaded"},
		{"oversized_field_loses_data", standard + "largest_field_bytes=9000000 field_limit_bytes=9000000 oversized_field_rule=truncate", `set oversized_field_rule = "do_not_process"; or accept`},
		{"oversized_field_loses_data", standard + "largest_field_bytes=9000000 oversized_field_rule=truncate", `"do_not_process" and field_limit_bytes = 9000000 (once the MaxCompute project's limit is raised to that); or accept`},
		{"not_applicable", six + "partitions_per_flush=2 largest_field_bytes=1 field_limit_bytes=9000000 hot_partition=true bucket_cache_bytes=1",
			`The destination is "other", so it has no effect to set partitions_per_flush, largest_field_bytes, field_limit_bytes, hot_partition or bucket_cache_bytes. To clear this, remove what does not apply; or set destination = "maxcompute_delta" if`},
	} {
		if message, _ := messageOf(recommendFor(t, test.settings), test.code); !strings.Contains(message, test.want) {
			t.Errorf("%s\ngot  %s\nwant %s", test.settings, message, test.want)
		}
	}
}
