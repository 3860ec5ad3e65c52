package schedule

import (
	"fmt"
	"strings"
	"testing"

	"github.com/dwcu/terraform-provider-dwcu/internal/arg"
	"github.com/dwcu/terraform-provider-dwcu/internal/scaling"
)

var (
	threeSteps = demands{"08:00": 16, "18:00": 24, "23:00": 5}
	twoSteps   = demands{"08:00": 20, "22:00": 6}
	yes        = arg.Some(true)
	// With these, no CU up to 2 has rungs, and every larger task has a rung below 2.
	noSmallTasks = arg.Some(scaling.Constants{WorkerDivisor: scaling.OneCU, ControlSmall: 200})
)

func TestSolve(t *testing.T) {
	for _, test := range []struct {
		in   Input
		want string
	}{
		{Input{Day: threeSteps.day(t)}, "start 24.5: [{16 5} {24.5 8} {7 2}] peak 24.5, 345.5 of 576, safe false, [not_restart_safe]"},
		{Input{Day: threeSteps.day(t), InitialCU: cu(6)}, "start 6: [{17 6} {25.5 9} {6 2}] peak 25.5, 351.5 of 576, safe false, [not_restart_safe]"},
		{Input{Day: twoSteps.day(t), RequireRestartSafe: yes}, "start 10.5: [{23.5 7} {10.5 3}] peak 23.5, 434 of 480, safe true, []"},
		{Input{Day: demands{"0:00": 1.2}.day(t)}, "start 1.5: [{1.5 1}] peak 1.5, 36 of 36, safe true, []"},
		// 9 CU for 31 minutes and 6 for the rest; the task need not start within max_cu.
		{Input{Day: demands{"0:00": 9, "0:31": 6}.day(t), InitialCU: cu(6), MaxCU: amount(9)}, "start 6: [{9 3} {6 2}] peak 9, 145.55 of 216, safe false, [not_restart_safe]"},
		{Input{Day: demands{"0:00": 3}.day(t), InitialCU: cu(9), MaxCU: amount(4)}, "start 9: [{3.5 1}] peak 3.5, 84 of 72, safe true, []"},
		{Input{Day: demands{"0:00": 2, "12:00": 3}.day(t), InitialCU: cu(2)}, "start 2: [{2 1} {4 2}] peak 4, 72 of 72, safe false, [not_restart_safe single_worker_assumed]"},
		{Input{Day: demands{"0:00": 2000}.day(t)}, "start 2000: [{2000 666}] peak 2000, 48000 of 48000, safe true, []"},
		{Input{Day: demands{"0:00": 2000}.day(t), RequireRestartSafe: yes}, "start 2000: [{2000 666}] peak 2000, 48000 of 48000, safe true, []"},
	} {
		plan := solve(t, test.in)
		var levels []scaling.Rung
		for _, step := range plan.Steps {
			levels = append(levels, step.Level)
		}
		var codes []string
		for _, f := range plan.Findings {
			codes = append(codes, f.Kind.String())
		}
		got := fmt.Sprintf("start %s: %v peak %s, %s of %s, safe %t, %v", plan.InitialCU, levels, plan.Peak, plan.CUHours, plan.FlatCUHours, plan.RestartSafe, codes)
		if got != test.want {
			t.Errorf("got  %s\nwant %s", got, test.want)
		}
	}
}

func TestNotRestartSafeNamesTheMove(t *testing.T) {
	plan := solve(t, Input{Day: demands{"8:00": 9, "20:00": 6}.day(t), InitialCU: cu(6)})
	for _, part := range []string{"started again at 9 CU (the level from 08:00)", "6 CU (from 20:00) no longer fits", "start it at 6 CU"} {
		if !strings.Contains(plan.Findings[0].Message, part) {
			t.Errorf("%q lacks %q", plan.Findings[0].Message, part)
		}
	}
}

func TestPlanRefusals(t *testing.T) {
	unknown := arg.Unknown[bool]()
	for _, test := range []struct {
		in       Input
		argument arg.Name
		reason   string
	}{
		{Input{Day: threeSteps.day(t), MaxCU: amount(23.9)}, "max_cu", "max_cu is 23.9, and no plan within it meets the demand of 24 CU at 18:00. The lowest max_cu that fits is 24."},
		{Input{Day: threeSteps.day(t), MaxCU: amount(25), InitialCU: cu(6), RequireRestartSafe: unknown}, "max_cu", "that fits is 25.5."},
		{Input{Day: demands{"8:00": 2000}.day(t), InitialCU: cu(2)}, "demand", "2000 CU at 08:00. Up to the limit of 2000 CU, the highest valid CU of a task started with 2 CU (1.75 CU per worker) is 1999."},
		{Input{Day: demands{"8:00": 1}.day(t), Constants: noSmallTasks}, "demand", "Set initial_cu"},
		{Input{Day: arg.Unknown[Day](), InitialCU: cu(2), Constants: noSmallTasks}, "initial_cu", "leaves nothing for workers"},
	} {
		if refusals := test.in.Check(); len(refusals) != 1 || refusals[0].Argument != test.argument || !strings.Contains(refusals[0].Reason, test.reason) {
			t.Errorf("got %v, want %s", refusals, test.reason)
		}
	}
}

func TestPlanRulesWaitForUnknowns(t *testing.T) {
	small := demands{"8:00": 1}.day(t)
	for name, in := range map[string]Input{
		"demand":               {Day: arg.Unknown[Day](), MaxCU: amount(1)},
		"initial_cu":           {Day: small, InitialCU: arg.Unknown[scaling.CU](), Constants: noSmallTasks},
		"constants":            {Day: small, InitialCU: cu(6), MaxCU: amount(3), Constants: arg.Unknown[scaling.Constants]()},
		"safety of a new task": {Day: small, Constants: noSmallTasks, RequireRestartSafe: arg.Unknown[bool]()},
		"safety of an old one": {Day: small, InitialCU: cu(3), MaxCU: amount(1), Constants: noSmallTasks, RequireRestartSafe: arg.Unknown[bool]()},
	} {
		if refusals := in.Check(); refusals != nil {
			t.Errorf("unknown %s: got %v", name, refusals)
		}
	}
}
