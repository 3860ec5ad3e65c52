package scaling

import (
	"cmp"
	"testing"

	"github.com/dwcu/terraform-provider-dwcu/internal/arg"
	"github.com/dwcu/terraform-provider-dwcu/internal/arg/argtest"
)

func TestJudge(t *testing.T) {
	valid := Verdict{Valid: true, Workers: 3, Lower: cu(9), Upper: cu(9)}
	for target, want := range map[float64]Verdict{
		9:         valid,
		9 + 1e-10: valid,
		8:         {Lower: cu(6), Upper: cu(9)},
		8.9:       {Lower: cu(6), Upper: cu(9)},
		9.1:       {Lower: cu(9), Upper: cu(11.5)},
		12:        {Lower: cu(11.5), Upper: cu(14.5)},
		0:         {Upper: cu(3.5)},
		-1e300:    {Upper: cu(3.5)},
		// 0.5 + 727 × 2.75 is 1999.75.
		2000.1: {Lower: cu(2000)},
		1e300:  {Lower: cu(2000)},
	} {
		got := VerdictInput{InitialCU: someCU(6), TargetCU: amount(target)}.Judge()
		want.Message = got.Message
		lacking := argtest.Lacks(got.Message, amount(target).Value().String(), cmp.Or(want.Lower, want.Upper).String(), cmp.Or(want.Upper, want.Lower).String())
		if got != want || lacking != nil {
			t.Errorf("%v: got %+v, want %+v", target, got, want)
		}
	}
}

func TestNothingBelowTheSmallestRungIsValid(t *testing.T) {
	for _, target := range []float64{0.49, 0, -1} {
		if verdict := (VerdictInput{InitialCU: someCU(0.5), TargetCU: amount(target)}).Judge(); verdict.Valid || verdict.Lower != 0 || verdict.Upper != cu(0.5) {
			t.Errorf("%v: got %+v", target, verdict)
		}
	}
}

func TestAnInitialCUWithoutRungsIsRefused(t *testing.T) {
	in := VerdictInput{InitialCU: someCU(1), TargetCU: amount(1), Constants: arg.Some(Constants{WorkerDivisor: cu(3), ControlSmall: 100})}
	if got := argtest.Outline(in.Check()); got != "initial_cu: initial_cu=1.5 | constants=" {
		t.Errorf("got %s", got)
	}
}
