output "spare_cu" {
  description = "What is left of the quota at the busiest minute, with jobs that scale in still holding their CU."
  value       = local.capacity_cu - data.dwcu_group_load.fleet.transition_peak_cu
}

output "required_quota_cu" {
  description = "The quota that leaves room for a failover."
  value       = data.dwcu_group_load.fleet.required_quota_cu
}

output "chart" {
  value = data.dwcu_group_load.fleet.chart
}

output "jobs" {
  value = {
    for name, job in data.dwcu_sync_params.job : name => {
      requested_cu     = job.cu
      runtime_settings = job.runtime_settings
    }
  }
}

output "console_settings" {
  description = "The advanced parameters of each job. Leave out the failover values if Terraform manages the job."
  value       = { for name, job in data.dwcu_sync_params.job : name => job.console_settings }
}

output "triggers" {
  description = "The scaling plan of each job that has a demand, to type into the console."
  value       = local.triggers
}
