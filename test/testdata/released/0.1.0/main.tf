# state.json was written for this configuration. Change neither.
terraform {
  required_providers {
    dwcu = { source = "dwcu/dwcu" }
  }
}

data "dwcu_scale_target" "small" {
  initial_cu = 2
  desired_cu = 7.3
  rounding   = "Nearest"
  max_cu     = 20
  constants  = { control_cu_small = 0.3 }
}

data "dwcu_sync_params" "standard" {
  initial_cu           = 6
  cu                   = 11.5
  logstore_shards      = [for id in range(20) : { id = id, status = id == 3 ? "readonly" : "readwrite" }]
  destination          = "maxcompute_standard"
  partitions_per_flush = 300
  failover_threshold   = 40
}

data "dwcu_sync_params" "delta" {
  cu                   = 9
  dynamic_scaling      = false
  shard_ids            = [0, 2, 3, 4]
  destination          = "maxcompute_delta"
  partitions_per_flush = 300
  out_of_memory        = true
  session_cache_bytes  = 134217728
  strict               = true
  ignore_findings      = ["disk_spill"]
}

data "dwcu_scale_plan" "day" {
  demand = { "8:00" = 16, "18:00" = 24, "23:00" = 5.1 }
}

# Every attribute of the release, but for wording, which may change.
locals {
  scale_plan = [
    "constants", "cu_hours_per_day", "demand", "flat_cu_hours_per_day", "ignore_findings", "initial_cu", "max_cu",
    "peak_cu", "require_restart_safe", "restart_safe", "schedule", "strict",
  ]
  scale_target = [
    "constants", "control_cu", "cu_per_worker", "desired_cu", "ignore_findings", "initial_cu", "initial_workers", "max_cu",
    "nearby_cus", "restart_safe", "rounding", "strict", "target_cu", "worker_delta", "workers",
  ]
  sync_params = [
    "active_shards", "async_write_pool_size", "auto_runtime_config", "bucket_cache_bytes", "cache_mb",
    "concurrency_per_worker", "console_settings", "constants", "cu", "cu_per_worker", "destination",
    "dynamic_disk_write_threshold", "dynamic_scaling", "failover_threshold", "failover_window_minutes", "field_limit_bytes",
    "flush_interval_seconds", "hot_partition", "idle_threads", "ignore_findings", "initial_cu", "largest_field_bytes",
    "logstore_shards", "max_shards_per_thread", "memory_budget_mb", "memory_budget_percent", "out_of_memory",
    "oversized_field_rule", "partition_cache_queue_size", "partitioning_strategy", "partitions_per_flush",
    "runtime_settings", "session_cache_bytes", "shard_count", "shard_id_span", "shard_ids",
    "single_table_flush_concurrency", "strict", "total_concurrency", "workers",
  ]
}

output "small" {
  value = [
    { for name in local.scale_target : name => data.dwcu_scale_target.small[name] },
    [for f in data.dwcu_scale_target.small.findings : f.code if f.severity == "warning"],
  ]
}

output "standard" {
  value = [
    { for name in local.sync_params : name => data.dwcu_sync_params.standard[name] },
    [for f in data.dwcu_sync_params.standard.findings : f.code if f.severity == "warning"],
  ]
}

output "delta" {
  value = [
    { for name in local.sync_params : name => data.dwcu_sync_params.delta[name] },
    [for f in data.dwcu_sync_params.delta.findings : f.code if f.severity == "warning"],
  ]
}

output "day" {
  value = [
    { for name in local.scale_plan : name => data.dwcu_scale_plan.day[name] },
    [for f in data.dwcu_scale_plan.day.findings : f.code if f.severity == "warning"],
  ]
}
