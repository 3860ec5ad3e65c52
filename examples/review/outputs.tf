output "summary" {
  description = "A line for each job, and the group against its quota once the changes are made."
  value       = local.result.summary
}

output "sheets" {
  description = "What to type in for each job that changes, and what to try for each job that is late, in doubt or has a warning."
  value       = local.result.sheets
}

output "jobs" {
  description = "Each job by name: its review, and its plan and settings from now on. What is not known of a job is null."
  value       = local.result.jobs

  # So that a plan with -target on a job checks the starts too.
  depends_on = [module.job]

  precondition {
    condition     = length(local.result.errors) == 0
    error_message = join("\n\n", local.result.errors)
  }
}

output "jobs_yaml" {
  description = "The jobs file to commit once the sheets are typed in."
  value       = local.result.jobs_yaml
}
