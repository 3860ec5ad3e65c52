package tuning_test

import (
	"testing"

	"github.com/dwcu/terraform-provider-dwcu/internal/arg"
	"github.com/dwcu/terraform-provider-dwcu/internal/arg/argtest"
	"github.com/dwcu/terraform-provider-dwcu/internal/scaling"
	"github.com/dwcu/terraform-provider-dwcu/internal/tuning"
	"github.com/dwcu/terraform-provider-dwcu/internal/tuning/tuningtest"
)

func TestACUWithoutRungsIsRefusedByTheNameGiven(t *testing.T) {
	in := tuning.Input{Constants: arg.Some(scaling.Constants{WorkerDivisor: 6, ControlSmall: 200})}
	for settings, want := range map[string]arg.Name{"cu=2": "cu", "cu=? initial_cu=2": "initial_cu"} {
		if refusals := tuningtest.With(t, in, settings).Check(); len(refusals) != 1 || refusals[0].Argument != want {
			t.Errorf("%s: got %v", settings, refusals)
		}
	}
}

func TestAccepted(t *testing.T) {
	for _, settings := range []string{
		"cu=6 initial_cu=6 dynamic_scaling=false",
		"cu=? initial_cu=6 dynamic_scaling=false",
		"cu=8 initial_cu=? dynamic_scaling=false",
		"cu=8 initial_cu=6 worker_divisor=?",
		"cu=9 initial_cu=6 dynamic_scaling=?",
		"cu=6 workers=2 shard_count=?",
		"cu=6 workers=2 concurrency_per_worker=?",
		"cu=6 workers=?",
		"cu=6 cu_levels=? dynamic_scaling=false",
		"cu=? cu_levels=8",
		"cu=6 auto_runtime_config=true workers=?",
		"cu=6 auto_runtime_config=? concurrency_per_worker=2",
		"cu=6 destination=? out_of_memory=true",
		delta + "out_of_memory=true partitions_per_flush=?",
		delta + "out_of_memory=false",
		standard + "out_of_memory=true",
	} {
		if refusals := tuningtest.Parse(t, settings).Check(); refusals != nil {
			t.Errorf("%s: got %v", settings, refusals)
		}
	}
}

func TestRanges(t *testing.T) {
	for _, test := range [][2]arg.Range[int]{
		{tuning.FlushIntervalRange, arg.Whole(5, 1000)},
		{tuning.FailoverWindowRange, arg.Whole(1, 60)},
		{tuning.FailoverThresholdRange, arg.Whole(1, 100)},
		{tuning.QueueSizeRange, arg.Whole(5, 100)},
		{tuning.BytesRange, arg.Whole(1, 1099511627776)},
		{tuning.FieldLimitRange, arg.Whole(8388608, 1099511627776)},
		{tuning.ShardIDRange, arg.Whole(0, 1000000)},
	} {
		if test[0] != test[1] {
			t.Errorf("got %s, want %s", test[0], test[1])
		}
	}
}

func TestRefusals(t *testing.T) {
	for settings, want := range map[string]string{
		"cu=8 initial_cu=6": "cu: cu=6 | cu=9",
		"cu=8 initial_cu=6 shard_count=? dynamic_scaling=?":        "cu: cu=6 | cu=9",
		"cu=9 initial_cu=6 dynamic_scaling=false worker_divisor=?": "cu: initial_cu=9 | cu=6 | dynamic_scaling=",
		"cu=? auto_runtime_config=true workers=2 shard_count=4":    "workers: workers= | auto_runtime_config=",
		"cu=6 auto_runtime_config=true concurrency_per_worker=3":   "concurrency_per_worker: concurrency_per_worker= | auto_runtime_config=",
		"cu=6 workers=2":                             "workers:",
		"cu=6 auto_runtime_config=false":             "auto_runtime_config:",
		delta + "out_of_memory=true":                 "out_of_memory:",
		"cu=6 cu_levels=?,9,12":                      "cu_levels[2]: cu_levels[2]=11.5 | cu_levels[2]=14.5",
		"cu=? initial_cu=6 cu_levels=3":              "cu_levels[0]: cu_levels[0]=3.5",
		"cu=6 cu_levels=9 dynamic_scaling=false":     "cu_levels: dynamic_scaling= | cu_levels=",
		"cu=6 cu_levels=?,9 workers=2 shard_count=4": "cu_levels: workers= | cu_levels=",
	} {
		if got := argtest.Outline(tuningtest.Parse(t, settings).Check()); got != want {
			t.Errorf("%s: got %s, want %s", settings, got, want)
		}
	}
}
