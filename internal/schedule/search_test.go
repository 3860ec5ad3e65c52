package schedule

import (
	"context"
	"errors"
	"math/rand/v2"
	"slices"
	"strconv"
	"testing"

	"github.com/dwcu/terraform-provider-dwcu/internal/arg"
	"github.com/dwcu/terraform-provider-dwcu/internal/arg/argtest"
	"github.com/dwcu/terraform-provider-dwcu/internal/scaling"
	"github.com/dwcu/terraform-provider-dwcu/internal/timetable"
)

// exhaustive tries every initial CU up to a ceiling, with every choice of levels.
type exhaustive struct {
	demand  Demand
	divisor scaling.CU
	// rungs[initial] are its rungs up to the ceiling, found by counting workers.
	rungs [][]scaling.CU
	// best is the cost, then the levels, then the initial CU: lower is better.
	best []int
}

func bestByExhaustion(in Input, ceiling scaling.CU) []int {
	constants := in.Constants.Or(scaling.Published)
	e := exhaustive{demand: in.Demand.Value(), divisor: constants.WorkerDivisor, rungs: make([][]scaling.CU, max(ceiling, in.InitialCU.Or(0))+1)}
	for initial := range e.rungs {
		ladder, ok := scaling.NewLadder(scaling.CU(initial), constants)
		for workers := 1; ok; workers++ {
			rung, _ := ladder.WithWorkers(workers)
			if ok = rung.CU <= ceiling; ok && !slices.Contains(e.rungs[initial], rung.CU) {
				e.rungs[initial] = append(e.rungs[initial], rung.CU)
			}
		}
	}
	for initial := range scaling.CU(len(e.rungs)) {
		if initial == in.InitialCU.Or(initial) {
			e.extend(in, initial, nil)
		}
	}
	return e.best
}

func (e *exhaustive) extend(in Input, initial scaling.CU, levels []scaling.CU) {
	if len(levels) == len(e.demand) {
		flat := slices.Min(levels) == slices.Max(levels)
		if in.InitialCU.IsSet() || slices.Contains(levels, initial) && (flat || initial >= e.divisor) {
			e.consider(initial, levels)
		}
		return
	}
	for _, level := range e.rungs[initial] {
		if e.useful(in, initial, level).Float() < e.demand[len(levels)].Value.Float() {
			continue
		}
		extended := append(slices.Clone(levels), level)
		if !in.RequireRestartSafe.Or(false) {
			e.extend(in, initial, extended)
			return
		}
		if e.mutual(extended) {
			e.extend(in, initial, extended)
		}
	}
}

// useful is tested in its own package, against shards that are dealt out.
func (e *exhaustive) useful(in Input, initial, level scaling.CU) scaling.CU {
	ladder, _ := scaling.NewLadder(initial, in.Constants.Or(scaling.Published))
	return ladder.UsefulCU(level, in.ShardCount.Value())
}

func (e *exhaustive) mutual(levels []scaling.CU) bool {
	for _, from := range levels {
		for _, to := range levels {
			if !slices.Contains(e.rungs[from], to) {
				return false
			}
		}
	}
	return true
}

func (e *exhaustive) consider(initial scaling.CU, levels []scaling.CU) {
	if candidate := rank(e.demand, initial, levels); e.best == nil || slices.Compare(candidate, e.best) < 0 {
		e.best = candidate
	}
}

func rank(demand Demand, initial scaling.CU, levels []scaling.CU) []int {
	key := []int{0}
	for i, level := range levels {
		key[0] += int(level) * demand.Minutes(i)
		key = append(key, int(level))
	}
	return append(key, int(initial))
}

// randomInput favours equal periods, which make ties.
func randomInput(t *testing.T, r *rand.Rand, steps int, highest float64) Input {
	t.Helper()
	cycle := []timetable.Cycle{timetable.Day, timetable.Week}[r.IntN(2)]
	given, equalPeriods := demands{}, r.IntN(2) == 0
	for i, slot := range r.Perm(int(cycle) / 30)[:steps] {
		at := 30 * slot
		if equalPeriods {
			at = i * int(cycle) / steps
		}
		given[cycle.At(at).String()] = float64(1+r.IntN(int(4*highest))) / 4
	}
	in := Input{Demand: given.read(t), RequireRestartSafe: arg.Some(r.IntN(2) == 0)}
	if r.IntN(3) == 0 {
		in.InitialCU = arg.Some(scaling.CU(1 + r.IntN(int(3*highest))))
	}
	if r.IntN(2) == 0 {
		control := func() scaling.Hundredths { return scaling.Hundredths(r.IntN(201)) }
		in.Constants = arg.Some(scaling.Constants{WorkerDivisor: scaling.CU(2 + r.IntN(9)), ControlSmall: control(), ControlMedium: control(), ControlLarge: control()})
	}
	return in
}

