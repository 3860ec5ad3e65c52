# Made-up exports with a row for every 5 minutes of two weeks from Monday 5 January.

locals {
  times = setproduct(range(5, 19), range(24), range(0, 60, 5))
  busy  = [for at in local.times : format("2026-01-%02d %02d:%02d,%d", at[0], at[1], at[2], at[1] >= 8 && at[1] < 20 ? 900 : 400)]
}

output "busy_by_day" {
  description = "900 from 08:00 to 20:00, else 400."
  value       = join("\n", local.busy)
}

output "three_days" {
  value = join("\n", slice(local.busy, 0, 3 * 288))
}
