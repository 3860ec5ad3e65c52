data "dwcu_sync_params" "orders" {
  cu_levels = values(data.dwcu_scale_plan.orders.triggers)
}

# The console's plan now moves the CU, and an apply must not move it back.
# Another change to the job still sends requested_cu, with the value that is in the state.
resource "alicloud_data_works_di_job" "orders" {
  lifecycle {
    ignore_changes = [resource_settings[0].realtime_resource_settings[0].requested_cu]
  }
}
