package tuning

import (
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/dwcu/terraform-provider-dwcu/internal/arg"
	"github.com/dwcu/terraform-provider-dwcu/internal/finding"
	"github.com/dwcu/terraform-provider-dwcu/internal/scaling"
)

// with applies settings written as "cu=6 shard_ids=0,2,3". The tables and the
// remedies in messages both speak in attribute names.
func with(t *testing.T, in Input, settings string) Input {
	t.Helper()
	given := &in.Given
	counts := map[string]*arg.Maybe[int]{
		"partitions_per_flush": &in.PartitionsPerFlush, "largest_field_bytes": &in.LargestField, "field_limit_bytes": &in.FieldLimit,
		"memory_budget_percent": &in.BudgetPercent, "workers": &given.Workers, "concurrency_per_worker": &given.ConcurrencyPerWorker,
		"flush_interval_seconds": &given.FlushInterval, "failover_window_minutes": &given.FailoverWindow, "failover_threshold": &given.FailoverThreshold,
		"partition_cache_queue_size": &given.QueueSize, "async_write_pool_size": &given.AsyncPoolSize, "session_cache_bytes": &given.SessionCache,
		"bucket_cache_bytes": &given.BucketCache, "dynamic_disk_write_threshold": &given.DiskThreshold, "single_table_flush_concurrency": &given.FlushConcurrency,
	}
	flags := map[string]*arg.Maybe[bool]{
		"dynamic_scaling": &in.DynamicScaling, "out_of_memory": &in.OutOfMemory, "hot_partition": &in.HotPartition, "auto_runtime_config": &given.AutoRuntimeConfig,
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
			in.Shards = orUnknown(text, CountedShards(int(number)))
		case name == "shard_ids":
			var ids []int
			for id := range strings.SplitSeq(text, ",") {
				n, _ := strconv.Atoi(id)
				ids = append(ids, n)
			}
			in.Shards = listed(t, ids)
		case name == "destination":
			in.Destination = orUnknown(text, Destination(text))
		case name == "oversized_field_rule":
			given.OversizedFieldRule = arg.Some(FieldRule(text))
		case name == "partitioning_strategy":
			given.PartitioningStrategy = arg.Some(Strategy(text))
		case name == "worker_divisor":
			constants := scaling.Published
			constants.WorkerDivisor = scaling.CU(2 * number)
			in.Constants = orUnknown(text, constants)
		default:
			t.Fatalf("no setting %q", name)
		}
	}
	return in
}

// orUnknown reads "?" as a value that is not known yet.
func orUnknown[T any](text string, value T) arg.Maybe[T] {
	if text == "?" {
		return arg.Unknown[T]()
	}
	return arg.Some(value)
}

// The start of a task at 6 CU, whose budget is 11,264 MB.
const (
	six      = "cu=6 "
	standard = six + "destination=maxcompute_standard "
	delta    = six + "destination=maxcompute_delta "
)

func active(ids ...int) []ListedShard {
	list := make([]ListedShard, len(ids))
	for i, id := range ids {
		list[i] = ListedShard{Status: arg.Some(ReadWrite), ID: arg.Some(id)}
	}
	return list
}

func listed(t *testing.T, ids []int) arg.Maybe[Shards] {
	t.Helper()
	shards, refusal := ListedShards(ArgShardIDs, active(ids...))
	if refusal != nil {
		t.Fatal(refusal.Reason)
	}
	return shards
}

func recommend(t *testing.T, in Input) Result {
	t.Helper()
	result, refusals := in.Recommend()
	if refusals != nil {
		t.Fatalf("%+v: %v", in, refusals)
	}
	return result
}

func recommendFor(t *testing.T, settings string) Result {
	t.Helper()
	return recommend(t, with(t, Input{}, settings))
}

func messageOf(result Result, code finding.Code) (string, bool) {
	i := slices.IndexFunc(result.Findings, func(f finding.Finding) bool { return finding.Code(f.Kind.String()) == code })
	if i < 0 {
		return "", false
	}
	return result.Findings[i].Message, true
}

// small favours low numbers from 1 to most.
func small(r *rand.Rand, most int) int { return 1 + r.IntN(1+r.IntN(most)) }

func sometimes[T any](r *rand.Rand, oneIn int, value T) arg.Maybe[T] {
	if r.IntN(oneIn) == 0 {
		return arg.Some(value)
	}
	return arg.Maybe[T]{}
}

// randomTask is a task on its ladder, with some of its layout given.
func randomTask(r *rand.Rand) Input {
	constants := scaling.Published
	constants.WorkerDivisor = sometimes(r, 4, scaling.CU(1+small(r, 40))).Or(constants.WorkerDivisor)
	initial := scaling.CU(small(r, 100))
	in := Input{CU: arg.Some(initial), Constants: arg.Some(constants), DynamicScaling: arg.Some(r.IntN(3) > 0)}
	if in.DynamicScaling.Or(true) && r.IntN(2) == 0 {
		ladder, _ := scaling.NewLadder(initial, constants)
		rung, _ := ladder.WithWorkers(small(r, 12))
		in.CU, in.InitialCU = arg.Some(rung.CU), arg.Some(initial)
	}
	in.Given.Workers = sometimes(r, 4, small(r, 12))
	in.Given.ConcurrencyPerWorker = sometimes(r, 4, small(r, 14))
	return in
}

func randomIDs(r *rand.Rand) []int {
	count, lowest := small(r, 120), r.IntN(50)
	ids := r.Perm(count * small(r, 12))[:count]
	for i := range ids {
		ids[i] += lowest
	}
	return ids
}

// randomInput is any input that is accepted.
func randomInput(t *testing.T, r *rand.Rand) Input {
	t.Helper()
	for {
		in := randomTask(r)
		in.Shards = []arg.Maybe[Shards]{{}, arg.Some(CountedShards(small(r, 150))), listed(t, randomIDs(r))}[r.IntN(3)]
		in.Destination = arg.Some(Destinations[r.IntN(3)])
		in.PartitionsPerFlush = arg.Some(small(r, 400))
		in.LargestField, in.FieldLimit = sometimes(r, 3, small(r, 30)<<20), sometimes(r, 3, (7+small(r, 20))<<20)
		in.OutOfMemory, in.HotPartition = sometimes(r, 2, true), sometimes(r, 3, true)
		in.BudgetPercent = sometimes(r, 3, small(r, 100))

		given := &in.Given
		given.AutoRuntimeConfig = sometimes(r, 4, r.IntN(2) == 0)
		given.FailoverWindow, given.FailoverThreshold = sometimes(r, 3, small(r, 60)), sometimes(r, 3, small(r, 100))
		given.QueueSize, given.AsyncPoolSize = sometimes(r, 3, 4+small(r, 96)), sometimes(r, 3, small(r, 20))
		given.OversizedFieldRule = sometimes(r, 3, FieldRules[r.IntN(3)])
		given.SessionCache, given.BucketCache = sometimes(r, 3, small(r, 1<<29)), sometimes(r, 3, small(r, 1<<29))
		given.DiskThreshold, given.PartitioningStrategy = sometimes(r, 4, small(r, 400)), sometimes(r, 4, Strategies[r.IntN(2)])
		if in.Check() == nil {
			return in
		}
	}
}
