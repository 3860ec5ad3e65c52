package provider

import (
	"fmt"
	"slices"
	"strconv"

	"github.com/dwcu/terraform-provider-dwcu/internal/arg"
	"github.com/dwcu/terraform-provider-dwcu/internal/finding"
	"github.com/dwcu/terraform-provider-dwcu/internal/scaling"
	"github.com/dwcu/terraform-provider-dwcu/internal/tuning"
)

var syncParams = dataSource[tuning.Input, tuning.Result]{
	name:        "sync_params",
	description: "Computes or checks the 14 advanced parameters of a real-time sync task: workers and threads for its shards, and caches that fit its memory.",
	attributes: func(in *tuning.Input, out *tuning.Result) []attribute {
		return slices.Concat(syncInputs(in), vendorParameters(&in.Given, &out.Settings), syncOutputs(out))
	},
	exclusive: []arg.Name{tuning.ArgShardCount, tuning.ArgShardIDs, tuning.ArgLogstoreShards},
	compute:   ignoringNothing(checked(tuning.Input.Recommend)),
	findings:  func(result tuning.Result) []finding.Finding { return result.Findings },
}

var (
	readDestination       = wordReader(tuning.Destinations)
	readFieldRule         = wordReader(tuning.FieldRules)
	readStrategy          = wordReader(tuning.Strategies)
	readBytes             = rangeReader(tuning.BytesRange)
	readFieldLimit        = rangeReader(tuning.FieldLimitRange)
	readBudgetPercent     = rangeReader(tuning.BudgetPercentRange)
	readFlushInterval     = rangeReader(tuning.FlushIntervalRange)
	readFailoverWindow    = rangeReader(tuning.FailoverWindowRange)
	readFailoverThreshold = rangeReader(tuning.FailoverThresholdRange)
	readQueueSize         = rangeReader(tuning.QueueSizeRange)
)

func scoped[T any](p tuning.Parameter, r reader[T], into *arg.Maybe[T], meaning, byDefault string) attribute {
	if p.Console != "" {
		meaning += " In the console: *" + p.Console + "*."
	}
	if p.Scope != nil {
		meaning += " Applies only to " + arg.Join(p.Scope, "and") + "."
	}
	return optional(p.Name, r, into, meaning, byDefault)
}

func parameter[T any](p tuning.Parameter, r reader[T], w writer[T], given, chosen *arg.Maybe[T], meaning, byDefault string) attribute {
	return inOut(scoped(p, r, given, meaning, byDefault), orNull(w), chosen)
}

func syncInputs(in *tuning.Input) []attribute {
	return []attribute{
		optional(scaling.ArgInitialCU, readCU, &in.InitialCU, "The CU that the task was started with. Set it for any task that is scaled: without it, `cu` is taken as a fresh start and any amount fits.", "`cu`"),
		optional(tuning.ArgDynamicScaling, readBool, &in.DynamicScaling,
			"Whether the worker count follows the ladder. False, for a task that is never scaled while it runs, frees the count to fit the shards; `initial_cu` must then equal `cu`.", "true"),
		constants(&in.Constants),
		// Attributes load in this order, and ParseCU looks at those above.
		required(tuning.ArgCU, numberReader(readCU.allowed, in.ParseCU), &in.CU, "The CU that the task runs with now. A value that is no rung of `initial_cu` is refused."),

		optional(tuning.ArgShardCount, readShardCount, &in.Shards,
			"The number of shards or Kafka partitions, taken as IDs 0 to n - 1. Set at most one of `shard_count`, `shard_ids` and `logstore_shards`.", "none"),
		optional(tuning.ArgShardIDs, readShardIDs, &in.Shards, "The IDs of the active shards, in any order.", "none"),
		optional(tuning.ArgLogstoreShards, readLogstoreShards, &in.Shards,
			"The `shards` of an `alicloud_log_store`, as they are. A `readwrite` shard is active, and a `readonly` one is skipped.", "none"),

		optional(tuning.ArgDestination, readDestination, &in.Destination,
			"What the task writes to. `maxcompute_standard` is any MaxCompute table but a Delta table.", code(tuning.Other)),
		scoped(tuning.PartitionsPerFlush, readCount, &in.PartitionsPerFlush,
			"The most partitions of the destination table that are written within one flush interval.", strconv.Itoa(tuning.DefaultPartitions)),
		scoped(tuning.LargestField, readBytes, &in.LargestField, "The largest field that you expect.", "none"),
		scoped(tuning.FieldLimit, readFieldLimit, &in.FieldLimit, "The MaxCompute project's limit on a field.", strconv.Itoa(tuning.DefaultFieldLimit)),
		scoped(tuning.OutOfMemory, readBool, &in.OutOfMemory,
			"Set it once the task has run out of memory, with `partitions_per_flush`, and keep it set while the task needs the vendor's remedies: the provider applies them only then.", "false"),
		scoped(tuning.HotPartition, readBool, &in.HotPartition, "Whether one partition of the destination table takes much of the data.", "false"),
		optional(tuning.ArgBudgetPercent, readBudgetPercent, &in.BudgetPercent,
			"The share of the workers' memory that caches may use.", strconv.Itoa(tuning.DefaultBudgetPercent)+", which is an assumption"),
	}
}

