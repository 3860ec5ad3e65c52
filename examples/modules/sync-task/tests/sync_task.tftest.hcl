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
    condition     = output.console_settings["Number of workers"] == "4" && output.console_settings["Concurrency per worker"] == "8"
    error_message = "The layout should be 4 workers of 8 threads."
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

run "refuses_a_cu_between_rungs" {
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
