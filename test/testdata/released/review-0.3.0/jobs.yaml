# Release 0.3.0 printed this as jobs_yaml. Do not change it.
quota_cu: 120
max_usage_percent: 90
job_column: "job"
encoding: "UTF-8"

defaults:
  sample_options:
    per_cu: 2500
    skip_dates: "2026-01-01"
  min_headroom_percent: 10

jobs:
  adopted:
    current_triggers:
      "Mon-Fri 08:00": 4
      "20:00": 2
  billing:
    note: "Owner: billing # nightly"
    initial_cu: 10.5
    started_on: "2026-01-05T00:00:00Z"
    current_triggers:
      "00:30": 14
      "05:00": 4
    concurrency_per_worker: 4
  clicks:
    initial_cu: 6
    current_triggers:
      "17:30": 11.5
      "23:00": 3.5
    shard_ids: [0,1,2,3,4,5,6,7,8,9,10,11]
    strict: true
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
    min_saving_percent: 10
    shard_count: 16
  paused:
    initial_cu: 9
    shard_count: 1
    strict: true
  retired:
    initial_cu: 6
    current_triggers:
      "00:00": 8
    strict: true
  search:
    initial_cu: 9
    current_triggers:
      "09:30": 9
      "22:00": 3.5
    sample_options:
      per_cu: 1000
    shard_count: 8
    destination: "maxcompute_standard"
    partitions_per_flush: 24
  stock:
    initial_cu: 6
    current_triggers:
      "08:30": 9
      "18:00": 6
    shard_count: 6
    ignore_findings: ["idle_threads"]
