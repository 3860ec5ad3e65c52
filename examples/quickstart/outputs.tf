locals {
  plan = data.dwcu_scale_plan.orders
}

output "chart" {
  value = local.plan.chart
}

output "saving" {
  description = "Money on a pay-as-you-go group. On a subscription group it only frees quota."

  value = format(
    "Start with %v CU. The plan costs %.1f CU-hours a day, %.0f%% less than the %v of never scaling.",
    local.plan.initial_cu,
    local.plan.cu_hours_per_day,
    100 - 100 * local.plan.cu_hours_per_day / local.plan.flat_cu_hours_per_day,
    local.plan.flat_cu_hours_per_day,
  )
}

output "settings" {
  value = data.dwcu_sync_params.orders.console_settings
}
