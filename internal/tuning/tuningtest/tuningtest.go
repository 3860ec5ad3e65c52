// Package tuningtest makes inputs for the tests of tuning and advice.
package tuningtest

import (
	"math/rand/v2"
	"strconv"
	"strings"
	"testing"

	"github.com/dwcu/terraform-provider-dwcu/internal/arg"
	"github.com/dwcu/terraform-provider-dwcu/internal/scaling"
	"github.com/dwcu/terraform-provider-dwcu/internal/tuning"
)

// With applies settings written as "cu=6 shard_ids=0,2,3 workers=", where an empty value is a removal.
func With(tb testing.TB, in tuning.Input, settings string) tuning.Input {
	tb.Helper()
	counts := map[string]*arg.Maybe[int]{
		"partitions_per_flush": &in.PartitionsPerFlush, "largest_field_bytes": &in.LargestField, "field_limit_bytes": &in.FieldLimit,
		"memory_budget_percent": &in.BudgetPercent, "workers": &in.Workers, "concurrency_per_worker": &in.Threads,
		"flush_interval_seconds": &in.FlushInterval, "failover_window_minutes": &in.FailoverWindow, "failover_threshold": &in.FailoverThreshold,
		"partition_cache_queue_size": &in.QueueSize, "async_write_pool_size": &in.AsyncPoolSize, "session_cache_bytes": &in.SessionCache,
		"bucket_cache_bytes": &in.BucketCache, "dynamic_disk_write_threshold": &in.DiskThreshold, "single_table_flush_concurrency": &in.FlushConcurrency,
	}
	flags := map[string]*arg.Maybe[bool]{
		"dynamic_scaling": &in.DynamicScaling, "out_of_memory": &in.OutOfMemory, "hot_partition": &in.HotPartition, "auto_runtime_config": &in.AutoRuntimeConfig,
	}
	cus := map[string]*arg.Maybe[scaling.CU]{"cu": &in.CU, "initial_cu": &in.InitialCU}

	for setting := range strings.FieldsSeq(settings) {
		name, text, _ := strings.Cut(setting, "=")
		number, _ := strconv.ParseFloat(text, 64)
		switch {
		case counts[name] != nil:
			*counts[name] = orUnknown(text, int(number))
		case flags[name] != nil:
			*flags[name] = orUnknown(text, text == "true")
		case cus[name] != nil:
			*cus[name] = orUnknown(text, scaling.CU(2*number))
		case name == "shard_count":
			in.Shards = orUnknown(text, tuning.CountedShards(int(number)))
		case name == "shard_ids":
			var ids []int
			for id := range strings.SplitSeq(text, ",") {
				n, _ := strconv.Atoi(id)
				ids = append(ids, n)
			}
			in.Shards = Listed(tb, ids)
		case name == "cu_levels":
			var levels []arg.Maybe[scaling.CU]
			for level := range strings.SplitSeq(text, ",") {
				number, _ := strconv.ParseFloat(level, 64)
				levels = append(levels, orUnknown(level, scaling.CU(2*number)))
			}
			in.Levels = orUnknown(text, levels)
		case name == "destination":
			in.Destination = orUnknown(text, tuning.Destination(text))
		case name == "oversized_field_rule":
			in.OversizedFieldRule = orUnknown(text, tuning.FieldRule(text))
		case name == "partitioning_strategy":
			in.Strategy = orUnknown(text, tuning.Strategy(text))
		case name == "worker_divisor":
			constants := scaling.Published
			constants.WorkerDivisor = scaling.CU(2 * number)
			in.Constants = orUnknown(text, constants)
		default:
			tb.Fatalf("no setting %q", name)
		}
	}
	return in
}

// orUnknown reads "?" as a value that is not known yet.
func orUnknown[T any](text string, value T) arg.Maybe[T] {
	if text == "?" {
		return arg.Unknown[T]()
	}
	if text == "" {
		return arg.Maybe[T]{}
	}
	return arg.Some(value)
}

// The start of a task at 6 CU, whose budget is 11,264 MB.
const (
	Six      = "cu=6 "
	Standard = Six + "destination=maxcompute_standard "
	Delta    = Six + "destination=maxcompute_delta "
)

// Active lists shards that can be written to.
func Active(ids ...int) []tuning.ListedShard {
	list := make([]tuning.ListedShard, len(ids))
	for i, id := range ids {
		list[i] = tuning.ListedShard{Status: arg.Some(tuning.ReadWrite), ID: arg.Some(id)}
	}
	return list
}

// Listed are the shards with these IDs.
func Listed(tb testing.TB, ids []int) arg.Maybe[tuning.Shards] {
	tb.Helper()
	shards, refusal := tuning.ListedShards(tuning.ArgShardIDs, Active(ids...))
	if refusal != nil {
		tb.Fatal(refusal.Reason)
	}
	return shards
}

