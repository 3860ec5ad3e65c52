# The plan that holds from now on. It comes from a review, a validation or a demand.

locals {
  # dwcu_sync_params gives that warning too.
  ignored_in_the_plan = concat(coalesce(var.ignore_findings, []), ["single_worker_assumed"])

  has_plan = local.is_reviewed ? true : var.demand != null
  plans    = concat(local.reviews, local.validations, data.dwcu_scale_plan.this)
  triggers = coalesce(one(local.plans[*].triggers), tomap({ "00:00" = local.cu }))
}

data "dwcu_scale_plan" "this" {
  count = local.is_reviewed ? 0 : var.demand == null ? 0 : 1

  demand               = var.demand
  initial_cu           = var.initial_cu
  require_restart_safe = var.require_restart_safe
  max_cu               = var.max_cu
  min_saving_percent   = var.min_saving_percent
  constants            = var.constants

  strict          = var.strict
  ignore_findings = local.ignored_in_the_plan
}
