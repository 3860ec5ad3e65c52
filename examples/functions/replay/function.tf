locals {
  # 500 records a second, but 900 from 12:00 to 12:20. 6 CU handle 600.
  last_month = provider::dwcu::replay({ "00:00" = 6 }, file("records.csv"), { per_cu = 100 })
}

output "lag" {
  value = [local.last_month.max_lag_minutes, local.last_month.max_lag_at] # [10, "2026-01-05 12:27"]
}

output "headroom_percent" {
  value = local.last_month.headroom_percent # -17
}

check "the_plan_held" {
  assert {
    condition     = local.last_month.late_minutes == 0
    error_message = local.last_month.message
  }
}
