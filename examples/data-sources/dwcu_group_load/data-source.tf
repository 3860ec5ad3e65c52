data "dwcu_group_load" "shared" {
  quota_cu = 48
  jobs = {
    orders  = { "08:00" = 20, "20:00" = 6 }
    billing = { "07:55" = 6, "20:05" = 17 }
  }
}

output "peak_cu" {
  value = data.dwcu_group_load.shared.peak_cu # 26
}

output "sum_of_peaks_cu" {
  value = data.dwcu_group_load.shared.sum_of_peaks_cu # 37
}

output "required_quota_cu" {
  value = data.dwcu_group_load.shared.required_quota_cu # 33
}
