data "dwcu_scale_plan" "orders" {
  demand = { "08:00" = 16, "18:00" = 24, "23:00" = 5 }
}

output "start_with" {
  value = data.dwcu_scale_plan.orders.initial_cu # 24.5
}

output "triggers" {
  value = data.dwcu_scale_plan.orders.triggers # { "08:00" = 16, "18:00" = 24.5, "23:00" = 7 }
}

output "cu_hours_per_day" {
  value = data.dwcu_scale_plan.orders.cu_hours_per_day # 345.5
}
