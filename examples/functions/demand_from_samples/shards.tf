locals {
  a_row_for_each    = provider::dwcu::demand_from_samples(file("shards.csv"), { per_cu = 500, series_column = "shard" })
  a_column_for_each = provider::dwcu::demand_from_samples(file("grafana.csv"), { per_cu = 500, value_column = "shard *" })
}

output "from_rows" {
  value = local.a_row_for_each.demand # { "06:30" = 20, "21:00" = 5 }
}

output "from_columns" {
  value = local.a_column_for_each.demand # { "06:30" = 20, "21:00" = 5 }
}
