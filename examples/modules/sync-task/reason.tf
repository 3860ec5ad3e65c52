# The review in words.

locals {
  late_dates    = local.has_samples ? local.replay.late_dates : []
  unusual_dates = local.has_samples ? sort(local.measured.unusual_dates[*].date) : []
  one_off_dates = [for date in local.late_dates : date if contains(local.unusual_dates, date)]

  # Advice keeps the dates that are skipped already. yamldecode gives a bare date a time.
  skipped_dates = compact([try(replace(trimspace(var.sample_options.skip_dates), "T00:00:00Z", ""), "")])
  skip_one_offs = "skip_dates = \"${join(", ", concat(local.skipped_dates, local.one_off_dates))}\""

  # Those of the plan that holds from now on.
  still_late_dates = local.plan_stays || !local.has_samples ? local.late_dates : local.new_replay.late_dates

  most_dates_listed = 5
  late_dates_text   = length(local.late_dates) > local.most_dates_listed ? "${length(local.late_dates)} dates from ${local.late_dates[0]} to ${reverse(local.late_dates)[0]}" : join(", ", local.late_dates)

  figures = !local.has_samples ? null : {
    current = "${local.replay.headroom_percent}% headroom"
    new     = "${local.new_replay.headroom_percent}% headroom"
    costs   = "${local.new_replay.cu_hours_per_day} CU-hours a day, against ${local.replay.cu_hours_per_day} now"
  }

  cause = (
    local.verdict == "new" ? "There is no current plan. This one takes ${local.new_replay.cu_hours_per_day} CU-hours a day and has ${local.figures.new}." :
    local.verdict == "invalid" ? "The current plan is not valid. ${join(" ", local.current_faults)} The new one has ${local.figures.new} and takes ${local.figures.costs}." :
    local.verdict == "grow" ? "The current plan has ${local.figures.current}, under the ${var.min_headroom_percent}% wanted. The new one has ${local.figures.new} and takes ${local.figures.costs}." :
    local.verdict == "late" ? "The current plan has ${local.figures.current}, and a new one would be no help, with ${local.figures.new}." :
    local.verdict == "shrink" ? "The new plan saves ${floor(100 * local.saving) / 100}%: it takes ${local.figures.costs}, and has ${local.figures.new}." :
    local.verdict == "keep" ? "The current plan has ${local.figures.current}${local.replay.headroom_percent < var.min_headroom_percent ? ", under the ${var.min_headroom_percent}% wanted but no less than a new one would have" : ""}, and ${local.why_not_shrink}." :
    ""
  )

  reason = join(" ", compact([
    local.cause,
    local.is_cut ? "The demand of up to ${local.peak_cu} CU is cut to ${local.highest_cu}, the highest valid CU within ${var.max_cu == null ? "2000" : "max_cu"}." : "",
    length(local.late_dates) > 0 ? "In a replay the ${local.has_current ? "current " : ""}plan is late on ${local.late_dates_text}, and up to ${local.replay.max_lag_minutes} minutes behind." : "",
    length(local.unusual_dates) > 0 ? "Traffic was unusual on ${join(", ", local.unusual_dates)}." : "",
    length(local.one_off_dates) == 0 ? "" :
    length(local.one_off_dates) == length(local.late_dates) ? "If that will not recur, set ${local.skip_one_offs}." :
    "Other dates are late as well, so ${local.skip_one_offs} would not be enough.",
    local.has_current && !local.plan_stays && length(local.still_late_dates) > 0 ? "The new plan is late too, by up to ${local.new_replay.max_lag_minutes} minutes." : "",
  ]))
}
