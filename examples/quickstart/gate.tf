variable "requested_cu" {
  description = "A CU to try on the running task. One that does not fit is refused at plan."
  type        = number
  default     = null
}

data "dwcu_sync_params" "by_hand" {
  count = var.requested_cu == null ? 0 : 1

  initial_cu = data.dwcu_scale_plan.orders.initial_cu
  cu         = var.requested_cu
}
