variable "requested_cu" {
  type     = number
  default  = 9
  nullable = false

  validation {
    condition     = provider::dwcu::validate_scale(6, var.requested_cu).valid
    error_message = provider::dwcu::validate_scale(6, var.requested_cu).message
  }
}

output "workers" {
  value = provider::dwcu::validate_scale(6, var.requested_cu).workers # 3
}

output "next_valid_cu" {
  value = provider::dwcu::validate_scale(6, 8).upper_cu # 9
}
