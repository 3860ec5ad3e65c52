data "dwcu_sync_params" "growing" {
  count = 4

  cu          = 6
  shard_count = [10, 16, 18, 20][count.index]
}

output "concurrency_per_worker" {
  value = data.dwcu_sync_params.growing[*].concurrency_per_worker # [5, 8, 9, 5]
}
