data "dwcu_sync_params" "shop" {
  cu                     = 6
  concurrency_per_worker = 2 # A database has no shards to choose it by.
  destination            = "maxcompute_delta"

  # Of 60 tables, 48 have no partitions and count as one each. 12 have
  # a partition for each day, and write to two around midnight.
  partitions_per_flush = 48 + 12 * 2
}

# 2 workers × 2 threads × 72 partitions × 64 MB
output "cache_and_budget_mb" {
  value = [data.dwcu_sync_params.shop.cache_mb, data.dwcu_sync_params.shop.memory_budget_mb] # [18432, 11264]
}

# 39 MB for each of those 288 caches
output "best_fix" {
  value = data.dwcu_sync_params.shop.fixes[0].set # { session_cache_bytes = "40894464" }
}
