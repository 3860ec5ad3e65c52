locals {
  jobs_yaml = <<-YAML
    quota_cu: 40
    jobs:
      orders: { initial_cu: 6, current_triggers: { "08:00": 11.5, "20:00": 6 }, shard_count: 16 }
  YAML

  # For a review, give filebase64("records.csv") in place of null.
  result = provider::dwcu::review_jobs(local.jobs_yaml, null, { fail_on = "over_quota" })
}

output "concurrency" {
  value = local.result.jobs.orders.console_settings["Concurrency per worker"] # "4"

  precondition {
    condition     = length(local.result.errors) == 0
    error_message = join("\n", local.result.errors)
  }
}
