# Assumptions: a worker's speed is in step with its CU, the shards carry equal traffic, and scaling stops the task for the whole 3 minutes.

# It refuses a current_cu that does not fit initial_cu, and shards or a concurrency that cannot be.
data "dwcu_sync_params" "now" {
  initial_cu             = var.initial_cu
  cu                     = var.current_cu
  shard_count            = var.shard_count
  concurrency_per_worker = var.concurrency_per_worker
  ignore_findings        = ["idle_workers", "uneven_shards", "too_many_threads"]
}

# It lists the valid CU values.
data "dwcu_scale_target" "all" {
  initial_cu = var.initial_cu
  max_cu     = 2000
}

locals {
  current_cu = data.dwcu_sync_params.now.cu
  start      = data.dwcu_scale_target.all
  highest_cu = max(local.start.nearby_cus...)

  # With even shards, this CU reads the backlog and the new traffic in the time that the pause leaves.
  exact_need = var.base_cu + var.rate * (var.behind_minutes + var.within_minutes) / (var.within_minutes - 3) / var.per_cu
  even_need  = provider::dwcu::validate_scale(var.initial_cu, local.exact_need)

  # More CU than this adds only workers that have no shard.
  shards_cu = try(provider::dwcu::scale_by(var.initial_cu, var.shard_count - local.start.initial_workers), local.highest_cu)
  quota_cu  = provider::dwcu::validate_scale(var.initial_cu, var.quota_cu - var.others_cu).lower_cu

  # The worker with the most shards is the last to catch up. If it has 2 of 4 shards, the task reads twice what that worker reads.
  most_cu = max(local.current_cu, var.shard_count == null ? coalesce(local.even_need.upper_cu, local.highest_cu) : local.shards_cu)
  workers = { for cu in local.start.nearby_cus : cu => provider::dwcu::validate_scale(var.initial_cu, cu).workers if cu <= local.most_cu }
  shards  = { for cu, workers in local.workers : cu => coalesce(var.shard_count, workers) }
  speeds = {
    for cu, workers in local.workers : cu => max(0, cu - var.base_cu) * var.per_cu * local.shards[cu] / (workers * ceil(local.shards[cu] / workers))
  }

  # A CU that never catches up is left out. The 1e-9 keeps binary rounding from adding a minute.
  pauses = { for cu in keys(local.workers) : cu => tonumber(cu) == local.current_cu ? 0 : 3 }
  minutes_by_cu = {
    for cu, pause in local.pauses : cu => ceil(pause + var.rate * (var.behind_minutes + pause) / (local.speeds[cu] - var.rate) - 1e-9)
    if local.speeds[cu] > var.rate * (1 + 1e-9)
  }
  in_time = [for cu, minutes in local.minutes_by_cu : tonumber(cu) if minutes <= var.within_minutes]

  # Each CU gets a rank, and the lowest is best: first those in time, then the soonest, then the fastest of those that never catch up.
  ranks = {
    for cu, speed in local.speeds : cu => max(var.within_minutes, lookup(local.minutes_by_cu, cu, 1e30 - speed))
    if tonumber(cu) >= local.current_cu
  }
  ranks_in_quota = { for cu, rank in local.ranks : cu => rank if tonumber(cu) <= max(local.current_cu, coalesce(local.quota_cu, 0)) }
  best_ranks     = { in_quota = min(values(local.ranks_in_quota)...), overall = min(values(local.ranks)...) }
  best           = { for scope, best in local.best_ranks : scope => min([for cu, rank in local.ranks : tonumber(cu) if rank == best]...) }

  cu      = local.best.in_quota
  minutes = lookup(local.minutes_by_cu, local.cu, null)
}
