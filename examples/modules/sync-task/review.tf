# With samples, the current plan is reviewed. Without samples, it is only validated.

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

    # All that bears on the task's speed or its memory.
    cu_levels       = jsonencode(var.cu_levels)
    shard_count     = var.shard_count
    shard_ids       = jsonencode(var.shard_ids)
    logstore_shards = jsonencode(var.logstore_shards)

    destination                  = var.destination
    partitions_per_flush         = var.partitions_per_flush
    out_of_memory                = var.out_of_memory
    memory_budget_percent        = var.memory_budget_percent
    auto_runtime_config          = var.auto_runtime_config
    concurrency_per_worker       = var.concurrency_per_worker
    partition_cache_queue_size   = var.partition_cache_queue_size
    async_write_pool_size        = var.async_write_pool_size
    session_cache_bytes          = var.session_cache_bytes
    dynamic_disk_write_threshold = var.dynamic_disk_write_threshold
    partitioning_strategy        = var.partitioning_strategy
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
