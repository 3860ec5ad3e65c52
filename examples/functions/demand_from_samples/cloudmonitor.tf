locals {
  traffic = provider::dwcu::demand_from_samples(
    jsondecode(jsondecode(file("cloudmonitor.json")).Datapoints),
    { per_cu = 500, time_zone = "Asia/Shanghai", value_column = "Maximum" },
  )
}

output "demand" {
  value = local.traffic.demand # { "06:30" = 20, "21:00" = 5 }
}
