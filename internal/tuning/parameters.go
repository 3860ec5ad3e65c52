// Package tuning is one pure step from a task to the vendor's 14 advanced
// parameters, and to the conditions that hold with them. Package advice has the words.
package tuning

import "github.com/dwcu/terraform-provider-dwcu/internal/arg"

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
	OutOfMemory        = Parameter{Name: "out_of_memory", Scope: MaxComputeOnly}
	HotPartition       = Parameter{Name: "hot_partition", Scope: DeltaOnly}
)

// The other arguments that messages name.
const (
	ArgCU             arg.Name = "cu"
	ArgLevels         arg.Name = "cu_levels"
	ArgDynamicScaling arg.Name = "dynamic_scaling"
	ArgShardIDs       arg.Name = "shard_ids"
	ArgLogstoreShards arg.Name = "logstore_shards"
	ArgDestination    arg.Name = "destination"
	ArgBudgetPercent  arg.Name = "memory_budget_percent"
)

// Mebibyte is in bytes. Assumption: where the vendor writes MB, it means MiB.
const Mebibyte = 1 << 20

// The vendor's defaults.
const (
	DefaultFlushInterval     = 60
	DefaultFailoverWindow    = 30
	DefaultFailoverThreshold = 3
	DefaultFieldLimit        = 8 * Mebibyte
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
	BytesRange      = arg.Whole(1, arg.MaxBytes)
	FieldLimitRange = arg.Whole(DefaultFieldLimit, arg.MaxBytes)
)
