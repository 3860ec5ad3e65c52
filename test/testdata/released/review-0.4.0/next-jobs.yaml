"jobs":
  "billing":
    "current_settings": {}
    "current_triggers":
      "06:00": 10.5
      "Sat,Sun 01:00": 17
    "initial_cu": 10.5
    "started_on": 1.1
  "clicks":
    "current_settings":
      "Data partitioning strategy": "Primary key value"
      "Oversized field handling rule": "Do Not Process"
    "destination": "MaxCompute Delta"
    "initial_cu": "9"
    "partitions_per_flush": 12
    "started_on": "2026-01-05T08:30:00Z"
  "orders":
    "current_settings":
      "Auto-set runtime configuration": "false"
      "Concurrency per worker": "4"
      "Failover restart policy failure count threshold": "5"
      "Number of workers": "2"
    "current_triggers":
      "20:00": 6
      "8:00": 11.5
    "failover_threshold": 5
    "initial_cu": 6
    "shard_count": 16
    "started_on": "2026-01-05T00:00:00Z"
    "strict": true
  "search":
    "started_on": "not yet"
"quota_cu": 120
