variable "shard_count" {
  type    = number
  default = 18
}

data "dwcu_sync_params" "task" {
  initial_cu  = var.task.initial_cu
  cu          = var.task.requested_cu
  shard_count = var.shard_count

  strict          = true
  ignore_findings = ["idle_workers"]
}
