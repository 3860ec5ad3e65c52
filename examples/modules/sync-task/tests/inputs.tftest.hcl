# Each input has a value that the data sources would not choose, so one that is not passed on shows.

run "parameters" {
  command = plan

  variables {
    initial_cu                     = 6
    target_cu                      = 8
    cu_levels                      = [10]
    dynamic_scaling                = true
    constants                      = { worker_divisor = 2 }
    shard_count                    = 12
    destination                    = "maxcompute_delta"
    partitions_per_flush           = 7
    largest_field_bytes            = 1000
    field_limit_bytes              = 9000000
    out_of_memory                  = false
    hot_partition                  = false
    memory_budget_percent          = 60
    concurrency_per_worker         = 4
    flush_interval_seconds         = 61
    failover_window_minutes        = 31
    failover_threshold             = 4
    partition_cache_queue_size     = 6
    async_write_pool_size          = 2
    oversized_field_rule           = "truncate"
    session_cache_bytes            = 20000000
    bucket_cache_bytes             = 10000000
    dynamic_disk_write_threshold   = 8
    single_table_flush_concurrency = 3
    partitioning_strategy          = "partition_value"
    strict                         = false
    ignore_findings                = ["skewed_writers"]
  }

  assert {
    condition = alltrue([for name, value in {
      initial_cu                     = 6
      cu                             = 8
      cu_levels                      = [10]
      dynamic_scaling                = true
      constants                      = { worker_divisor = 2 }
      shard_count                    = 12
      destination                    = "maxcompute_delta"
      partitions_per_flush           = 7
      largest_field_bytes            = 1000
      field_limit_bytes              = 9000000
      out_of_memory                  = false
      hot_partition                  = false
      memory_budget_percent          = 60
      concurrency_per_worker         = 4
      flush_interval_seconds         = 61
      failover_window_minutes        = 31
      failover_threshold             = 4
      partition_cache_queue_size     = 6
      async_write_pool_size          = 2
      oversized_field_rule           = "truncate"
      session_cache_bytes            = 20000000
      bucket_cache_bytes             = 10000000
      dynamic_disk_write_threshold   = 8
      single_table_flush_concurrency = 3
      partitioning_strategy          = "partition_value"
      strict                         = false
      ignore_findings                = ["skewed_writers"]
    } : jsonencode(data.dwcu_sync_params.this[name]) == jsonencode(value)])
    error_message = "An input does not reach dwcu_sync_params."
  }
}

run "workers_and_shard_ids" {
  command = plan

  variables {
    initial_cu = 6
    workers    = 3
    shard_ids  = [0, 2]
  }

  assert {
    condition     = output.console_settings["Number of workers"] == "3" && data.dwcu_sync_params.this.shard_id_span == 3
    error_message = "An input does not reach dwcu_sync_params."
  }
}

run "auto_runtime_config" {
  command = plan

  variables {
    initial_cu          = 6
    shard_count         = 16
    auto_runtime_config = true
  }

  assert {
    condition     = length(output.runtime_settings) == 0
    error_message = "DataWorks sets the concurrency, though the shards are known."
  }
}

run "plan" {
  command = plan

  variables {
    demand               = { "15:30" = 8, "17:30" = 6 }
    initial_cu           = 6
    require_restart_safe = false
    max_cu               = 30
    min_saving_percent   = 1
    constants            = { worker_divisor = 2 }
    strict               = false
    ignore_findings      = ["not_restart_safe"]
    cu_levels            = [10]
  }

  assert {
    condition = alltrue([for name, value in {
      initial_cu           = 6
      require_restart_safe = false
      max_cu               = 30
      min_saving_percent   = 1
      constants            = { worker_divisor = 2 }
      strict               = false
      triggers             = { "15:30" = 8, "17:30" = 6 }
      findings             = []
    } : jsonencode(data.dwcu_scale_plan.this[0][name]) == jsonencode(value)])
    error_message = "An input does not reach dwcu_scale_plan."
  }

  assert {
    condition     = data.dwcu_sync_params.this.levels[*].cu == tolist([6, 8, 10])
    error_message = "The settings must suit the plan and cu_levels."
  }
}
