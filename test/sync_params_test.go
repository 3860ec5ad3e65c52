package test

import (
	"testing"

	"github.com/hashicorp/terraform-plugin-testing/helper/resource"
)

func TestAccDataSourceSyncParamsWhole(t *testing.T) {
	const (
		defaults = `flush_interval_seconds = 60, failover_window_minutes = 30, failover_threshold = 3,`
		console  = `"Global flush interval (seconds)" = "60", "Failover restart policy time window (minutes)" = "30", "Failover restart policy failure count threshold" = "3",`
	)
	expectResults(t, []result{
		{`cu = 6`, `{
			cu = 6, auto_runtime_config = true, ` + defaults + ` memory_budget_mb = 11264, runtime_settings = {}, findings = [], fixes = [], levels = [],
			console_settings = { ` + console + ` "Auto-set runtime configuration" = "true" },
		}`},
		{`cu = 11.5; initial_cu = 6; shard_count = 32; destination = "maxcompute_standard"; partitions_per_flush = 24`, `{
			cu = 11.5, initial_cu = 6, shard_count = 32, destination = "maxcompute_standard", partitions_per_flush = 24,
			auto_runtime_config = false, workers = 4, concurrency_per_worker = 8, ` + defaults + `
			partition_cache_queue_size = 25, oversized_field_rule = "do_not_process",
			total_concurrency = 32, cu_per_worker = 2.75, active_shards = 32, shard_id_span = 32, max_shards_per_thread = 1, idle_threads = 0,
			cache_mb = 8000, memory_budget_mb = 22528, runtime_settings = { "runtime.realtime.concurrent" = "32" }, findings = [], fixes = [], levels = [],
			console_settings = { ` + console + `
				"Auto-set runtime configuration" = "false", "Number of workers" = "2", "Concurrency per worker" = "8",
				"Partition cache queue size" = "25", "Oversized field handling rule" = "Do Not Process",
			},
		}`},
		{`cu = 6; destination = "MaxCompute_Delta"; partitions_per_flush = 300; out_of_memory = true; oversized_field_rule = "TRUNCATE"; partition_cache_queue_size = 9`, `{
			cu = 6, destination = "MaxCompute_Delta", partitions_per_flush = 300, out_of_memory = true, oversized_field_rule = "TRUNCATE", partition_cache_queue_size = 9,
			auto_runtime_config = true, ` + defaults + ` partitioning_strategy = "partition_value", dynamic_disk_write_threshold = 176,
			cache_mb = 11264, memory_budget_mb = 11264, runtime_settings = {}, findings = ["warning disk_spill", "note not_applicable"],
			levels = [], fixes = [{ code = "disk_spill", set = { session_cache_bytes = "38797312" }, unset = [], raises = [] }],
			console_settings = { ` + console + `
				"Auto-set runtime configuration" = "true", "Oversized field handling rule" = "Truncate",
				"Data partitioning strategy" = "Table partition field value", "Dynamic disk write threshold" = "176",
			},
		}`},
		// Every input at once, each with a value of its own.
		{`cu = 6; dynamic_scaling = false; shard_ids = [4, 0, 3, 2]; destination = "maxcompute_delta"; partitions_per_flush = 7; hot_partition = true
			largest_field_bytes = 9000001; field_limit_bytes = 9000000; memory_budget_percent = 25; auto_runtime_config = false; workers = 1; concurrency_per_worker = 5
			flush_interval_seconds = 11; failover_window_minutes = 12; failover_threshold = 13; async_write_pool_size = 14; session_cache_bytes = 1048576
			bucket_cache_bytes = 15; dynamic_disk_write_threshold = 16; single_table_flush_concurrency = 17; partitioning_strategy = "partition_value"`, `{
			cu = 6, dynamic_scaling = false, shard_ids = [4, 0, 3, 2], destination = "maxcompute_delta", partitions_per_flush = 7, hot_partition = true,
			largest_field_bytes = 9000001, field_limit_bytes = 9000000, memory_budget_percent = 25, auto_runtime_config = false, workers = 1, concurrency_per_worker = 5,
			flush_interval_seconds = 11, failover_window_minutes = 12, failover_threshold = 13, async_write_pool_size = 14, session_cache_bytes = 1048576,
			bucket_cache_bytes = 15, dynamic_disk_write_threshold = 16, single_table_flush_concurrency = 17, partitioning_strategy = "partition_value",
			oversized_field_rule = "do_not_process", total_concurrency = 5, cu_per_worker = 5.5, active_shards = 4, shard_id_span = 5,
			max_shards_per_thread = 1, idle_threads = 1, cache_mb = 7, memory_budget_mb = 5632,
			findings = ["note endless_restarts", "note idle_threads", "warning oversized_field_fails", "warning skewed_writers"],
			levels = [], fixes = [{ code = "skewed_writers", set = { partitioning_strategy = "primary_key" }, unset = [], raises = [] }],
			runtime_settings = {
				"runtime.realtime.concurrent" = "5", "runtime.realtime.failover.minute.dataxcdc" = "12", "runtime.realtime.failover.times.dataxcdc" = "13",
			},
			console_settings = {
				"Auto-set runtime configuration" = "false", "Number of workers" = "1", "Concurrency per worker" = "5", "Global flush interval (seconds)" = "11",
				"Failover restart policy time window (minutes)" = "12", "Failover restart policy failure count threshold" = "13",
				"Async write thread pool size" = "14", "Oversized field handling rule" = "Do Not Process",
				"Real-time task session cache size (bytes)" = "1048576", "Real-time task bucket cache size (bytes)" = "15", "Dynamic disk write threshold" = "16",
				"Single-table flush concurrency" = "17", "Data partitioning strategy" = "Table partition field value",
			},
		}`},
	}, dataResult("dwcu_sync_params"), exactly)
}

