# Which jobs are reviewed on their samples, and which are taken as they run now.
#
# The module stops the plan at a job that has no plan and gets none, and at one with no samples whose plan is not valid.
# With an export, the other jobs must go on, so the function is asked about those two kinds first.

locals {
  sound_jobs = { for name, job in local.job_by_name : name => job if length(local.faults) == 0 }
  policies = {
    for name, job in local.sound_jobs : name => { for key in ["initial_cu", "max_cu", "require_restart_safe", "min_saving_percent"] : key => job[key] }
  }

  exported     = { for name in keys(local.written) : name => contains(keys(local.samples), name) }
  not_exported = [for name, is_exported in local.exported : name if local.has_export && !is_exported]
  not_listed   = sort(setsubtract(keys(local.samples), keys(local.written)))

  first_reviews = {
    for name, job in local.sound_jobs : name => provider::dwcu::review(null, local.samples[name], local.options[name], local.policies[name], job.constants)
    if local.exported[name] && job.current_triggers == null && job.strict != true
  }
  failed_first = { for name, review in local.first_reviews : name => review if review.verdict == "failed" }
  reviewed     = { for name in keys(local.sound_jobs) : name => local.exported[name] && !contains(keys(local.failed_first), name) }

  running = {
    for name, job in local.sound_jobs : name => try(coalesce(job.current_triggers), { "00:00" = job.initial_cu })
    if job.current_triggers != null || job.initial_cu != null
  }
  checks_without_samples = {
    for name, job in local.sound_jobs : name => provider::dwcu::review(local.running[name], "", { per_cu = 1 }, local.policies[name], job.constants)
    if local.has_export && !local.reviewed[name] && job.initial_cu != null
  }
  unreviewed_faults = { for name, review in local.checks_without_samples : name => split("\n", review.reason)[0] if review.verdict == "invalid" }

  checked_as_they_run = local.has_export ? setsubtract(keys(local.checks_without_samples), keys(local.unreviewed_faults)) : toset(keys(local.running))
}
