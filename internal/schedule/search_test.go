package schedule

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/dwcu/terraform-provider-dwcu/internal/arg"
	"github.com/dwcu/terraform-provider-dwcu/internal/scaling"
)

// exhaustive tries every initial CU up to a ceiling, with every choice of levels.
type exhaustive struct {
	day     Day
	divisor scaling.CU
	// rungs[initial] are its rungs up to the ceiling, found by counting workers.
	rungs [][]scaling.CU
	// best is the cost, then the levels, then the initial CU: lower is better.
	best []int
}

func bestByExhaustion(in Input, ceiling scaling.CU) []int {
	constants := in.Constants.Or(scaling.Published)
	e := exhaustive{day: in.Day.Or(nil), divisor: constants.WorkerDivisor, rungs: make([][]scaling.CU, max(ceiling, in.InitialCU.Or(0))+1)}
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
	if len(levels) == len(e.day) {
		flat := slices.Min(levels) == slices.Max(levels)
		if in.InitialCU.IsSet() || slices.Contains(levels, initial) && (flat || initial >= e.divisor) {
			e.consider(initial, levels)
		}
		return
	}
	for _, level := range e.rungs[initial] {
		if level.Float() < e.day[len(levels)].Demand.Float() {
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
	if candidate := rank(e.day, initial, levels); e.best == nil || slices.Compare(candidate, e.best) < 0 {
		e.best = candidate
	}
}

func rank(day Day, initial scaling.CU, levels []scaling.CU) []int {
	key := []int{0}
	for i, level := range levels {
		key[0] += int(level) * day[i].Minutes
		key = append(key, int(level))
	}
	return append(key, int(initial))
}

// randomInput favours equal periods, which make ties.
func randomInput(t *testing.T, r *rand.Rand, steps int, highest float64) Input {
	t.Helper()
	given, equalPeriods := demands{}, r.IntN(2) == 0
	for i, slot := range r.Perm(48)[:steps] {
		at := 30 * slot
		if equalPeriods {
			at = i * 1440 / steps
		}
		given[TimeOfDay(at).String()] = float64(1+r.IntN(int(4*highest))) / 4
	}
	in := Input{Day: given.day(t), RequireRestartSafe: arg.Some(r.IntN(2) == 0)}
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
		in := randomInput(t, r, 1+r.IntN(4), highest)
		ceiling := scaling.CU(int(2*highest) - 3 + r.IntN(30))
		in.MaxCU = arg.Some(ceiling.Amount())

		want := bestByExhaustion(in, ceiling)
		plan, refusals := in.Solve()
		if refusals != nil {
			checkRefusal(t, in, want, refusals[0])
		} else if got := rank(in.Day.Or(nil), plan.InitialCU, levelsOf(plan)); !slices.Equal(got, want) {
			t.Fatalf("%+v\ngot  %v\nwant %v", in, got, want)
		}
	}
}

func checkRefusal(t *testing.T, in Input, best []int, refusal arg.Refusal) {
	t.Helper()
	if best != nil {
		t.Fatalf("%+v: %v fits, but got %s", in, best, refusal.Reason)
	}
	if refusal.Argument != scaling.ArgMaxCU {
		return
	}
	lowest := in.ceiling()
	for bestByExhaustion(in, lowest) == nil {
		lowest++
	}
	if !strings.HasSuffix(refusal.Reason, fmt.Sprintf("that fits is %s.", lowest)) {
		t.Fatalf("%+v: want %s in %s", in, lowest, refusal.Reason)
	}
}

// Small demands leave a ceiling of 100 CU so far off that it changes nothing.
func TestSolveWithoutMaxCUMatchesExhaustiveSearch(t *testing.T) {
	r := rand.New(rand.NewPCG(5, 5))
	for range 150 {
		in := randomInput(t, r, 2+r.IntN(2), 16)
		want := bestByExhaustion(in, 100*scaling.OneCU)
		plan, refusals := in.Solve()
		if got := rank(in.Day.Or(nil), plan.InitialCU, levelsOf(plan)); (refusals == nil) != (want != nil) || want != nil && !slices.Equal(got, want) {
			t.Fatalf("%+v\ngot  %v, %v\nwant %v", in, got, refusals, want)
		}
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
