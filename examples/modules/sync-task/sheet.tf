# What an operator types into the console.

locals {
  # Scaling changes the workers by itself, so their number here is that at the start.
  settings_at_start = {
    for label, value in data.dwcu_sync_params.this.console_settings :
    label => label == "Number of workers" && var.workers == null && local.cu != local.initial_cu ? tostring(provider::dwcu::validate_scale(local.initial_cu, local.initial_cu, var.constants).workers) : value
  }

  # The others are not published, so those parameters are always listed.
  console_defaults = {
    "Auto-set runtime configuration"                  = "true"
    "Global flush interval (seconds)"                 = "60"
    "Failover restart policy time window (minutes)"   = "30"
    "Failover restart policy failure count threshold" = "3"
    "Partition cache queue size"                      = "5"
  }
  setting_lines = [for label, value in local.settings_at_start : "  ${label}: ${value}" if value != lookup(local.console_defaults, label, null)]

  trigger_lines = flatten([
    for day in ["", "Mon ", "Tue ", "Wed ", "Thu ", "Fri ", "Sat ", "Sun "] : [
      for at, cu in local.triggers : "  ${at}  ${cu} CU" if substr(at, 0, length(at) - 5) == day
    ]
  ])

  steps = concat(
    [local.has_current ? "Initial CU: ${local.initial_cu}. Use it whenever the task is started again." : "Start with ${local.initial_cu} CU, unless the task already runs from that start."],
    [length(local.triggers) == 1 ? "One CU all day. Bring the task to it, and remove any Execution Plan:" : "Execution Plan, in place of any other:"],
    local.trigger_lines,
    [length(local.setting_lines) == 0 ? "Advanced parameters: the console's defaults." : "Advanced parameters (the rest have the console's defaults):"],
    local.setting_lines,
    [for f in data.dwcu_sync_params.this.findings : "Warning (${f.code}): ${f.message}" if f.severity == "warning"],
  )

  needed_max_cu = local.is_cut ? provider::dwcu::validate_scale(local.initial_cu, local.peak_cu, var.constants).upper_cu : null
  remedies = compact([
    length(local.still_late_dates) > local.most_dates_listed ? "skip_dates is for a one-off, but ${length(local.still_late_dates)} dates are late." : "skip_dates = \"${join(", ", concat(local.skipped_dates, local.still_late_dates))}\", if that was a one-off such as a sale or a catch-up.",
    local.needed_max_cu == null ? "" : "max_cu = ${local.needed_max_cu}, if the quota has room. Until then, a lower utilization_percent adds nothing at the peak.",
    local.is_cut ? "" : "A lower utilization_percent, for more CU in every half hour. max_cu does not cut this demand.",
    local.is_cut || can(var.sample_options.max_lag_minutes + 0) ? "" : "max_lag_minutes = 5 or more, with no percentile and a utilization_percent of at most 90. That sizes for the lag itself.",
  ])

  sheet = join("\n", concat(
    [local.has_samples ? "${var.name}: ${local.verdict}" : var.name],
    # Wrapped for a terminal, but not within a setting that is to be copied.
    [for line in regexall("((?:\\w+ = \"[^\"]*\"|.){1,90})(?: |$)", local.reason) : line[0]],
    local.plan_stays ? ["The plan stays: there is nothing to type."] : local.steps,
    length(local.still_late_dates) > 0 ? concat(["To be on time, try:"], formatlist("  - %s", local.remedies)) : [],
  ))
}
