package review

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/dwcu/terraform-provider-dwcu/internal/scaling"
	"github.com/dwcu/terraform-provider-dwcu/internal/timetable"
)

// Started with 12 CU, the valid CU are 4, 6.5, 9.5 and 12, and their budgets are 5760, 11,520, 17,280 and 23,040 MB.
// Each Delta partition takes 64 MB. The quiet traffic alone needs 2.5 CU.
func TestNoCutIntoAMemoryFault(t *testing.T) {
	const delta = "initial_cu=12 destination=maxcompute_delta partitions_per_flush="
	quiet, always12 := export(0, 2*week, 5, flat(2000)), levels{"00:00": 12}
	byDay := func(rate float64) string {
		return export(0, 2*week, 5, func(m int) float64 { return but(flat(2000), 8*hour, 20*hour, rate)(m % day) })
	}
	const stays = "keep [00:00:12]"
	expect(t, map[string]row{
		"fits":           {request{always12, quiet, "", delta + "90"}, "shrink [00:00:4]", "!memory"},
		"one more":       {request{always12, quiet, "", delta + "91"}, "shrink [00:00:6.5]", ""},
		"the floor":      {request{always12, quiet, "", delta + "200"}, "shrink [00:00:9.5]", "below 9.5 CU|memory_over_budget"},
		"at the current": {request{always12, quiet, "", delta + "300"}, stays, "below 12 CU"},
		"never fits":     {request{always12, quiet, "", delta + "400"}, stays, "not lowered|memory_over_budget"},
		"ignored":        {request{always12, quiet, "", delta + "200 ignore_findings=memory_over_budget"}, "shrink [00:00:4]", ""},
		"spills":         {request{always12, quiet, "", delta + "20 dynamic_disk_write_threshold=10"}, stays, "disk_spill"},
		"a low cu_level": {request{always12, quiet, "", delta + "200 cu_levels=6.5"}, stays, "not lowered"},
		"crashed":        {request{always12, quiet, "", delta + "2 out_of_memory=true"}, stays, "not lowered|out_of_memory"},
		"max_cu cuts":    {request{always12, quiet, "", delta + "2 out_of_memory=true max_cu=10"}, "invalid [00:00:9.5]", "unless it is above max_cu"},
		"not MaxCompute": {request{always17, quiet, "", "out_of_memory=true"}, "keep [00:00:17]", ""},
		"no saving lost": {request{always6, export(0, 2*week, 5, steady), "", "out_of_memory=true"}, "keep [00:00:6]", "!memory"},
		"still grows":    {request{always6, byDay(9000), "", "out_of_memory=true"}, "grow [08:00:11.5 20:00:6]", ""},
		"by night":       {request{always12, byDay(9000), "", delta + "91"}, "shrink [08:00:12 20:00:6.5]", ""},

		"it runs without a plan":  {request{nil, quiet, "", delta + "200"}, "new [00:00:9.5]", ""},
		"it crashed without one":  {request{nil, quiet, "", delta + "2 out_of_memory=true"}, "new [00:00:12]", ""},
		"it has not started":      {request{nil, quiet, "", delta + "200 initial_cu=null"}, "new [00:00:2.5]", ""},
		"its levels fit no start": {request{nil, quiet, "", "cu_levels=6"}, "failed", "own keys|cu_levels|!The samples gave no plan"},

		// 9.5 CU all day would be cheaper, but that floor is above the current night. So every hour keeps its CU.
		"a low night": {request{levels{"08:00": 15, "20:00": 6.5}, quiet, "", delta + "200"}, "keep [08:00:15 20:00:6.5]", "not lowered"},
		// The shards cannot meet the day's need. The caches would fit at 15.5 CU, but no minute's CU falls.
		"few shards": {
			request{levels{"00:00": 18}, byDay(20_000), "", delta + "400 initial_cu=18 shard_count=8 auto_runtime_config=true"},
			"grow [08:00:24 20:00:18]", "",
		},
		// Started with 16 CU, 284 partitions need 10 CU. That is above the current 7, but a restart-safe plan from 7 up begins at 13.
		"higher than its floor": {
			request{levels{"00:00": 7}, export(0, 2*week, 5, func(m int) float64 { return []float64{2000, 5600, 16_000}[m%day/(8*hour)] }), "",
				delta + "284 initial_cu=16 require_restart_safe=true"},
			"grow [00:00:13 16:00:37.5]", "",
		},
		// 8 threads with a queue of 91 take 7280 MB. Started with 3.5 CU, a worker has 6144 MB. Two workers need only 4 threads each.
		"flushes": {
			request{levels{"00:00": 12.5}, quiet, "", "initial_cu=3.5 destination=maxcompute_standard partitions_per_flush=90 shard_count=8"},
			"shrink [00:00:6.5]", "below 6.5 CU|early_flush",
		},
	})
}

