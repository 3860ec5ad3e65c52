package scaling

import (
	"fmt"
	"math/big"
	"math/rand/v2"
	"testing"

	"github.com/dwcu/terraform-provider-dwcu/internal/arg"
	"github.com/dwcu/terraform-provider-dwcu/internal/arg/argtest"
	"github.com/dwcu/terraform-provider-dwcu/internal/finding"
)

func TestUsefulCUOfEightShards(t *testing.T) {
	// 2.75 CU a worker, and 0.5 for control. Three workers read 3, 3 and 2 shards, as 8/3 workers would: 7.83 CU.
	for level, want := range map[float64]float64{
		3.5: 3.5, 6: 6, 9: 8, 11.5: 11.5, 14.5: 11.5, 17: 11.5, 20: 11.5, 22.5: 22.5, 25.5: 22.5,
		// These are no rungs.
		3: 3, 11: 8, 22: 11.5,
	} {
		if got := ladderAt(t, 6).UsefulCU(cu(level), 8); got != cu(want) {
			t.Errorf("%v CU: got %s, want %v", level, got, want)
		}
		if got := ladderAt(t, 6).UsefulCU(cu(level), 0); got != cu(level) {
			t.Errorf("%v CU without shards: got %s", level, got)
		}
	}
}

// usefulByDealing deals the shards out one by one, and follows the formula in exact fractions.
func usefulByDealing(l Ladder, workers int, shards Shards) CU {
	dealt := make([]int64, workers)
	for shard := range int(shards) {
		dealt[shard%workers]++
	}
	useful := big.NewRat(int64(shards), dealt[0])
	useful.Sub(useful, big.NewRat(int64(l.workers), 1)).Mul(useful, big.NewRat(int64(l.forWorkers), 50*int64(l.workers)))
	// Div rounds down, so the negative is divided.
	return l.initial - CU(new(big.Int).Div(new(big.Int).Neg(useful.Num()), useful.Denom()).Int64())
}

func TestMeetingMatchesCountingWorkers(t *testing.T) {
	r := rand.New(rand.NewPCG(33, 1))
	for i := range 1500 {
		constants := Published
		if i%2 == 0 {
			constants = randomConstants(r)
		}
		ladder, ok := NewLadder(CU(1+r.IntN(60)), constants)
		if !ok {
			continue
		}
		shards, need := Shards(1+r.IntN(24)), CU(1+r.IntN(120))
		var want Rung
		for rung := range ladder.Rungs(HalfCU, MaxCU) {
			useful := usefulByDealing(ladder, rung.Workers, shards)
			if got := ladder.UsefulCU(rung.CU, shards); got != useful {
				t.Fatalf("%s, %d shards, %v: got %s, want %s", ladder, shards, rung, got, useful)
			}
			if useful >= need {
				want = rung
			}
			if useful >= need || rung.Workers > int(shards) {
				break
			}
		}
		if got, exists := ladder.Meeting(need, shards); exists != (want != Rung{}) || exists && got != want {
			t.Fatalf("%s, %d shards, need %s: got %v, want %v", ladder, shards, need, got, want)
		}
	}
}

func TestFastest(t *testing.T) {
	for limit, want := range map[float64]float64{3: 0, 3.5: 3.5, 11: 9, 22: 11.5, 22.5: 22.5, 2000: 22.5} {
		if got, exists := ladderAt(t, 6).Fastest(cu(limit), 8); got.CU != cu(want) || exists != (want > 0) {
			t.Errorf("up to %v CU: got %v, want %v", limit, got, want)
		}
	}
}

// withShards is for a task that was started with 6 CU.
func withShards(desired float64, shards Shards) TargetInput {
	return TargetInput{InitialCU: someCU(6), DesiredCU: amount(desired), ShardCount: arg.Some(shards)}
}

