# Assumptions: a task's speed is in step with its CU, and scaling stops it for the whole 3 minutes.

# It refuses a current_cu that does not fit initial_cu, and shards or a concurrency that cannot be.
data "dwcu_sync_params" "now" {
  initial_cu             = var.initial_cu
  cu                     = var.current_cu
  shard_count            = var.shard_count
  concurrency_per_worker = var.concurrency_per_worker
  ignore_findings        = ["idle_workers", "uneven_shards", "too_many_threads"]
}

locals {
  current_cu = data.dwcu_sync_params.now.cu
  highest_cu = provider::dwcu::validate_scale(var.initial_cu, 2000).lower_cu

  # The backlog and the new traffic must both be read in what the pause leaves.
  exact_need = var.base_cu + var.rate * (var.behind_minutes + var.within_minutes) / (var.within_minutes - 3) / var.per_cu

  # needed is null above the limit of 2000 CU, and quota where it has room for no valid CU.
  limits = {
    needed = provider::dwcu::validate_scale(var.initial_cu, local.exact_need).upper_cu
    quota  = provider::dwcu::validate_scale(var.initial_cu, var.quota_cu - var.others_cu).lower_cu
    shards = try(provider::dwcu::scale_by(var.initial_cu, var.shard_count - provider::dwcu::validate_scale(var.initial_cu, var.initial_cu).workers), local.highest_cu)
  }
  useful_cu = min(coalesce(local.limits.needed, local.highest_cu), local.limits.shards)

  choices = { stay = local.current_cu, scale = max(local.current_cu, min(local.useful_cu, coalesce(local.limits.quota, 0))) }
  workers = { for choice, cu in local.choices : choice => provider::dwcu::validate_scale(var.initial_cu, cu).workers }
  pauses  = { for choice, cu in local.choices : choice => cu == local.current_cu ? 0 : 3 }

  # A worker without a shard reads nothing.
  speeds = {
    for choice, cu in local.choices :
    choice => max(0, cu - var.base_cu) * var.per_cu * min(local.workers[choice], coalesce(var.shard_count, local.workers[choice])) / local.workers[choice]
  }
  # A choice that never catches up is left out. The 1e-9 keeps binary rounding from adding a minute.
  minutes_by_choice = {
    for choice, pause in local.pauses : choice => ceil(pause + var.rate * (var.behind_minutes + pause) / (local.speeds[choice] - var.rate) - 1e-9)
    if local.speeds[choice] > var.rate
  }

  # Scaling is worth its pause only if the task would miss the deadline, and is level sooner with it.
  choice  = try(local.minutes_by_choice.stay <= max(var.within_minutes, local.minutes_by_choice.scale), false) ? "stay" : "scale"
  cu      = local.choices[local.choice]
  minutes = lookup(local.minutes_by_choice, local.choice, null)
}
