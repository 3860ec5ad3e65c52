now            = "2026-01-05 19:20" # On the clock of the plan.
behind_minutes = 40
within_minutes = 60    # The deadline for catching up.
rate           = 15000 # What arrives, not what the task reads.

per_cu                 = 2500
initial_cu             = 6
current_cu             = 9
triggers               = { "08:00" = 9, "20:00" = 6 } # null without a plan.
shard_count            = 16                           # null without shards.
concurrency_per_worker = 4                            # null if it is set automatically.

quota_cu  = 40
others_cu = 22 # The most that the group's other jobs have until then.
