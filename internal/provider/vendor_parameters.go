package provider

import (
	"strconv"

	"github.com/dwcu/terraform-provider-dwcu/internal/arg"
	"github.com/dwcu/terraform-provider-dwcu/internal/tuning"
)

var (
	readFieldRule         = wordReader(tuning.FieldRules)
	readStrategy          = wordReader(tuning.Strategies)
	readFlushInterval     = rangeReader(tuning.FlushIntervalRange)
	readFailoverWindow    = rangeReader(tuning.FailoverWindowRange)
	readFailoverThreshold = rangeReader(tuning.FailoverThresholdRange)
	readQueueSize         = rangeReader(tuning.QueueSizeRange)

	writeFieldRule = zeroAsNull(wordWriter[tuning.FieldRule]())
	writeStrategy  = zeroAsNull(wordWriter[tuning.Strategy]())
)

func scoped[T any](p *tuning.Parameter, r reader[T], into *arg.Maybe[T], meaning, byDefault string) attribute {
	if p.Console != "" {
		meaning += " In the console: *" + p.Console + "*."
	}
	if p.Scope != nil {
		meaning += " Applies only to " + arg.Join(p.Scope, "and") + "."
	}
	return optional(p.Name, r, into, meaning, byDefault)
}

func parameter[T any](p *tuning.Parameter, r reader[T], w writer[T], given *arg.Maybe[T], chosen *T, meaning, byDefault string) attribute {
	return inOut(scoped(p, r, given, meaning, byDefault), w, chosen)
}

// vendorParameters are the 14 advanced parameters of the console.
func vendorParameters(in *tuning.Input, out *tuning.Settings) []attribute {
	const consoleDefault = "null, which leaves the console's default"
	return []attribute{
		parameter(&tuning.AutoRuntimeConfig, readBool, writeBool, &in.AutoRuntimeConfig, &out.Automatic,
			"Whether DataWorks sets the workers and the concurrency itself. If true, `workers` and `concurrency_per_worker` are refused.",
			"false if shards, `workers` or `concurrency_per_worker` are set, else true"),
		parameter(&tuning.Workers, readCount, writeSomeCount, &in.Workers, &out.Workers,
			"The number of workers. Leave it out for a task that is scaled.", "the scaling formula's, or with `dynamic_scaling = false` the best for the shards"),
		parameter(&tuning.ConcurrencyPerWorker, readCount, writeSomeCount, &in.Threads, &out.Threads,
			"The threads of each worker. Without shards, it is needed unless DataWorks sets it.", "the best for the shards"),
		parameter(&tuning.FlushInterval, readFlushInterval, writeCount, &in.FlushInterval, &out.FlushInterval,
			"How often cached data is committed. Longer gives more throughput, shorter shows data sooner.", strconv.Itoa(tuning.DefaultFlushInterval)),
		parameter(&tuning.FailoverWindow, readFailoverWindow, writeCount, &in.FailoverWindow, &out.FailoverWindow,
			"The sliding window in which failures are counted.", strconv.Itoa(tuning.DefaultFailoverWindow)),
		parameter(&tuning.FailoverThreshold, readFailoverThreshold, writeCount, &in.FailoverThreshold, &out.FailoverThreshold,
			"The most restarts within `failover_window_minutes` before the task is marked as failed.", strconv.Itoa(tuning.DefaultFailoverThreshold)),
		parameter(&tuning.QueueSize, readQueueSize, writeSomeCount, &in.QueueSize, &out.QueueSize,
			"The most partitions cached at once.", "`partitions_per_flush` + 1, or the largest that fits the budget if that is less, kept within the range"),
		parameter(&tuning.AsyncPoolSize, readCount, writeSomeCount, &in.AsyncPoolSize, &out.AsyncPoolSize,
			"The async write threads of each worker. Raise it when writing is the bottleneck.", consoleDefault+"; estimates assume "+strconv.Itoa(tuning.AssumedPoolSize)),
		parameter(&tuning.OversizedFieldRule, readFieldRule, writeFieldRule, &in.OversizedFieldRule, &out.OversizedFieldRule,
			"What happens to a field that is too large for MaxCompute.", code(tuning.DoNotProcess)+", the only rule that loses no data"),
		parameter(&tuning.SessionCache, readBytes, writeSomeCount, &in.SessionCache, &out.SessionCache,
			"How much one partition's session caches before it commits.", consoleDefault+"; estimates assume "+strconv.Itoa(tuning.AssumedSessionCacheMB)+" MiB"),
		parameter(&tuning.BucketCache, readBytes, writeSomeCount, &in.BucketCache, &out.BucketCache,
			"How much one bucket of a session caches before it commits.", consoleDefault),
		parameter(&tuning.DiskThreshold, readCount, writeSomeCount, &in.DiskThreshold, &out.DiskThreshold,
			"The number of partitions with pending data above which caches move to disk.",
			"null; with `out_of_memory` and an estimate still over budget, the most partitions that fit"),
		parameter(&tuning.FlushConcurrency, readCount, writeSomeCount, &in.FlushConcurrency, &out.FlushConcurrency,
			"How many buckets of a session are committed at once.", consoleDefault),
		parameter(&tuning.PartitioningStrategy, readStrategy, writeStrategy, &in.Strategy, &out.Strategy,
			"How records are dealt out to the writers.",
			"`primary_key`; `partition_value` with `out_of_memory`, several partitions and no `hot_partition`; null for a total concurrency of 1"),
	}
}
