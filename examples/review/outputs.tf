locals {
  group = data.dwcu_group_load.all
  width = max(3, [for name in keys(local.written) : length(name)]...)

  missing_lines = concat(
    [for name in local.not_exported : "${name} is in ${var.jobs_file} but not in ${var.export_file}. It is not reviewed, and ${can(local.unreviewed_triggers[name]) ? "counts in the group as it runs now" : "does not count in the group"}. If it is retired, remove it."],
    [for name in local.not_listed : "${name} is in ${var.export_file} but not in ${var.jobs_file}. Add it under jobs: until then it does not count in the group."],
  )
}

output "summary" {
  description = "A line for each job, and the group against its quota once the changes are made."
  value = join("\n", concat(
    var.traffic_factor == 1 ? [] : ["For ${var.traffic_factor} times the traffic of ${var.export_file}:"],
    [format("%-${local.width}s  %-7s  %7s  %8s  %15s", "job", "verdict", "lag", "headroom", "new plan saves")],
    [for name, job in module.job : format(
      "%-${local.width}s  %-7s  %3d min  %7d%%  %15s%s", name, job.review.verdict, job.review.max_lag_minutes, job.review.headroom_percent,
      job.review.saving_percent == null ? "-" : format("%.1f%%", job.review.saving_percent),
      join("", [for f in job.findings : "  warning: ${f.code}" if f.severity == "warning"]),
    )],
    local.missing_lines,
    ["", "${length(local.changed)} of ${length(module.job)} plans change. The group then peaks at ${local.group.peak_cu} CU at ${local.group.peak_at}, or ${local.group.transition_peak_cu} CU while jobs scale."],
    ["The quota is ${local.group.quota_cu} CU, and ${local.group.required_quota_cu} would leave room for a failover."],
    local.group.findings[*].message,
  ))
}

output "sheets" {
  description = "What to type for each job that changes, and what to try for each that is late."
  value       = coalesce(join("\n\n", [for job in module.job : job.sheet if job.review.verdict != "keep"]), "Every plan stays.")
}

output "jobs_yaml" {
  description = "The jobs file to commit once the sheets are typed in."
  value       = local.next_yaml
}
