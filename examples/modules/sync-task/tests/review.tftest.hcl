# At 80% full, 900 needs 11.5 CU and 400 needs 5, so the new plan is 11.5 by day and 6 by night: 210 CU-hours.
# With C CU by day, traffic times f is on time while 720 × 900f ≤ 717 × 100C + 2 × 600: the day
# loses 3 minutes to its pause, and 2 of the 5 allowed are left after the evening's.

variables {
  name           = "orders"
  initial_cu     = 6
  shard_count    = 16
  sample_options = { per_cu = 100 }
}

run "exports" {
  module {
    source = "./tests/exports"
  }
}

run "new" {
  command = plan

  variables {
    samples = run.exports.busy_by_day
  }

  assert {
    condition     = output.review.verdict == "new" && output.review.headroom_percent == 27 && output.review.max_lag_minutes == 3 && output.review.saving_percent == null
    error_message = "Without a current plan, the figures are those of the new one."
  }

  assert {
    condition     = strcontains(output.sheet, "Start with 6 CU") && strcontains(output.sheet, "08:00  11.5 CU\n  20:00  6 CU") && strcontains(output.sheet, "Concurrency per worker: 4") && !strcontains(output.sheet, "Failover")
    error_message = "The sheet has the start, the triggers, and only the settings that are no defaults."
  }
}

run "a_week_is_in_time_order" {
  command = plan

  variables {
    samples        = run.exports.busy_by_day
    sample_options = { per_cu = 100, cycle = "week" }
  }

  assert {
    condition     = join(" ", flatten(regexall("(\\w+) 08:00", output.sheet))) == "Mon Tue Wed Thu Fri Sat Sun"
    error_message = "A week begins on Monday."
  }
}

run "invalid_cu" {
  command = plan

  variables {
    samples          = run.exports.busy_by_day
    current_triggers = { "08:00" = 12, "20:00" = 6 }
  }

  assert {
    condition     = output.review.verdict == "invalid" && strcontains(output.review.reason, "11.5 or 14.5") && output.triggers["08:00"] == 11.5
    error_message = "12 CU does not fit a start with 6."
  }
}

run "invalid_above_max_cu" {
  command = plan

  variables {
    samples          = run.exports.busy_by_day
    current_triggers = { "08:00" = 11.5, "20:00" = 6 }
    max_cu           = 10
  }

  assert {
    condition     = output.review.verdict == "invalid" && strcontains(output.review.reason, "cut to 9") && output.triggers == tomap({ "08:00" = 9, "20:00" = 6 })
    error_message = "The demand is cut to the highest valid CU within max_cu."
  }

  assert {
    condition     = strcontains(output.review.reason, "new plan is late too") && strcontains(output.sheet, "max_cu = 11.5")
    error_message = "The first sheet says that 9 CU will not do, and what would."
  }
}

run "invalid_after_a_restart" {
  command = plan

  variables {
    samples              = run.exports.busy_by_day
    current_triggers     = { "08:00" = 11.5, "20:00" = 6 }
    require_restart_safe = true
  }

  assert {
    condition     = output.review.verdict == "invalid" && strcontains(output.review.reason, "require_restart_safe")
    error_message = "6 CU does not fit a start with 11.5."
  }
}

run "grow" {
  command = plan

  variables {
    samples          = run.exports.busy_by_day
    current_triggers = { "08:00" = 9, "20:00" = 6 }
  }

  assert {
    condition     = output.review.verdict == "grow" && output.review.headroom_percent == -1 && output.review.saving_percent == -16.6667 && output.triggers["08:00"] == 11.5
    error_message = "9 CU never catch up on the pause, and 210 CU-hours are a sixth more than 180."
  }
}

run "shrink" {
  command = plan

  variables {
    samples          = run.exports.busy_by_day
    current_triggers = { "00:00" = 17 }
  }

  assert {
    condition     = output.review.verdict == "shrink" && output.review.saving_percent == 48.5294 && output.triggers == tomap({ "08:00" = 11.5, "20:00" = 6 })
    error_message = "210 CU-hours are 48.5% less than 408."
  }
}

run "keep_the_same_plan" {
  command = plan

  variables {
    samples          = run.exports.busy_by_day
    current_triggers = { "8:00" = 11.5, "8:00 PM" = 6 }
  }

  assert {
    condition     = output.review.verdict == "keep" && output.review.saving_percent == 0 && strcontains(output.sheet, "The plan stays") && !strcontains(output.sheet, "Concurrency")
    error_message = "There is nothing to type."
  }
}

