data "dwcu_sync_params" "orders" {
  cu_levels = values(data.dwcu_scale_plan.orders.triggers)
}

# The console's plan now moves the CU, and an apply must not move it back.
resource "alicloud_data_works_di_job" "orders" {
  lifecycle {
    ignore_changes = [resource_settings[0].realtime_resource_settings[0].requested_cu]
  }
}
