# state.json was written for this configuration. Change neither.
terraform {
  required_providers {
    dwcu = { source = "dwcu/dwcu" }
  }
}

data "dwcu_scale_target" "next" {
  initial_cu   = 6
  worker_delta = 1
}

data "dwcu_scale_plan" "week" {
  demand = { "Mon-Fri 08:00" = 24, "Sat,Sun 10:00 AM" = 16, "23:00" = 5.1 }
}

data "dwcu_scale_plan" "one_level" {
  demand             = { "15:30" = 6, "17:30" = 5.5 }
  min_saving_percent = 2.5
}

data "dwcu_scale_plan" "saves_little" {
  demand = { "15:30" = 6, "17:30" = 5.5 }
}

data "dwcu_sync_params" "levels" {
  cu                   = data.dwcu_scale_plan.week.initial_cu
  cu_levels            = values(data.dwcu_scale_plan.week.triggers)
  shard_count          = 64
  destination          = "MaxCompute Standard"
  partitions_per_flush = 90
  oversized_field_rule = "Do Not Process"
}

data "dwcu_sync_params" "fixes" {
  cu                   = 6
  workers              = 3
  shard_count          = 16
  destination          = "maxcompute_delta"
  partitions_per_flush = 300
}

data "dwcu_group_load" "group" {
  jobs              = { week = data.dwcu_scale_plan.week.triggers, night = { "08:00" = 6, "23:00" = 17 } }
  quota_cu          = 36
  max_usage_percent = 70
}

data "dwcu_sync_params" "scaled" {
  initial_cu  = 6
  cu          = 11.5
  shard_count = 32
}

data "dwcu_sync_params" "on_record" {
  cu                 = 9
  shard_count        = 12
  failover_threshold = 5
  current_settings   = { "Concurrency per worker" = "2", "Number of workers" = "3" }
}

# Every attribute of the release, but for wording and advice, which may change.
locals {
  group_load = [
    "cu_hours_per_day", "cycle", "ignore_findings", "jobs", "max_usage_percent", "peak_at", "peak_cu", "quota_cu",
    "required_quota_cu", "strict", "sum_of_peaks_cu", "timeline", "transition_peak_cu",
  ]
  scale_plan = [
    "constants", "cu_hours_per_day", "cycle", "demand", "flat_cu_hours_per_day", "ignore_findings", "initial_cu", "max_cu",
    "min_saving_percent", "peak_cu", "require_restart_safe", "restart_safe", "schedule", "strict", "triggers",
  ]
  scale_target = [
    "constants", "control_cu", "cu_per_worker", "desired_cu", "ignore_findings", "initial_cu", "initial_workers", "max_cu",
    "nearby_cus", "restart_safe", "rounding", "strict", "target_cu", "worker_delta", "workers",
  ]
  sync_params = [
    "active_shards", "async_write_pool_size", "auto_runtime_config", "bucket_cache_bytes", "cache_mb",
    "concurrency_per_worker", "console_settings", "constants", "cu", "cu_levels", "cu_per_worker", "current_settings", "destination",
    "dynamic_disk_write_threshold", "dynamic_scaling", "failover_threshold", "failover_window_minutes", "field_limit_bytes",
    "flush_interval_seconds", "hot_partition", "idle_threads", "ignore_findings", "initial_cu",
    "largest_field_bytes", "levels", "logstore_shards", "max_shards_per_thread", "memory_budget_mb",
    "memory_budget_percent", "out_of_memory", "oversized_field_rule", "partition_cache_queue_size", "partitioning_strategy",
    "partitions_per_flush", "runtime_settings", "session_cache_bytes", "shard_count", "shard_id_span", "shard_ids",
    "sheet_settings", "single_table_flush_concurrency", "strict", "total_concurrency", "workers",
  ]
}

output "next" {
  value = [
    { for name in local.scale_target : name => data.dwcu_scale_target.next[name] },
    [for f in data.dwcu_scale_target.next.findings : f.code if f.severity == "warning"],
  ]
}

output "week" {
  value = [
    { for name in local.scale_plan : name => data.dwcu_scale_plan.week[name] },
    [for f in data.dwcu_scale_plan.week.findings : f.code if f.severity == "warning"],
  ]
}

output "levels" {
  value = [
    { for name in local.sync_params : name => data.dwcu_sync_params.levels[name] },
    [for f in data.dwcu_sync_params.levels.findings : f.code if f.severity == "warning"],
  ]
}

output "fixes" {
  value = [
    { for name in local.sync_params : name => data.dwcu_sync_params.fixes[name] },
    [for f in data.dwcu_sync_params.fixes.findings : f.code if f.severity == "warning"],
  ]
}

output "group" {
  value = [
    { for name in local.group_load : name => data.dwcu_group_load.group[name] },
    [for f in data.dwcu_group_load.group.findings : f.code if f.severity == "warning"],
  ]
}

output "one_level" {
  value = { for name in local.scale_plan : name => data.dwcu_scale_plan.one_level[name] }
}

output "saves_little" {
  value = { for name in local.scale_plan : name => data.dwcu_scale_plan.saves_little[name] }
}

output "scaled" {
  value = { for name in local.sync_params : name => data.dwcu_sync_params.scaled[name] }
}

output "on_record" {
  value = { for name in local.sync_params : name => data.dwcu_sync_params.on_record[name] }
}
