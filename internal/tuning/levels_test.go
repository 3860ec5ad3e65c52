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

// byLevel sizes a plan with a thread count by the contract's words, from inputs of one level each.
func byLevel(t *testing.T, in tuning.Input, cus []scaling.CU, threads arg.Maybe[int]) (levels []tuning.Sizing, warnings int) {
	t.Helper()
	in.InitialCU, in.Levels, in.Threads = arg.Some(in.InitialCU.Or(in.CU.Value())), arg.Maybe[[]arg.Maybe[scaling.CU]]{}, threads
	at := func(in tuning.Input, cu scaling.CU) tuning.Sizing {
		in.CU = arg.Some(cu)
		return tuningtest.Size(t, in)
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
				if key := []int{busiest, warnings}; best == nil || slices.Compare(key, best) < 0 {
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
