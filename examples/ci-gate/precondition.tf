variable "peak_cu" {
  type     = number
  default  = 11.5
  nullable = false
}

locals {
  initial_cu = 6
  peak       = provider::dwcu::validate_scale(local.initial_cu, var.peak_cu)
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
