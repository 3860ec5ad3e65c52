output "requested_cu" {
  description = "The value for the job's requested_cu. It is known at plan even while the shards are not."
  value       = local.cu

  # So that a plan with -target on the job checks the start too.
  depends_on = [terraform_data.start]

  precondition {
    condition     = var.initial_cu != null || var.demand != null
    error_message = "${var.name}: set initial_cu to the CU that the task was started with. For one that has not started yet, a demand will do."
  }

  precondition {
    condition     = local.verdict.valid
    error_message = "${var.name}: ${local.verdict.message}"
  }

  precondition {
    condition     = length(local.targets) < 2
    error_message = "${var.name}: cu is another name for target_cu. Keep only the one with the value that you want."
  }

  # As in dwcu_scale_plan, a task with a plan may have been started above max_cu.
  precondition {
    condition     = local.cu <= coalesce(var.max_cu, local.cu) || (var.demand != null && length(local.targets) == 0)
    error_message = "${var.name}: ${local.cu} CU is above max_cu, which is ${coalesce(var.max_cu, 0)}."
  }
}

output "initial_cu" {
  description = "The CU to start the task with. If the plan chose it, write it down as initial_cu once the task runs."
  value       = local.initial_cu
}

output "triggers" {
  description = "The scaling plan to type into the console, and this job's entry for dwcu_group_load."
  value       = local.triggers
}

output "chart" {
  description = "The plan as a bar chart. Null without a demand."
  value       = one(data.dwcu_scale_plan.this[*].chart)
}

output "runtime_settings" {
  description = "The map for the job's dynamic \"runtime_settings\" block."
  value       = data.dwcu_sync_params.this.runtime_settings
}

output "console_settings" {
  description = "The advanced parameters, by their labels in the DataWorks console."
  value       = data.dwcu_sync_params.this.console_settings
}

output "findings" {
  description = "The warnings and notes on this task's settings, and then on its plan."
  value       = concat(data.dwcu_sync_params.this.findings, data.dwcu_scale_plan.this[*].findings...)
}

output "fixes" {
  description = "Changes to this module's inputs that clear the warnings."
  value       = data.dwcu_sync_params.this.fixes
}
