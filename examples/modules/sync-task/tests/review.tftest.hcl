# The rules of the verdicts are tested with the function. These runs test that it gets each input, and that the outputs follow its plan.
#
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

  assert {
    condition     = can(regex("20:00 .* demand +5 +CU +6", output.chart)) && !strcontains(output.sheet, "Caution")
    error_message = "The chart shows the measured demand, and 16 threads on 16 shards need no caution."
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

run "invalid_above_max_cu" {
  command = plan

  variables {
    samples          = run.exports.busy_by_day
    current_triggers = { "08:00" = 11.5, "20:00" = 6 }
    max_cu           = 10
  }

  assert {
    condition     = output.review.verdict == "invalid" && output.triggers == tomap({ "08:00" = 9, "20:00" = 6 }) && !strcontains(output.chart, "demand")
    error_message = "The plan is cut to the highest valid CU within max_cu, which is not the demand."
  }

  assert {
    condition     = strcontains(output.sheet, "max_cu = 11.5")
    error_message = "The first sheet says what would be on time."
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
    condition     = output.review.verdict == "invalid" && output.triggers == output.review.triggers && !contains(output.findings[*].code, "not_restart_safe")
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
    condition     = output.review.verdict == "grow" && output.review.headroom_percent == -12 && output.review.saving_percent == -16.6667 && output.triggers["08:00"] == 11.5
    error_message = "With 16 shards, 9 CU read as fast as 8. And 210 CU-hours are a sixth more than 180."
  }

  assert {
    condition     = strcontains(output.sheet, "failed to read")
    error_message = "A change that rests on a read rate says what that cannot show."
  }
}

run "grow_on_too_few_days_only_raises" {
  command = plan

  variables {
    samples          = run.exports.three_days
    current_triggers = { "08:00" = 9, "20:00" = 17 }
  }

  assert {
    condition     = output.review.doubt == "short" && output.triggers == tomap({ "08:00" = 11.5, "20:00" = 17 }) && !strcontains(output.chart, "demand")
    error_message = "The night is not cut, and its 17 CU are no demand."
  }
}

run "shrink" {
  command = plan

  variables {
    samples          = run.exports.busy_by_day
    current_triggers = { "00:00" = 17 }
  }

  assert {
    condition     = output.review.verdict == "shrink" && output.review.saving_percent == 48.5294 && output.triggers == tomap({ "08:00" = 11.5, "20:00" = 6 }) && strcontains(output.sheet, "failed to read")
    error_message = "210 CU-hours are 48.5% less than 408."
  }
}

run "keep_for_a_small_saving" {
  command = plan

  variables {
    samples          = run.exports.busy_by_day
    current_triggers = { "7:00" = 11.5, "8:00 PM" = 6 }
  }

  assert {
    condition     = output.review.verdict == "keep" && output.review.saving_percent == 2.5522 && output.triggers == tomap({ "07:00" = 11.5, "20:00" = 6 })
    error_message = "5.5 of 215.5 CU-hours are under 5%."
  }

  assert {
    condition     = can(regex("07:00 .*CU 11.5", output.chart)) && !can(regex("demand|spare", output.chart))
    error_message = "The chart of a plan that stays has its CU, and no demand."
  }

  assert {
    condition     = can(regex("(?s)The plan stays.\n.*to check.*Concurrency per worker: 4", output.sheet)) && !strcontains(output.sheet, "failed to read")
    error_message = "Parameters that are not on record are listed to be checked."
  }
}

run "shrink_for_that_saving_on_request" {
  command = plan

  variables {
    samples            = run.exports.busy_by_day
    current_triggers   = { "07:00" = 11.5, "20:00" = 6 }
    min_saving_percent = 2.5
  }

  assert {
    condition     = output.review.verdict == "shrink"
    error_message = "2.55% is above min_saving_percent."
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
    condition     = output.review.verdict == "keep" && output.console_settings["Concurrency per worker"] == "3"
    error_message = "The cheaper plan is too tight, so the settings stay those for the 6 workers of 17 CU."
  }
}

# With a divisor of 2, 6 CU are 3 workers of 11/6, and the valid CU go on 8, 10 and 11.5.
run "constants" {
  command = plan

  variables {
    samples          = run.exports.three_days
    current_triggers = { "08:00" = 11.5, "20:00" = 8 }
    constants        = { worker_divisor = 2 }
    target_cu        = 10
  }

  assert {
    condition     = output.review.verdict == "keep" && output.triggers == tomap({ "08:00" = 11.5, "20:00" = 8 }) && output.requested_cu == 10 && output.sheet_settings["Number of workers"] == "3"
    error_message = "The review, the plan, the gate and the sheet all have the constants."
  }
}

run "failed_warns_and_keeps_the_plan" {
  command = plan

  variables {
    samples          = "time,value\n2026-01-05 08:00,lots"
    current_triggers = { "08:00" = 11.5, "20:00" = 6 }
  }

  expect_failures = [check.the_samples_gave_a_review]

  assert {
    condition     = output.review.verdict == "failed" && output.triggers == tomap({ "08:00" = 11.5, "20:00" = 6 }) && strcontains(output.sheet, "lots")
    error_message = "The plan stays, and the sheet has the refusal."
  }
}

run "failed_stops_under_strict" {
  command = plan

  variables {
    samples          = "time,value\n2026-01-05 08:00,lots"
    current_triggers = { "08:00" = 11.5, "20:00" = 6 }
    strict           = true
  }

  expect_failures = [output.requested_cu]
}

run "takes_a_valid_plan_without_samples" {
  command = plan

  variables {
    current_triggers = { "8:00" = 11.5, "12:00" = 11.5, "8:00 PM" = 6 }
    sample_options   = {}
    strict           = true
  }

  assert {
    condition     = output.review == null && output.triggers == tomap({ "08:00" = 11.5, "20:00" = 6 }) && output.console_settings["Concurrency per worker"] == "4"
    error_message = "The plan is taken as it is, and the settings suit all of it."
  }
}

run "findings_are_given_once_and_can_be_ignored" {
  command = plan

  variables {
    initial_cu       = 2
    current_triggers = { "08:00" = 5.5, "20:00" = 2 }
    sample_options   = {}
    shard_count      = null
    ignore_findings  = ["not_restart_safe"]
  }

  assert {
    condition     = output.findings[*].code == tolist(["single_worker_assumed"])
    error_message = "The plan and the parameters both have that warning, and the note is ignored."
  }
}

run "a_task_that_ran_out_of_memory_is_not_cut" {
  command = plan

  variables {
    samples          = run.exports.busy_by_day
    current_triggers = { "00:00" = 17 }
    destination      = "maxcompute_standard"
    out_of_memory    = true
  }

  assert {
    condition     = output.review.verdict == "keep" && output.triggers == tomap({ "00:00" = 17 })
    error_message = "The traffic alone would let the plan shrink."
  }
}
