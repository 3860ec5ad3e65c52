package scaling

import (
	"fmt"
	"strings"
	"testing"

	"github.com/dwcu/terraform-provider-dwcu/internal/arg"
	"github.com/dwcu/terraform-provider-dwcu/internal/arg/argtest"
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
		target, onlyCU, refusals := test.in.Resolve(), test.in.ResolveCU(), test.in.Check()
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
		target := test.in.Resolve()
		got := fmt.Sprintf("%d workers of %s + %s, delta %d, safe %t, %v", target.InitialWorkers, target.CUPerWorker, target.Control, target.WorkerDelta, target.RestartSafe, target.Nearby)
		if got != test.want {
			t.Errorf("got  %s\nwant %s", got, test.want)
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

func TestTargetRefusals(t *testing.T) {
	six := someCU(6)
	for _, test := range []struct {
		in   TargetInput
		want string
	}{
		{TargetInput{InitialCU: six, WorkerDelta: arg.Some(-2)}, "worker_delta: worker_delta=-1"},
		{TargetInput{InitialCU: six, WorkerDelta: arg.Some(726)}, "worker_delta: worker_delta=725"},
		{TargetInput{InitialCU: six, Workers: arg.Some(728)}, "workers: workers=727"},
		{rounded(6, 3.4, Down), "desired_cu: desired_cu=3.5"},
		{rounded(2, 1999.1, Up), "desired_cu: desired_cu=1999"},
		{rounded(6, 8, Exact), "desired_cu: desired_cu=6 | desired_cu=9"},
		{rounded(6, 1, Exact), "desired_cu: desired_cu=3.5"},
		{rounded(2, 2000, Exact), "desired_cu: desired_cu=1999"},
		{TargetInput{InitialCU: six, DesiredCU: amount(7), MaxCU: amount(8.9)}, "max_cu: max_cu=9 | desired_cu=6"},
		{TargetInput{InitialCU: six, WorkerDelta: arg.Some(3), MaxCU: amount(9)}, "max_cu: max_cu=14.5 | worker_delta=1"},
		{TargetInput{InitialCU: six, Workers: arg.Some(5), MaxCU: amount(9)}, "max_cu: max_cu=14.5 | workers=3"},
		{TargetInput{InitialCU: six, MaxCU: amount(3)}, "max_cu: max_cu=6"},
		{TargetInput{InitialCU: six, Rounding: arg.Some(Up)}, "rounding: rounding="},

		// What is known is checked, whatever else is not.
		{TargetInput{InitialCU: arg.Unknown[CU](), Rounding: arg.Some(Up)}, "rounding: rounding="},
		{TargetInput{InitialCU: six, WorkerDelta: arg.Some(-2), Workers: arg.Unknown[int](), MaxCU: arg.Unknown[Amount]()}, "worker_delta: worker_delta=-1"},
	} {
		if got := argtest.Outline(test.in.Check()); got != test.want {
			t.Errorf("got %s, want %s", got, test.want)
		}
	}
}

func TestSingleWorkerAssumedOffersAFreshStart(t *testing.T) {
	for want, in := range map[string]TargetInput{
		"[initial_cu=4.5 worker_delta=]": {InitialCU: someCU(2.5), WorkerDelta: arg.Some(1)},
		"[initial_cu=4 workers=]":        {InitialCU: someCU(2), Workers: arg.Some(2)},
		"[initial_cu=4]":                 rounded(2, 4, Exact),
		// Four workers read 9 shards as three do, so it takes five. Started with their 9 CU, the demand would lead down to 6.5.
		"[initial_cu=9 desired_cu=]": {InitialCU: someCU(2), DesiredCU: amount(6), ShardCount: arg.Some[Shards](9)},
	} {
		found := in.Resolve().Findings
		if found == nil || fmt.Sprint(argtest.Offers(found[0].Message)) != want || !strings.Contains(found[0].Message, "no longer") {
			t.Errorf("got %v, want %s", found, want)
		}
	}
	for _, in := range []TargetInput{{InitialCU: someCU(2.5)}, {InitialCU: someCU(3), WorkerDelta: arg.Some(1)}} {
		if found := in.Resolve().Findings; found != nil {
			t.Errorf("%+v: got %v", in, found)
		}
	}
}

func TestOnlyADemandAboveAllRungsIsToldOfTheLimit(t *testing.T) {
	above, below := rounded(2, 1999.1, Up).Check()[0].Reason, rounded(6, 3.4, Down).Check()[0].Reason
	if argtest.Lacks(above, "2000") != nil || argtest.Lacks(below, "2000") == nil {
		t.Errorf("got %q and %q", above, below)
	}
}

func TestAfterStartWithSaysWhetherTheOldStartIsLost(t *testing.T) {
	small, _ := NewLadder(2*OneCU, Published)
	// Started with 4 CU, a task has one worker of 3.5. Started with 1, its workers have 0.75 each, and two of them make 2 CU.
	for start, want := range map[CU]struct {
		lowest []string
		isLost bool
	}{4 * OneCU: {[]string{"2", "4", "7.5", "11"}, true}, OneCU: {[]string{"1", "2", "2.5"}, false}} {
		text := small.AfterStartWith(start)
		if argtest.Lacks(text, want.lowest...) != nil || strings.Contains(text, "no longer") != want.isLost {
			t.Errorf("%s CU: %s", start, text)
		}
	}
}
