# The cheapest day whose every step is valid.
data "dwcu_scale_plan" "day" {
  demand = { "08:00" = 16, "18:00" = 24, "23:00" = 5 }
}

output "day_chart" {
  value = data.dwcu_scale_plan.day.chart
}

output "day_cost" {
  value = format(
    "%v CU-hours if started with %v CU, against %v if never scaled",
    data.dwcu_scale_plan.day.cu_hours_per_day,
    data.dwcu_scale_plan.day.initial_cu,
    data.dwcu_scale_plan.day.flat_cu_hours_per_day,
  )
}
