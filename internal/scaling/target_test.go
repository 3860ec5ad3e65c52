package scaling

import (
	"fmt"
	"reflect"
	"strings"
	"testing"

	"github.com/dwcu/terraform-provider-dwcu/internal/arg"
)

func rounded(initial, desired float64, rounding Rounding) TargetInput {
	return TargetInput{InitialCU: someCU(initial), DesiredCU: amount(desired), Rounding: arg.Some(rounding)}
}

func TestResolve(t *testing.T) {
	six := someCU(6)
	for name, test := range map[string]struct {
		in      TargetInput
		cu      float64
		workers int
	}{
		"no target":             {TargetInput{InitialCU: six}, 6, 2},
		"one worker more":       {TargetInput{InitialCU: six, WorkerDelta: arg.Some(1)}, 9, 3},
		"one worker fewer":      {TargetInput{InitialCU: six, WorkerDelta: arg.Some(-1)}, 3.5, 1},
		"steps do not chain":    {TargetInput{InitialCU: six, Workers: arg.Some(4)}, 11.5, 4},
		"up by default":         {TargetInput{InitialCU: six, DesiredCU: amount(6.1)}, 9, 3},
		"at the quota":          {TargetInput{InitialCU: six, DesiredCU: amount(9), MaxCU: amount(9)}, 9, 3},
		"down":                  {rounded(6, 8.9, Down), 6, 2},
		"exact":                 {rounded(6, 9, Exact), 9, 3},
		"nearest is below":      {rounded(6, 10.24, Nearest), 9, 3},
		"a tie goes up":         {rounded(6, 10.25, Nearest), 11.5, 4},
		"a hair below a tie":    {rounded(6, 10.25-1e-10, Nearest), 11.5, 4},
		"nearest, none below":   {rounded(6, 0.1, Nearest), 3.5, 1},
		"nearest, none above":   {rounded(2, 2000, Nearest), 1999, 1142},
		"a shared rung":         {rounded(0.5, 1, Up), 1, 3},
		"a given count is kept": {TargetInput{InitialCU: someCU(0.5), Workers: arg.Some(2)}, 1, 2},
	} {
		target, refusals := test.in.Resolve()
		onlyCU, _ := test.in.ResolveCU()
		if refusals != nil || target.Rung != (Rung{cu(test.cu), test.workers}) || onlyCU != cu(test.cu) {
			t.Errorf("%s: got %v, %v", name, target.Rung, refusals)
		}
	}
}

func TestResolveShowsItsWorking(t *testing.T) {
	for _, test := range []struct {
		in   TargetInput
		want string
	}{
		{TargetInput{InitialCU: someCU(6), Workers: arg.Some(3)}, "2 workers of 2.75 + 0.5, delta 1, safe false, [3.5 6 9 11.5 14.5 17]"},
		{TargetInput{InitialCU: someCU(9), Workers: arg.Some(1)}, "3 workers of 2.8333 + 0.5, delta -2, safe false, [3.5 6.5 9 12 15 17.5]"},
		{TargetInput{InitialCU: someCU(10.5), Workers: arg.Some(7), MaxCU: amount(23.9)}, "3 workers of 3.25 + 0.75, delta 4, safe true, [4 7.5 10.5 14 17 20.5 23.5]"},
		{TargetInput{InitialCU: someCU(0.5)}, "1 workers of 0.25 + 0.25, delta 0, safe true, [0.5 1]"},
	} {
		target, _ := test.in.Resolve()
		got := fmt.Sprintf("%d workers of %s + %s, delta %d, safe %t, %v", target.InitialWorkers, target.CUPerWorker, target.Control, target.WorkerDelta, target.RestartSafe, target.Nearby)
		if got != test.want {
			t.Errorf("got  %s\nwant %s", got, test.want)
		}
	}
}

