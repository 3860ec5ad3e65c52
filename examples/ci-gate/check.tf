variable "night_cu" {
  type     = number
  default  = 3.5
  nullable = false
}

# Not a gate: when this fails, plan warns and still exits 0.
check "night_cu" {
  assert {
    condition     = provider::dwcu::validate_scale(local.initial_cu, var.night_cu).valid
    error_message = provider::dwcu::validate_scale(local.initial_cu, var.night_cu).message
  }
}
