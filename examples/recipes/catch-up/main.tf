locals {
  now            = "2026-01-05 19:20" # On the clock of the plan.
  behind_minutes = 40
  within_minutes = 60
  rate           = 15000 # What arrives each second, not what the task reads.

  per_cu                 = 2500
  base_cu                = 0
  initial_cu             = 6
  triggers               = { "08:00" = 9, "20:00" = 6 }
  shard_count            = 16 # null for a source without shards.
  concurrency_per_worker = 4  # What the task runs with: scaling keeps it.

  quota_cu  = 40
  others_cu = 22 # The most that the group's other jobs have until then.
}

data "dwcu_scale_target" "a_thread_for_each_shard" {
  initial_cu = local.initial_cu
  workers    = ceil(coalesce(local.shard_count, 1) / local.concurrency_per_worker)
}

# It spells the triggers one way, however they were typed.
data "dwcu_group_load" "plan" {
  jobs = { task = local.triggers }
}

locals {
  limits = {
    # The backlog and the new traffic must both be read in what the 3-minute pause leaves.
    needed = provider::dwcu::scale_to(local.initial_cu, local.base_cu + local.rate * (local.behind_minutes + local.within_minutes) / (local.within_minutes - 3) / local.per_cu)
    quota  = provider::dwcu::validate_scale(local.initial_cu, local.quota_cu - local.others_cu).lower_cu
    shards = local.shard_count == null ? 2000 : data.dwcu_scale_target.a_thread_for_each_shard.target_cu
  }
  cu = min(values(local.limits)...)

  # A thread without a shard reads nothing.
  threads = provider::dwcu::validate_scale(local.initial_cu, local.cu).workers * local.concurrency_per_worker
  gain    = (local.cu - local.base_cu) * local.per_cu * min(1, coalesce(local.shard_count, local.threads) / local.threads) - local.rate
  minutes = local.gain > 0 ? ceil(3 + local.rate * (local.behind_minutes + 3) / local.gain) : null

  start = timeadd("${replace(local.now, " ", "T")}:00Z", "0m")
  clock = [for minute in range(min(1000, coalesce(local.minutes, 1000))) : formatdate("EEE hh:mm", timeadd(local.start, "${minute + 1}m"))]
  steps = data.dwcu_group_load.plan.timeline
}

output "cu_limits" {
  value = local.limits # { needed = 11.5, quota = 17, shards = 11.5 }
}

output "scale_to_cu" {
  value = local.cu # 11.5
}

output "level_after_minutes" {
  value = coalesce(local.minutes, "never") # "50"
}

output "triggers_that_would_undo_it" {
  value = [for step in local.steps : step.at if length(local.steps) > 1 && anytrue([for time in local.clock : endswith(time, step.at)])] # ["20:00"]
}
