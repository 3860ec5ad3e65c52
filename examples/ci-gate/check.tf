variable "night_cu" {
  type    = number
  default = 3.5
}

# Not a gate: when this fails, plan warns and still exits 0.
check "night_cu" {
  assert {
    condition     = provider::dwcu::validate_scale(var.task.initial_cu, var.night_cu).valid
    error_message = provider::dwcu::validate_scale(var.task.initial_cu, var.night_cu).message
  }
}
