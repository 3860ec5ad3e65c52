terraform {
  required_providers {
    dwcu = { source = "dwcu/dwcu" }
  }
}

variable "requested_cu" {
  description = "A CU to try in place of the computed target."
  type        = number
  default     = null
}

# A task that was started with 6 CU now needs 11.
data "dwcu_scale_target" "orders" {
  initial_cu = 6
  desired_cu = 11
}

# Its workers and threads. A CU that does not fit is refused here, at plan.
data "dwcu_sync_params" "orders" {
  initial_cu  = data.dwcu_scale_target.orders.initial_cu
  cu          = coalesce(var.requested_cu, data.dwcu_scale_target.orders.target_cu)
  shard_count = 32
}

output "target_cu" {
  value = data.dwcu_scale_target.orders.target_cu
}

output "target_layout" {
  value = format(
    "%d workers × %d threads for %d shards",
    data.dwcu_sync_params.orders.workers,
    data.dwcu_sync_params.orders.concurrency_per_worker,
    data.dwcu_sync_params.orders.active_shards,
  )
}

output "valid_cus" {
  value = join(", ", data.dwcu_scale_target.orders.nearby_cus)
}
