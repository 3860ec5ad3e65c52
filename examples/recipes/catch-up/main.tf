locals {
  behind_minutes = 40
  within_minutes = 60
  scale_at       = "19:20" # On the clock of the plan.
  rate           = 15000   # What arrives each second meanwhile, not what the task reads.
  per_cu         = 2500
  base_cu        = 0

  shard_count = 48
  initial_cu  = 6
  triggers    = { "08:00" = 9, "20:00" = 6 }

  # The backlog and the new traffic must both be read in what the 3-minute pause leaves.
  needed_cu = local.base_cu + local.rate * (local.behind_minutes + local.within_minutes) / (local.within_minutes - 3) / local.per_cu
  cu        = provider::dwcu::scale_to(local.initial_cu, local.needed_cu)
  minutes   = ceil(3 + local.rate * (local.behind_minutes + 3) / ((local.cu - local.base_cu) * local.per_cu - local.rate))

  clock = [for minute in range(local.minutes + 1) : formatdate("hh:mm", timeadd("2026-01-05T${local.scale_at}:00Z", "${minute}m"))]
}

data "dwcu_sync_params" "meanwhile" {
  initial_cu             = local.initial_cu
  cu                     = local.cu
  cu_levels              = values(local.triggers)
  shard_count            = local.shard_count
  concurrency_per_worker = 4 # What the task runs with: scaling keeps it.
}

data "dwcu_group_load" "meanwhile" {
  quota_cu = 40
  jobs = {
    # What each other job runs with at most until then.
    clicks  = { "00:00" = 17 }
    billing = { "00:00" = 3.5 }
    orders  = { "00:00" = local.cu }
  }
}

output "scale_to_cu" {
  value = local.cu # 11.5
}

output "level_at" {
  value = local.clock[local.minutes] # "20:10"
}

output "spare_quota_cu" {
  value = data.dwcu_group_load.meanwhile.quota_cu - data.dwcu_group_load.meanwhile.peak_cu # 8
}

output "threads_that_read_by_cu" {
  value = { for at in data.dwcu_sync_params.meanwhile.levels : at.cu => try(min(at.total_concurrency, local.shard_count), at.total_concurrency) } # { "6" = 8, "9" = 12, "11.5" = 16 }
}

output "triggers_that_would_undo_it" {
  value = [for at, cu in local.triggers : at if contains(local.clock, at)] # ["20:00"]
}
