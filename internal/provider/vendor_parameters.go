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
	const chosen, consoleDefault = "computed", "the console's"
	return []attribute{
		parameter(&tuning.AutoRuntimeConfig, readBool, writeBool, &in.AutoRuntimeConfig, &out.Automatic,
			"Whether DataWorks sets the workers and the concurrency itself.", chosen),
		parameter(&tuning.Workers, readCount, writeSomeCount, &in.Workers, &out.Workers,
			"The workers at `cu`. Leave this out for a task that is scaled.", chosen),
		parameter(&tuning.ConcurrencyPerWorker, readCount, writeSomeCount, &in.Threads, &out.Threads, "The threads of each worker.", chosen),
		parameter(&tuning.FlushInterval, readFlushInterval, writeCount, &in.FlushInterval, &out.FlushInterval,
			"How often cached data is written.", strconv.Itoa(tuning.DefaultFlushInterval)),
		parameter(&tuning.FailoverWindow, readFailoverWindow, writeCount, &in.FailoverWindow, &out.FailoverWindow,
			"The time in which failures are counted. If you set it, `runtime_settings` sends it under a key "+
				"that Alibaba Cloud's API describes as a wait, so check its effect in the console.",
			strconv.Itoa(tuning.DefaultFailoverWindow)),
		parameter(&tuning.FailoverThreshold, readFailoverThreshold, writeCount, &in.FailoverThreshold, &out.FailoverThreshold,
			"The most restarts within the failover window.", strconv.Itoa(tuning.DefaultFailoverThreshold)),
		parameter(&tuning.QueueSize, readQueueSize, writeSomeCount, &in.QueueSize, &out.QueueSize, "The most partitions cached at once.", chosen),
		parameter(&tuning.AsyncPoolSize, readCount, writeSomeCount, &in.AsyncPoolSize, &out.AsyncPoolSize,
			"The write threads of each worker.", consoleDefault),
		parameter(&tuning.OversizedFieldRule, readFieldRule, writeFieldRule, &in.OversizedFieldRule, &out.OversizedFieldRule,
			"What happens to a field that is too large.", code(tuning.DoNotProcess)),
		parameter(&tuning.SessionCache, readBytes, writeSomeCount, &in.SessionCache, &out.SessionCache,
			"How much is cached for one partition.", consoleDefault),
		parameter(&tuning.BucketCache, readBytes, writeSomeCount, &in.BucketCache, &out.BucketCache,
			"How much is cached for one bucket.", consoleDefault),
		parameter(&tuning.DiskThreshold, readCount, writeSomeCount, &in.DiskThreshold, &out.DiskThreshold,
			"The number of partitions above which caches move to disk.", chosen),
		parameter(&tuning.FlushConcurrency, readCount, writeSomeCount, &in.FlushConcurrency, &out.FlushConcurrency,
			"How many buckets of a session are committed at once.", consoleDefault),
		parameter(&tuning.PartitioningStrategy, readStrategy, writeStrategy, &in.Strategy, &out.Strategy,
			"How records are divided among the writers.", chosen),
	}
}
