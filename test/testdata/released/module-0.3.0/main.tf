# state.json was written for this call by release 0.3.0 and its module. Change neither.
locals {
  # Eight days at 900 from 08:00 to 20:00, else 400.
  samples = join("\n", [for at in setproduct(range(5, 13), range(24), range(0, 60, 5)) : format("2026-01-%02d %02d:%02d,%d", concat(at, [at[1] >= 8 && at[1] < 20 ? 900 : 400])...)])
}

module "kept" {
  source = "./sync-task"

  name             = "kept"
  initial_cu       = 6
  started_on       = "2026-01-05"
  current_triggers = { "7:00" = 11.5, "8:00 PM" = 6 }
  samples          = local.samples
  sample_options   = { per_cu = 100, max_lag_minutes = 10 }
  shard_count      = 16
  strict           = true
}

module "shrunk" {
  source = "./sync-task"

  initial_cu           = 6
  current_triggers     = { "00:00" = 17 }
  samples              = local.samples
  sample_options       = { per_cu = 100 }
  min_saving_percent   = 20
  min_headroom_percent = 15
  max_cu               = 20
  destination          = "maxcompute_standard"
  partitions_per_flush = 24
  shard_count          = 8
}

module "first" {
  source = "./sync-task"

  samples              = local.samples
  sample_options       = { per_cu = 50, skip_dates = "2026-01-06" }
  require_restart_safe = true
}

module "by_demand" {
  source = "./sync-task"

  demand             = { "15:30" = 6, "17:30" = 5.5 }
  min_saving_percent = 5
}

output "tasks" {
  value = [
    for task in [module.kept, module.shrunk, module.first, module.by_demand] :
    [task.requested_cu, task.initial_cu, task.triggers, task.runtime_settings, task.console_settings, task.findings[*].code, task.fixes]
  ]
}

output "reviews" {
  value = [for review in [module.kept.review, module.shrunk.review, module.first.review] : [review.verdict, review.max_lag_minutes, review.headroom_percent, review.saving_percent]]
}
