data "dwcu_sync_params" "events" {
  cu                   = 6
  shard_count          = 16
  destination          = "maxcompute_delta"
  partitions_per_flush = 300
  out_of_memory        = true

  # Spilling to disk is the price of the remedy.
  strict          = true
  ignore_findings = ["disk_spill"]
}

output "strategy" {
  value = data.dwcu_sync_params.events.partitioning_strategy # "partition_value"
}

output "disk_threshold" {
  value = data.dwcu_sync_params.events.dynamic_disk_write_threshold # 176
}
