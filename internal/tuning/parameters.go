// Package tuning computes and checks the vendor's 14 advanced parameters of a
// real-time sync task: its layout of workers and threads, and its memory.
package tuning

import (
	"strconv"

	"github.com/dwcu/terraform-provider-dwcu/internal/arg"
)

// Parameter is an input that the console has a field for, or that applies to
// some destinations only.
type Parameter struct {
	Name  arg.Name
	Scope Scope
	// Console is the field's label, if there is one.
	Console string
	// RuntimeKey is the job's runtime setting, if the vendor publishes one.
	RuntimeKey string
}

// ConcurrencyKey is the runtime setting for workers × threads.
// Assumption: the vendor calls it only the task's concurrency.
const ConcurrencyKey = "runtime.realtime.concurrent"

// The vendor's 14 parameters.
var (
	AutoRuntimeConfig    = Parameter{Name: "auto_runtime_config", Console: "Auto-set runtime configuration"}
	Workers              = Parameter{Name: "workers", Console: "Number of workers"}
	ConcurrencyPerWorker = Parameter{Name: "concurrency_per_worker", Console: "Concurrency per worker"}
	FlushInterval        = Parameter{Name: "flush_interval_seconds", Console: "Global flush interval (seconds)"}

	// Assumption: the two failover keys are the console's window and threshold.
	FailoverWindow = Parameter{
		Name: "failover_window_minutes", Console: "Failover restart policy time window (minutes)",
		RuntimeKey: "runtime.realtime.failover.minute.dataxcdc",
	}
	FailoverThreshold = Parameter{
		Name: "failover_threshold", Console: "Failover restart policy failure count threshold",
		RuntimeKey: "runtime.realtime.failover.times.dataxcdc",
	}

	QueueSize            = Parameter{Name: "partition_cache_queue_size", Scope: StandardOnly, Console: "Partition cache queue size"}
	AsyncPoolSize        = Parameter{Name: "async_write_pool_size", Scope: MaxComputeOnly, Console: "Async write thread pool size"}
	OversizedFieldRule   = Parameter{Name: "oversized_field_rule", Scope: MaxComputeOnly, Console: "Oversized field handling rule"}
	SessionCache         = Parameter{Name: "session_cache_bytes", Scope: DeltaOnly, Console: "Real-time task session cache size (bytes)"}
	BucketCache          = Parameter{Name: "bucket_cache_bytes", Scope: DeltaOnly, Console: "Real-time task bucket cache size (bytes)"}
	DiskThreshold        = Parameter{Name: "dynamic_disk_write_threshold", Scope: DeltaOnly, Console: "Dynamic disk write threshold"}
	FlushConcurrency     = Parameter{Name: "single_table_flush_concurrency", Scope: DeltaOnly, Console: "Single-table flush concurrency"}
	PartitioningStrategy = Parameter{Name: "partitioning_strategy", Scope: DeltaOnly, Console: "Data partitioning strategy"}
)

// What users tell us about their data.
var (
	PartitionsPerFlush = Parameter{Name: "partitions_per_flush", Scope: MaxComputeOnly}
	LargestField       = Parameter{Name: "largest_field_bytes", Scope: MaxComputeOnly}
	FieldLimit         = Parameter{Name: "field_limit_bytes", Scope: MaxComputeOnly}
	OutOfMemory        = Parameter{Name: "out_of_memory", Scope: DeltaOnly}
	HotPartition       = Parameter{Name: "hot_partition", Scope: DeltaOnly}
)

// The other arguments that messages name.
const (
	ArgCU             arg.Name = "cu"
	ArgDynamicScaling arg.Name = "dynamic_scaling"
	ArgShardCount     arg.Name = "shard_count"
	ArgShardIDs       arg.Name = "shard_ids"
	ArgLogstoreShards arg.Name = "logstore_shards"
	ArgDestination    arg.Name = "destination"
	ArgBudgetPercent  arg.Name = "memory_budget_percent"
)

// Assumption: where the vendor writes MB, it means MiB.
const mebibyte = 1 << 20

// The vendor's defaults.
const (
	DefaultFlushInterval     = 60
	DefaultFailoverWindow    = 30
	DefaultFailoverThreshold = 3
	DefaultFieldLimit        = 8 * mebibyte
)

// The vendor's ranges.
var (
	FlushIntervalRange     = arg.Whole(5, 1000)
	FailoverWindowRange    = arg.Whole(1, 60)
	FailoverThresholdRange = arg.Whole(1, 100)
	QueueSizeRange         = arg.Whole(5, 100)
)

// Our own ranges.
var (
	BytesRange         = arg.Whole(1, arg.MaxBytes)
	FieldLimitRange    = arg.Whole(DefaultFieldLimit, arg.MaxBytes)
	BudgetPercentRange = arg.Whole(1, 100)
)

// Settings are values of the 14 parameters. Unset leaves the console's default.
type Settings struct {
	AutoRuntimeConfig    arg.Maybe[bool]
	Workers              arg.Maybe[int]
	ConcurrencyPerWorker arg.Maybe[int]
	FlushInterval        arg.Maybe[int]
	FailoverWindow       arg.Maybe[int]
	FailoverThreshold    arg.Maybe[int]
	QueueSize            arg.Maybe[int]
	AsyncPoolSize        arg.Maybe[int]
	OversizedFieldRule   arg.Maybe[FieldRule]
	SessionCache         arg.Maybe[int]
	BucketCache          arg.Maybe[int]
	DiskThreshold        arg.Maybe[int]
	FlushConcurrency     arg.Maybe[int]
	PartitioningStrategy arg.Maybe[Strategy]
}

// setting is a parameter with its value as the console spells it.
type setting struct {
	Parameter
	text arg.Maybe[string]
}

func (s Settings) list() []setting {
	number := func(n arg.Maybe[int]) arg.Maybe[string] { return arg.Map(n, strconv.Itoa) }
	return []setting{
		{AutoRuntimeConfig, arg.Map(s.AutoRuntimeConfig, strconv.FormatBool)},
		{Workers, number(s.Workers)},
		{ConcurrencyPerWorker, number(s.ConcurrencyPerWorker)},
		{FlushInterval, number(s.FlushInterval)},
		{FailoverWindow, number(s.FailoverWindow)},
		{FailoverThreshold, number(s.FailoverThreshold)},
		{QueueSize, number(s.QueueSize)},
		{AsyncPoolSize, number(s.AsyncPoolSize)},
		{OversizedFieldRule, arg.Map(s.OversizedFieldRule, FieldRule.console)},
		{SessionCache, number(s.SessionCache)},
		{BucketCache, number(s.BucketCache)},
		{DiskThreshold, number(s.DiskThreshold)},
		{FlushConcurrency, number(s.FlushConcurrency)},
		{PartitioningStrategy, arg.Map(s.PartitioningStrategy, Strategy.console)},
	}
}

// keyedBy maps the key of each parameter that has one, and is set, to its value.
func (s Settings) keyedBy(key func(Parameter) string) map[string]string {
	values := map[string]string{}
	for _, entry := range s.list() {
		if text, isSet := entry.text.Get(); isSet && key(entry.Parameter) != "" {
			values[key(entry.Parameter)] = text
		}
	}
	return values
}
