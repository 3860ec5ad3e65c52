variable "export_file" {
  description = "The metrics export of all jobs: a CSV file with a time, a job and a rate in each row."
  type        = string
  default     = "records.csv"
}

variable "jobs_file" {
  description = "The YAML file with the quota, and what each job runs with now."
  type        = string
  default     = "jobs.yaml"
}

variable "traffic_factor" {
  description = "Reviews all jobs for this many times the traffic of the export, as for a sale. It divides per_cu."
  type        = number
  default     = 1

  validation {
    condition     = var.traffic_factor > 0
    error_message = "traffic_factor must be above 0: 2 is twice the traffic."
  }
}

locals {
  jobs_text = trimprefix(file(var.jobs_file), "\ufeff")
  fleet     = yamldecode(local.jobs_text)
  written   = { for name, job in local.fleet.jobs : name => merge({}, job) }
  defaults  = merge({}, try(local.fleet.defaults, null))

  # In a list, so that an error does not print the whole file.
  export = [
    textdecodebase64(filebase64(var.export_file), try(local.fleet.encoding, "UTF-8")), # If it is not UTF-8, set encoding in the jobs file, such as GBK.
    try(local.fleet.job_column, "job"),
  ]
  samples = provider::dwcu::split_samples(local.export...) # To name the column, set job_column in the jobs file.

  job_keys = [
    "note", "initial_cu", "started_on", "current_triggers", "sample_options", "min_saving_percent", "min_headroom_percent",
    "require_restart_safe", "max_cu", "cu_levels", "constants", "shard_count", "shard_ids", "logstore_shards", "strict", "ignore_findings",
    "destination", "partitions_per_flush", "largest_field_bytes", "field_limit_bytes", "out_of_memory", "hot_partition", "memory_budget_percent",
    "auto_runtime_config", "concurrency_per_worker", "flush_interval_seconds", "failover_window_minutes", "failover_threshold",
    "partition_cache_queue_size", "async_write_pool_size", "oversized_field_rule", "session_cache_bytes",
    "bucket_cache_bytes", "dynamic_disk_write_threshold", "single_table_flush_concurrency", "partitioning_strategy",
  ]
  unset = { for key in local.job_keys : key => null }
  job_by_name = {
    for name, job in local.written : name => merge(local.unset, local.defaults, job, {
      sample_options = merge({}, try(local.defaults.sample_options, null), try(job.sample_options, null), {
        # A date that is skipped for all stays skipped for a job with dates of its own.
        skip_dates = join(", ", compact(flatten([for options in [local.defaults, job] : try(coalesce(options.sample_options.skip_dates), "")])))
      })
    })
  }

  # The CLI works through the whole of a for_each again for each instance. So
  # for_each gets only the places, and the jobs are looked up in a list.
  jobs   = values(local.job_by_name)
  places = { for place, name in keys(local.job_by_name) : name => place if can(local.samples[name]) && length(local.faults) == 0 }

  not_exported = [for name in keys(local.written) : name if !can(local.samples[name])]
  not_listed   = [for name in keys(local.samples) : name if !can(local.written[name])]
}

module "job" {
  source   = "../modules/sync-task"
  for_each = local.places

  name    = each.key
  samples = local.samples[each.key]
  sample_options = merge(
    local.jobs[each.value].sample_options,
    try({ per_cu = local.jobs[each.value].sample_options.per_cu / var.traffic_factor }, null),
  )

  initial_cu           = local.jobs[each.value].initial_cu
  started_on           = local.jobs[each.value].started_on
  current_triggers     = local.jobs[each.value].current_triggers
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

  strict          = local.jobs[each.value].strict
  ignore_findings = local.jobs[each.value].ignore_findings
}

locals {
  changed = { for name, job in module.job : name => job if !contains(["keep", "late"], job.review.verdict) }

  # A job that is missing from the export is taken to run on as it does.
  unreviewed_triggers = {
    for name in local.not_exported : name => try(coalesce(local.job_by_name[name].current_triggers, null), { "00:00" = local.job_by_name[name].initial_cu })
    if local.job_by_name[name].current_triggers != null || local.job_by_name[name].initial_cu != null
  }
}

data "dwcu_group_load" "all" {
  jobs = merge(local.unreviewed_triggers, { for name, job in module.job : name => job.triggers })

  quota_cu          = try(local.fleet.quota_cu, null)
  max_usage_percent = try(local.fleet.max_usage_percent, null)

  lifecycle {
    precondition {
      condition     = length(local.faults) == 0
      error_message = "In ${var.jobs_file}: ${join(" ", local.faults)}"
    }
  }
}
