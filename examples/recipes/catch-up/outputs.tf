locals {
  is_in_time = try(local.minutes <= var.within_minutes, false)
  threads    = local.workers[local.choice] * coalesce(var.concurrency_per_worker, 1)

  advice = compact([
    local.cu == local.current_cu ? "Leave the task at ${local.cu} CU." : "Scale the task from ${local.current_cu} to ${local.cu} CU.",

    local.minutes == null ? "It does not catch up: it reads at most ${floor(local.speeds[local.choice])}, and ${var.rate} arrive." :
    "It is level after about ${local.minutes} minutes${local.is_in_time ? "" : ", which misses the deadline of ${var.within_minutes}"}.",

    local.is_in_time || local.limits.needed != null ? "" :
    "The deadline would take ${ceil(local.exact_need)} CU, above this provider's limit of 2000. Check that rate and per_cu have one unit, or allow more time.",

    local.is_in_time || local.useful_cu <= max(local.current_cu, coalesce(local.limits.quota, 0)) ? "" : join(" ", [
      "The quota has no room for ${local.useful_cu} CU, and past it the task would be rolled back.",
      "Free ${var.others_cu + local.useful_cu - var.quota_cu} CU by scaling other jobs in, or raise the quota to ${ceil(var.others_cu + local.useful_cu)}, and plan again.",
    ]),

    local.is_in_time || local.limits.shards >= coalesce(local.limits.needed, local.highest_cu) ? "" :
    "At ${local.limits.shards} CU each shard has a worker of its own, and more CU cannot read faster, so no CU meets the deadline.",

    var.shard_count == null ? "" :
    var.concurrency_per_worker == null ? "DataWorks sets the concurrency. If its threads outnumber the ${var.shard_count} shards, more CU may not read faster: watch the lag." :
    local.threads > var.shard_count ? "Its ${local.threads} threads outnumber the ${var.shard_count} shards, so more CU may not read faster: watch the lag." : "",

    length(local.undoing) == 0 ? "" : "Take ${join(", ", local.undoing)} out of the Execution Plan until it is level, or it is scaled in then.",
  ])
}

output "advice" {
  description = "What to do, in words."
  value       = join("\n", local.advice)
}

output "scale_to_cu" {
  description = "Never less than current_cu."
  value       = local.cu
}

output "cu_limits" {
  description = "The CU that the deadline takes, that the quota has room for, and that gives each shard a worker."
  value       = local.limits
}

output "level_after_minutes" {
  value = coalesce(local.minutes, "never")
}

output "triggers_that_would_undo_it" {
  value = local.undoing
}