func TestSolveMatchesExhaustiveSearch(t *testing.T) {
	r := rand.New(rand.NewPCG(4, 4))
	for range 1500 {
		highest := float64(2 + r.IntN(34))
		in := randomInput(t, r, 1+r.IntN(5), highest)
		ceiling := scaling.CU(int(2*highest) - 3 + r.IntN(30))
		in.MaxCU = arg.Some(ceiling.Amount())

		want := bestByExhaustion(in, ceiling)
		checkAgainst(t, in, want)
	}
}

func TestSolveWithShardsMatchesExhaustiveSearch(t *testing.T) {
	t.Parallel()
	r := rand.New(rand.NewPCG(33, 2))
	for range 2500 {
		highest := float64(2 + r.IntN(22))
		in := randomInput(t, r, 1+r.IntN(4), highest)
		ceiling := scaling.CU(int(2*highest) + r.IntN(50))
		in.MaxCU, in.ShardCount = arg.Some(ceiling.Amount()), arg.Some(scaling.Shards(1+r.IntN(16)))
		checkAgainst(t, in, bestByExhaustion(in, ceiling))
	}
}

func checkAgainst(t *testing.T, in Input, want []int) {
	t.Helper()
	if refusals := in.Check(); refusals != nil {
		checkRefusal(t, in, want, refusals[0])
		return
	}
	plan := solve(t, in)
	if got := rank(in.Demand.Value(), plan.InitialCU, levelsOf(plan)); !slices.Equal(got, want) {
		t.Fatalf("%+v\ngot  %v\nwant %v", in, got, want)
	}
	for _, found := range plan.Findings {
		for _, offer := range argtest.Offers(found.Message) {
			followed := in
			switch offer {
			case "initial_cu=":
				followed.InitialCU = arg.Maybe[scaling.CU]{}
			case "min_saving_percent=5":
				followed.MinSavingPercent = arg.Some(5.0)
			case "require_restart_safe=true":
				followed.RequireRestartSafe = yes
			}
			if kindsOf(solve(t, followed)).Has(found.Kind) || len(found.Message) > 500 {
				t.Fatalf("%+v: %s", in, found.Message)
			}
		}
	}
}

func checkRefusal(t *testing.T, in Input, best []int, refusal arg.Refusal) {
	t.Helper()
	if best != nil {
		t.Fatalf("%+v: %v fits, but got %s", in, best, refusal.Reason)
	}
	checkWaysPastShards(t, in, refusal)
	if refusal.Argument != scaling.ArgMaxCU {
		return
	}
	lowest := in.MaxCU.Value().Floor()
	for bestByExhaustion(in, lowest) == nil {
		lowest++
	}
	if argtest.Edits(refusal.Changes[0]) != "max_cu="+lowest.String() {
		t.Fatalf("%+v: want %s in %s", in, lowest, refusal.Reason)
	}
}

// checkWaysPastShards follows each change that is offered. No lower count of shards may do.
func checkWaysPastShards(t *testing.T, in Input, refusal arg.Refusal) {
	t.Helper()
	for _, change := range refusal.Changes {
		if change[0].At != scaling.ArgShardCount {
			continue
		}
		count, _ := strconv.Atoi(change[0].Value)
		ceiling := in.MaxCU.Value().Floor()
		for more := in.ShardCount.Value() + 1; int(more) <= count; more++ {
			followed := in
			followed.ShardCount = arg.Some(more)
			fits := bestByExhaustion(followed, ceiling) != nil
			if followed.MaxCU = (arg.Maybe[scaling.Amount]{}); fits && int(more) < count || int(more) == count && followed.Check() != nil {
				t.Fatalf("%+v: %d shards fit %t, but got %s", in, more, fits, refusal.Error())
			}
		}
	}
}

// Small demands leave a ceiling of 100 CU so far off that it changes nothing.
func TestSolveWithoutMaxCUMatchesExhaustiveSearch(t *testing.T) {
	r := rand.New(rand.NewPCG(5, 5))
	for range 150 {
		in := randomInput(t, r, 2+r.IntN(2), 16)
		checkAgainst(t, in, bestByExhaustion(in, 100*scaling.OneCU))
	}
}

