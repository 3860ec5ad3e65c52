variable "task" {
  type    = object({ initial_cu = number, requested_cu = number })
  default = { initial_cu = 6, requested_cu = 9 }

  validation {
    # A function refuses null, and the message is worked out even when the condition holds.
    condition     = try(var.task.requested_cu, null) == null ? true : provider::dwcu::validate_scale(var.task.initial_cu, var.task.requested_cu).valid
    error_message = try(provider::dwcu::validate_scale(var.task.initial_cu, var.task.requested_cu).message, "The task needs an initial_cu.")
  }
}

output "workers" {
  value = provider::dwcu::validate_scale(6, 9).workers # 3
}

output "next_valid_cu" {
  value = provider::dwcu::validate_scale(6, 8).upper_cu # 9
}
