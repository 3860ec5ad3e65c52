locals {
  # one() stops at a second series: put sum() around the query.
  pairs   = one(jsondecode(file("prometheus.json")).data.result).values
  traffic = provider::dwcu::demand_from_samples(local.pairs, { per_cu = 500, time_zone = "+08:00" })
}

output "demand" {
  value = local.traffic.demand # { "06:30" = 20, "21:00" = 5 }
}
