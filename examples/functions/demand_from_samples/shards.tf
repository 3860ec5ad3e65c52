locals {
  traffic = provider::dwcu::demand_from_samples(file("shards.csv"), { per_cu = 500, series_column = "shard" })
}

output "demand" {
  value = local.traffic.demand # { "06:30" = 20, "21:00" = 5 }
}