// small favours low numbers from 1 to most.
func small(r *rand.Rand, most int) int { return 1 + r.IntN(1+r.IntN(most)) }

func sometimes[T any](r *rand.Rand, oneIn int, value T) arg.Maybe[T] {
	if r.IntN(oneIn) == 0 {
		return arg.Some(value)
	}
	return arg.Maybe[T]{}
}

// RandomTask is a task on its ladder, with some of its layout in.
func RandomTask(r *rand.Rand) tuning.Input {
	constants := scaling.Published
	constants.WorkerDivisor = sometimes(r, 4, scaling.CU(1+small(r, 40))).Or(constants.WorkerDivisor)
	initial := scaling.CU(small(r, 100))
	in := tuning.Input{CU: arg.Some(initial), Constants: arg.Some(constants), DynamicScaling: arg.Some(r.IntN(3) > 0)}
	if in.DynamicScaling.Or(true) && r.IntN(2) == 0 {
		ladder, _ := scaling.NewLadder(initial, constants)
		rung, _ := ladder.WithWorkers(small(r, 12))
		in.CU, in.InitialCU = arg.Some(rung.CU), arg.Some(initial)
	}
	in.Workers = sometimes(r, 4, small(r, 12))
	in.Threads = sometimes(r, 4, small(r, 14))
	return in
}

// RandomIDs have gaps, but seldom wide ones.
func RandomIDs(r *rand.Rand) []int {
	count, lowest := small(r, 120), r.IntN(50)
	ids := r.Perm(count * small(r, 12))[:count]
	for i := range ids {
		ids[i] += lowest
	}
	return ids
}

// RandomInput is any input that is accepted.
func RandomInput(tb testing.TB, r *rand.Rand) tuning.Input {
	tb.Helper()
	for {
		in := RandomTask(r)
		in.Shards = []arg.Maybe[tuning.Shards]{{}, arg.Some(tuning.CountedShards(small(r, 150))), Listed(tb, RandomIDs(r))}[r.IntN(3)]
		in.Destination = arg.Some(tuning.Destinations.All[r.IntN(3)])
		if r.IntN(8) > 0 {
			in.PartitionsPerFlush = arg.Some(small(r, []int{100, 400}[r.IntN(2)]))
		}
		if r.IntN(2) == 0 {
			in.Levels = arg.Some(RandomLevels(r, in))
		}
		in.LargestField, in.FieldLimit = sometimes(r, 3, small(r, 30)<<20), sometimes(r, 3, (7+small(r, 20))<<20)
		in.OutOfMemory, in.HotPartition = sometimes(r, 3, true), sometimes(r, 3, true)
		in.BudgetPercent = sometimes(r, 3, small(r, 100))

		in.AutoRuntimeConfig = sometimes(r, 4, r.IntN(2) == 0)
		in.FailoverWindow, in.FailoverThreshold = sometimes(r, 3, small(r, 60)), sometimes(r, 3, small(r, 100))
		in.QueueSize, in.AsyncPoolSize = sometimes(r, 3, 4+small(r, 96)), sometimes(r, 3, small(r, 20))
		in.OversizedFieldRule = sometimes(r, 3, tuning.FieldRules.All[r.IntN(3)])
		in.SessionCache, in.BucketCache = sometimes(r, 3, small(r, 1<<29)), sometimes(r, 3, small(r, 1<<29))
		in.DiskThreshold, in.Strategy = sometimes(r, 4, small(r, 400)), sometimes(r, 4, tuning.Strategies.All[r.IntN(2)])
		if in.Check() == nil {
			return in
		}
	}
}

// RandomLevels are a few rungs of a task's ladder.
func RandomLevels(r *rand.Rand, in tuning.Input) []arg.Maybe[scaling.CU] {
	ladder, _ := scaling.NewLadder(in.InitialCU.Or(in.CU.Value()), in.Constants.Or(scaling.Published))
	levels := make([]arg.Maybe[scaling.CU], small(r, 7))
	for i := range levels {
		rung, _ := ladder.WithWorkers(small(r, 20))
		levels[i] = arg.Some(rung.CU)
	}
	return levels
}

// Size sizes an input that must be accepted.
func Size(tb testing.TB, in tuning.Input) tuning.Sizing {
	tb.Helper()
	if refusals := in.Check(); refusals != nil {
		tb.Fatalf("%+v: %v", in, refusals)
	}
	return in.Task().Size()
}

// Parse is With on an empty input.
func Parse(tb testing.TB, settings string) tuning.Input {
	tb.Helper()
	return With(tb, tuning.Input{}, settings)
}
