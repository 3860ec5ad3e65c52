# state.json was written for these calls by release 0.6.0 and its module. Change neither.
module "task" {
  source   = "./sync-task"
  for_each = { billing = null, clicks = "after the move", orders = "2026-01-05" }

  name             = each.key
  initial_cu       = 6
  started_on       = coalesce(each.value, "2026-01-07 08:30")
  current_triggers = each.value == null ? null : { "00:00" = 17 }
  samples          = each.key != "orders" ? null : join("\n", [for hour in range(24) : "2026-01-05 ${hour}:00,1300"])
  sample_options   = each.key != "orders" ? null : { per_cu = 100 }
  shard_ids        = range(4, 12)
}

output "tasks" { value = [for task in module.task : [task.requested_cu, task.triggers, task.runtime_settings, task.console_settings]] }
