package scaling

import (
	"math/big"
	"math/rand/v2"
	"testing"

	"github.com/dwcu/terraform-provider-dwcu/internal/arg"
)

func cu(amount float64) CU { return CU(amount * 2) }

func someCU(amount float64) arg.Maybe[CU] { return arg.Some(cu(amount)) }

func amount(x float64) arg.Maybe[Amount] { return arg.Some(NewAmount(big.NewFloat(x))) }

func ladderAt(t *testing.T, initial float64) Ladder {
	t.Helper()
	ladder, ok := NewLadder(cu(initial), Published)
	if !ok {
		t.Fatalf("%v CU has no ladder", initial)
	}
	return ladder
}

func randomConstants(r *rand.Rand) Constants {
	return Constants{
		WorkerDivisor: CU(2 + r.IntN(1+r.IntN(199))),
		ControlSmall:  Hundredths(r.IntN(201)), ControlMedium: Hundredths(r.IntN(201)), ControlLarge: Hundredths(r.IntN(201)),
	}
}
