data "dwcu_sync_params" "logs" {
  cu                   = 6
  shard_count          = 16
  destination          = "maxcompute_standard"
  partitions_per_flush = 99
}

output "first_fix" {
  value = data.dwcu_sync_params.logs.fixes[0] # { code = "early_flush", set = { concurrency_per_worker = "4" }, unset = [], raises = [] }
}
