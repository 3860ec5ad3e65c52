variable "extra_workers" {
  type     = number
  default  = 1
  nullable = false

  validation {
    condition     = provider::dwcu::scale_by(6, var.extra_workers) <= 16
    error_message = "The quota is 16 CU."
  }
}

output "requested_cu" {
  value = provider::dwcu::scale_by(6, var.extra_workers) # 9
}

output "if_the_vendor_changed_the_divisor" {
  value = provider::dwcu::scale_by(6, var.extra_workers, { worker_divisor = 2 }) # 8
}
