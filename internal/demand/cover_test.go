package demand

import (
	"context"
	"errors"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/dwcu/terraform-provider-dwcu/internal/scaling"
)

// price is the cost of levels on a ring, and their changes.
func price(levels []scaling.CU) []int {
	cost, changes := 0, 0
	for i, level := range levels {
		if cost += int(level); level != levels[(i+1)%len(levels)] {
			changes++
		}
	}
	return []int{cost, changes}
}

// bestByBruteForce tries every set of up to maxSteps moments.
func bestByBruteForce(needs []scaling.CU, maxSteps int, moments []int) []int {
	levels := slices.Repeat([]scaling.CU{slices.Max(needs)}, len(needs))
	twice := slices.Concat(needs, needs)
	for i, from := range moments {
		to := append(slices.Clone(moments), moments[0]+len(needs))[i+1]
		for slot := from; slot < to; slot++ {
			levels[slot%len(needs)] = slices.Max(twice[from:to])
		}
	}
	best := price(levels)
	for next := slices.Max(append(slices.Clone(moments), -1)) + 1; next < len(needs) && len(moments) < maxSteps; next++ {
		if other := bestByBruteForce(needs, maxSteps, append(slices.Clone(moments), next)); slices.Compare(other, best) < 0 {
			best = other
		}
	}
	return best
}

func TestCoverMatchesBruteForce(t *testing.T) {
	r := rand.New(rand.NewPCG(13, 13))
	for trial := range 800 {
		needs, maxSteps, highest := make([]scaling.CU, 1+r.IntN(10)), 1+r.IntN(11), 1+r.IntN(12)
		if trial%100 == 0 {
			needs, maxSteps = make([]scaling.CU, 48), 3
		}
		for i := range needs {
			needs[i] = scaling.CU(1 + r.IntN(highest))
		}
		levels, err := cover(t.Context(), needs, maxSteps)
		if want := bestByBruteForce(needs, maxSteps, nil); err != nil || !slices.Equal(price(levels), want) {
			t.Fatalf("%v in %d steps: got %v, want %v", needs, maxSteps, levels, want)
		}
		for i, level := range levels {
			if level < needs[i] {
				t.Fatalf("%v does not cover %v", levels, needs)
			}
		}
	}
}

func TestCoverStopsWhenCancelled(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := cover(ctx, []scaling.CU{1, 2}, 2); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
}
