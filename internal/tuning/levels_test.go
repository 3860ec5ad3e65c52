package tuning_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/dwcu/terraform-provider-dwcu/internal/arg"
	"github.com/dwcu/terraform-provider-dwcu/internal/finding"
	"github.com/dwcu/terraform-provider-dwcu/internal/scaling"
	"github.com/dwcu/terraform-provider-dwcu/internal/tuning"
	"github.com/dwcu/terraform-provider-dwcu/internal/tuning/tuningtest"
)

func TestLevels(t *testing.T) {
	const plan = "cu=24.5 cu_levels=7,16,7 "
	for settings, want := range map[string]string{
		plan + "shard_count=16":                          "4 threads: 7 2×4 2 []; 16 5×4 1 []; 24.5 8×4 1 [];",
		plan + "shard_count=64":                          "8 threads: 7 2×8 4 []; 16 5×8 2 [uneven_shards]; 24.5 8×8 1 [];",
		plan + "shard_count=16 concurrency_per_worker=2": "2 threads: 7 2×2 4 []; 16 5×2 2 [uneven_shards]; 24.5 8×2 1 [];",
		// The start and the present CU are levels too.
		"cu=4 initial_cu=2 cu_levels=5.5 shard_count=6": "3 threads: 2 1×3 2 []; 4 2×3 1 [single_worker_assumed]; 5.5 3×3 1 [single_worker_assumed];",
	} {
		sizing := sizeFor(t, settings)
		got := fmt.Sprintf("%d threads:", sizing.Settings.Threads)
		for _, l := range sizing.Footprints {
			got += fmt.Sprintf(" %s %d×%d %d %v;", l.CU, l.Layout.Workers, l.Layout.Threads, l.Load.Busiest, (l.Conditions & finding.Warnings).Kinds())
		}
		if got != want {
			t.Errorf("%s\ngot  %s\nwant %s", settings, got, want)
		}
	}
}

// At 24.5 CU, 8 workers reach 16 shards with 2 threads or more. But with 2 or 3, the shards fall unevenly at 7 or 16 CU.
func TestTheConcurrencyOnRecordWinsATie(t *testing.T) {
	for recorded, want := range map[string]int{"": 4, "8": 8, "8.0": 8, "9": 9, "4": 4, "2": 4, "1": 4, "10": 4, "many": 4} {
		in := tuningtest.Parse(t, "cu=24.5 cu_levels=7,16 shard_count=16")
		in.Record, _ = tuning.ParseRecord(tuning.ArgRecord, []string{"concurrency per worker"}, []arg.Maybe[string]{arg.Some(recorded)})
		if got := tuningtest.Size(t, in).Settings.Threads; got != want {
			t.Errorf("with %q on record, got %d threads, want %d", recorded, got, want)
		}
	}
}

// Started with 8 CU, a worker has 3.75 CU and room for 120 partitions of 64 MB. The task has 2 workers at 8 CU, and 3 at 12.
func TestARemedyFitsTheCUThatTheTaskStartsAgainWith(t *testing.T) {
	const crashed = "initial_cu=8 cu=12 destination=maxcompute_delta partitions_per_flush=300 out_of_memory=true "
	for settings, want := range map[string]struct{ threshold, levels int }{
		crashed:                                     {240, 2},
		crashed + "shard_count=6":                   {240, 2},
		crashed + "cu=4.5":                          {120, 2},
		crashed + "cu_levels=4.5":                   {120, 3},
		crashed + "cu=8":                            {240, 0},
		crashed + "shard_count=6 workers=3":         {0, 0},
		crashed + "out_of_memory=false":             {0, 0},
		crashed + "destination=maxcompute_standard": {0, 0},
	} {
		if got := sizeFor(t, settings); got.Settings.DiskThreshold != want.threshold || len(got.Planned) != want.levels {
			t.Errorf("%s: got a threshold of %d for %v", settings, got.Settings.DiskThreshold, got.Planned)
		}
	}
}

// byLevel sizes a plan with a thread count by the contract's words, from inputs of one level each.
func byLevel(t *testing.T, in tuning.Input, cus []scaling.CU, threads arg.Maybe[int]) (levels []tuning.Sizing, warnings int) {
	t.Helper()
	in.InitialCU, in.Levels, in.Threads = arg.Some(in.InitialCU.Or(in.CU.Value())), arg.Maybe[[]arg.Maybe[scaling.CU]]{}, threads
	at := func(in tuning.Input, cu scaling.CU) tuning.Sizing {
		in.CU = arg.Some(cu)
		// Even a task that ran out of memory is to have only this level.
		task := tuningtest.Size(t, in).Task
		task.Planned = nil
		return task.Size()
	}
	if strategy := at(in, slices.Max(cus)).Settings.Strategy; strategy != "" {
		in.Strategy = arg.Some(strategy)
	}
	chosen := in
	for _, cu := range cus {
		own := at(in, cu).Settings
		if own.QueueSize != 0 {
			chosen.QueueSize = arg.Some(min(own.QueueSize, chosen.QueueSize.Or(100)))
		}
		if own.DiskThreshold != 0 {
			chosen.DiskThreshold = arg.Some(min(own.DiskThreshold, chosen.DiskThreshold.Or(own.DiskThreshold)))
		}
	}
	for _, cu := range cus {
		levels = append(levels, at(chosen, cu))
		warnings += (levels[len(levels)-1].Conditions & finding.Warnings).Len()
	}
	return levels, warnings
}

func TestLevelsMatchBruteForce(t *testing.T) {
	r := rand.New(rand.NewPCG(9, 9))
	// Pinning a value for the oracle hides this one, which its own test covers.
	unknownConcurrency := finding.Named([]finding.Code{"concurrency_unknown"})
	for tried := 0; tried < 1500; {
		in, ids := tuningtest.RandomInput(t, r), tuningtest.RandomIDs(r)
		if in.Levels.IsUnset() {
			continue
		}
		tried++
		recorded := r.IntN(10)
		in.Record = arg.Some(tuning.Record{"Concurrency per worker": fmt.Sprint(recorded)})
		if in.Shards.IsSet() {
			in.Shards = tuningtest.Listed(t, ids)
		}
		cus := append(arg.All(in.Levels.Value()).Value(), in.CU.Value(), in.InitialCU.Or(in.CU.Value()))
		cus = slices.Compact(slices.Sorted(slices.Values(cus)))

		want, _ := byLevel(t, in, cus, in.Threads)
		if in.Threads.IsUnset() && want[0].HasLayout() {
			var best []int
			for threads := 1; threads <= 9; threads++ {
				levels, warnings := byLevel(t, in, cus, arg.Some(threads))
				total, busiest := levels[len(levels)-1].Now.Layout.Total(), 0
				if total < slices.Max(ids)-slices.Min(ids)+1 {
					busiest, _ = dealByHand(ids, total)
				}
				if key := []int{busiest, warnings, map[bool]int{false: 1}[threads == recorded]}; best == nil || slices.Compare(key, best) < 0 {
					best, want = key, levels
				}
			}
		}

		got := tuningtest.Size(t, in)
		for i, level := range got.Footprints {
			if level.Conditions &^= unknownConcurrency; len(got.Footprints) != len(cus) || level != want[i].Now {
				t.Fatalf("%+v\ngot  %+v\nwant %+v", in, level, want[i].Now)
			}
		}
		if now := want[slices.Index(cus, in.CU.Value())]; got.Settings != now.Settings || got.Now.Layout != now.Now.Layout {
			t.Fatalf("%+v\ngot  %+v\nwant %+v", in, got.Settings, now.Settings)
		}
	}
}
