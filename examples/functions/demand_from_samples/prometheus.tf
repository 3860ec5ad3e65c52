locals {
  # one() stops at a second series: put sum() around the query.
  points = one(jsondecode(file("prometheus.json")).data.result).values

  # A rate is the mean of the 300 seconds before its time, but a sample counts from its time on.
  pairs   = [for point in local.points : [point[0] - 300, point[1]]]
  traffic = provider::dwcu::demand_from_samples(local.pairs, { per_cu = 500, time_zone = "+08:00" })
}

output "demand" {
  value = local.traffic.demand # { "06:30" = 20, "21:00" = 5 }
}
