# The CU of the resource group that all these jobs share.
capacity_cu: 64

# initial_cu is what a job was started with, cu what it runs with now
# (initial_cu if left out), and peak_cu the most that it is scaled to (cu if left out).
jobs:
  orders: # Kafka to Hologres
    initial_cu: 6
    cu: 9
    peak_cu: 11.5
    shard_count: 12

  clicks: # Log Service, after a split, to a MaxCompute table
    initial_cu: 6
    shard_ids: [1, 2, 3, 4]
    destination: maxcompute_standard
    partitions_per_flush: 24

  billing: # MySQL, which has no shards, to a Delta table
    initial_cu: 10.5
    peak_cu: 17
    concurrency_per_worker: 4
    destination: maxcompute_delta
    partitions_per_flush: 12
