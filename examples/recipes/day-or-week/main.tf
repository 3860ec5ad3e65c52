locals {
  export  = "../../quickstart/records.csv"
  options = { per_cu = 2500 }

  # The plans are sized up to the first date, and judged from the second on.
  earlier = "2001-01-01..2026-01-11"
  later   = "2026-01-12..2100-12-31"
}

data "dwcu_scale_plan" "by" {
  for_each = toset(["day", "week"])

  initial_cu = 9
  demand     = provider::dwcu::demand_from_samples(file(local.export), merge(local.options, { cycle = each.key, skip_dates = local.later })).demand
}

locals {
  replays = { for cycle, plan in data.dwcu_scale_plan.by : cycle => provider::dwcu::replay(plan.triggers, file(local.export), merge(local.options, { skip_dates = local.earlier })) }
}

output "cu_hours_per_day" {
  value = { for cycle, replay in local.replays : cycle => floor(replay.cu_hours_per_day) } # { day = 260, week = 233 }
}

output "triggers_to_type" {
  value = { for cycle, plan in data.dwcu_scale_plan.by : cycle => length(plan.triggers) } # { day = 3, week = 19 }
}

output "late_minutes" {
  value = { for cycle, replay in local.replays : cycle => replay.late_minutes } # { day = 0, week = 0 }
}
