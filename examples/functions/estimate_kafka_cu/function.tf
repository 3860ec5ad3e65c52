# Two topics with 12 partitions each.
data "dwcu_sync_params" "new" {
  cu          = provider::dwcu::estimate_kafka_cu(2, 20, "compressed")
  shard_count = 12 + 12
}

output "start_with" {
  value = data.dwcu_sync_params.new.cu # 6
}
