package scaling

import (
	"fmt"
	"math/big"
	"math/rand/v2"
	"slices"
	"testing"
)

// The vendor's own example: 6 CU plus one worker.
func ExampleLadder_WithWorkers() {
	ladder, _ := NewLadder(6*OneCU, Published)
	rung, _ := ladder.WithWorkers(ladder.Initial().Workers + 1)
	fmt.Println(ladder.CUPerWorker(), rung.CU)
	// Output: 2.75 9
}

func TestLadderTable(t *testing.T) {
	for _, test := range []struct {
		initial float64
		workers int
		rungs   []float64
	}{
		{2, 1, []float64{2, 4, 5.5, 7.5, 9}},
		{6, 2, []float64{3.5, 6, 9, 11.5, 14.5, 17, 20}},
		{9, 3, []float64{3.5, 6.5, 9, 12, 15, 17.5}},
		{10.5, 3, []float64{4, 7.5, 10.5, 14, 17}},
	} {
		ladder := ladderAt(t, test.initial)
		var got []float64
		for rung := range ladder.Rungs(HalfCU, cu(slices.Max(test.rungs))) {
			got = append(got, rung.CU.Float())
		}
		if ladder.Initial().Workers != test.workers || !slices.Equal(got, test.rungs) {
			t.Errorf("%v CU: got %d workers and %v", test.initial, ladder.Initial().Workers, got)
		}
	}
}

// vendorRungs is the published formula, term by term, in rational numbers. It
// returns the CU for 1, 2, ... workers up to 2,000 CU.
func vendorRungs(initialCU CU, constants Constants) []CU {
	floor := func(x *big.Rat) int64 { return new(big.Int).Div(x.Num(), x.Denom()).Int64() }
	initial := big.NewRat(int64(initialCU), 2)
	control := constants.ControlLarge
	if initial.Cmp(big.NewRat(2, 1)) <= 0 {
		control = constants.ControlSmall
	} else if initial.Cmp(big.NewRat(10, 1)) <= 0 {
		control = constants.ControlMedium
	}
	workers := max(1, floor(new(big.Rat).Quo(initial, big.NewRat(int64(constants.WorkerDivisor), 2))))
	perWorker := new(big.Rat).Sub(initial, big.NewRat(int64(control), 100))
	perWorker.Quo(perWorker, big.NewRat(workers, 1))

	var rungs []CU
	for n := 1 - workers; perWorker.Sign() > 0; n++ {
		scaled := new(big.Rat).Mul(big.NewRat(n, 1), perWorker)
		scaled.Add(scaled, initial).Quo(scaled, big.NewRat(-1, 2))
		halves := -floor(scaled)
		if halves > 4000 {
			break
		}
		rungs = append(rungs, CU(halves))
	}
	return rungs
}

func checkAgainstVendor(t *testing.T, initial CU, constants Constants) {
	t.Helper()
	want := vendorRungs(initial, constants)
	ladder, ok := NewLadder(initial, constants)
	if ok != (want != nil) {
		t.Fatalf("%s CU with %v: has rungs = %t", initial, constants, ok)
	}
	if !ok {
		return
	}
	fail := func(what string, at int) { t.Fatalf("%s CU with %v: %s(%d) is wrong", initial, constants, what, at) }

	for workers := range len(want) + 2 {
		rung, exists := ladder.WithWorkers(workers)
		if exists != (workers >= 1 && workers <= len(want)) || exists && rung != (Rung{want[workers-1], workers}) {
			fail("WithWorkers", workers)
		}
	}
	// below and within count the worker numbers whose CU is below, and at most, the probe.
	below, within := 0, 0
	for probe := range MaxCU + 2 {
		for below = within; within < len(want) && want[within] <= probe; {
			within++
		}
		if ladder.Has(probe) != (within > below) {
			fail("Has", int(probe))
		}
		if rung, exists := ladder.AtOrBelow(probe); exists != (within > 0) || exists && rung != (Rung{want[within-1], within}) {
			fail("AtOrBelow", int(probe))
		}
		rung, exists := ladder.AtOrAbove(probe)
		if exists != (below < len(want)) || exists && (rung.CU != want[below] || want[rung.Workers-1] != rung.CU || rung.Workers < len(want) && want[rung.Workers] == rung.CU) {
			fail("AtOrAbove", int(probe))
		}
	}
}

func TestLadderMatchesVendorFormulaForEveryInitialCU(t *testing.T) {
	for initial := CU(1); initial <= 4000; initial++ {
		if testing.Short() && initial > 100 && initial%97 != 0 {
			continue
		}
		checkAgainstVendor(t, initial, Constants{WorkerDivisor: cu(3), ControlSmall: 25, ControlMedium: 50, ControlLarge: 75})
	}
}

func TestLadderMatchesVendorFormulaForOtherConstants(t *testing.T) {
	r := rand.New(rand.NewPCG(1, 1))
	for range 200 {
		checkAgainstVendor(t, CU(1+r.IntN(1+r.IntN(1+r.IntN(4000)))), randomConstants(r))
	}
	// The least that workers can have: 0.01 CU each, so 199,951 of them fit.
	checkAgainstVendor(t, cu(0.5), Constants{WorkerDivisor: cu(3), ControlSmall: 49})
	for initial := range cu(3) {
		checkAgainstVendor(t, initial+1, Constants{WorkerDivisor: cu(1), ControlSmall: 100, ControlMedium: 200})
	}
}

func TestReachableAfterRestart(t *testing.T) {
	for _, test := range []struct {
		from, to  float64
		constants Constants
		want      bool
	}{
		{6, 9, Published, true},
		{9, 6, Published, false},
		{1, 1, Constants{WorkerDivisor: cu(3), ControlSmall: 100}, false},
	} {
		if got := ReachableAfterRestart(cu(test.from), cu(test.to), test.constants); got != test.want {
			t.Errorf("%v to %v: got %t", test.from, test.to, got)
		}
	}
}
