locals {
  samples = provider::dwcu::split_samples(file("jobs.csv"), "job")
  demands = { for job, text in local.samples : job => provider::dwcu::demand_from_samples(text, { per_cu = 500 }).demand }
}

output "demands" {
  value = local.demands # { clicks = { "00:00" = 3 }, orders = { "06:30" = 20, "21:00" = 5 } }
}
