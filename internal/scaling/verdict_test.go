package scaling

import (
	"testing"

	"github.com/dwcu/terraform-provider-dwcu/internal/arg"
)

func TestJudge(t *testing.T) {
	const task = " a task started with 6 CU (2.75 CU per worker)"
	const misfit = " CU does not fit" + task + " and may restart it. Use "
	valid := Verdict{Valid: true, Workers: arg.Some(3), Lower: someCU(9), Upper: someCU(9), Message: "9 CU fits" + task + ", with 3 workers."}
	for target, want := range map[float64]Verdict{
		9:         valid,
		9 + 1e-10: valid,
		8:         {Lower: someCU(6), Upper: someCU(9), Message: "8" + misfit + "6 or 9."},
		8.9:       {Lower: someCU(6), Upper: someCU(9), Message: "8.9" + misfit + "6 or 9."},
		9.1:       {Lower: someCU(9), Upper: someCU(11.5), Message: "9.1" + misfit + "9 or 11.5."},
		12:        {Lower: someCU(11.5), Upper: someCU(14.5), Message: "12" + misfit + "11.5 or 14.5."},
		0:         {Upper: someCU(3.5), Message: "0" + misfit + "3.5, its lowest valid CU."},
		-1e300:    {Upper: someCU(3.5), Message: "-1e+300" + misfit + "3.5, its lowest valid CU."},
		// 0.5 + 727 × 2.75 is 1999.75.
		2000.1: {Lower: someCU(2000), Message: "2000.1" + misfit + "2000, its highest valid CU up to the limit of 2000."},
		1e300:  {Lower: someCU(2000), Message: "1e+300" + misfit + "2000, its highest valid CU up to the limit of 2000."},
	} {
		if got, refusals := (VerdictInput{InitialCU: someCU(6), TargetCU: amount(target)}).Judge(); got != want || refusals != nil {
			t.Errorf("%v: got %+v, %v\nwant %+v", target, got, refusals, want)
		}
	}
}

func TestNothingBelowTheSmallestRungIsValid(t *testing.T) {
	for _, target := range []float64{0.49, 0, -1} {
		if verdict, _ := (VerdictInput{InitialCU: someCU(0.5), TargetCU: amount(target)}).Judge(); verdict.Valid || verdict.Lower.IsSet() || verdict.Upper != someCU(0.5) {
			t.Errorf("%v: got %+v", target, verdict)
		}
	}
}

func TestJudgeRefusesAnInitialCUWithoutRungs(t *testing.T) {
	in := VerdictInput{InitialCU: someCU(1), TargetCU: amount(1), Constants: arg.Some(Constants{WorkerDivisor: cu(3), ControlSmall: 100})}
	want := arg.Refusal{Argument: ArgInitialCU, Reason: "initial_cu is 1, and its control share of 1 CU leaves nothing for workers. Use 1.5 or more, or lower that share in constants."}
	_, judged := in.Judge()
	for _, refusals := range []arg.Refusals{in.Check(), judged} {
		if len(refusals) != 1 || refusals[0].Error() != want.Error() {
			t.Errorf("got %v", refusals)
		}
	}
}
