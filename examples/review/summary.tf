locals {
  group = data.dwcu_group_load.all

  reviews = merge(local.failed_first, { for name, job in module.job : name => job.review if local.reviewed[name] })
  changed = { for name, review in local.reviews : name => review if contains(["invalid", "new", "grow", "shrink"], review.verdict) }

  row_format = "%-${max(3, [for name in keys(local.written) : length(name)]...)}s  %-7s  %7s  %8s  %15s%s"
  job_lines = [
    for name in setunion(keys(local.reviews), local.has_export ? [] : keys(module.job)) : format(
      local.row_format, name,
      try(local.reviews[name].verdict, "valid"),
      try("${local.reviews[name].max_lag_minutes} min", "-"),
      try("${local.reviews[name].headroom_percent}%", "-"),
      try(format("%.1f%%", local.reviews[name].saving_percent), "-"),
      join("", concat(
        try(["  doubt: ${local.reviews[name].doubt}"], []),
        [for f in try(module.job[name].findings, []) : "  warning: ${f.code}" if f.severity == "warning"],
      )),
    )
  ]

  failure_lines = [
    for name, review in local.reviews : format(
      "%s: %s%s", name, replace(review.reason, "\n", " "),
      can(regex("on line \\d", review.reason)) ? " That line is among the job's own rows, so search the file for the cell." : "",
    ) if review.last_time == null
  ]

  # Nothing to type must not pass for nothing left to try.
  out_of_memory_lines = [
    for name, is_settled in local.settled : join(" ", [
      "${name} has out_of_memory set, and nothing to type for it. If it ran out of memory with the parameters on record,",
      "lower its memory_budget_percent (50 unless set) to 25, 12, 6, 3 or 1, until sheets has a remedy.",
    ]) if is_settled && local.job_by_name[name].out_of_memory == true
  ]

  # Times that are spelt alike sort as text.
  last_times = { for name, review in local.reviews : name => review.last_time if review.last_time != null }
  export_end = reverse(sort(concat([""], values(local.last_times), local.other_last_times)))[0]
  span_lines = try(["The samples run from ${sort(compact([for review in local.reviews : review.first_time]))[0]} to ${local.export_end}."], [])
  stale_lines = [
    for name, time in local.last_times : "${name}: its samples end at ${time}, over a day before the export does. Unless those dates are skipped, see whether the task or its metric has stopped."
    if timecmp(timeadd("${replace(time, " ", "T")}:00Z", "24h"), "${replace(local.export_end, " ", "T")}:00Z") < 0
  ]
  # A job that is not listed may be the one that reaches the end. Any plan and a vast per_cu get its samples read.
  other_last_times = compact([
    for name in local.not_listed : try(provider::dwcu::review(
      { "00:00" = 6 }, local.samples[name], merge(try(local.defaults.sample_options, null), { skip_dates = local.skipped_for_all, per_cu = 1e30 }), { initial_cu = 6 },
    ).last_time, null)
  ])

  counts_or_not = { for name in keys(local.written) : name => can(local.running[name]) ? "counts in the group as it runs now" : "does not count in the group" }
  missing_lines = concat(
    [for name in local.not_exported : "${name} is in ${var.jobs_file} but not in ${var.export_file}. It is not reviewed, and ${local.counts_or_not[name]}. If it is retired, remove it."],
    [for name in local.not_listed : "${name} is in ${var.export_file} but not in ${var.jobs_file}. Add it under jobs: until then it does not count in the group."],
    [for name, fault in local.unreviewed_faults : "${name}: ${fault}"],
  )
  unstarted_lines = [
    for name in keys(local.written) : "${name} has no initial_cu and no plan, so it does not count in the group."
    if !can(local.running[name]) && !can(module.job[name]) && !contains(local.not_exported, name)
  ]

  peaks = "peaks at ${local.group.peak_cu} CU at ${local.group.peak_at}, or ${local.group.transition_peak_cu} CU while jobs scale."
  summary = join("\n", concat(
    local.has_export ? [] : ["With no export, each job is checked as it runs now."],
    var.traffic_factor == 1 || !local.has_export ? [] : ["For ${var.traffic_factor} times the traffic of ${var.export_file}:"],
    [format(local.row_format, "job", "verdict", "lag", "headroom", "new plan saves", "")],
    local.job_lines, local.span_lines, local.failure_lines, local.stale_lines, local.missing_lines, local.unstarted_lines, local.out_of_memory_lines,
    ["", local.has_export ? "${length(local.changed)} of ${length(local.reviews)} plans change. The group then ${local.peaks}" : "The group ${local.peaks}"],
    ["The quota is ${local.group.quota_cu} CU, and ${local.group.required_quota_cu} would leave room for a failover."],
    local.group.findings[*].message,
  ))
}
