# state.json was written for this configuration. Change neither.
terraform {
  required_providers { dwcu = { source = "dwcu/dwcu" } }
}

data "dwcu_scale_target" "shards" {
  initial_cu  = 6
  desired_cu  = 16
  shard_count = 8
}

data "dwcu_scale_plan" "shards" {
  demand      = { "Mon-Fri 08:00" = 16, "20:00" = 5 }
  shard_count = 8
}

data "dwcu_sync_params" "scaled" {
  initial_cu  = 6
  cu          = 28
  shard_count = 8
}

data "dwcu_group_load" "group" { jobs = { week = data.dwcu_scale_plan.shards.triggers } }

# Every attribute of the release, but for wording and advice, which may change.
output "all" {
  value = [
    for source in [data.dwcu_scale_target.shards, data.dwcu_scale_plan.shards, data.dwcu_sync_params.scaled, data.dwcu_group_load.group] :
    { for name, value in source : name => value if !contains(["chart", "findings", "fixes", "sheet", "useful_cus"], name) }
  ]
}
