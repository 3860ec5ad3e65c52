package finding

import "fmt"

// Severity is how loudly a finding is reported.
type Severity string

const (
	// Warning is also a Terraform warning, or an error under strict.
	Warning Severity = "warning"
	// Note is only listed.
	Note Severity = "note"
)

// Code is the name by which users know and ignore a finding.
type Code string

// Kind is what all findings with one code share. Kinds sort as their codes do.
type Kind uint8

var (
	// Codes are the codes of all kinds.
	Codes []Code
	// Warnings are the kinds that are not notes.
	Warnings  Set
	summaries = map[Kind]string{}
)

// Every kind of finding, in the order of the codes. A new warning stops the plan of a
// user who sets strict, so a new kind is a note unless the result is wrong without it.
var (
	AutoMaySkew             = note("auto_may_skew")
	BucketCacheTooLarge     = warning("bucket_cache_too_large", "Bucket cache is larger than the session cache")
	CachesToShrink          = note("caches_to_shrink")
	ConcurrencyUnknown      = warning("concurrency_unknown", "Caches are sized without knowing the concurrency")
	DearerThanFlat          = note("dearer_than_flat")
	DiskSpill               = warning("disk_spill", "Caches spill to disk")
	EarlyFlush              = warning("early_flush", "Partition cache queue forces early flushes")
	EndlessRestarts         = note("endless_restarts")
	IdleThreads             = note("idle_threads")
	IdleWorkers             = warning("idle_workers", "More workers than shards")
	LittleFailoverRoom      = note("little_failover_room")
	ManyTriggers            = note("many_triggers")
	MemoryOverBudget        = warning("memory_over_budget", "Caches exceed the memory budget")
	NoMemoryRemedy          = warning("no_memory_remedy", "No remedy for running out of memory is in effect")
	NotApplicable           = note("not_applicable")
	NotRestartSafe          = note("not_restart_safe")
	OverQuota               = warning("over_quota", "The jobs need more than the quota")
	OversizedFieldFails     = warning("oversized_field_fails", "An oversized field fails the task")
	OversizedFieldLosesData = warning("oversized_field_loses_data", "An oversized field loses data")
	PartitionsAssumed       = note("partitions_assumed")
	QuotaRace               = warning("quota_race", "Jobs that scale at the same time may pass the quota")
	ScalingSavesLittle      = note("scaling_saves_little")
	SharedThreads           = note("shared_threads")
	SingleWorkerAssumed     = warning("single_worker_assumed", "Scaling rests on an assumed single worker")
	SkewedWriters           = warning("skewed_writers", "Writers are unevenly loaded")
	TooManyThreads          = warning("too_many_threads", "Too many threads per worker")
	UnevenShards            = warning("uneven_shards", "Shards are spread unevenly over the threads")
	UnevenWorkers           = note("uneven_workers")
	WorkerTooLarge          = warning("worker_too_large", "Workers are too large")
	WorkerTooSmall          = warning("worker_too_small", "Workers are too small")
	WorkersOffLadder        = warning("workers_off_ladder", "Worker count differs from the scaling formula's")
)

func note(code Code) Kind {
	Codes = append(Codes, code)
	return Kind(len(Codes) - 1)
}

func warning(code Code, summary string) Kind {
	kind := note(code)
	Warnings, summaries[kind] = Warnings.With(kind, true), summary
	return kind
}

// String is the code.
func (k Kind) String() string { return string(Codes[k]) }

// Severity is the same for all findings of a kind.
func (k Kind) Severity() Severity {
	if Warnings.Has(k) {
		return Warning
	}
	return Note
}

// Summary heads a warning. It never varies, so that Terraform folds those of a fleet into one.
func (k Kind) Summary() string { return summaries[k] }

// WhyAnError follows the message of a warning that strict has made an error.
func (k Kind) WhyAnError() string {
	return fmt.Sprintf("This is an error because %s is true. To accept it, add %q to %s.", ArgStrict, k, ArgIgnored)
}
