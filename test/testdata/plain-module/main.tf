# The leanest peer of dwcu_scale_target in plain HCL, for the benchmark. It checks
# nothing, and knows only the published constants and rounding up.
variable "initial_cu" {
  type = number
}

variable "desired_cu" {
  type = number
}

locals {
  start = { control = var.initial_cu <= 2 ? 0.25 : var.initial_cu <= 10 ? 0.5 : 0.75, workers = max(1, floor(var.initial_cu / 3)) }
}

output "target_cu" {
  value = ceil(2 * (local.start.control + (
    floor((ceil(var.desired_cu * 2) / 2 - 0.5 - local.start.control) * local.start.workers / (var.initial_cu - local.start.control)) + 1
  ) * (var.initial_cu - local.start.control) / local.start.workers)) / 2
}
