# Release 0.6.0 and its examples/review wrote state.json and next-jobs.yaml for this call, and jobs.yaml. Change none of them.
module "review" {
  source      = "./review"
  export_file = ""
}

output "jobs" { value = [for job in module.review.jobs : [job.initial_cu, job.triggers, job.runtime_settings, job.console_settings]] }
