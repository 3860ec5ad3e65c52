quota_cu: 120
jobs:
  orders:
    initial_cu: 6
    started_on: 2026-01-05
    current_triggers: { "8:00": 11.5, "20:00": 6 }
    shard_count: 16
    failover_threshold: 5
    strict: yes
  clicks:
    initial_cu: "9"
    started_on: 2026-01-05 08:30:00
    destination: MaxCompute Delta
    partitions_per_flush: 12
  billing:
    initial_cu: 10.5
    started_on: 1.10
    current_triggers: { "Sat,Sun 01:00": 17, "06:00": 10.5 }
  search:
    started_on: not yet
