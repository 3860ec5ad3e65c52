package tuning

import (
	"cmp"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/dwcu/terraform-provider-dwcu/internal/arg"
	"github.com/dwcu/terraform-provider-dwcu/internal/scaling"
)

// shape is workers, threads, shards on the busiest thread, and idle threads. -1 is null.
func shape(result Result) [4]int {
	return [4]int{result.Settings.Workers.Or(-1), result.Settings.ConcurrencyPerWorker.Or(-1), result.MaxShardsPerThread.Or(-1), result.IdleThreads.Or(-1)}
}

func TestLayout(t *testing.T) {
	for settings, want := range map[string][4]int{
		"cu=6 shard_count=16":                       {2, 8, 1, 0},
		"cu=6 shard_ids=0,2,3,4":                    {2, 3, 1, 2},
		"cu=6 shard_count=32":                       {2, 8, 2, 0},
		"cu=11.5 initial_cu=6 shard_count=32":       {4, 8, 1, 0},
		"cu=9 shard_count=16":                       {3, 6, 1, 2},
		"cu=9 shard_count=16 dynamic_scaling=false": {2, 8, 1, 0},

		"cu=11.5 initial_cu=6 shard_count=16":           {4, 8, 1, 16},
		"cu=11.5 initial_cu=6 shard_count=16 workers=4": {4, 8, 1, 16},
		"cu=11.5 initial_cu=6 shard_count=16 workers=2": {2, 8, 1, 0},
		// 2 and 4 workers are equally near the ladder's 3.
		"cu=9 shard_count=8 dynamic_scaling=false":                                {2, 4, 1, 0},
		"cu=6 shard_count=1000000":                                                {2, 9, 55556, 0},
		"cu=6 shard_ids=0,1000000 concurrency_per_worker=500000":                  {2, 500000, 2, 999999},
		"cu=6 shard_count=1000000 workers=1000000 concurrency_per_worker=1000000": {1000000, 1000000, 1, 999999000000},

		"cu=6": {-1, -1, -1, -1},
		"cu=6 shard_count=16 auto_runtime_config=true":        {-1, -1, -1, -1},
		"cu=9 concurrency_per_worker=4 dynamic_scaling=false": {3, 4, -1, -1},
	} {
		if got := shape(recommendFor(t, settings)); got != want {
			t.Errorf("%s: got %v, want %v", settings, got, want)
		}
	}
}

func dealByHand(ids []int, total int) (busiest, idle int) {
	threads := map[int]int{}
	for _, id := range ids {
		threads[id%total]++
		busiest = max(busiest, threads[id%total])
	}
	return busiest, total - len(threads)
}

// layoutByBruteForce ranks every layout that the input allows.
func layoutByBruteForce(in Input, ids []int) Layout {
	cu := in.CU.Or(0)
	ladder, _ := scaling.NewLadder(in.InitialCU.Or(cu), in.Constants.Or(scaling.Published))
	rung, _ := ladder.AtOrBelow(cu)
	if cu != ladder.Initial().CU && in.Given.Workers.Or(rung.Workers) == rung.Workers && in.Given.ConcurrencyPerWorker.IsUnset() {
		atStart := layoutByBruteForce(Input{CU: in.InitialCU, Constants: in.Constants}, ids)
		return Layout{Workers: rung.Workers, Threads: atStart.Threads}
	}

	// The workers have exactly share / per CU.
	share, per := ladder.CUPerWorker().Numerator*rung.Workers, ladder.CUPerWorker().Denominator
	var layouts []Layout
	for workers := 1; workers <= 300; workers++ {
		allowed := workers == in.Given.Workers.Or(rung.Workers)
		if !in.DynamicScaling.Or(true) && in.Given.Workers.IsUnset() {
			allowed = share <= 10*workers*per && (workers == 1 || share >= workers*per)
		}
		for threads := 1; allowed && threads <= 20; threads++ {
			if threads == in.Given.ConcurrencyPerWorker.Or(min(threads, 9)) {
				layouts = append(layouts, Layout{workers, threads})
			}
		}
	}
	key := func(l Layout) []int {
		busiest := 0
		if l.Total() < slices.Max(ids)-slices.Min(ids)+1 {
			busiest, _ = dealByHand(ids, l.Total())
		}
		return []int{busiest, l.Total(), max(l.Workers-rung.Workers, rung.Workers-l.Workers), l.Workers}
	}
	return slices.MinFunc(layouts, func(a, b Layout) int { return slices.Compare(key(a), key(b)) })
}

func TestLayoutMatchesBruteForce(t *testing.T) {
	r := rand.New(rand.NewPCG(2, 2))
	for range 1500 {
		in, ids := randomTask(r), randomIDs(r)
		in.Shards = listed(t, ids)
		if r.IntN(3) == 0 {
			ids = r.Perm(len(ids))
			in.Shards = arg.Some(CountedShards(len(ids)))
		}
		layout := layoutByBruteForce(in, ids)
		busiest, idle := dealByHand(ids, layout.Total())
		result := recommend(t, in)
		if got, want := shape(result), [4]int{layout.Workers, layout.Threads, busiest, idle}; got != want {
			t.Fatalf("%+v\ngot %v, want %v", in, got, want)
		}
		if result.ActiveShards != arg.Some(len(ids)) || result.ShardIDSpan != arg.Some(slices.Max(ids)-slices.Min(ids)+1) || result.TotalConcurrency != arg.Some(layout.Total()) {
			t.Fatalf("%+v\ngot %+v", in, result)
		}
	}
}

func TestListedShards(t *testing.T) {
	readOnly := ListedShard{Status: arg.Some(ReadOnly), ID: arg.Some(1)}
	unknownID := ListedShard{Status: arg.Some(ReadWrite), ID: arg.Unknown[int]()}
	unknownStatus := ListedShard{Status: arg.Unknown[ShardStatus](), ID: arg.Some(1)}
	most := active(rand.New(rand.NewPCG(1, 1)).Perm(4096)...)
	for _, test := range []struct {
		list []ListedShard
		want string
	}{
		{append([]ListedShard{readOnly}, active(1, 5)...), "2 shards"},
		{append(slices.Clone(most), readOnly), "4096 shards"},
		{append(active(1), unknownID), "unknown"},
		{[]ListedShard{unknownStatus}, "unknown"},
		{append(slices.Clone(most), unknownStatus), "unknown"},
		{nil, "x has 0 active shards, but must have 1 to 4096."},
		{[]ListedShard{readOnly}, "x has 0 active shards, but must have 1 to 4096."},
		{append(slices.Clone(most), unknownID), "x has 4097 active shards, but must have 1 to 4096."},
		{append([]ListedShard{unknownID}, active(7, 3, 7)...), "x[1] and x[3] are both shard 7, but IDs must be distinct. Remove one."},
	} {
		shards, refusal := ListedShards(arg.Name("x"), test.list)
		got := arg.Map(shards, func(s Shards) string { return arg.Count(s.Count, "shard") }).Or("unknown")
		if got = cmp.Or(refusal, &arg.Refusal{Reason: got}).Reason; got != test.want {
			t.Errorf("got %s, want %s", got, test.want)
		}
	}
}
