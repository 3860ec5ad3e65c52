locals {
  traffic = provider::dwcu::demand_from_samples(textdecodebase64(filebase64("records-gbk.csv"), "GBK"), { per_cu = 500 })
}

output "demand" {
  value = local.traffic.demand # { "06:30" = 20, "21:00" = 5 }
}
