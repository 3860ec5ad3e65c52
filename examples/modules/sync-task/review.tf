# The monthly review. The provider gives the facts, and this file holds the policy.

locals {
  has_samples = var.samples != null
  has_current = local.has_samples && var.current_triggers != null && var.initial_cu != null

  # Looked up by name, so that an error names the task and does not print its whole export.
  samples = { (var.name) = var.samples }
  options = { (var.name) = var.sample_options }
  current = { (var.name) = var.current_triggers }

  measured = local.has_samples ? provider::dwcu::demand_from_samples(local.samples[var.name], local.options[var.name]) : null
  peak_cu  = local.has_samples ? max(values(local.measured.demand)...) : 0

  # One task that has outgrown max_cu must not stop the review of the others.
  highest_cu      = local.has_current ? coalesce(provider::dwcu::validate_scale(var.initial_cu, coalesce(var.max_cu, 2000), var.constants).lower_cu, 2000) : 2000
  is_cut          = local.peak_cu > local.highest_cu
  measured_demand = local.has_samples ? { for at, cu in local.measured.demand : at => min(cu, local.highest_cu) } : null

  min_saving_percent = local.has_samples ? coalesce(var.min_saving_percent, 5) : var.min_saving_percent
}

# A plan whose every CU is valid is its own cheapest plan, so this describes the one in the console.
data "dwcu_scale_plan" "current" {
  count = local.has_current ? 1 : 0

  demand             = { for at, cu in var.current_triggers : at => try(min(cu, local.highest_cu), cu) }
  initial_cu         = var.initial_cu
  min_saving_percent = 0
  constants          = var.constants
  ignore_findings    = local.ignore_plan_findings
}

locals {
  new_replay = local.has_samples ? provider::dwcu::replay(one(data.dwcu_scale_plan.this[*].triggers), local.samples[var.name], local.options[var.name]) : null
  replay     = local.has_current ? provider::dwcu::replay(local.current[var.name], local.samples[var.name], local.options[var.name]) : local.new_replay

  current_checks = [for cu in distinct(values(local.has_current ? var.current_triggers : {})) : provider::dwcu::validate_scale(var.initial_cu, cu, var.constants)]
  level_faults = concat(
    [for check in local.current_checks : check.message if !check.valid],
    [for check in local.current_checks : "${check.lower_cu} CU is above max_cu, which is ${var.max_cu}." if(check.valid ? check.lower_cu > coalesce(var.max_cu, 2000) + 1e-9 : false)],
  )
  current_faults = length(local.level_faults) > 0 ? local.level_faults : [
    for plan in data.dwcu_scale_plan.current : "It is not restart-safe, and require_restart_safe is set." if var.require_restart_safe == true && !plan.restart_safe
  ]

  # Costs come rounded. In half-CU minutes a week they are whole numbers again.
  cost     = local.has_samples ? floor(840 * local.replay.cu_hours_per_day + 0.5) : null
  new_cost = local.has_samples ? floor(840 * local.new_replay.cu_hours_per_day + 0.5) : null
  saving   = local.has_current ? 100 * (local.cost - local.new_cost) / local.cost : null

  # About a week: less would miss the busy days.
  least_covered_minutes = 10000

  why_not_shrink = !local.has_current ? null : try(coalesce(
    local.saving <= 0 ? "a new plan would cost no less than its ${local.replay.cu_hours_per_day} CU-hours a day" : null,
    local.saving < local.min_saving_percent - 1e-9 ? "a new plan would save only ${floor(100 * local.saving) / 100}% of its CU-hours, under the ${local.min_saving_percent}% that a change must save" : null,
    local.new_replay.headroom_percent < var.min_headroom_percent ? "a cheaper plan would have ${local.new_replay.headroom_percent}% headroom, under the ${var.min_headroom_percent}% wanted" : null,
    local.replay.covered_minutes < local.least_covered_minutes ? "the samples cover ${local.replay.covered_minutes} minutes, and it takes ${local.least_covered_minutes} (about a week) to trust a cheaper plan" : null,
  ), null)

  verdict = (
    !local.has_samples ? null :
    !local.has_current ? "new" :
    length(local.current_faults) > 0 ? "invalid" :
    local.replay.headroom_percent < min(var.min_headroom_percent, local.new_replay.headroom_percent) ? "grow" :
    local.replay.late_minutes > 0 ? "late" :
    local.why_not_shrink == null ? "shrink" :
    "keep"
  )
  plan_stays = local.verdict == "keep" || local.verdict == "late"

  review = !local.has_samples ? null : {
    verdict          = local.verdict
    reason           = local.reason
    max_lag_minutes  = local.replay.max_lag_minutes
    headroom_percent = local.replay.headroom_percent
    saving_percent   = local.has_current ? floor(10000 * local.saving + 0.5) / 10000 : null
  }
}