func vendorParameters(given, chosen *tuning.Settings) []attribute {
	const consoleDefault = "null, which leaves the console's default"
	return []attribute{
		parameter(tuning.AutoRuntimeConfig, readBool, writeBool, &given.AutoRuntimeConfig, &chosen.AutoRuntimeConfig,
			"Whether DataWorks sets the concurrency itself. If true there is no layout, and `workers` and `concurrency_per_worker` are refused.",
			"false if shards, `workers` or `concurrency_per_worker` are set, else true"),
		parameter(tuning.Workers, readCount, writeCount, &given.Workers, &chosen.Workers,
			"The number of workers.", "by the layout"),
		parameter(tuning.ConcurrencyPerWorker, readCount, writeCount, &given.ConcurrencyPerWorker, &chosen.ConcurrencyPerWorker,
			"The threads of each worker. A layout without shards needs it, and a task that starts at its peak should set it for its lowest level.", "by the layout"),
		parameter(tuning.FlushInterval, readFlushInterval, writeCount, &given.FlushInterval, &chosen.FlushInterval,
			"How often cached data is committed. Longer gives more throughput, shorter shows data sooner.", strconv.Itoa(tuning.DefaultFlushInterval)),
		parameter(tuning.FailoverWindow, readFailoverWindow, writeCount, &given.FailoverWindow, &chosen.FailoverWindow,
			"The sliding window in which failures are counted.", strconv.Itoa(tuning.DefaultFailoverWindow)),
		parameter(tuning.FailoverThreshold, readFailoverThreshold, writeCount, &given.FailoverThreshold, &chosen.FailoverThreshold,
			"The most restarts within `failover_window_minutes` before the task is marked as failed.", strconv.Itoa(tuning.DefaultFailoverThreshold)),
		parameter(tuning.QueueSize, readQueueSize, writeCount, &given.QueueSize, &chosen.QueueSize,
			"The most partitions cached at once.", "`partitions_per_flush` + 1, or the largest that fits the budget if that is less, kept within the range"),
		parameter(tuning.AsyncPoolSize, readCount, writeCount, &given.AsyncPoolSize, &chosen.AsyncPoolSize,
			"The async write threads of each worker. Raise it when writing is the bottleneck.",
			fmt.Sprintf("%s; estimates assume %d", consoleDefault, tuning.AssumedPoolSize)),
		parameter(tuning.OversizedFieldRule, readFieldRule, wordWriter[tuning.FieldRule](), &given.OversizedFieldRule, &chosen.OversizedFieldRule,
			"What happens to a field that is too large for MaxCompute.", code(tuning.DoNotProcess)+", the only rule that loses no data"),
		parameter(tuning.SessionCache, readBytes, writeCount, &given.SessionCache, &chosen.SessionCache,
			"How much one partition's session caches before it commits.",
			fmt.Sprintf("%s; estimates assume %d MiB", consoleDefault, tuning.AssumedSessionCacheMB)),
		parameter(tuning.BucketCache, readBytes, writeCount, &given.BucketCache, &chosen.BucketCache,
			"How much one bucket of a session caches before it commits.", consoleDefault),
		parameter(tuning.DiskThreshold, readCount, writeCount, &given.DiskThreshold, &chosen.DiskThreshold,
			"The number of partitions with pending data above which caches move to disk.",
			"null; with `out_of_memory` and an estimate still over budget, the most partitions that fit"),
		parameter(tuning.FlushConcurrency, readCount, writeCount, &given.FlushConcurrency, &chosen.FlushConcurrency,
			"How many buckets of a session are committed at once.", consoleDefault),
		parameter(tuning.PartitioningStrategy, readStrategy, wordWriter[tuning.Strategy](), &given.PartitioningStrategy, &chosen.PartitioningStrategy,
			"How records are dealt out to the writers.",
			"`primary_key`; `partition_value` with `out_of_memory`, several partitions and no `hot_partition`; null for a layout of one thread"),
	}
}

func syncOutputs(out *tuning.Result) []attribute {
	count := orNull(writeCount)
	return []attribute{
		output("total_concurrency", count, &out.TotalConcurrency, "Workers × threads. Null without a layout."),
		output("cu_per_worker", orNull(writeRounded), &out.CUPerWorker, "The CU of each worker without the control share, rounded half up to 4 decimals. Null without a layout."),
		output("active_shards", count, &out.ActiveShards, "The number of active shards. Null without shards."),
		output("shard_id_span", count, &out.ShardIDSpan, "The highest active ID - the lowest + 1. Null without shards."),
		output("max_shards_per_thread", count, &out.MaxShardsPerThread, "The shards on the busiest thread, assuming that a shard goes to thread `id mod total_concurrency`. Null without shards or a layout."),
		output("idle_threads", count, &out.IdleThreads, "The threads with no shard, assuming that a shard goes to thread `id mod total_concurrency`. Null without shards or a layout."),
		output("cache_mb", orNull(writeBigCount), &out.CacheMB, "The estimated memory of the write caches, a lower bound without a layout. Null for the destination `other`."),
		output("memory_budget_mb", writeCount, &out.BudgetMB, "The memory that caches may use."),
		output("runtime_settings", writeTextMap, &out.RuntimeSettings,
			"For the job's `dynamic \"runtime_settings\"` block: `"+tuning.ConcurrencyKey+"` where there is a layout, and the key of each failover parameter that you set."),
		output("console_settings", writeTextMap, &out.ConsoleSettings, "What to type into the console: every parameter that applies and is not null, by its label there."),
	}
}
