output "advice" {
  description = "What to do, in words."
  value       = join("\n", local.advice)
}

output "scale_to_cu" {
  description = "Never less than current_cu."
  value       = local.cu
}

output "cu_limits" {
  description = "The lowest CU that meets the deadline, the highest that the quota has room for, and the CU that gives each shard a worker. Null where there is none."
  value       = { needed = try(min(local.in_time...), null), quota = local.quota_cu, shards = local.shards_cu }
}

output "level_after_minutes" {
  value = coalesce(local.minutes, "never")
}

output "triggers_that_would_undo_it" {
  value = local.undoing
}
