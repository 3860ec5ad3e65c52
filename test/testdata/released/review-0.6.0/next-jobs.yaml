%YAML 1.2
---
quota_cu: 200 # For Data Integration.

defaults:
  sample_options: { per_cu: 2500, time_zone: +0800 }

jobs:
  # The shop.
  orders:
    initial_cu: 6
    started_on: 2026-01-05
    current_triggers: { "8:00": 11.5, "20:00": 6 }# No blank before this comment.
    shard_count: 16
    failover_threshold: 5
    strict: yes
    current_settings:
      # Do not change.
      Auto-set runtime configuration: "false"
      Number of workers: "2"
      Concurrency per worker: "4"
      Failover restart policy failure count threshold: "5"
  clicks: &delta
    initial_cu: "9"
    started_on: 2026-01-05 08:30:00
    destination: MaxCompute Delta
    partitions_per_flush: 1_2
    current_settings:
      Oversized field handling rule: "Do Not Process"
      Data partitioning strategy: "Primary key value"
  views:
    <<: *delta
    started_on: "2026-01-06"
    current_settings:
      Oversized field handling rule: "Do Not Process"
      Data partitioning strategy: "Primary key value"
  billing:
    initial_cu: 10.5
    started_on: 1.10
    current_triggers:
      "Sat,Sun 01:00": 17 # The weekly run.
      "06:00": 10.5
    current_settings: {}
  0123:
    initial_cu: 4
    started_on: yes
    current_settings: {}
  search: # Not started yet.
    shard_count: 8
