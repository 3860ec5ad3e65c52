# A task that stays at 6 CU, with 2 workers of 8 threads for its 16 shards.

variables {
  initial_cu       = 6
  current_triggers = { "00:00" = 6 }
  shard_count      = 16
  current_settings = { "Auto-set runtime configuration" = false, "Number of workers" = 2, "Concurrency per worker" = 8 }
}

run "nothing_to_type" {
  command = plan

  assert {
    condition     = output.sheet == "Sync task: The plan stays.\nThe advanced parameters stay." && output.sheet_settings == tomap({ for label, value in var.current_settings : label => tostring(value) })
    error_message = "What is on record is what the task should have."
  }
}

run "more_shards" {
  command = plan

  variables {
    shard_count = 18
  }

  assert {
    condition     = endswith(output.sheet, "The plan stays.\nAdvanced parameters to change:\n  Concurrency per worker: 8 -> 9")
    error_message = "The one change is listed, old and new."
  }
}

run "no_plan" {
  command = plan

  variables {
    current_triggers = null
    target_cu        = 9
  }

  assert {
    condition     = startswith(output.sheet, "Sync task: 9 CU, for a task started with 6 CU.\nThe advanced parameters stay.")
    error_message = "Scaling changes the workers by itself."
  }
}

run "a_demand" {
  command = plan

  variables {
    current_triggers = null
    demand           = { "20:00" = 5, "08:00" = 11 }
  }

  assert {
    condition     = can(regex("(?s)Start with 6 CU.*08:00  11.5 CU\n  20:00  6 CU\nThe advanced parameters stay", output.sheet))
    error_message = "The sheet is the plan's, and then that of the parameters."
  }
}
