data "dwcu_scale_plan" "week" {
  demand = { "Mon-Fri 08:00" = 12, "Mon-Fri 20:00" = 6, "Sat 00:00" = 3 }
}

# The console holds one set of parameters, so they must suit every CU of the plan.
data "dwcu_sync_params" "week" {
  initial_cu  = data.dwcu_scale_plan.week.initial_cu
  cu          = data.dwcu_scale_plan.week.initial_cu
  cu_levels   = values(data.dwcu_scale_plan.week.triggers)
  shard_count = 16
}

output "cu_hours_per_day" {
  value = data.dwcu_scale_plan.week.cu_hours_per_day # 183.1429
}

output "concurrency_per_worker" {
  value = data.dwcu_sync_params.week.concurrency_per_worker # 4
}

output "shards_on_the_busiest_thread" {
  value = { for level in data.dwcu_sync_params.week.levels : level.cu => level.max_shards_per_thread } # { "4" = 4, "6.5" = 2, "12" = 1 }
}
