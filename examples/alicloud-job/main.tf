locals {
  # The CU that the task was last started with. Change it only when the task is started again.
  initial_cu = 6

  # It counts only when the store is created. Later, split or merge shards in the console.
  shard_count = 16

  verdict = provider::dwcu::validate_scale(local.initial_cu, var.requested_cu)

  # Through a local, the shards are read at plan even while the store has a change pending.
  shards = alicloud_log_store.orders.shards
}

resource "alicloud_log_store" "orders" {
  project_name  = var.log_project
  logstore_name = "orders"
  shard_count   = local.shard_count
}

# It reads the local, because the store's own shard_count hides an edit.
check "shard_count" {
  assert {
    condition     = data.dwcu_sync_params.orders.active_shards == local.shard_count
    error_message = <<-EOT
      The Logstore has ${data.dwcu_sync_params.orders.active_shards} active shards.
      Split or merge shards in the console, or set shard_count to match.
    EOT
  }
}

data "dwcu_sync_params" "orders" {
  initial_cu           = local.initial_cu
  cu                   = var.requested_cu
  logstore_shards      = local.shards
  destination          = "maxcompute_standard"
  partitions_per_flush = 24

  # Pin it once the job runs, so that a split does not change it unasked.
  concurrency_per_worker = var.concurrency_per_worker

  # Set failover values here: an apply removes those that were only typed into the console.
  failover_window_minutes = null
  failover_threshold      = null

  # Turn it on only in CI. After a split, an error here would block plan and destroy.
  strict = var.strict
}

resource "alicloud_data_works_di_job" "orders" {
  project_id                   = var.workspace_id
  job_name                     = "orders_to_warehouse"
  migration_type               = "RealtimeIncremental"
  source_data_source_type      = "LogHub"
  destination_data_source_type = "MaxCompute"

  source_data_source_settings {
    data_source_name = "logs"

    # If the API reports other values, or this block is missing, Terraform replaces the job.
    # For a job that exists, copy the values that its first plan shows.
    data_source_properties {
      encoding = "utf-8"
      timezone = "Asia/Shanghai"
    }
  }

  destination_data_source_settings {
    data_source_name = "warehouse"
  }

  table_mappings {
    source_object_selection_rules {
      action          = "Include"
      object_type     = "Datasource"
      expression_type = "Exact"
      expression      = "logs"
    }

    source_object_selection_rules {
      action          = "Include"
      object_type     = "Table"
      expression_type = "Exact"
      expression      = alicloud_log_store.orders.logstore_name
    }
  }

  # Before you give the job a plan in the console, copy in console-plan/, or an apply may undo it.
  resource_settings {
    realtime_resource_settings {
      requested_cu              = var.requested_cu
      resource_group_identifier = var.resource_group
    }
  }

  # Keep this block from day one: adding or removing it replaces the job.
  job_settings {
    dynamic "runtime_settings" {
      for_each = data.dwcu_sync_params.orders.runtime_settings

      content {
        name  = runtime_settings.key
        value = runtime_settings.value
      }
    }
  }

  lifecycle {
    # This needs no shards, so it holds before the store is created.
    precondition {
      condition     = local.verdict.valid
      error_message = local.verdict.message
    }
  }
}

output "type_into_the_console" {
  value = { for label, value in data.dwcu_sync_params.orders.console_settings : label => value if !startswith(label, "Failover") }
}
