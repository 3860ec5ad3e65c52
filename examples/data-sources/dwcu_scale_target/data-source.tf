# The task was started with 6 CU, and now needs at least 10.
data "dwcu_scale_target" "orders" {
  initial_cu = 6
  desired_cu = 10
  max_cu     = 16
}

output "requested_cu" {
  value = data.dwcu_scale_target.orders.target_cu # 11.5
}

output "valid_cus" {
  value = data.dwcu_scale_target.orders.nearby_cus # [3.5, 6, 9, 11.5, 14.5]
}