run "keep_for_a_small_saving" {
  command = plan

  variables {
    samples          = run.exports.busy_by_day
    current_triggers = { "07:00" = 11.5, "20:00" = 6 }
  }

  assert {
    condition     = output.review.verdict == "keep" && output.review.saving_percent == 2.5522 && output.triggers == tomap({ "07:00" = 11.5, "20:00" = 6 })
    error_message = "5.5 of 215.5 CU-hours are under 5%."
  }
}

run "keep_for_headroom" {
  command = plan

  variables {
    samples              = run.exports.busy_by_day
    current_triggers     = { "00:00" = 17 }
    min_headroom_percent = 28
  }

  assert {
    condition     = output.review.verdict == "keep" && strcontains(output.review.reason, "27%") && output.console_settings["Concurrency per worker"] == "3"
    error_message = "The cheaper plan is too tight, so the settings stay those for the 6 workers of 17 CU."
  }
}

run "keep_on_too_few_days" {
  command = plan

  variables {
    samples          = run.exports.three_days
    current_triggers = { "00:00" = 17 }
  }

  assert {
    condition     = output.review.verdict == "keep" && strcontains(output.review.reason, "4320 minutes")
    error_message = "Three days prove no saving."
  }
}

run "late" {
  command = plan

  variables {
    samples          = run.exports.one_burst
    sample_options   = { per_cu = 100, skip_dates = "2026-01-01" }
    current_triggers = { "00:00" = 6 }
    max_cu           = 8
  }

  assert {
    condition     = output.review.verdict == "late" && output.review.max_lag_minutes == 90 && output.triggers == tomap({ "00:00" = 6 })
    error_message = "180 minutes of 900 take 270 at 600, so the last of them waits 90."
  }

  assert {
    condition     = strcontains(output.review.reason, "skip_dates = \"2026-01-01, 2026-01-08\"") && strcontains(output.sheet, "max_cu = 11.5")
    error_message = "The advice keeps the date that is skipped already."
  }
}

run "grow_is_not_blamed_on_one_date" {
  command = plan

  variables {
    samples          = run.exports.one_burst
    current_triggers = { "00:00" = 3.5 }
    shard_count      = 3
  }

  assert {
    condition     = output.review.verdict == "grow" && strcontains(output.review.reason, "would not be enough") && strcontains(output.sheet, "Warning (idle_workers)")
    error_message = "3.5 CU are late every day, and 3 shards leave one of the 4 workers of 11.5 CU idle."
  }
}

run "late_and_skipped_as_advised" {
  command = plan

  variables {
    samples          = run.exports.one_burst
    sample_options   = { per_cu = 100, skip_dates = "2026-01-01, 2026-01-08" }
    current_triggers = { "00:00" = 6 }
    max_cu           = 8
  }

  assert {
    condition     = output.review.verdict == "keep" && output.review.max_lag_minutes == 0
    error_message = "Without the burst the plan holds."
  }
}

run "late_and_raised_as_advised" {
  command = plan

  variables {
    samples          = run.exports.one_burst
    current_triggers = { "00:00" = 6 }
    max_cu           = 11.5
  }

  assert {
    condition     = output.review.verdict == "grow" && output.triggers == tomap({ "12:00" = 11.5, "15:00" = 6 })
    error_message = "The higher max_cu lets the plan cover the burst."
  }
}

run "late_from_a_low_percentile" {
  command = plan

  variables {
    samples          = run.exports.one_burst
    sample_options   = { per_cu = 100, percentile = 50 }
    current_triggers = { "00:00" = 6 }
  }

  assert {
    condition     = output.review.verdict == "late" && strcontains(output.sheet, "A lower utilization_percent") && strcontains(output.sheet, "no percentile") && !strcontains(output.sheet, "max_cu =")
    error_message = "A higher max_cu would not help."
  }
}

run "late_and_sized_for_lag_as_advised" {
  command = plan

  variables {
    samples          = run.exports.one_burst
    sample_options   = { per_cu = 100, max_lag_minutes = 5 }
    current_triggers = { "00:00" = 6 }
  }

  assert {
    condition     = output.review.verdict == "grow"
    error_message = "A plan that is sized for the lag is a help."
  }
}

run "refuses_a_fraction_as_percentile" {
  command = plan

  variables {
    samples        = run.exports.three_days
    sample_options = { per_cu = 100, percentile = 0.95 }
  }

  expect_failures = [var.sample_options]
}

run "refuses_a_negative_headroom" {
  command = plan

  variables {
    samples              = run.exports.three_days
    min_headroom_percent = -1
  }

  expect_failures = [var.min_headroom_percent]
}
