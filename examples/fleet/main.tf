variable "fleet_file" {
  description = "The YAML file that lists the jobs."
  type        = string
  default     = "fleet.yaml"
}

locals {
  fleet = yamldecode(file(var.fleet_file))

  # quota_cu is what the provider's messages call it.
  capacity_cu = try(local.fleet.quota_cu, local.fleet.capacity_cu)

  defaults = {
    for key in [
      "initial_cu", "cu", "peak_cu", "cu_levels", "demand", "require_restart_safe", "max_cu", "min_saving_percent", "dynamic_scaling", "constants",
      "shard_count", "shard_ids", "logstore_shards", "strict", "ignore_findings",
      "destination", "partitions_per_flush", "largest_field_bytes", "field_limit_bytes", "out_of_memory", "hot_partition", "memory_budget_percent",
      "auto_runtime_config", "workers", "concurrency_per_worker", "flush_interval_seconds", "failover_window_minutes", "failover_threshold",
      "partition_cache_queue_size", "async_write_pool_size", "oversized_field_rule", "session_cache_bytes",
      "bucket_cache_bytes", "dynamic_disk_write_threshold", "single_table_flush_concurrency", "partitioning_strategy",
    ] : key => null
  }
  job_by_name = { for name, job in local.fleet.jobs : name => merge(local.defaults, job) }

  # The CLI works through the whole of a for_each again for each instance. So
  # for_each gets only the places, and the jobs are looked up in a list.
  jobs   = values(local.job_by_name)
  places = { for place, name in keys(local.job_by_name) : name => place }

  places_with_demand = { for name, place in local.places : name => place if local.jobs[place].demand != null }

  # A job without a demand counts at its peak all day. One whose numbers are faulty is reported below.
  peaks = [for job in local.jobs : try(max(coalesce(job.peak_cu, job.cu, job.initial_cu), coalesce(job.cu_levels, [])...), null)]
}

data "dwcu_scale_plan" "job" {
  for_each = local.places_with_demand

  demand               = local.jobs[each.value].demand
  initial_cu           = local.jobs[each.value].initial_cu
  require_restart_safe = local.jobs[each.value].require_restart_safe
  max_cu               = local.jobs[each.value].max_cu
  min_saving_percent   = local.jobs[each.value].min_saving_percent
  constants            = local.jobs[each.value].constants

  # The job's own block gives that warning.
  ignore_findings = ["single_worker_assumed"]
}

locals {
  triggers = { for name, plan in data.dwcu_scale_plan.job : name => plan.triggers }
}

# Every other check on a job stands in this one block, so that one plan reports every bad job.
data "dwcu_sync_params" "job" {
  for_each = local.places

  initial_cu      = local.jobs[each.value].initial_cu
  cu              = local.jobs[each.value].cu != null ? local.jobs[each.value].cu : local.jobs[each.value].initial_cu
  cu_levels       = try(values(local.triggers[each.key]), local.jobs[each.value].cu_levels)
  dynamic_scaling = local.jobs[each.value].dynamic_scaling
  constants       = local.jobs[each.value].constants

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
  workers                        = local.jobs[each.value].workers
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

  strict          = local.jobs[each.value].strict != null ? local.jobs[each.value].strict : true
  ignore_findings = local.jobs[each.value].ignore_findings

  lifecycle {
    precondition {
      condition     = length(local.faults[each.value]) == 0
      error_message = "Job ${each.key} ${join(" It also ", local.faults[each.value])}"
    }
  }
}

data "dwcu_group_load" "fleet" {
  jobs = merge({ for name, place in local.places : name => tomap({ "00:00" = local.peaks[place] }) if local.peaks[place] != null }, local.triggers)

  quota_cu          = local.capacity_cu
  max_usage_percent = try(local.fleet.max_usage_percent, null)
  ignore_findings   = try(local.fleet.ignore_findings, null)
  strict            = true

  lifecycle {
    precondition {
      condition     = local.capacity_cu != null
      error_message = "${var.fleet_file} needs a number as its capacity_cu."
    }
  }
}
