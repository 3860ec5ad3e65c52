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
    condition     = output.sheet == "Sync task\nThe plan stays: there is nothing to type." && output.sheet_settings == tomap({ for label, value in var.current_settings : label => tostring(value) })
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

run "back_to_the_defaults" {
  command = plan

  variables {
    shard_count      = null
    current_settings = { "Auto-set runtime configuration" = "False", "Number of workers" = 2, "Global flush interval (seconds)" = " 60 " }
  }

  assert {
    condition     = endswith(output.sheet, "change:\n  Auto-set runtime configuration: False -> true\n  Number of workers: 2 -> the console's default")
    error_message = "A setting that goes is a change too, and a default on record is none."
  }
}

run "out_of_memory" {
  command = plan

  variables {
    destination          = "maxcompute_delta"
    partitions_per_flush = 72
    out_of_memory        = true
  }

  assert {
    condition     = strcontains(output.sheet, "Data partitioning strategy: the console's default -> Table partition field value") && !strcontains(output.sheet, "Caution")
    error_message = "The remedy shows though the plan stays."
  }
}

run "out_of_memory_on_a_standard_table" {
  command = plan

  variables {
    destination          = "maxcompute_standard"
    partitions_per_flush = 24
    out_of_memory        = true
  }

  assert {
    condition     = strcontains(output.sheet, "Partition cache queue size: 5 -> 25") && strcontains(output.sheet, "Note (caches_to_shrink)")
    error_message = "The old value is the console's known default, and the remedy is in a note."
  }
}

run "memory_for_one_thread" {
  command = plan

  variables {
    shard_count          = null
    destination          = "maxcompute_delta"
    partitions_per_flush = 72
    strict               = true
  }

  assert {
    condition     = strcontains(output.sheet, "one thread only") && !strcontains(output.sheet, "assumed")
    error_message = "strict passes, and the sheet says how little that proves."
  }
}

run "memory_for_assumed_partitions" {
  command = plan

  variables {
    destination = "maxcompute_delta"
  }

  assert {
    condition     = strcontains(output.sheet, "assumed single partition") && !strcontains(output.sheet, "one thread")
    error_message = "The threads are known, and the partitions are not."
  }
}

run "more_threads_than_shards" {
  command = plan

  variables {
    current_triggers       = { "08:00" = 17, "20:00" = 6 }
    concurrency_per_worker = 8
  }

  assert {
    condition     = strcontains(output.sheet, "48 threads outnumber the 16 shards")
    error_message = "The highest CU of the plan has 6 workers."
  }
}

run "a_warning" {
  command = plan

  variables {
    concurrency_per_worker = 5
  }

  assert {
    condition     = strcontains(output.sheet, "Warning (uneven_shards)")
    error_message = "16 shards fall unevenly on 10 threads."
  }
}

run "refuses_a_label_that_the_console_lacks" {
  command = plan

  variables {
    current_settings = { concurrency_per_worker = 8 }
  }

  expect_failures = [var.current_settings]
}
