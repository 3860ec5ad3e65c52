locals {
  traffic = provider::dwcu::demand_from_samples(
    jsondecode(file("group-metrics.json")).MetricData.Metrics,
    { per_cu = 1, time_zone = "Asia/Shanghai" },
  )
}

output "demand" {
  value = local.traffic.demand # { "06:30" = 20, "21:00" = 5 }
}
