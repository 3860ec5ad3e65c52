locals {
  traffic = provider::dwcu::demand_from_samples(file("records.csv"), { per_cu = 500 })
}

output "demand" {
  value = local.traffic.demand # { "06:30" = 20, "21:00" = 5 }
}

output "what_was_read" {
  value = [local.traffic.sample_count, local.traffic.last_time, local.traffic.peak_value] # [8, "2026-01-05 21:00", 8000]
}
