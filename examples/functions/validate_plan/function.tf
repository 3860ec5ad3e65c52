variable "triggers" {
  type     = map(number)
  default  = { "8:00" = 11.5, "8:00 PM" = 6 }
  nullable = false

  validation {
    condition     = provider::dwcu::validate_plan(var.triggers, { initial_cu = 6 }).valid
    error_message = provider::dwcu::validate_plan(var.triggers, { initial_cu = 6 }).message
  }
}

output "as_in_the_console" {
  value = provider::dwcu::validate_plan(var.triggers, { initial_cu = 6 }).triggers # { "08:00" = 11.5, "20:00" = 6 }
}
