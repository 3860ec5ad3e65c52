data "dwcu_sync_params" "logs" {
  cu                   = 6
  shard_count          = 16
  destination          = "maxcompute_standard"
  partitions_per_flush = 24
  strict               = true
}

output "runtime_settings" {
  value = data.dwcu_sync_params.logs.runtime_settings # { "runtime.realtime.concurrent" = "16" }
}

output "queue_size" {
  value = data.dwcu_sync_params.logs.partition_cache_queue_size # 25
}

output "cache_mb" {
  value = data.dwcu_sync_params.logs.cache_mb # 4000
}
