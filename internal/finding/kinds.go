package finding

// Every kind of finding. One that is added after a release must be a Note: a
// new Warning would fail the plans of users who set strict.
var (
	AutoMaySkew             = define("auto_may_skew", Note, "Automatic concurrency may skew the shards")
	BucketCacheTooLarge     = define("bucket_cache_too_large", Warning, "Bucket cache is larger than the session cache")
	ConcurrencyUnknown      = define("concurrency_unknown", Warning, "Caches are sized without knowing the concurrency")
	DiskSpill               = define("disk_spill", Warning, "Caches spill to disk")
	EarlyFlush              = define("early_flush", Warning, "Partition cache queue forces early flushes")
	EndlessRestarts         = define("endless_restarts", Note, "A lasting fault may never stop the task")
	IdleThreads             = define("idle_threads", Note, "Some threads have no shard")
	IdleWorkers             = define("idle_workers", Warning, "More workers than shards")
	MemoryOverBudget        = define("memory_over_budget", Warning, "Caches exceed the memory budget")
	NoMemoryRemedy          = define("no_memory_remedy", Warning, "No remedy for running out of memory is in effect")
	NotApplicable           = define("not_applicable", Note, "Some settings do not apply to this destination")
	NotRestartSafe          = define("not_restart_safe", Note, "The plan does not survive every restart")
	OversizedFieldFails     = define("oversized_field_fails", Warning, "An oversized field fails the task")
	OversizedFieldLosesData = define("oversized_field_loses_data", Warning, "An oversized field loses data")
	SharedThreads           = define("shared_threads", Note, "Each thread reads several shards")
	SingleWorkerAssumed     = define("single_worker_assumed", Warning, "Scaling rests on an assumed single worker")
	SkewedWriters           = define("skewed_writers", Warning, "Writers are unevenly loaded")
	TooManyThreads          = define("too_many_threads", Warning, "Too many threads per worker")
	UnevenShards            = define("uneven_shards", Warning, "Shards are spread unevenly over the threads")
	WorkerTooLarge          = define("worker_too_large", Warning, "Workers are too large")
	WorkerTooSmall          = define("worker_too_small", Warning, "Workers are too small")
	WorkersOffLadder        = define("workers_off_ladder", Warning, "Worker count differs from the scaling formula's")
)

var kinds []Kind

func define(code Code, severity Severity, summary string) Kind {
	kind := Kind{Code: code, Severity: severity, Summary: summary}
	kinds = append(kinds, kind)
	return kind
}

// Codes lists every code of the provider.
func Codes() []Code {
	codes := make([]Code, len(kinds))
	for i, kind := range kinds {
		codes[i] = kind.Code
	}
	return codes
}
