# Log Service to MaxCompute. Shard 0 was split into shards 15 and 16.
data "dwcu_sync_params" "logs" {
  cu                   = 6
  logstore_shards      = [for id in range(17) : { id = id, status = id == 0 ? "readonly" : "readwrite" }]
  destination          = "maxcompute_standard"
  partitions_per_flush = 24
}

output "log_service_to_maxcompute" {
  value = {
    queue_size       = data.dwcu_sync_params.logs.partition_cache_queue_size
    memory           = "${data.dwcu_sync_params.logs.cache_mb} MB of caches, within a budget of ${data.dwcu_sync_params.logs.memory_budget_mb} MB"
    console_settings = data.dwcu_sync_params.logs.console_settings
  }
}