func TestLargePlansAreValidAndRepeatable(t *testing.T) {
	r := rand.New(rand.NewPCG(6, 6))
	for range 40 {
		in := randomInput(t, r, 1+r.IntN(48), float64(10+r.IntN(1300)))
		plan := solve(t, in)
		for _, step := range plan.Steps {
			verdict := scaling.VerdictInput{InitialCU: arg.Some(plan.InitialCU), TargetCU: arg.Some(step.Level.CU.Amount()), Constants: in.Constants}.Judge()
			if !verdict.Valid || verdict.Workers != step.Level.Workers || step.Level.CU.Float() < step.Demand.Float() {
				t.Fatalf("%+v: %+v: %s", in, step, verdict.Message)
			}
		}
		if in.RequireRestartSafe == yes && !plan.RestartSafe {
			t.Fatalf("%+v is not restart safe", in)
		}
		in.InitialCU = arg.Some(plan.InitialCU)
		if again := solve(t, in); !slices.Equal(again.Steps, plan.Steps) {
			t.Fatalf("%+v: %v became %v", in, levelsOf(plan), levelsOf(again))
		}
	}
}

// Whole weeks of a few different demands, each met many times.
func TestFullWeeksMatchExhaustiveSearch(t *testing.T) {
	r := rand.New(rand.NewPCG(11, 11))
	for range 60 {
		needs := []float64{float64(1+r.IntN(40)) / 2, float64(1+r.IntN(40)) / 2, float64(1+r.IntN(40)) / 2}
		checked := Input{Demand: evenly(timetable.Week, 336, func(int) float64 { return needs[r.IntN(3)] })}
		checkAgainst(t, checked, bestByExhaustion(checked, 30*scaling.OneCU))
	}
}

func TestSearchesStopWhenCancelled(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	for _, safe := range []bool{false, true} {
		p := Input{Demand: threeSteps.read(t), RequireRestartSafe: arg.Some(safe)}.problem()
		if best, err := p.solve(ctx); !errors.Is(err, context.Canceled) || best.levels != nil {
			t.Errorf("got %v, %v", best, err)
		}
	}
}

// A hill climb found these demands.
func TestOnlyOddConstantsRunOutOfWork(t *testing.T) {
	t.Parallel()
	needs := []float64{
		0.5, 4.5, 6, 11, 17.5, 18, 21.5, 27, 38, 38, 47.5, 74.5, 78, 79, 82, 89, 92, 104.5, 119, 133, 140, 140.5, 155.5, 197, 211, 214.5,
		279.5, 337, 355.5, 361.5, 377.5, 388, 447, 488, 488.5, 512.5, 541, 544.5, 556.5, 596.5, 677.5, 712, 798.5, 811, 840, 887.5, 916.5, 1003.5,
	}
	in := Input{Demand: evenly(timetable.Day, 48, func(step int) float64 { return needs[step] }), RequireRestartSafe: yes}
	solve(t, in)

	in.Constants = arg.Some(scaling.Constants{WorkerDivisor: scaling.OneCU, ControlSmall: 200, ControlMedium: 25, ControlLarge: 200})
	var refusal *arg.Refusal
	if _, err := in.Solve(t.Context()); !errors.As(err, &refusal) || argtest.Outline(arg.Collect(refusal)) != "require_restart_safe: require_restart_safe=" {
		t.Errorf("got %v", err)
	}
}

// Without dominance, this search takes minutes: a great many levels suit each other.
func TestManyEquivalentLevelsAreSearchedWithinTheLimit(t *testing.T) {
	needs := []float64{
		0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 1.5, 1.5, 2, 2.5, 3, 4.5, 5.5, 7.5, 7.5, 10, 36.5, 37, 37.5, 44.5, 62.5, 68.5, 78.5, 90, 99.5, 127.5, 166, 172.5,
		214.5, 224, 283.5, 331, 335, 368.5, 404, 407.5, 412.5, 422.5, 496.5, 644.5, 647.5, 716.5, 738.5, 771.5, 901, 911, 919.5, 928,
	}
	plan := solve(t, Input{
		Demand: evenly(timetable.Day, 48, func(step int) float64 { return needs[step] }), RequireRestartSafe: yes,
		Constants: arg.Some(scaling.Constants{WorkerDivisor: scaling.OneCU, ControlLarge: 50}),
	})
	if !plan.RestartSafe || plan.CUHours.Numerator >= plan.FlatCUHours.Numerator {
		t.Errorf("got %v", plan.Triggers)
	}
}
