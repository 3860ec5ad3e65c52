locals {
  is_in_time  = contains(local.in_time, local.cu)
  is_scaled   = local.cu != local.current_cu
  threads     = local.workers[local.cu] * coalesce(var.concurrency_per_worker, 1)
  usual_speed = floor(lookup(local.speeds, local.usual_cu, 0) + 1e-9)

  # More quota is of use only for a CU that catches up.
  quota_helps = local.best.overall != local.cu && contains(keys(local.minutes_by_cu), tostring(local.best.overall))
  quota_asked = var.others_cu + local.best.overall

  # If no CU is in time, the shards are the limit, or else the figures are too large for any task.
  needs_shards = length(local.in_time) == 0 && var.shard_count != null && local.even_need.upper_cu != null
  split_cu     = coalesce(local.even_need.upper_cu, local.highest_cu)
  split_shards = provider::dwcu::validate_scale(var.initial_cu, local.split_cu).workers
  # Alibaba Cloud advises at most 10 CU for a worker.
  larger_workers_do = local.exact_need <= 10 * coalesce(var.shard_count, 0)

  scales_back = local.minutes != null && local.usual_cu < local.cu

  advice = compact([
    local.is_scaled ? "Scale the task from ${local.current_cu} to ${local.cu} CU." : "Leave the task at ${local.cu} CU.",

    !local.is_scaled || var.initial_cu >= 3 ? "" :
    "The task was started with less than 3 CU. The published scaling rule does not cover that, so scaling may restart it. If it does, set initial_cu to ${local.cu}.",

    local.minutes == null ? "It does not catch up: it reads at most ${floor(local.speeds[local.cu] + 1e-9)}, and the rate is ${var.rate}." :
    "It catches up after about ${local.minutes} minutes${local.is_in_time ? "" : ", which misses the deadline of ${var.within_minutes}"}.",

    local.is_in_time || local.even_need.upper_cu != null ? "" :
    "The deadline would take ${ceil(local.exact_need)} CU, above this provider's limit of 2000. Check that rate and per_cu have one unit, or allow more time.",

    !local.quota_helps ? "" : join(" ", [
      "With ${local.best.overall} CU it would take ${lookup(local.minutes_by_cu, local.best.overall, 0)} minutes, but the quota has no room for that.",
      local.best.overall <= var.quota_cu ? "Free ${local.quota_asked - var.quota_cu} CU by scaling other jobs in, or raise" : "Raise",
      "the quota to ${ceil(local.quota_asked)}. Then run this again.",
    ]),

    !local.needs_shards ? "" : join(" ", compact([
      "With ${coalesce(var.shard_count, 0)} shards, no CU meets the deadline, because one worker reads each shard.",
      "Split the shards into ${local.split_shards}, and run this again. That spreads new traffic, but the backlog stays in the old shards.",
      !local.larger_workers_do ? "" :
      "Or start the task again with ${ceil(local.exact_need)} CU, and set its number of workers to ${coalesce(var.shard_count, 0)} by hand. The group then needs a quota of ${ceil(var.others_cu + ceil(local.exact_need))}.",
    ])),

    var.shard_count == null ? "" :
    var.concurrency_per_worker == null ? "DataWorks sets the concurrency. If its threads outnumber the ${var.shard_count} shards, more CU may not read faster: watch the lag." :
    local.threads > var.shard_count ? "Its ${local.threads} threads outnumber the ${var.shard_count} shards, so more CU may not read faster: watch the lag." : "",

    length(local.undoing) == 0 ? "" : join(" ", [
      "Remove ${length(local.undoing) == 1 ? "the ${local.undoing[0]} trigger" : "the triggers ${join(", ", local.undoing)}"} until the task has caught up.",
      "Otherwise the plan will scale the task in.",
    ]),

    !local.scales_back ? "" : join(" ", compact([
      "After the task has caught up (at about ${formatdate("EEE hh:mm", timeadd(local.timestamp, "${min(local.horizon, 1e6)}m"))})${local.usual_speed > var.rate ? "" : " and the rate is below ${local.usual_speed}"},",
      "scale it back to ${local.usual_cu} CU.",
      local.usual_speed > var.rate ? "" : "With that CU it reads at most ${local.usual_speed}.",
      length(local.undoing) == 0 ? "" : "Then put back what you removed from the plan.",
    ])),
  ])
}
