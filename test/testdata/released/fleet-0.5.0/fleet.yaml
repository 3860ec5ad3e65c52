# The CU that the resource group gives Data Integration, which may be less than the whole group.
capacity_cu: 40

# initial_cu is what a job was started with, and demand the CU that it needs from each moment on.
jobs:
  orders: # Kafka to Hologres, busy in office hours
    initial_cu: 6
    demand: { "Mon-Fri 08:00": 11, "20:00": 6 }
    shard_count: 12

  clicks: # Log Service, after a split, to a MaxCompute table, busy in the evening
    initial_cu: 6
    demand: { "20:30": 9, "23:30": 3 }
    shard_ids: [1, 2, 3, 4]
    destination: maxcompute_standard
    partitions_per_flush: 24

  billing: # MySQL, which has no shards, to a Delta table, busy at night
    initial_cu: 10.5
    demand: { "01:00": 17, "05:00": 7 }
    concurrency_per_worker: 4
    destination: maxcompute_delta
    partitions_per_flush: 12
