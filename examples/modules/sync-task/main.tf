# The data sources have no precondition: with one, any pending change to the source
# of the shards would put off the read until apply, and strict would miss the plan.

locals {
  # The fallback is never applied: a precondition of requested_cu stops the plan.
  initial_cu = coalesce(var.initial_cu, one(local.reviews[*].initial_cu), one(data.dwcu_scale_plan.this[*].initial_cu), 6)

  target = provider::dwcu::validate_scale(local.initial_cu, coalesce(var.target_cu, local.initial_cu), var.constants)

  # A valid target's lower_cu is the target itself, freed of binary rounding. Another stops the plan too.
  cu = local.target.valid ? local.target.lower_cu : local.initial_cu
}

data "dwcu_sync_params" "this" {
  initial_cu      = local.initial_cu
  cu              = local.cu
  cu_levels       = local.has_plan ? distinct(concat(values(local.triggers), coalesce(var.cu_levels, []))) : var.cu_levels
  dynamic_scaling = var.dynamic_scaling
  constants       = var.constants

  shard_count     = var.shard_count
  shard_ids       = var.shard_ids
  logstore_shards = var.logstore_shards

  destination           = var.destination
  partitions_per_flush  = var.partitions_per_flush
  largest_field_bytes   = var.largest_field_bytes
  field_limit_bytes     = var.field_limit_bytes
  out_of_memory         = var.out_of_memory
  hot_partition         = var.hot_partition
  memory_budget_percent = var.memory_budget_percent

  auto_runtime_config            = var.auto_runtime_config
  workers                        = var.workers
  concurrency_per_worker         = var.concurrency_per_worker
  flush_interval_seconds         = var.flush_interval_seconds
  failover_window_minutes        = var.failover_window_minutes
  failover_threshold             = var.failover_threshold
  partition_cache_queue_size     = var.partition_cache_queue_size
  async_write_pool_size          = var.async_write_pool_size
  oversized_field_rule           = var.oversized_field_rule
  session_cache_bytes            = var.session_cache_bytes
  bucket_cache_bytes             = var.bucket_cache_bytes
  dynamic_disk_write_threshold   = var.dynamic_disk_write_threshold
  single_table_flush_concurrency = var.single_table_flush_concurrency
  partitioning_strategy          = var.partitioning_strategy

  current_settings = var.current_settings
  strict           = var.strict
  ignore_findings  = var.ignore_findings
}