func TestTargetRefusals(t *testing.T) {
	six := someCU(6)
	for _, test := range []struct {
		in       TargetInput
		argument arg.Name
		reason   string
	}{
		{TargetInput{InitialCU: six, WorkerDelta: arg.Some(-2)}, "worker_delta", "worker_delta is -2, but must be from -1 to 725"},
		{TargetInput{InitialCU: six, Workers: arg.Some(728)}, "workers", "workers is 728, but must be from 1 to 727"},
		{rounded(6, 3.4, Down), "desired_cu", "the lowest valid CU of a task started with 6 CU (2.75 CU per worker) is 3.5."},
		{rounded(2, 1999.1, Up), "desired_cu", "the highest valid CU of a task started with 2 CU (1.75 CU per worker) is 1999."},
		{rounded(6, 8, Exact), "desired_cu", "Use 6 or 9."},
		{rounded(6, 1, Exact), "desired_cu", "Use 3.5,"},
		{rounded(2, 2000, Exact), "desired_cu", "Use 1999,"},
		{TargetInput{InitialCU: six, DesiredCU: amount(7), MaxCU: amount(8.9)}, "max_cu", "The target of 9 CU is above max_cu, which is 8.9. Raise it to 9, or ask for 6 CU (2 workers)."},
		{TargetInput{InitialCU: six, MaxCU: amount(3)}, "max_cu", "cannot go below 3.5 CU."},
		{TargetInput{InitialCU: six, Rounding: arg.Some(Up)}, "rounding", "there is no desired_cu to round"},

		// What is known is checked, whatever else is not.
		{TargetInput{InitialCU: arg.Unknown[CU](), Rounding: arg.Some(Up)}, "rounding", "there is no desired_cu"},
		{TargetInput{InitialCU: six, WorkerDelta: arg.Some(-2), Workers: arg.Unknown[int](), MaxCU: arg.Unknown[Amount]()}, "worker_delta", "is -2"},
	} {
		_, resolved := test.in.Resolve()
		refusals := test.in.Check()
		if len(refusals) != 1 || refusals[0].Argument != test.argument || !strings.Contains(refusals[0].Reason, test.reason) || !reflect.DeepEqual(resolved, refusals) {
			t.Errorf("got %v, want %s", refusals, test.reason)
		}
	}
}

func TestTargetRulesWaitForUnknowns(t *testing.T) {
	six, quota := someCU(6), amount(4)
	for name, in := range map[string]TargetInput{
		"initial_cu":   {InitialCU: arg.Unknown[CU](), WorkerDelta: arg.Some(-2)},
		"constants":    {InitialCU: six, WorkerDelta: arg.Some(-2), Constants: arg.Unknown[Constants]()},
		"worker_delta": {InitialCU: six, WorkerDelta: arg.Unknown[int](), MaxCU: quota},
		"workers":      {InitialCU: six, Workers: arg.Unknown[int](), MaxCU: quota},
		"desired_cu":   {InitialCU: six, DesiredCU: arg.Unknown[Amount](), Rounding: arg.Some(Up), MaxCU: quota},
		"rounding":     {InitialCU: six, DesiredCU: amount(5), Rounding: arg.Unknown[Rounding](), MaxCU: quota},
	} {
		if refusals := in.Check(); refusals != nil {
			t.Errorf("unknown %s: got %v", name, refusals)
		}
	}
}

func TestSingleWorkerAssumed(t *testing.T) {
	for _, test := range []struct {
		initial         float64
		delta, findings int
	}{{2.5, 1, 1}, {2.5, 0, 0}, {3, 1, 0}} {
		target, _ := TargetInput{InitialCU: someCU(test.initial), WorkerDelta: arg.Some(test.delta)}.Resolve()
		if len(target.Findings) != test.findings || test.findings > 0 && !strings.Contains(target.Findings[0].Message, "initial_cu of 3 or more") {
			t.Errorf("%+v: got %v", test, target.Findings)
		}
	}
}
