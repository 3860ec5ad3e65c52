data "dwcu_scale_plan" "orders" {
  initial_cu = local.initial_cu
  demand     = { "08:00" = 11, "22:00" = 6 }
}

output "triggers_to_type_into_the_console" {
  value = data.dwcu_scale_plan.orders.triggers
}
