package tuning_test

import (
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/dwcu/terraform-provider-dwcu/internal/arg"
	"github.com/dwcu/terraform-provider-dwcu/internal/arg/argtest"
	"github.com/dwcu/terraform-provider-dwcu/internal/scaling"
	"github.com/dwcu/terraform-provider-dwcu/internal/tuning"
	"github.com/dwcu/terraform-provider-dwcu/internal/tuning/tuningtest"
)

// shape is workers, threads, shards on the busiest thread, and idle threads.
func shape(s tuning.Sizing) [4]int {
	return [4]int{s.Settings.Workers, s.Settings.Threads, s.Now.Load.Busiest, s.Now.Load.Idle}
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

		"cu=6": {},
		"cu=6 shard_count=16 auto_runtime_config=true":        {},
		"cu=9 concurrency_per_worker=4 dynamic_scaling=false": {3, 4},
	} {
		if got := shape(sizeFor(t, settings)); got != want {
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
func layoutByBruteForce(in tuning.Input, ids []int) tuning.Layout {
	cu := in.CU.Or(0)
	ladder, _ := scaling.NewLadder(in.InitialCU.Or(cu), in.Constants.Or(scaling.Published))
	rung, _ := ladder.AtOrBelow(cu)
	if cu != ladder.Initial().CU && in.Workers.Or(rung.Workers) == rung.Workers && in.Threads.IsUnset() {
		atStart := layoutByBruteForce(tuning.Input{CU: in.InitialCU, Constants: in.Constants}, ids)
		return tuning.Layout{Workers: rung.Workers, Threads: atStart.Threads}
	}

	// The workers have exactly share / per CU.
	share, per := ladder.CUPerWorker().Numerator*rung.Workers, ladder.CUPerWorker().Denominator
	var layouts []tuning.Layout
	for workers := 1; workers <= 300; workers++ {
		allowed := workers == in.Workers.Or(rung.Workers)
		if !in.DynamicScaling.Or(true) && in.Workers.IsUnset() {
			allowed = share <= 10*workers*per && (workers == 1 || share >= workers*per)
		}
		for threads := 1; allowed && threads <= 20; threads++ {
			if threads == in.Threads.Or(min(threads, 9)) {
				layouts = append(layouts, tuning.Layout{Workers: workers, Threads: threads})
			}
		}
	}
	key := func(l tuning.Layout) []int {
		busiest := 0
		if l.Total() < slices.Max(ids)-slices.Min(ids)+1 {
			busiest, _ = dealByHand(ids, l.Total())
		}
		return []int{busiest, l.Total(), max(l.Workers-rung.Workers, rung.Workers-l.Workers), l.Workers}
	}
	return slices.MinFunc(layouts, func(a, b tuning.Layout) int { return slices.Compare(key(a), key(b)) })
}

func TestLayoutMatchesBruteForce(t *testing.T) {
	r := rand.New(rand.NewPCG(2, 2))
	for range 1500 {
		in, ids := tuningtest.RandomTask(r), tuningtest.RandomIDs(r)
		in.Shards = tuningtest.Listed(t, ids)
		if r.IntN(3) == 0 {
			ids = r.Perm(len(ids))
			in.Shards = arg.Some(tuning.CountedShards(len(ids)))
		}
		layout := layoutByBruteForce(in, ids)
		busiest, idle := dealByHand(ids, layout.Total())
		result := tuningtest.Size(t, in)
		if got, want := shape(result), [4]int{layout.Workers, layout.Threads, busiest, idle}; got != want {
			t.Fatalf("%+v\ngot %v, want %v", in, got, want)
		}
		if result.Shards.Count != len(ids) || result.Shards.Span != slices.Max(ids)-slices.Min(ids)+1 {
			t.Fatalf("%+v\ngot %+v", in, result)
		}
	}
}

func TestListedShards(t *testing.T) {
	readOnly := tuning.ListedShard{Status: arg.Some(tuning.ReadOnly), ID: arg.Some(1)}
	unknownID := tuning.ListedShard{Status: arg.Some(tuning.ReadWrite), ID: arg.Unknown[int]()}
	unknownStatus := tuning.ListedShard{Status: arg.Unknown[tuning.ShardStatus](), ID: arg.Some(1)}
	most := tuningtest.Active(rand.New(rand.NewPCG(1, 1)).Perm(4096)...)
	for _, test := range []struct {
		list []tuning.ListedShard
		want string
	}{
		{append([]tuning.ListedShard{readOnly}, tuningtest.Active(1, 5)...), "2"},
		{append(slices.Clone(most), readOnly), "4096"},
		{append(tuningtest.Active(1), unknownID), "unknown"},
		{[]tuning.ListedShard{unknownStatus}, "unknown"},
		{append(slices.Clone(most), unknownStatus), "unknown"},
		{nil, "refused x 0 4096"},
		{[]tuning.ListedShard{readOnly}, "refused x 0 4096"},
		{append(slices.Clone(most), unknownID), "refused x 4097 4096"},
		{append([]tuning.ListedShard{unknownID}, tuningtest.Active(7, 3, 7)...), "refused x[1] x[3] 7"},
	} {
		shards, refusal := tuning.ListedShards(arg.Name("x"), test.list)
		got := arg.Map(shards, func(s tuning.Shards) string { return strconv.Itoa(s.Count) }).Or("unknown")
		if facts, refused := strings.CutPrefix(test.want, "refused "); refused {
			if refusal == nil || argtest.Lacks(refusal.Reason, strings.Fields(facts)...) != nil {
				t.Errorf("got %v, want %s", refusal, test.want)
			}
		} else if got != test.want || refusal != nil {
			t.Errorf("got %s, want %s", got, test.want)
		}
	}
}
