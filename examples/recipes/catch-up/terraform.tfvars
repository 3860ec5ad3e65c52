behind_minutes = 40    # The lag.
past_rate      = 12000 # The average traffic that arrived in those minutes.
within_minutes = 60    # The deadline for catching up.
highest_rate   = 15000 # The highest traffic that you expect until then.

per_cu      = 2500 # The traffic that one CU handles.
base_cu     = 0    # The CU needed with no traffic.
initial_cu  = 6
current_cu  = 9
shard_count = 16 # null if writing is what is slow, or the source has no shards.
max_cu      = 18 # The quota minus what the other jobs need until then.
