# Where the sheet's own claims are weak.

locals {
  params = data.dwcu_sync_params.this

  most_threads = max(0, [for level in concat([local.params], local.params.levels) : coalesce(level.total_concurrency, 0)]...)
  shards       = coalesce(local.params.active_shards, local.most_threads)

  has_caches = local.params.cache_mb != null
  # With that strategy, each partition is cached once however many threads there are.
  caches_are_shared = lookup(local.params.console_settings, "Data partitioning strategy", "") == "Table partition field value"

  caveats = formatlist("Caution: %s", compact([
    local.most_threads <= local.shards ? "" :
    "up to ${local.most_threads} threads outnumber the ${local.shards} shards, so more CU may not read faster, and any headroom may be less.",

    !local.has_caches || local.caches_are_shared || local.most_threads > 0 ? "" :
    "memory was checked for one thread only. Give the shards or concurrency_per_worker, and leave auto_runtime_config out.",

    !local.has_caches || var.partitions_per_flush != null ? "" :
    "memory was checked for an assumed single partition. Give partitions_per_flush.",

    !contains(["grow", "shrink"], local.verdict) ? "" :
    "a read rate cannot show traffic that the task failed to read, so look at its lag too.",
  ]))
}
