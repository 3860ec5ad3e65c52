resource "alicloud_log_store" "orders" {
  project_name  = var.log_project
  logstore_name = "orders"

  # It counts only when the store is created. Later, split shards in the console.
  shard_count = 16
}

check "shard_count" {
  assert {
    condition     = data.dwcu_sync_params.orders.active_shards == alicloud_log_store.orders.shard_count
    error_message = "The Logstore has ${data.dwcu_sync_params.orders.active_shards} active shards, and shard_count cannot change that. Split or merge shards in the console, or set shard_count to match."
  }
}

locals {
  # The CU that the task was last started with. Change it, in a reviewed
  # commit, only when the task is started again.
  initial_cu = 6

  verdict = provider::dwcu::validate_scale(local.initial_cu, var.requested_cu)

  # Through a local, the shards are read at plan whenever they are known. A
  # direct reference, or a precondition in the data block, would put off the
  # read on any change to the store, and strict would miss the plan.
  shards = alicloud_log_store.orders.shards
}

data "dwcu_sync_params" "orders" {
  initial_cu           = local.initial_cu
  cu                   = var.requested_cu
  logstore_shards      = local.shards
  destination          = "maxcompute_standard"
  partitions_per_flush = 24

  # Pin it once the job runs, so that a split does not change it unasked.
  concurrency_per_worker = var.concurrency_per_worker

  # Set failover values here. They reach the job through runtime_settings, and
  # an apply removes those that were only typed into the console.
  failover_window_minutes = null
  failover_threshold      = null

  # The shards can change with no commit, and an error here would block plan and
  # destroy for the whole workspace. So it only warns, unless CI asks for more.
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

    # If the API reports other values than these, or this block is missing, Terraform replaces the job.
    # For a job that exists, copy the values that its first plan shows.
    data_source_properties {
      encoding = "UTF-8"
      timezone = "Asia/Shanghai"
    }
  }

  destination_data_source_settings {
    data_source_name = "warehouse"
  }

  # Every update sends these, so a table that was added only in the console is removed.
  table_mappings {
    source_object_selection_rules {
      action          = "Include"
      object_type     = "Table"
      expression_type = "Exact"
      expression      = alicloud_log_store.orders.logstore_name
    }
  }

  # Terraform owns the CU here. Before you give the job a scaling plan in the
  # console, copy in the files of console-plan/, or each apply may undo the plan.
  # A changed requested_cu may only be stored, and not scale the running task: check in the console.
  resource_settings {
    realtime_resource_settings {
      requested_cu              = var.requested_cu
      resource_group_identifier = var.resource_group
    }
  }

  # Keep this block from day one, even if it is empty: adding or removing it
  # replaces the job, while edits inside it are made in place. Such an edit also
  # clears the DDL policies and type mappings that are set only in the console.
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
    # The gate on the CU needs no shards, so it holds while the store is yet to be created.
    precondition {
      condition     = local.verdict.valid
      error_message = local.verdict.message
    }
  }
}

output "type_into_the_console" {
  value = { for label, value in data.dwcu_sync_params.orders.console_settings : label => value if !startswith(label, "Failover") }
}