func TestAccDataSourceSyncParamsAsUsersTypeIt(t *testing.T) {
	const twoByThree = `{ workers = 2, concurrency_per_worker = 3, active_shards = 4, idle_threads = 2 }`
	expectResults(t, []result{
		{`cu = "6"; shard_ids = toset(["4", "0", "3", "2"])`, twoByThree},
		{`cu = 6; logstore_shards = [for id in [3, 1, 0, 4, 2] : { id = id, status = id == 1 ? "ReadOnly" : "READWRITE", begin_key = "00", end_key = "ff" }]`, twoByThree},
		{`cu = 6; logstore_shards = toset(csvdecode("id,status\n0,readwrite\n2,readwrite\n3,readwrite\n4,readwrite"))`, twoByThree},
		{`cu = 6; logstore_shards = [for i, id in [null, -1.5, 7, 7] : { id = id, status = i < 3 ? "readonly" : "readwrite" }]; shard_count = null`, `{ active_shards = 1 }`},
		{`cu = 6; logstore_shards = [{ status = "readonly" }, { id = 7, status = "readwrite", note = "new" }]`, `{ active_shards = 1 }`},
		{`cu = (1 - 0.99) * 650; initial_cu = 6.5; shard_count = (1 - 0.99) * 1600`, `{ total_concurrency = 16, cu_per_worker = 3 }`},
		{`cu = 6; destination = " MaxCompute Delta "; oversized_field_rule = "Set to Null"; partitioning_strategy = "Primary key value"; ignore_findings = ["Partitions-Assumed"]`,
			`{ oversized_field_rule = "Set to Null", cache_mb = 64, findings = [] }`},
		{`cu = 6; workers = 3; shard_count = 16; ignore_findings = ["idle_threads"]`, `{ fixes = [
			{ code = "workers_off_ladder", set = {}, unset = ["workers"], raises = [] },
			{ code = "workers_off_ladder", set = { cu = "9", initial_cu = "6" }, unset = [], raises = [] },
		] }`},
		// Each worker has (24.5 - 0.75) / 8 CU, and half of that is 6,080 MB.
		{`cu = 24.5; cu_levels = [7, "16", 7]; shard_count = 64; ignore_findings = ["shared_threads"]`, `{ concurrency_per_worker = 8, findings = ["warning uneven_shards"], levels = [
			{ cu = 7, workers = 2, total_concurrency = 16, max_shards_per_thread = 4, cache_mb = null, memory_budget_mb = 12160, findings = [] },
			{ cu = 16, workers = 5, total_concurrency = 40, max_shards_per_thread = 2, cache_mb = null, memory_budget_mb = 30400, findings = ["uneven_shards"] },
			{ cu = 24.5, workers = 8, total_concurrency = 64, max_shards_per_thread = 1, cache_mb = null, memory_budget_mb = 48640, findings = [] },
		] }`},
		{`cu = 6; shard_count = 16; destination = "maxcompute_standard"; partitions_per_flush = 24; out_of_memory = true`, `{ fixes = [
			{ code = "caches_to_shrink", set = { concurrency_per_worker = "4" }, unset = [], raises = [] },
			{ code = "caches_to_shrink", set = { partition_cache_queue_size = "12" }, unset = [], raises = ["early_flush"] },
		] }`},
		{`cu = 17; initial_cu = 6; shard_count = 8; strict = true`, `{ findings = ["note idle_threads", "note uneven_workers"], fixes = [] }`},
		// 10 × 99 × 999,999³.
		{`cu = 6; destination = "maxcompute_standard"; workers = 999999; concurrency_per_worker = 999999; partition_cache_queue_size = 99; async_write_pool_size = 999999`,
			`{ total_concurrency = 999998000001, cache_mb = 989997030002969999010 }`},
	}, dataResult("dwcu_sync_params"), including)
}

func TestAccDataSourceSheets(t *testing.T) {
	const task = "initial_cu = 6; cu = 11.5; shard_count = 32; flush_interval_seconds = 60"
	accept(t, resource.TestStep{
		Config: requireDWCU + dataBlock("dwcu_sync_params", "first", task) +
			dataBlock("dwcu_sync_params", "typed", task+"; current_settings = data.dwcu_sync_params.first.sheet_settings") +
			dataBlock("dwcu_sync_params", "changed", task+`; current_settings = { "number of workers" = 2, "Concurrency per worker" = " 4" }`) +
			dataBlock("dwcu_scale_plan", "week", `initial_cu = 6; demand = { "Sun 8:00" = 9, "Fri 8:00" = 6, "Mon 8:00" = 11 }`) +
			expression("record", "data.dwcu_sync_params.first.sheet_settings") +
			expression("lines", `[for source in [data.dwcu_sync_params.typed, data.dwcu_sync_params.changed, data.dwcu_scale_plan.week] : flatten(regexall("(?m)^  (.*)", source.sheet))]`),
		ConfigPlanChecks: planned(t, map[string]string{
			"record": `{ "Auto-set runtime configuration" = "false", "Number of workers" = "2", "Concurrency per worker" = "8" }`,
			"lines":  `[[], ["Auto-set runtime configuration: true -> false", "Concurrency per worker: 4 -> 8"], ["Mon 08:00  11.5 CU", "Fri 08:00  6 CU", "Sun 08:00  9 CU"]]`,
		}),
	})
}

func TestAccDataSourceRefusesAWrongRecord(t *testing.T) {
	expectRefusals(t, []refusal{
		{`sync_params cu = 6; current_settings = { "Number of workers" = null }`, "current_settings null"},
		{`sync_params cu = 6; current_settings = { "Number of workers" = 2, number_of_workers = 3 }`, "current_settings two"},
	}, dataRow)
}
