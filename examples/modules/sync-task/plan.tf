# The scaling plan, with its chart and findings. A review has chosen it already, and here it is only described.

locals {
  has_plan = local.is_reviewed ? true : var.demand != null

  # The fallback is never applied: a precondition of requested_cu stops the plan.
  reviewed_triggers = try(coalesce(local.review.triggers), { "00:00" = 6 })

  # A plan that stays, was only raised or was cut to max_cu does not follow from the measured demand.
  # Its own CU values then stand in for one, as a valid plan is its own cheapest plan.
  follows_a_demand = !local.is_reviewed ? true : try(alltrue([
    !local.plan_stays,
    local.review.doubt == null || local.verdict == "new",
    max(values(local.review.demand)...) <= max(values(local.review.triggers)...),
  ]), false)
}

data "dwcu_scale_plan" "this" {
  count = local.has_plan ? 1 : 0

  demand               = !local.is_reviewed ? var.demand : local.follows_a_demand ? local.review.demand : local.reviewed_triggers
  initial_cu           = var.initial_cu
  require_restart_safe = local.follows_a_demand ? var.require_restart_safe : null
  max_cu               = local.follows_a_demand ? var.max_cu : null
  constants            = var.constants

  # A review has weighed the saving: 100 keeps its plan at one CU, and 0 keeps it scaling.
  min_saving_percent = !local.is_reviewed ? var.min_saving_percent : length(local.reviewed_triggers) == 1 ? 100 : 0

  strict = var.strict
  # dwcu_sync_params gives that warning too.
  ignore_findings = concat(coalesce(var.ignore_findings, []), ["single_worker_assumed"])
}

locals {
  triggers = local.has_plan ? data.dwcu_scale_plan.this[0].triggers : tomap({ "00:00" = local.cu })

  chart = one([
    for plan in data.dwcu_scale_plan.this :
    local.follows_a_demand ? plan.chart : replace(plan.chart, "/demand +[\\d.]+  |  spare +[\\d.]+/", "")
  ])
}
