# With samples, the current plan is reviewed. Without samples, it is only validated.

# The review needs the active shards before the task's CU is known. This block only counts them, and any CU gives the same count.
data "dwcu_sync_params" "shards" {
  count = local.has_samples ? 1 : 0

  cu                  = 1
  auto_runtime_config = true
  shard_count         = var.shard_count
  shard_ids           = var.shard_ids
  logstore_shards     = var.logstore_shards
}

locals {
  has_samples = var.samples != null

  # A count depends on this, and before Terraform 1.12 true || unknown is unknown.
  is_reviewed = local.has_samples ? true : var.current_triggers != null

  validity = {
    initial_cu           = var.initial_cu
    max_cu               = var.max_cu
    require_restart_safe = var.require_restart_safe
    ignore_findings      = join(",", local.ignored_in_the_plan)
  }

  # These are looked up by name, so that an error names the task and does not print its whole export.
  # Without initial_cu there is no current plan, and a precondition of requested_cu says so.
  current = { (var.name) = var.initial_cu == null ? null : var.current_triggers }
  samples = { (var.name) = var.samples }
  options = { (var.name) = var.sample_options }
  policy = { (var.name) = merge(local.validity, {
    min_saving_percent   = var.min_saving_percent
    min_headroom_percent = var.min_headroom_percent
    out_of_memory        = var.out_of_memory

    # The review takes up to 4096 shards. A task with more is sized by its CU alone.
    shard_count = one([for source in data.dwcu_sync_params.shards : source.active_shards if coalesce(source.active_shards, 0) <= 4096])
  }) }

  # Each list has one result or none.
  reviews = [
    for is_wanted in [local.has_samples] :
    provider::dwcu::review(local.current[var.name], local.samples[var.name], local.options[var.name], local.policy[var.name], var.constants)
    if is_wanted
  ]
  validations = [
    for is_wanted in [local.has_samples ? false : local.is_reviewed] :
    provider::dwcu::validate_plan(var.current_triggers, merge(local.validity, { initial_cu = local.initial_cu }), var.constants)
    if is_wanted
  ]

  failures      = [for review in local.reviews : review.reason if review.verdict == "failed"]
  failure_stops = var.strict == true || var.current_triggers == null
}

check "the_samples_gave_a_review" {
  assert {
    condition     = length(local.failures) == 0 ? true : local.failure_stops
    error_message = "${var.name}: the plan was not reviewed, and stays. ${join("", local.failures)}"
  }
}
