# terraform.tfvars says what each variable means.
variable "behind_minutes" { type = number }
variable "past_rate" { type = number }
variable "within_minutes" { type = number }
variable "highest_rate" { type = number }
variable "per_cu" { type = number }
variable "base_cu" { type = number }
variable "initial_cu" { type = number }
variable "current_cu" { type = number }
variable "shard_count" { type = number }
variable "max_cu" { type = number }

locals {
  # We assume that scaling stops the task for all of the 3 minutes that it may take.
  reading_minutes = var.within_minutes - 3
  backlog         = var.behind_minutes * var.past_rate
  still_to_come   = var.within_minutes * var.highest_rate
}

data "dwcu_scale_target" "catch_up" {
  initial_cu  = var.initial_cu
  desired_cu  = var.base_cu + (local.backlog + local.still_to_come) / local.reading_minutes / var.per_cu
  shard_count = var.shard_count
  max_cu      = var.max_cu

  lifecycle {
    precondition {
      condition     = local.reading_minutes > 0
      error_message = "within_minutes must be above 3, because scaling can pause the task for that long."
    }
    precondition {
      condition     = var.per_cu > 0 && min(var.behind_minutes, var.past_rate, var.highest_rate, var.base_cu) >= 0
      error_message = "per_cu must be above 0. behind_minutes, past_rate, highest_rate and base_cu must be 0 or more."
    }
  }
}

output "scale_to_cu" {
  description = "The CU with which the task catches up in time. If it is current_cu, do not scale the task."
  value       = max(var.current_cu, data.dwcu_scale_target.catch_up.target_cu)

  precondition {
    condition     = provider::dwcu::validate_scale(var.initial_cu, var.current_cu).valid
    error_message = "Check initial_cu and current_cu. ${provider::dwcu::validate_scale(var.initial_cu, var.current_cu).message}"
  }
}
