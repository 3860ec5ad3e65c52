variable "needed_cu" {
  type     = number
  default  = 10
  nullable = false
}

output "requested_cu" {
  value = provider::dwcu::scale_to(6, var.needed_cu) # 11.5

  precondition {
    condition     = provider::dwcu::scale_to(6, var.needed_cu) <= 16
    error_message = "The quota is 16 CU."
  }
}
