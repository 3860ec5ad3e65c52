package tuning_test

import (
	"cmp"
	"maps"
	"math/rand/v2"
	"testing"

	"github.com/dwcu/terraform-provider-dwcu/internal/finding"
	"github.com/dwcu/terraform-provider-dwcu/internal/tuning"
	"github.com/dwcu/terraform-provider-dwcu/internal/tuning/tuningtest"
)

func TestConsoleAndRuntimeSettings(t *testing.T) {
	const all = "shard_count=16 flush_interval_seconds=10 failover_window_minutes=20 failover_threshold=4 partition_cache_queue_size=30 " +
		"async_write_pool_size=2 session_cache_bytes=2000 bucket_cache_bytes=1000 dynamic_disk_write_threshold=50 single_table_flush_concurrency=6 "
	automatic := map[string]string{
		"Auto-set runtime configuration": "true", "Global flush interval (seconds)": "60",
		"Failover restart policy time window (minutes)": "30", "Failover restart policy failure count threshold": "3",
	}
	byHand := map[string]string{
		"Auto-set runtime configuration": "false", "Number of workers": "2", "Concurrency per worker": "8", "Global flush interval (seconds)": "10",
		"Failover restart policy time window (minutes)": "20", "Failover restart policy failure count threshold": "4",
	}
	runtime := map[string]string{
		"runtime.realtime.concurrent": "16", "runtime.realtime.failover.minute.dataxcdc": "20", "runtime.realtime.failover.times.dataxcdc": "4",
	}
	for settings, want := range map[string]struct{ common, more, runtime map[string]string }{
		six:                          {automatic, nil, nil},
		six + "failover_threshold=3": {automatic, nil, map[string]string{"runtime.realtime.failover.times.dataxcdc": "3"}},
		delta:                        {automatic, map[string]string{"Oversized field handling rule": "Do Not Process", "Data partitioning strategy": "Primary key value"}, nil},
		six + all:                    {byHand, nil, runtime},
		standard + all + "oversized_field_rule=truncate partitioning_strategy=primary_key": {byHand, map[string]string{
			"Partition cache queue size": "30", "Async write thread pool size": "2", "Oversized field handling rule": "Truncate",
		}, runtime},
		delta + all + "oversized_field_rule=set_to_null partitioning_strategy=partition_value": {byHand, map[string]string{
			"Async write thread pool size": "2", "Oversized field handling rule": "Set to Null",
			"Real-time task session cache size (bytes)": "2000", "Real-time task bucket cache size (bytes)": "1000",
			"Dynamic disk write threshold": "50", "Single-table flush concurrency": "6", "Data partitioning strategy": "Table partition field value",
		}, runtime},
	} {
		console := maps.Clone(want.common)
		maps.Copy(console, want.more)
		if result := sizeFor(t, settings); !maps.Equal(result.ConsoleSettings(), console) || !maps.Equal(result.RuntimeSettings(), want.runtime) {
			t.Errorf("%s: got %v and %v", settings, result.ConsoleSettings(), result.RuntimeSettings())
		}
	}
}

func TestFeedingTheRecommendationBackChangesNothing(t *testing.T) {
	r := rand.New(rand.NewPCG(3, 3))
	for range 3000 {
		first := tuningtest.Size(t, tuningtest.RandomInput(t, r))
		again := first.Task
		if again.Given = first.Settings; first.Planned != nil {
			again.Given.Workers = 0
		}
		// Without a layout, a value that the user gives is no longer a guess at the concurrency.
		second, mayGo := again.Size(), finding.Named([]finding.Code{"not_applicable", "concurrency_unknown"})
		if first.Settings != second.Settings || first.Conditions&^mayGo != second.Conditions&^mayGo {
			t.Fatalf("first  %+v\nsecond %+v", first, second)
		}
	}
}

func TestNeverChoosesToLoseDataOrSwitchesOnAnEstimate(t *testing.T) {
	r := rand.New(rand.NewPCG(7, 7))
	for range 1000 {
		in := tuningtest.RandomInput(t, r)
		chosen := tuningtest.Size(t, in).Settings
		if in.OversizedFieldRule.IsUnset() && cmp.Or(chosen.OversizedFieldRule, tuning.DoNotProcess) != tuning.DoNotProcess {
			t.Fatalf("%+v loses data", in)
		}
		switched := in.Strategy.IsUnset() && chosen.Strategy == tuning.PartitionValue
		if in.OutOfMemory.IsUnset() && (switched || in.DiskThreshold.IsUnset() && chosen.DiskThreshold != 0) {
			t.Fatalf("%+v got a remedy without out_of_memory", in)
		}
	}
}
