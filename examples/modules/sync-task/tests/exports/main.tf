# Made-up exports with a row for each half hour from Monday 5 January.

locals {
  times = [for i in range(8 * 48) : formatdate("YYYY-MM-DD hh:mm", timeadd("2026-01-05T00:00:00Z", "${30 * i}m"))]
  busy  = [for i, time in local.times : "${time},${i % 48 >= 16 && i % 48 < 40 ? 900 : 400}"]
}

output "busy_by_day" {
  description = "900 from 08:00 to 20:00, else 400."
  value       = join("\n", local.busy)
}

output "three_days" {
  value = join("\n", slice(local.busy, 0, 3 * 48))
}

output "one_burst" {
  description = "400, but 900 from 12:00 to 15:00 on 8 January."
  value       = join("\n", [for time in local.times : "${time},${can(regex("01-08 1[234]:", time)) ? 900 : 400}"])
}
