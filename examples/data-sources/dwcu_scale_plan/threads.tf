data "dwcu_scale_plan" "day" {
  demand = { "08:00" = 16, "18:00" = 24, "23:00" = 5 }
}

locals {
  shards         = 16
  fewest_workers = min(data.dwcu_scale_plan.day.schedule[*].workers...)
}

# One read for each level, so that findings cover the whole day.
data "dwcu_sync_params" "level" {
  count = length(data.dwcu_scale_plan.day.schedule)

  initial_cu             = data.dwcu_scale_plan.day.initial_cu
  cu                     = data.dwcu_scale_plan.day.schedule[count.index].cu
  shard_count            = local.shards
  concurrency_per_worker = ceil(local.shards / local.fewest_workers)
}

output "shards_on_the_busiest_thread" {
  value = data.dwcu_sync_params.level[*].max_shards_per_thread # [1, 1, 1]
}
