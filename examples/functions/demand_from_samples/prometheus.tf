locals {
  traffic = provider::dwcu::demand_from_samples(
    jsondecode(file("prometheus.json")).data.result[0].values,
    { per_cu = 500, time_zone = "+08:00" },
  )
}

output "demand" {
  value = local.traffic.demand # { "06:30" = 20, "21:00" = 5 }
}