func TestTheFloorIsThatOfMakingEveryPlan(t *testing.T) {
	t.Parallel()
	r, floors := rand.New(rand.NewPCG(39, 39)), 0
	pick := func(choices ...string) string { return choices[r.IntN(len(choices))] }
	for range 3000 {
		initial := scaling.CU(6 + r.IntN(40))
		ladder, _ := scaling.NewLadder(initial, scaling.Published)
		current, _ := ladder.WithWorkers(2 + r.IntN(14))
		policy := fmt.Sprint("initial_cu=", initial, pick(" ", fmt.Sprint(" shard_count=", 8+r.IntN(60))), pick(" ", " ", " auto_runtime_config=true", " require_restart_safe=true"),
			pick(fmt.Sprint(" destination=maxcompute_standard partitions_per_flush=", 50+r.IntN(49)),
				fmt.Sprint(" destination=maxcompute_delta partitions_per_flush=", 10+r.IntN(1+r.IntN(400)))))
		in, _ := request{current: levels{"00:00": current.CU.Float()}, policy: policy}.input(t)
		j, f := in.job(), fit{}
		f.demand = timetable.Evenly(timetable.Day, []scaling.CU{scaling.CU(1 + r.IntN(8)), scaling.CU(1 + r.IntN(16)), scaling.CU(1 + r.IntN(40))})
		f.needs = f.demand
		f.proposal, _ = j.planAbove(t.Context(), f, 0)
		if j.shardsAreTheLimit(peakOf(f.needs)) || j.memoryFaults(f.Triggers.Values()...) == 0 {
			continue
		}
		var want Triggers
		for floor := range ladder.Rungs(scaling.HalfCU, current.CU) {
			if p, _ := j.planAbove(t.Context(), f, floor.CU); want == nil && j.memoryFaults(p.Triggers.Values()...) == 0 {
				want, floors = p.Triggers, floors+1
			}
		}
		got, _, _ := j.planAtTheFloor(t.Context(), f)
		// A restart-safe plan may miss its lowest floor, but what it gets must fit.
		isSafe := j.restartSafe && (got.Triggers == nil || j.memoryFaults(got.Triggers.Values()...) == 0)
		if !slices.Equal(got.Triggers, want) && !isSafe {
			t.Fatalf("%s at %s CU, for %v: got %v, want %v", policy, current.CU, f.demand, got.Triggers, want)
		}
	}
	if floors < 200 {
		t.Errorf("only %d floors", floors)
	}
}

// BenchmarkMemoryFloor has 3800 rungs, at none of which the caches fit. It reports the time against the same review without caches.
func BenchmarkMemoryFloor(b *testing.B) {
	var ids []string
	for i := range 4096 {
		ids = append(ids, fmt.Sprint(i*i%999_983))
	}
	text := export(0, 4*week, 5, burst(but(flat(100), 8*hour, 9*hour, 900_000), 9, 3))
	for name, source := range map[string]string{"no shards": "", "counted": "shard_count=50000", "listed": "shard_ids=" + strings.Join(ids, ",")} {
		b.Run(name, func(b *testing.B) {
			took := func(caches string) time.Duration {
				start := time.Now()
				request{levels{"00:00": 1900}, text, "cycle=week", "initial_cu=0.5 " + source + caches}.run(b)
				return time.Since(start)
			}
			for b.Loop() {
				b.ReportMetric(float64(took(" destination=maxcompute_delta partitions_per_flush=900000"))/float64(took("")), "x-no-caches")
			}
		})
	}
}
