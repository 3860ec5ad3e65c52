# state.json was written for this call by release 0.1.0 and its module. Change neither.
module "orders" {
  source = "./sync-task"

  name                 = "orders"
  initial_cu           = 6
  target_cu            = 11.5
  logstore_shards      = [for id in range(33) : { id = id, status = id == 0 ? "readonly" : "readwrite" }]
  destination          = "maxcompute_standard"
  partitions_per_flush = 24
  strict               = true
}

module "events" {
  source = "./sync-task"

  initial_cu             = 9
  dynamic_scaling        = false
  shard_ids              = [0, 2, 3, 4]
  concurrency_per_worker = 5
  destination            = "maxcompute_delta"
  partitions_per_flush   = 300
  out_of_memory          = true
  hot_partition          = true
  constants              = { control_cu_medium = 0.6 }
  strict                 = true
  ignore_findings        = ["disk_spill"]
}

module "plain" {
  source = "./sync-task"

  initial_cu  = 2
  shard_count = 4
}

output "tasks" {
  value = [for task in [module.orders, module.events, module.plain] : [task.requested_cu, task.runtime_settings, task.console_settings, task.findings[*].code]]
}
