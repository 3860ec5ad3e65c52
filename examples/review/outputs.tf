output "summary" {
  description = "A line for each job, and the group against its quota once the changes are made."
  value       = local.summary
}

locals {
  settled = { for name, job in module.job : name => strcontains(job.sheet, "there is nothing to type") && !can(regex("(?m)^(Warning|Note) ", job.sheet)) }
  sheets = [
    for name, job in module.job : job.sheet
    if !local.settled[name] || try(job.review.verdict != "keep" || job.review.doubt != null || job.review.skip_dates != null, false)
  ]
}

output "sheets" {
  description = "What to type for each job whose plan or parameters change, and what to try for each that is late, in doubt or warned of."
  value       = coalesce(join("\n\n", local.sheets), "Every plan stays.")
}

output "jobs" {
  description = "Each job by name, for CI and for the alicloud provider: its review, and its plan and settings from now on. What is not known of a job is null."
  value = {
    for name, job in local.job_by_name : name => {
      review           = lookup(local.reviews, name, null)
      initial_cu       = try(module.job[name].initial_cu, job.initial_cu)
      triggers         = try(module.job[name].triggers, tomap(local.running[name]), null)
      requested_cu     = try(module.job[name].requested_cu, job.initial_cu)
      runtime_settings = try(module.job[name].runtime_settings, null)
      console_settings = try(module.job[name].console_settings, null)
      findings         = try(module.job[name].findings, [])
    }
  }

  precondition {
    condition     = length(local.faults) == 0
    error_message = "In ${var.jobs_file}: ${join(" ", local.faults)}"
  }

  precondition {
    condition     = length(local.offences) == 0
    error_message = "Stopped by fail_on:\n\n${join("\n\n", local.offences)}"
  }
}

output "jobs_yaml" {
  description = "The jobs file to commit once the sheets are typed in."
  value = yamlencode(merge(local.fleet, {
    jobs = merge(local.fleet.jobs, {
      for name, job in module.job : name => merge(
        local.written[name],
        { current_settings = job.sheet_settings },
        try({ initial_cu = local.changed[name].initial_cu, current_triggers = local.changed[name].triggers }, null),
      )
    })
  }))
}
