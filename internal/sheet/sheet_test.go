package sheet

import (
	"slices"
	"strings"
	"testing"

	"github.com/dwcu/terraform-provider-dwcu/internal/advice"
	"github.com/dwcu/terraform-provider-dwcu/internal/arg"
	"github.com/dwcu/terraform-provider-dwcu/internal/scaling"
	"github.com/dwcu/terraform-provider-dwcu/internal/timetable"
	"github.com/dwcu/terraform-provider-dwcu/internal/tuning"
)

// Unless a row says otherwise, the task has 6 CU: 2 workers of 8 threads for its 16 shards.
func TestOfSettings(t *testing.T) {
	record := func(entries ...string) arg.Maybe[tuning.Record] {
		r := tuning.Record{"Auto-set runtime configuration": "FALSE", "Number of workers": "2", "Concurrency per worker": "8"}
		for entry := range slices.Chunk(entries, 2) {
			r[entry[0]] = entry[1]
		}
		return arg.Some(r)
	}
	shards := func(count int) arg.Maybe[tuning.Shards] { return arg.Some(tuning.CountedShards(count)) }
	delta, onRecord := arg.Some(tuning.Delta), record()
	const one, assumed, spare = "one thread only", "assumed single partition", "outnumber"
	for name, test := range map[string]struct {
		in        tuning.Input
		isSettled bool
		facts     string
	}{
		"no record":       {tuning.Input{Shards: shards(16)}, false, "Auto-set runtime configuration: false\n  Number of workers: 2\n  Concurrency per worker: 8|!Failover|!Caution|!initial"},
		"only defaults":   {tuning.Input{}, false, "all have the console's defaults|!Caution"},
		"on record":       {tuning.Input{Shards: shards(16), Record: record("Global flush interval (seconds)", "60")}, true, "stay|!Number"},
		"more shards":     {tuning.Input{Shards: shards(18), Record: onRecord}, false, "change:\n  Concurrency per worker: 8 -> 9|!Number"},
		"fewer shards":    {tuning.Input{Shards: shards(15), Record: onRecord}, true, "16 threads outnumber the 15 shards"},
		"back to auto":    {tuning.Input{Record: onRecord}, false, "FALSE -> true|Number of workers: 2 -> the console's default"},
		"scaled":          {tuning.Input{Shards: shards(16), CU: arg.Some(scaling.CU(23))}, false, "Number of workers: 2|at 11.5 CU, the task has 4 workers and a total concurrency of 32|" + spare},
		"scaled, settled": {tuning.Input{Shards: shards(32), CU: arg.Some(scaling.CU(23)), Record: onRecord}, true, "!workers"},
		"workers by hand": {tuning.Input{Shards: shards(16), CU: arg.Some(scaling.CU(23)), Workers: arg.Some(4)}, false, "Number of workers: 4|!initial"},
		"a higher level":  {tuning.Input{Shards: shards(16), Threads: arg.Some(8), Levels: arg.Some([]arg.Maybe[scaling.CU]{arg.Some(scaling.CU(34))})}, false, "At 17 CU, 48 threads"},
		"a warning":       {tuning.Input{Shards: shards(16), Threads: arg.Some(5), Record: record("Concurrency per worker", "5")}, false, "stay|Warning (uneven_shards)"},
		"one thread":      {tuning.Input{Destination: delta, PartitionsPerFlush: arg.Some(72)}, false, one + "|!" + assumed},
		"shared caches":   {tuning.Input{Destination: delta, PartitionsPerFlush: arg.Some(72), OutOfMemory: arg.Some(true)}, false, "Table partition field value|!Caution"},
		"no partitions": {
			tuning.Input{Shards: shards(16), Destination: delta, Record: record("Data partitioning strategy", "primary_key", "Oversized field handling rule", "do not process")},
			true, assumed + "|!" + one + "|!Note",
		},
		"a standard table": {
			tuning.Input{Shards: shards(16), Destination: arg.Some(tuning.Standard), PartitionsPerFlush: arg.Some(24), OutOfMemory: arg.Some(true), Record: onRecord},
			false, "Partition cache queue size: 5 -> 25|Note (caches_to_shrink)",
		},
	} {
		in := test.in
		in.InitialCU = arg.Some(6 * scaling.OneCU)
		in.CU = arg.Some(in.CU.Or(in.InitialCU.Value()))
		report, _ := advice.Review(t.Context(), in, 0)
		text := OfSettings(report, in.Record).String()
		for fact := range strings.SplitSeq(test.facts, "|") {
			if phrase, isUnwanted := strings.CutPrefix(fact, "!"); strings.Contains(text, phrase) == isUnwanted || IsSettled(report, in.Record) != test.isSettled {
				t.Errorf("%s: want %q and settled %t of:\n%s", name, fact, test.isSettled, text)
			}
		}
	}
}

func TestWrapKeepsASettingOnOneLine(t *testing.T) {
	words := strings.Repeat("word ", 16)
	for paragraph, want := range map[string]string{
		words + "0123456789":                               words + "0123456789",
		words + "01234567890":                              words[:79] + "\n01234567890",
		words + `set skip_dates = "a, b". Then max_cu = 9`: words + "set\n" + `skip_dates = "a, b". Then max_cu = 9`,
	} {
		if got := wrap(paragraph); got != want {
			t.Errorf("got\n%s", got)
		}
	}
}

func TestTheSameCUAllDayMustBeSetAfterEachStart(t *testing.T) {
	allDay := timetable.Evenly(timetable.Week, []scaling.CU{17 * scaling.OneCU})
	for initial, want := range map[scaling.CU]bool{6 * scaling.OneCU: true, 17 * scaling.OneCU: false} {
		if text := OfPlan(initial, allDay).String(); strings.Contains(text, "after each start") != want || !strings.HasSuffix(text, "\n  00:00  17 CU") {
			t.Errorf("started with %s CU, got:\n%s", initial, text)
		}
	}
}
