package tuning

import (
	"math/big"
	"reflect"
	"strings"
	"testing"

	"github.com/dwcu/terraform-provider-dwcu/internal/arg"
	"github.com/dwcu/terraform-provider-dwcu/internal/scaling"
)

func TestRefusals(t *testing.T) {
	for settings, want := range map[string]string{
		"cu=8 initial_cu=6": "cu: 8 CU does not fit a task started with 6 CU (2.75 CU per worker) and may restart it. Use 6 or 9.",
		"cu=8 initial_cu=6 shard_count=? dynamic_scaling=?":        "cu: 8 CU does not fit",
		"cu=9 initial_cu=6 dynamic_scaling=false worker_divisor=?": "initial_cu: initial_cu is 6 and cu is 9, but with dynamic_scaling = false",
		"cu=? auto_runtime_config=true workers=2 shard_count=4":    "workers: workers is 2, but with auto_runtime_config = true",
		"cu=6 auto_runtime_config=true concurrency_per_worker=3":   "concurrency_per_worker: concurrency_per_worker is 3, but",
		"cu=6 workers=2":                 "workers: workers is 2, so the layout is set by hand",
		"cu=6 auto_runtime_config=false": "auto_runtime_config: auto_runtime_config is false, so the layout is set by hand",
		delta + "out_of_memory=true":     "out_of_memory: out_of_memory is true, but the remedy depends",
	} {
		in := with(t, Input{}, settings)
		_, recommended := in.Recommend()
		refusals := in.Check()
		if len(refusals) != 1 || !strings.HasPrefix(refusals[0].Argument.String()+": "+refusals[0].Reason, want) || !reflect.DeepEqual(recommended, refusals) {
			t.Errorf("%s: got %v, want %s", settings, refusals, want)
		}
	}
}

func TestACUWithoutRungsIsRefusedByTheNameGiven(t *testing.T) {
	in := Input{Constants: arg.Some(scaling.Constants{WorkerDivisor: 6, ControlSmall: 200})}
	for settings, want := range map[string]arg.Name{"cu=2": "cu", "cu=? initial_cu=2": "initial_cu"} {
		if refusals := with(t, in, settings).Check(); len(refusals) != 1 || refusals[0].Argument != want {
			t.Errorf("%s: got %v", settings, refusals)
		}
	}
}

func TestParseCUNamesValuesThatWork(t *testing.T) {
	const refused = "cu is 8.3, but must be a multiple of 0.5 from 0.5 to 2000. "
	for settings, want := range map[string]string{
		"initial_cu=6": refused + "8.3 CU does not fit a task started with 6 CU (2.75 CU per worker) and may restart it. Use 6 or 9.",
		"initial_cu=?": refused + "The nearest are 8 and 8.5.",
		"":             refused + "The nearest are 8 and 8.5.",
	} {
		in := with(t, Input{}, settings)
		if _, refusal := in.ParseCU(ArgCU, big.NewFloat(8.3)); refusal == nil || refusal.Reason != want {
			t.Errorf("%s: got %v", settings, refusal)
		}
		if cu, refusal := in.ParseCU(ArgCU, big.NewFloat(9)); cu != 9*scaling.OneCU || refusal != nil {
			t.Errorf("%s: got %s, %v", settings, cu, refusal)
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
		"cu=6 auto_runtime_config=true workers=?",
		"cu=6 auto_runtime_config=? concurrency_per_worker=2",
		"cu=6 destination=? out_of_memory=true",
		delta + "out_of_memory=true partitions_per_flush=?",
		delta + "out_of_memory=false",
		standard + "out_of_memory=true",
	} {
		if refusals := with(t, Input{}, settings).Check(); refusals != nil {
			t.Errorf("%s: got %v", settings, refusals)
		}
	}
}

func TestRanges(t *testing.T) {
	for _, test := range [][2]arg.Range[int]{
		{FlushIntervalRange, arg.Whole(5, 1000)},
		{FailoverWindowRange, arg.Whole(1, 60)},
		{FailoverThresholdRange, arg.Whole(1, 100)},
		{QueueSizeRange, arg.Whole(5, 100)},
		{BytesRange, arg.Whole(1, 1099511627776)},
		{FieldLimitRange, arg.Whole(8388608, 1099511627776)},
		{BudgetPercentRange, arg.Whole(1, 100)},
		{ShardIDRange, arg.Whole(0, 1000000)},
	} {
		if test[0] != test[1] {
			t.Errorf("got %s, want %s", test[0], test[1])
		}
	}
}
