output "requested_cu" {
  description = "The value for the job's requested_cu. Without samples, it is known at plan even while the shards are not."
  value       = local.cu

  # So that a plan with -target on the job checks the start too.
  depends_on = [terraform_data.start]

  precondition {
    condition     = var.initial_cu != null || local.has_plan
    error_message = <<-EOT
      ${var.name}: set initial_cu to the CU that the task was started with.
      For one that has not started yet, a demand or samples will do.
    EOT
  }

  precondition {
    condition     = local.target.valid
    error_message = "${var.name}: ${local.target.message}"
  }

  # As in dwcu_scale_plan, a task with a plan may have been started above max_cu.
  precondition {
    condition     = local.cu <= coalesce(var.max_cu, local.cu) || (local.has_plan && var.target_cu == null)
    error_message = "${var.name}: ${local.cu} CU is above max_cu, which is ${coalesce(var.max_cu, 0)}."
  }

  precondition {
    condition     = var.demand == null || !local.has_samples
    error_message = "${var.name}: samples take the place of demand. Remove one of them."
  }

  precondition {
    condition     = var.current_triggers == null || var.initial_cu != null
    error_message = "${var.name}: current_triggers needs initial_cu, the CU that the task was started with."
  }

  precondition {
    condition     = var.current_triggers == null || var.demand == null
    error_message = "${var.name}: current_triggers is judged on samples, not on a demand. Remove one of them."
  }

  precondition {
    condition     = alltrue(local.validations[*].valid)
    error_message = "${var.name}: ${join("", local.validations[*].message)}"
  }

  precondition {
    condition     = length(local.failures) == 0 ? true : !local.failure_stops
    error_message = "${var.name}: ${join("", local.failures)}"
  }

  precondition {
    condition     = length(var.sample_options) == 0 || local.is_reviewed
    error_message = "${var.name}: sample_options needs samples. Set them, or remove it."
  }

  precondition {
    condition     = var.min_saving_percent == null || local.has_plan
    error_message = "${var.name}: min_saving_percent needs a demand or samples. Set one, or remove it."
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

output "review" {
  description = "The result of the function review: whether to keep or change the plan, and why. Null without samples."
  value       = one(local.reviews)
}

output "sheet" {
  description = "What an operator types into the console, after the verdict and its reason."
  value = join("\n", [
    "${var.name}: ${coalesce(one(local.plans[*].sheet), "${local.cu} CU, for a task started with ${local.initial_cu} CU.")}",
    data.dwcu_sync_params.this.sheet,
  ])
}

output "sheet_settings" {
  description = <<-EOT
    The advanced parameters for the start that are not the console's defaults.
    Once they are typed in, give them as current_settings.
  EOT
  value       = data.dwcu_sync_params.this.sheet_settings
}

output "chart" {
  description = "The plan as a bar chart, with the demand if it follows from one. Null without a plan."
  value       = one(local.plans[*].chart)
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
  value       = concat(data.dwcu_sync_params.this.findings, local.plans[*].findings...)
}

output "fixes" {
  description = "Changes to this module's inputs that clear the warnings. Where one names cu, set target_cu."
  value       = data.dwcu_sync_params.this.fixes
}
