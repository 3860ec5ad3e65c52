# What an operator types into the console.

locals {
  heading = local.has_samples ? concat(
    ["${var.name}: ${local.verdict}"],
    # Wrapped for a terminal, but not within a setting that is to be copied.
    flatten(regexall("((?:\\w+ = (?:\"[^\"]*\"|\\S+)|.){1,90})(?:\\s|$)", local.reason)),
  ) : [var.name]

  trigger_lines = flatten([
    for day in ["", "Mon ", "Tue ", "Wed ", "Thu ", "Fri ", "Sat ", "Sun "] : [
      for at, cu in local.triggers : "  ${at}  ${cu} CU" if substr(at, 0, length(at) - 5) == day
    ]
  ])
  plan_lines = local.plan_stays ? [length(local.setting_lines) == 0 ? "The plan stays: there is nothing to type." : "The plan stays."] : concat(
    var.current_triggers == null ? ["Start with ${local.initial_cu} CU, unless the task already runs from that start."] : [],
    var.current_triggers == null ? [] : ["Initial CU: ${local.initial_cu}. Use it whenever the task is started again."],
    [length(local.triggers) == 1 ? "One CU all day. Bring the task to it, and remove any Execution Plan:" : "Execution Plan, in place of any other:"],
    local.trigger_lines,
  )

  unrecorded_heading = local.plan_stays ? "Advanced parameters to check, as none are on record" : "Advanced parameters"
  setting_lines = (
    var.current_settings == null && length(local.sheet_settings) == 0 ? ["${local.unrecorded_heading}: the console's defaults."] :
    var.current_settings == null ? concat(
      ["${local.unrecorded_heading} (the rest have the console's defaults):"],
      [for label, value in local.sheet_settings : "  ${label}: ${value}"],
    ) :
    length(local.setting_changes) > 0 ? concat(
      ["Advanced parameters to change:"],
      [for label, change in local.setting_changes : "  ${label}: ${change}"],
    ) :
    local.plan_stays ? [] : ["The advanced parameters stay."]
  )

  # For a standard table that ran out of memory, the remedy is in that note.
  warning_lines = [
    for f in data.dwcu_sync_params.this.findings : "${title(f.severity)} (${f.code}): ${f.message}"
    if f.severity == "warning" || f.code == "caches_to_shrink"
  ]

  sheet = join("\n", concat(local.heading, local.plan_lines, local.setting_lines, local.warning_lines, local.caveats))
}
