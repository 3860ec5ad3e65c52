output "requested_cu" {
  description = "The value for the job's requested_cu. It is known at plan even while the shards are not."
  value       = local.cu

  precondition {
    condition     = local.verdict.valid
    error_message = "${var.name}: ${local.verdict.message}"
  }
}

output "runtime_settings" {
  description = "The map for the job's dynamic \"runtime_settings\" block."
  value       = data.dwcu_sync_params.this.runtime_settings
}

output "console_settings" {
  description = "What to type into the DataWorks console."
  value       = data.dwcu_sync_params.this.console_settings
}

output "findings" {
  description = "The warnings and notes on this task."
  value       = data.dwcu_sync_params.this.findings
}
