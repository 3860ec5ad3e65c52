# The jobs file and the export, as values.

locals {
  jobs_text = trimprefix(file(var.jobs_file), "\ufeff")
  fleet     = yamldecode(local.jobs_text)
  written   = { for name, job in local.fleet.jobs : name => merge({}, job) }
  defaults  = merge({}, try(local.fleet.defaults, null))

  job_keys = [
    "note", "initial_cu", "started_on", "current_triggers", "current_settings", "sample_options", "min_saving_percent", "min_headroom_percent",
    "require_restart_safe", "max_cu", "cu_levels", "constants", "shard_count", "shard_ids", "logstore_shards", "strict", "ignore_findings",
    "destination", "partitions_per_flush", "largest_field_bytes", "field_limit_bytes", "out_of_memory", "hot_partition", "memory_budget_percent",
    "auto_runtime_config", "concurrency_per_worker", "flush_interval_seconds", "failover_window_minutes", "failover_threshold",
    "partition_cache_queue_size", "async_write_pool_size", "oversized_field_rule", "session_cache_bytes",
    "bucket_cache_bytes", "dynamic_disk_write_threshold", "single_table_flush_concurrency", "partitioning_strategy",
  ]

  skipped_for_all = join(", ", compact(flatten([try(coalesce(local.defaults.sample_options.skip_dates), "")])))

  unset = { for key in local.job_keys : key => null }
  job_by_name = {
    for name, job in local.written : name => merge(local.unset, local.defaults, job, {
      sample_options = merge({}, try(local.defaults.sample_options, null), try(job.sample_options, null), {
        # A date that is skipped for all stays skipped for a job with dates of its own.
        skip_dates = join(", ", compact(flatten([local.skipped_for_all, try(coalesce(job.sample_options.skip_dates), "")])))
      })
    })
  }

  options = {
    for name, job in local.job_by_name : name => merge(job.sample_options, try({ per_cu = job.sample_options.per_cu / var.traffic_factor }, null))
  }

  has_export = var.export_file != ""

  # In a list, so that an error does not print the whole file.
  export = !local.has_export ? null : [
    textdecodebase64(filebase64(var.export_file), try(local.fleet.encoding, "UTF-8")), # If it is not UTF-8, set encoding in the jobs file, such as GBK.
    try(local.fleet.job_column, "job"),
  ]
  samples = local.has_export ? provider::dwcu::split_samples(local.export...) : {} # To name the column, set job_column in the jobs file.
}
