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
		meaning = "*" + p.Console + "*. " + meaning
	}
	if p.Scope != nil {
		meaning += " Only for " + arg.Join(p.Scope, "and") + "."
	}
	return optional(p.Name, r, into, meaning, byDefault)
}

func parameter[T any](
	p *tuning.Parameter, r reader[T], w writer[T], given *arg.Maybe[T], chosen *T, meaning, byDefault string,
) attribute {
	return inOut(scoped(p, r, given, meaning, byDefault), w, chosen)
}

// vendorParameters are the 14 advanced parameters of the console.
func vendorParameters(in *tuning.Input, out *tuning.Settings) []attribute {
	const consoleDefault = "the console's"
	return []attribute{
		parameter(&tuning.AutoRuntimeConfig, readBool, writeBool, &in.AutoRuntimeConfig, &out.Automatic,
			"Whether DataWorks sets the workers and the concurrency itself.",
			"false if shards, `workers` or `concurrency_per_worker` are set, else true"),
		parameter(&tuning.Workers, readCount, writeSomeCount, &in.Workers, &out.Workers,
			"Leave it out for a task that is scaled.", "computed"),
		parameter(&tuning.ConcurrencyPerWorker, readCount, writeSomeCount, &in.Threads, &out.Threads,
			"The threads of each worker.", "computed from the shards"),
		parameter(&tuning.FlushInterval, readFlushInterval, writeCount, &in.FlushInterval, &out.FlushInterval,
			"Longer gives more throughput, and shorter shows data sooner.", strconv.Itoa(tuning.DefaultFlushInterval)),
		parameter(&tuning.FailoverWindow, readFailoverWindow, writeCount, &in.FailoverWindow, &out.FailoverWindow,
			"The window in which failures are counted. If you set it, `runtime_settings` sends it under a key "+
				"that Alibaba Cloud's API describes as a wait, so check its effect in the console.",
			strconv.Itoa(tuning.DefaultFailoverWindow)),
		parameter(&tuning.FailoverThreshold, readFailoverThreshold, writeCount, &in.FailoverThreshold, &out.FailoverThreshold,
			"The most restarts within the failover window before the task is marked as failed.",
			strconv.Itoa(tuning.DefaultFailoverThreshold)),
		parameter(&tuning.QueueSize, readQueueSize, writeSomeCount, &in.QueueSize, &out.QueueSize,
			"The most partitions cached at once.", "`partitions_per_flush` + 1, or the largest that fits the budget if that is less"),
		parameter(&tuning.AsyncPoolSize, readCount, writeSomeCount, &in.AsyncPoolSize, &out.AsyncPoolSize,
			"Raise it when writing is the bottleneck.", consoleDefault+", estimated as "+strconv.Itoa(tuning.AssumedPoolSize)),
		parameter(&tuning.OversizedFieldRule, readFieldRule, writeFieldRule, &in.OversizedFieldRule, &out.OversizedFieldRule,
			"What happens to a field that is too large for MaxCompute.", code(tuning.DoNotProcess)+", the only rule that loses no data"),
		parameter(&tuning.SessionCache, readBytes, writeSomeCount, &in.SessionCache, &out.SessionCache,
			"How much one partition's session caches before it commits.",
			consoleDefault+", estimated as "+strconv.Itoa(tuning.AssumedSessionCacheMB)+" MiB"),
		parameter(&tuning.BucketCache, readBytes, writeSomeCount, &in.BucketCache, &out.BucketCache,
			"How much one bucket of a session caches before it commits.", consoleDefault),
		parameter(&tuning.DiskThreshold, readCount, writeSomeCount, &in.DiskThreshold, &out.DiskThreshold,
			"The number of partitions above which caches move to disk.",
			"the console's; with `out_of_memory` and caches over budget, the most that fit"),
		parameter(&tuning.FlushConcurrency, readCount, writeSomeCount, &in.FlushConcurrency, &out.FlushConcurrency,
			"How many buckets of a session are committed at once.", consoleDefault),
		parameter(&tuning.PartitioningStrategy, readStrategy, writeStrategy, &in.Strategy, &out.Strategy,
			"How records are dealt out to the writers.",
			"`primary_key`; `partition_value` with `out_of_memory`, several partitions and no `hot_partition`; none for one thread"),
	}
}
