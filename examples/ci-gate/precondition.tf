variable "peak_cu" {
  type    = number
  default = 11.5
}

locals {
  peak = provider::dwcu::validate_scale(var.task.initial_cu, var.peak_cu)
}

# It stands for the job: a precondition works the same in any resource.
resource "terraform_data" "peak" {
  input = var.peak_cu

  lifecycle {
    precondition {
      condition     = local.peak.valid
      error_message = local.peak.message
    }
  }
}
