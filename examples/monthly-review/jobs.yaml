# Made-up jobs, one for each verdict.
quota_cu: 80

defaults:
  sample_options:
    per_cu: 2500

jobs:
  billing:
    initial_cu: 10.5
    current_triggers:
      "01:00": 17
      "06:00": 10.5
    concurrency_per_worker: 4
  clicks:
    initial_cu: 6
    current_triggers:
      "18:00": 9
      "23:00": 3.5
    shard_count: 12
    current_settings:
      Auto-set runtime configuration: false
      Concurrency per worker: 4
      Number of workers: 2
  logs:
    initial_cu: 6
    current_triggers:
      "00:00": 6
    max_cu: 6
    shard_count: 8
  orders:
    initial_cu: 6
    current_triggers:
      "08:00": 11.5
      "20:00": 6
    shard_count: 16
    current_settings:
      Auto-set runtime configuration: false
      Concurrency per worker: 4
      Number of workers: 2
  search: # Not started yet.
    sample_options:
      per_cu: 1000
    shard_count: 8
    destination: "maxcompute_standard"
    partitions_per_flush: 24
  stock:
    initial_cu: 6
    current_triggers:
      "09:00": 8
      "18:00": 6
    shard_count: 6
  trial:
    initial_cu: 6
    current_triggers:
      "00:00": 9
