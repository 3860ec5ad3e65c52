data "dwcu_scale_plan" "orders" {
  demand      = provider::dwcu::demand_from_samples(file("records.csv"), { per_cu = 2500, cycle = "week" }).demand
  shard_count = 18
}

data "dwcu_sync_params" "orders" {
  cu          = data.dwcu_scale_plan.orders.initial_cu
  cu_levels   = values(data.dwcu_scale_plan.orders.triggers)
  shard_count = data.dwcu_scale_plan.orders.shard_count
}
