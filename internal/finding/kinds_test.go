package finding

import (
	"slices"
	"testing"
)

// Users name codes in ignore_findings and gate on warnings with strict, so a
// released code must stay, and a note must not become a warning by accident.
func TestReleasedKinds(t *testing.T) {
	warnings := []Code{
		"bucket_cache_too_large", "concurrency_unknown", "disk_spill", "early_flush", "idle_workers", "memory_over_budget",
		"no_memory_remedy", "oversized_field_fails", "oversized_field_loses_data", "single_worker_assumed", "skewed_writers",
		"too_many_threads", "uneven_shards", "worker_too_large", "worker_too_small", "workers_off_ladder", "over_quota", "quota_race",
	}
	notes := []Code{
		"auto_may_skew", "dearer_than_flat", "little_failover_room", "many_triggers",
		"caches_to_shrink", "partitions_assumed", "endless_restarts", "idle_threads", "not_applicable", "not_restart_safe", "shared_threads", "scaling_saves_little",
		"uneven_workers",
	}

	for _, code := range slices.Concat(warnings, notes) {
		if !slices.Contains(Codes, code) {
			t.Errorf("%s is gone", code)
		}
	}
	for _, code := range Codes {
		kind := Named([]Code{code}).Kinds()[0]
		if isWarning := slices.Contains(warnings, code); (kind.Severity() == Warning) != isWarning || (kind.Summary() != "") != isWarning {
			t.Errorf("%s is a %s with the summary %q", kind, kind.Severity(), kind.Summary())
		}
	}
}
