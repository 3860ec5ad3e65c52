# terraform.tfvars says what each variable means.
variable "behind_minutes" { type = number }
variable "past_rate" { type = number }
variable "within_minutes" { type = number }
variable "highest_rate" { type = number }
variable "per_cu" { type = number }
variable "base_cu" { type = number }
variable "initial_cu" { type = number }
variable "current_cu" { type = number }
variable "shard_count" { type = number }
variable "max_cu" { type = number }

locals { current = provider::dwcu::validate_scale(var.initial_cu, var.current_cu) }

data "dwcu_scale_target" "task" {
  initial_cu  = var.initial_cu
  workers     = local.current.workers
  shard_count = var.shard_count
  max_cu      = max(var.current_cu, coalesce(var.max_cu, 2000)) # The provider goes up to 2000 CU.

  lifecycle {
    precondition {
      condition     = local.current.valid
      error_message = "Check initial_cu and current_cu. ${local.current.message}"
    }
    precondition {
      condition     = var.per_cu > 0 && min(var.behind_minutes, var.past_rate, var.within_minutes, var.highest_rate, var.base_cu) >= 0
      error_message = "per_cu must be above 0. The minutes, the rates and base_cu must be 0 or more."
    }
  }
}

locals {
  backlog = var.behind_minutes * var.past_rate
  # gain is how fast the backlog shrinks. We assume that a change of CU stops the task for all of the 3 minutes that it may take.
  choices = [for i, cu in data.dwcu_scale_target.task.nearby_cus : {
    cu    = cu
    gain  = max(0, data.dwcu_scale_target.task.useful_cus[i] - var.base_cu) * var.per_cu - var.highest_rate
    pause = cu == local.current.lower_cu ? 0 : 3
  } if cu >= local.current.lower_cu]

  minutes = merge(
    { for c in local.choices : c.cu => c.pause + ceil((local.backlog + c.pause * var.highest_rate) / c.gain) if c.gain > 0 },
    { for c in local.choices : c.cu => 0 if c.gain == 0 && c.pause == 0 && local.backlog == 0 },
  )
  in_time  = [for cu, minutes in local.minutes : cu if minutes <= var.within_minutes]
  quickest = [for cu, minutes in local.minutes : cu if minutes == min(minutes, values(local.minutes)...)]
  fastest  = [for c in local.choices : c.cu if c.gain == max(local.choices[*].gain...)]
}

output "minutes_to_catch_up" {
  value = [for c in local.choices : "${c.cu} CU: ${lookup(local.minutes, c.cu, "never")}"]
}

output "scale_to_cu" {
  description = "The lowest CU that catches up in time, or else the best that there is. If it is current_cu, do not scale the task."
  value       = min(coalescelist(local.in_time, local.quickest, local.fastest)...)
}

check "the_deadline_is_met" {
  assert {
    condition     = length(local.in_time) > 0
    error_message = <<-EOT
      No valid CU up to max_cu catches up within ${var.within_minutes} minutes.
      scale_to_cu comes nearest. Allow more minutes, or raise the quota and max_cu to see whether more CU would help.
    EOT
  }
}
