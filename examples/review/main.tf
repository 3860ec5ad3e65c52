locals {
  # The CLI works through the whole of a for_each again for each instance. So
  # for_each gets only the places, and the jobs are looked up in a list.
  jobs   = values(local.sound_jobs)
  places = { for place, name in keys(local.sound_jobs) : name => place if local.reviewed[name] || contains(local.checked_as_they_run, name) }
}

module "job" {
  source   = "../modules/sync-task"
  for_each = local.places

  name             = each.key
  samples          = local.reviewed[each.key] ? local.samples[each.key] : null
  sample_options   = local.options[each.key]
  current_triggers = local.reviewed[each.key] ? local.jobs[each.value].current_triggers : local.running[each.key]

  initial_cu           = local.jobs[each.value].initial_cu
  started_on           = local.jobs[each.value].started_on
  current_settings     = local.jobs[each.value].current_settings
  min_saving_percent   = local.jobs[each.value].min_saving_percent
  min_headroom_percent = local.jobs[each.value].min_headroom_percent
  require_restart_safe = local.jobs[each.value].require_restart_safe
  max_cu               = local.jobs[each.value].max_cu
  cu_levels            = local.jobs[each.value].cu_levels
  constants            = local.jobs[each.value].constants

  shard_count     = local.jobs[each.value].shard_count
  shard_ids       = local.jobs[each.value].shard_ids
  logstore_shards = local.jobs[each.value].logstore_shards

  destination           = local.jobs[each.value].destination
  partitions_per_flush  = local.jobs[each.value].partitions_per_flush
  largest_field_bytes   = local.jobs[each.value].largest_field_bytes
  field_limit_bytes     = local.jobs[each.value].field_limit_bytes
  out_of_memory         = local.jobs[each.value].out_of_memory
  hot_partition         = local.jobs[each.value].hot_partition
  memory_budget_percent = local.jobs[each.value].memory_budget_percent

  auto_runtime_config            = local.jobs[each.value].auto_runtime_config
  concurrency_per_worker         = local.jobs[each.value].concurrency_per_worker
  flush_interval_seconds         = local.jobs[each.value].flush_interval_seconds
  failover_window_minutes        = local.jobs[each.value].failover_window_minutes
  failover_threshold             = local.jobs[each.value].failover_threshold
  partition_cache_queue_size     = local.jobs[each.value].partition_cache_queue_size
  async_write_pool_size          = local.jobs[each.value].async_write_pool_size
  oversized_field_rule           = local.jobs[each.value].oversized_field_rule
  session_cache_bytes            = local.jobs[each.value].session_cache_bytes
  bucket_cache_bytes             = local.jobs[each.value].bucket_cache_bytes
  dynamic_disk_write_threshold   = local.jobs[each.value].dynamic_disk_write_threshold
  single_table_flush_concurrency = local.jobs[each.value].single_table_flush_concurrency
  partitioning_strategy          = local.jobs[each.value].partitioning_strategy

  # A job that the export has left out must not stop the review of the others.
  strict          = contains(local.not_exported, each.key) ? false : local.jobs[each.value].strict
  ignore_findings = local.jobs[each.value].ignore_findings
}

# It has no precondition: with one, the guard on started_on would put off the read until apply, and fail_on would miss the plan.
data "dwcu_group_load" "all" {
  jobs = merge(local.running, { for name, job in module.job : name => job.triggers })

  # A missing quota is among the faults.
  quota_cu          = try(local.fleet.quota_cu + 0, 1)
  max_usage_percent = try(local.fleet.max_usage_percent, null)
}