func TestTargetWithShards(t *testing.T) {
	for _, test := range []struct {
		in   TargetInput
		cu   float64
		note []string
	}{
		{withShards(8, 8), 9, nil},
		{withShards(11.5, 8), 11.5, nil},
		{withShards(22.5, 8), 22.5, nil},
		// With 9 shards, three workers read 3 each.
		{withShards(8.1, 8), 11.5, []string{"9 shards", "9 CU would do", "11.5 CU", "may still write"}},
		// With 11 shards, six workers read as 5.5 would: 15.625 CU.
		{withShards(16, 8), 22.5, []string{"11 shards", "17 CU would do", "22.5 CU"}},
		{withShards(9, 4096), 9, nil},
		{withShards(1990, 4096), 0, nil},
		{withShards(1705, 4096), 1879, []string{"No count", "1705.5"}},
	} {
		if refusals := test.in.Check(); (refusals != nil) != (test.cu == 0) {
			t.Errorf("%+v: got %v", test.in, refusals)
		} else if refusals == nil {
			target := test.in.Resolve()
			if target.Rung.CU != cu(test.cu) || (target.Findings == nil) != (test.note == nil) {
				t.Fatalf("%+v: got %+v", test.in, target)
			}
			for _, found := range target.Findings {
				if found.Kind != finding.UnevenWorkers || argtest.Lacks(found.Message, test.note...) != nil || len(found.Message) > 500 {
					t.Errorf("got %v, want %v", found, test.note)
				}
			}
		}
	}
}

func TestUsefulCUsStandBesideTheValidOnes(t *testing.T) {
	for shards, want := range map[arg.Maybe[Shards]]string{
		arg.Some[Shards](8): "[3.5 6 8 11.5 11.5 11.5 11.5 22.5 22.5]",
		{}:                  "[3.5 6 9 11.5 14.5 17 20 22.5 25.5]",
	} {
		target := TargetInput{InitialCU: someCU(6), Workers: arg.Some(5), ShardCount: shards, MaxCU: amount(26)}.Resolve()
		if fmt.Sprint(target.Useful) != want || target.Rung.CU != cu(14.5) || target.Findings != nil {
			t.Errorf("with %v shards, got %+v", shards, target)
		}
	}
}

func TestRefusalsWithShards(t *testing.T) {
	within := func(in TargetInput, quota float64) TargetInput {
		in.MaxCU = amount(quota)
		return in
	}
	down := withShards(16, 8)
	down.Rounding = arg.Some(Down)
	for _, test := range []struct {
		in   TargetInput
		want string
	}{
		{withShards(23, 8), "desired_cu: shard_count=9 | shard_count="},
		{withShards(10.5, 2), "desired_cu: shard_count=4 | shard_count="},
		{within(withShards(11, 2), 9), "desired_cu: shard_count=4 | shard_count="},
		{within(withShards(16, 8), 22), "max_cu: max_cu=22.5 | shard_count=11 | shard_count="},
		{within(withShards(17, 8), 17), "max_cu: max_cu=22.5 | shard_count=12 | shard_count="},
		// The quota is too low for the need, whatever the shards.
		{within(withShards(17.5, 8), 17), "max_cu: max_cu=22.5 | desired_cu=17"},
		{down, "shard_count: shard_count= | rounding="},
		{TargetInput{InitialCU: someCU(6), Workers: arg.Some(3), ShardCount: arg.Some[Shards](8)}, ""},
		{TargetInput{InitialCU: someCU(6), DesiredCU: amount(16), ShardCount: arg.Unknown[Shards](), MaxCU: amount(4)}, ""},
		{TargetInput{InitialCU: someCU(6), DesiredCU: arg.Unknown[Amount](), ShardCount: arg.Some[Shards](8)}, ""},
	} {
		if got := argtest.Outline(test.in.Check()); got != test.want {
			t.Errorf("got %s, want %s", got, test.want)
		}
	}
}

func TestTheNextCountOfShardsIsOneThatMayBeGiven(t *testing.T) {
	for shards, want := range map[Shards]Shards{4095: 4096, 4096: 0, 4097: 4098, 999_999: 1_000_000, 1_000_000: 0} {
		if got := shards.LeastAbove(func(Shards) bool { return true }); got != want {
			t.Errorf("above %d, got %d", shards, got)
		}
	}
}
