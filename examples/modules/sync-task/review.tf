locals {
  has_samples = var.samples != null

  # A count depends on this, and before Terraform 1.12 true || unknown is unknown.
  is_reviewed = local.has_samples ? true : var.current_triggers != null

  # Looked up by name, so that an error names the task and does not print its whole export.
  # Without samples, the review still says whether the current plan is valid, and spells it.
  current = { (var.name) = var.initial_cu == null ? null : var.current_triggers }
  samples = { (var.name) = local.has_samples ? var.samples : "" }
  options = { (var.name) = merge(local.has_samples ? {} : { per_cu = "1" }, var.sample_options) }
  policy = { (var.name) = {
    initial_cu           = var.initial_cu
    max_cu               = var.max_cu
    require_restart_safe = var.require_restart_safe
    min_saving_percent   = var.min_saving_percent
    min_headroom_percent = var.min_headroom_percent
  } }

  review = !local.is_reviewed ? null : provider::dwcu::review(
    local.current[var.name], local.samples[var.name], local.options[var.name], local.policy[var.name], var.constants,
  )

  verdict        = try(local.review.verdict, "")
  reason         = try(local.review.reason, "")
  plan_stays     = contains(["keep", "late", "failed"], local.verdict)
  samples_failed = local.has_samples ? local.verdict == "failed" : false
  failure_stops  = var.strict == true || var.current_triggers == null
}

check "the_samples_gave_a_review" {
  assert {
    condition     = local.samples_failed ? local.failure_stops : true
    error_message = "${var.name}: the plan was not reviewed, and stays. ${local.reason}"
  }
}
