# Release 0.4.0 and its examples/review wrote state.json and next-jobs.yaml for this call, and jobs.yaml. Change none of them.
module "review" {
  source      = "./review"
  export_file = ""
}

output "jobs" {
  value = {
    for name, job in module.review.jobs : name => [
      job.review, job.initial_cu, job.triggers, job.requested_cu, job.runtime_settings, job.console_settings, job.findings[*].code,
    ]
  }
}
