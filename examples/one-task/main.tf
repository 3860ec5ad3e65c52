terraform {
  required_providers {
    dwcu = { source = "dwcu/dwcu" }
  }
}

locals {
  initial_cu  = 6  # The CU that the task was started with.
  shard_count = 16 # The source's shards or Kafka partitions.
}

# 1. A valid CU. desired_cu rounds up, so 10 gives 11.5.
data "dwcu_scale_target" "task" {
  initial_cu = local.initial_cu
  desired_cu = 10
}
output "cu" { value = data.dwcu_scale_target.task.target_cu }

# 2. The concurrency for that CU. The sheet also says if the shards are too few or uneven.
data "dwcu_sync_params" "task" {
  initial_cu  = local.initial_cu
  cu          = data.dwcu_scale_target.task.target_cu
  cu_levels   = [local.initial_cu] # All other CU values that the task will use.
  shard_count = local.shard_count
  # To keep and check the task's present concurrency, set concurrency_per_worker.
}
output "sheet" { value = data.dwcu_sync_params.task.sheet }

# 3. A check of a CU that someone has typed by hand.
variable "cu_to_check" { default = null }
locals { check = provider::dwcu::validate_scale(local.initial_cu, coalesce(var.cu_to_check, local.initial_cu)) }
output "cu_to_check" {
  value = var.cu_to_check
  precondition {
    condition     = local.check.valid
    error_message = local.check.message
  }
}
