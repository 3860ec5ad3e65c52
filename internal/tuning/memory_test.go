package tuning_test

import (
	"fmt"
	"testing"

	"github.com/dwcu/terraform-provider-dwcu/internal/finding"
)

func TestMemory(t *testing.T) {
	const oom, largest = " out_of_memory=true", " workers=1000000 concurrency_per_worker=1000000"
	for settings, want := range map[string]string{
		standard + "shard_count=16 partitions_per_flush=24":  "queue 25, 4000 of 11264 []",
		standard + "shard_count=16 partitions_per_flush=300": "queue 70, 11200 of 11264 [early_flush]",
		delta + "partitions_per_flush=300":                   "primary_key, 19200 of 11264 [memory_over_budget]",
		delta + "partitions_per_flush=300" + oom:             "partition_value, disk 176, 11264 of 11264 [disk_spill]",

		standard: "queue 5, 50 of 11264 []",
		standard + "concurrency_per_worker=1 partitions_per_flush=300":              "queue 100, 2000 of 11264 [early_flush]",
		standard + "shard_count=16 partitions_per_flush=24 async_write_pool_size=4": "queue 17, 10880 of 11264 [early_flush]",
		standard + "shard_count=16 memory_budget_percent=1":                         "queue 5, 800 of 225 [memory_over_budget]",
		"cu=9 initial_cu=6 destination=maxcompute_standard":                         "queue 5, 50 of 16896 []",

		delta:                                    "primary_key, 64 of 11264 []",
		delta + "session_cache_bytes=1":          "primary_key, 1 of 11264 []",
		delta + "partitions_per_flush=176" + oom: "partition_value, 11264 of 11264 []",
		delta + "partitions_per_flush=177" + oom: "partition_value, disk 176, 11264 of 11264 [disk_spill]",
		delta + "partitions_per_flush=2" + oom:   "partition_value, 128 of 11264 []",
		delta + "partitions_per_flush=1" + oom:   "primary_key, 64 of 11264 [no_memory_remedy]",
		delta + "shard_count=16 partitions_per_flush=300 hot_partition=true" + oom:                "primary_key, disk 11, 11264 of 11264 [disk_spill]",
		delta + "shard_count=16 partitions_per_flush=300 partitioning_strategy=primary_key" + oom: "primary_key, disk 11, 11264 of 11264 [disk_spill]",
		delta + "partitions_per_flush=300 dynamic_disk_write_threshold=10" + oom:                  "partition_value, disk 10, 640 of 11264 [disk_spill]",
		delta + "partitions_per_flush=3 session_cache_bytes=21474836480" + oom:                    "partition_value, disk 1, 20480 of 11264 [disk_spill memory_over_budget]",
		"cu=3 destination=maxcompute_delta shard_count=1 partitions_per_flush=100" + oom:          "disk 80, 5120 of 5120 [disk_spill]",

		// 10 × 100 × 10^12 × 10^6, and 10^12 × 10^6 × 2^20.
		standard + "partition_cache_queue_size=100 async_write_pool_size=1000000" + largest: "queue 100, 1000000000000000000000 of 11264 [memory_over_budget too_many_threads worker_too_small workers_off_ladder]",
		delta + "partitions_per_flush=1000000 session_cache_bytes=1099511627776" + largest:  "primary_key, 1048576000000000000000000 of 11264 [memory_over_budget too_many_threads worker_too_small workers_off_ladder]",
		// (2000 - 0.75) × 4096.
		"cu=2000 destination=maxcompute_delta memory_budget_percent=100": "primary_key, 64 of 8188928 []",
	} {
		result, got := sizeFor(t, settings), ""
		if queue := result.Settings.QueueSize; queue != 0 {
			got += fmt.Sprintf("queue %d, ", queue)
		}
		if strategy := result.Settings.Strategy; strategy != "" {
			got += fmt.Sprintf("%s, ", strategy)
		}
		if threshold := result.Settings.DiskThreshold; threshold != 0 {
			got += fmt.Sprintf("disk %d, ", threshold)
		}
		if got += fmt.Sprintf("%s of %d %v", result.Now.Cache.MB(), result.Now.BudgetMB, (result.Conditions & finding.Warnings).Kinds()); got != want {
			t.Errorf("%s\ngot  %s\nwant %s", settings, got, want)
		}
	}
}
