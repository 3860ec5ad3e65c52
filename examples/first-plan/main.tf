terraform {
  required_providers {
    dwcu = { source = "dwcu/dwcu" }
  }
}

data "dwcu_sync_params" "orders" {
  initial_cu  = 6
  cu          = provider::dwcu::scale_to(6, 11)
  shard_count = 32
}

output "orders" {
  value = { for name in ["cu", "workers", "concurrency_per_worker"] : name => data.dwcu_sync_params.orders[name] }
}
