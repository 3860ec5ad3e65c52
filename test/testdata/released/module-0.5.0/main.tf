# state.json was written for these calls by release 0.5.0 and its module. Change neither.
locals {
  # Two weeks at 900 from 08:00 to 20:00, else 400.
  times   = setproduct(range(5, 19), range(24), range(0, 60, 5))
  samples = join("\n", [for at in local.times : format("2026-01-%02d %02d:%02d,%d", at[0], at[1], at[2], at[1] >= 8 && at[1] < 20 ? 900 : 400)])
}

module "orders" {
  source = "./sync-task"

  name        = "orders"
  initial_cu  = 6
  started_on  = "2026-01-05"
  demand      = { "Mon-Fri 08:00" = 11, "20:00" = 6 }
  shard_count = 16
}

module "clicks" {
  source = "./sync-task"

  name             = "clicks"
  initial_cu       = 6
  started_on       = "after the move"
  current_triggers = { "07:00" = 11.5, "20:00" = 6 }
  samples          = local.samples
  sample_options   = { per_cu = 100 }
  shard_count      = 16
  current_settings = { "Concurrency per worker" = "4" }
}

module "billing" {
  source = "./sync-task"

  name                 = "billing"
  initial_cu           = 10.5
  target_cu            = 14
  started_on           = "2026-01-07 08:30"
  shard_count          = 12
  destination          = "maxcompute_standard"
  partitions_per_flush = 24
}

output "tasks" {
  value = [
    for task in [module.orders, module.clicks, module.billing] :
    [task.requested_cu, task.initial_cu, task.triggers, task.runtime_settings, task.console_settings, task.sheet_settings]
  ]
}

output "verdict" {
  value = module.clicks.review.verdict
}
