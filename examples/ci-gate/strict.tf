variable "shard_count" {
  type    = number
  default = 16
}

data "dwcu_sync_params" "task" {
  initial_cu  = local.initial_cu
  cu          = 9
  shard_count = var.shard_count

  strict          = true
  ignore_findings = ["idle_workers"]
}
