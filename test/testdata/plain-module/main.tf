# The outputs of dwcu_scale_target in plain HCL, for the benchmark. It checks
# nothing, and knows only the published constants and rounding up.
variable "initial_cu" {
  type = number
}

variable "desired_cu" {
  type = number
}

locals {
  control         = var.initial_cu <= 2 ? 0.25 : var.initial_cu <= 10 ? 0.5 : 0.75
  initial_workers = max(1, floor(var.initial_cu / 3))
  share           = var.initial_cu - local.control

  workers   = floor((ceil(var.desired_cu * 2) / 2 - 0.5 - local.control) * local.initial_workers / local.share) + 1
  target_cu = ceil(2 * (local.control + local.workers * local.share / local.initial_workers)) / 2

  most_workers = floor((2 * max(var.initial_cu, local.target_cu) - local.control) * local.initial_workers / local.share)

  next_control = local.target_cu <= 2 ? 0.25 : local.target_cu <= 10 ? 0.5 : 0.75
  next_workers = max(1, floor(local.target_cu / 3))
  next_share   = local.target_cu - local.next_control
  workers_back = floor((var.initial_cu - local.next_control) * local.next_workers / local.next_share)
}

output "target_cu" {
  value = local.target_cu
}

output "workers" {
  value = local.workers
}

output "worker_delta" {
  value = local.workers - local.initial_workers
}

output "initial_workers" {
  value = local.initial_workers
}

output "control_cu" {
  value = local.control
}

output "cu_per_worker" {
  value = floor(local.share / local.initial_workers * 10000 + 0.5) / 10000
}

output "nearby_cus" {
  value = distinct([for w in range(1, local.most_workers + 1) : ceil(2 * (local.control + w * local.share / local.initial_workers)) / 2])
}

output "restart_safe" {
  value = local.workers_back >= 1 && ceil(2 * (local.next_control + local.workers_back * local.next_share / local.next_workers)) / 2 == var.initial_cu
}
