terraform {
  required_version = ">= 1.8"

  required_providers {
    dwcu = { source = "dwcu/dwcu" }
  }
}

locals {
  verdict = provider::dwcu::validate_scale(var.initial_cu, coalesce(var.target_cu, var.initial_cu), var.constants)

  # A valid target's lower_cu is the target itself, freed of binary rounding. The
  # fallback is never applied: the precondition of requested_cu stops the plan.
  cu = local.verdict.valid ? local.verdict.lower_cu : var.initial_cu
}

# No precondition here: with one, any pending change to the source of the shards
# would put off this read until apply, and strict would miss the plan.
data "dwcu_sync_params" "this" {
  initial_cu      = var.initial_cu
  cu              = local.cu
  dynamic_scaling = var.dynamic_scaling
  constants       = var.constants

  shard_count     = var.shard_count
  shard_ids       = var.shard_ids
  logstore_shards = var.logstore_shards

  destination            = var.destination
  partitions_per_flush   = var.partitions_per_flush
  out_of_memory          = var.out_of_memory
  hot_partition          = var.hot_partition
  concurrency_per_worker = var.concurrency_per_worker

  strict          = var.strict
  ignore_findings = var.ignore_findings
}
