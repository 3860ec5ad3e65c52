locals {
  traffic = provider::dwcu::demand_from_samples(
    jsondecode(file("job-metrics.json")).PagingInfo.JobMetrics[0].SeriesList,
    { per_cu = 500, time_zone = "Asia/Shanghai" },
  )
}

output "demand" {
  value = local.traffic.demand # { "06:30" = 20, "21:00" = 5 }
}
