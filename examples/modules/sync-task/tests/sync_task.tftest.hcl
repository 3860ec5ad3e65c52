variables {
  initial_cu = 6
}

run "stays_at_the_initial_cu" {
  command = plan

  assert {
    condition     = output.requested_cu == 6 && length(output.runtime_settings) == 0
    error_message = "With no target and no shards, the task keeps 6 CU and DataWorks sets its concurrency."
  }
}

run "scales_out_with_the_same_threads" {
  command = plan

  variables {
    target_cu   = 11.5
    shard_count = 32
  }

  assert {
    condition     = output.requested_cu == 11.5 && output.runtime_settings["runtime.realtime.concurrent"] == "32"
    error_message = "11.5 CU should run 32 threads."
  }

  assert {
    condition     = output.console_settings["Number of workers"] == "2" && output.console_settings["Concurrency per worker"] == "8"
    error_message = "The console should keep the 2 workers of the start, with 8 threads each."
  }
}

run "frees_a_computed_target_of_binary_rounding" {
  command = plan

  variables {
    target_cu = (1 - 0.99) * 900
  }

  assert {
    condition     = output.requested_cu == 9
    error_message = "A hair off 9 should count as 9."
  }
}

run "sizes_the_queue_for_a_logstore" {
  command = plan

  variables {
    logstore_shards = [
      { id = 0, status = "readonly", begin_key = "00", end_key = "ff" },
      { id = 1, status = "readwrite", begin_key = "00", end_key = "80" },
      { id = 2, status = "readwrite", begin_key = "80", end_key = "ff" },
    ]
    destination          = "maxcompute_standard"
    partitions_per_flush = 24
  }

  assert {
    condition     = output.runtime_settings["runtime.realtime.concurrent"] == "2" && output.console_settings["Partition cache queue size"] == "25"
    error_message = "Two active shards need two threads, and 24 partitions a queue of 25."
  }
}

run "refuses_a_cu_that_does_not_fit" {
  command = plan

  variables {
    target_cu = 8
  }

  expect_failures = [output.requested_cu]
}

run "refuses_a_negative_cu" {
  command = plan

  variables {
    target_cu = -1
  }

  expect_failures = [output.requested_cu]
}

run "gives_flat_triggers_without_a_demand" {
  command = plan

  variables {
    target_cu = 9
  }

  assert {
    condition     = output.triggers == tomap({ "00:00" = 9 }) && output.chart == null
    error_message = "A task without a plan stays at its CU."
  }
}

run "sizes_for_every_cu_of_a_plan" {
  command = plan

  variables {
    initial_cu  = null
    demand      = { "08:00" = 16, "18:00" = 24, "23:00" = 5 }
    shard_count = 16
  }

  assert {
    condition     = output.requested_cu == 24.5 && output.initial_cu == 24.5 && output.triggers == tomap({ "08:00" = 16, "18:00" = 24.5, "23:00" = 7 })
    error_message = "The cheapest plan starts at its peak."
  }

  assert {
    condition     = output.console_settings["Concurrency per worker"] == "4" && contains(output.findings[*].code, "not_restart_safe")
    error_message = "Two threads would suit the peak alone, and four suit all day."
  }
}

run "keeps_a_plan_restart_safe_and_within_its_quota" {
  command = plan

  variables {
    initial_cu           = 10.5
    target_cu            = 23.5
    demand               = { "08:00" = 20, "22:00" = 6 }
    require_restart_safe = true
    max_cu               = 23.5
  }

  assert {
    condition     = output.requested_cu == 23.5 && output.triggers == tomap({ "08:00" = 23.5, "22:00" = 10.5 })
    error_message = "Only 10.5 and 23.5 fit each other."
  }
}

run "refuses_a_target_above_the_quota" {
  command = plan

  variables {
    target_cu = 9
    max_cu    = 8
  }

  expect_failures = [output.requested_cu]
}

run "needs_a_start_or_a_demand" {
  command = plan

  variables {
    initial_cu = null
    started_on = "2026-01-05"
  }

  expect_failures = [output.requested_cu]
}
