package schedule

import (
	"fmt"
	"strings"
	"testing"

	"github.com/dwcu/terraform-provider-dwcu/internal/arg"
	"github.com/dwcu/terraform-provider-dwcu/internal/arg/argtest"
	"github.com/dwcu/terraform-provider-dwcu/internal/finding"
	"github.com/dwcu/terraform-provider-dwcu/internal/scaling"
	"github.com/dwcu/terraform-provider-dwcu/internal/timetable"
)

var (
	threeSteps   = demands{"08:00": 16, "18:00": 24, "23:00": 5}
	twoSteps     = demands{"08:00": 20, "22:00": 6}
	dayAndNight  = demands{"08:00": 16, "20:00": 5}
	littleToSave = demands{"15:30": 6, "17:30": 5.5}
	yes          = arg.Some(true)
	// With these, no CU up to 2 has rungs, and every larger task has a rung below 2.
	noSmallTasks = arg.Some(scaling.Constants{WorkerDivisor: scaling.OneCU, ControlSmall: 200})
)

func TestSolve(t *testing.T) {
	for _, test := range []struct {
		in   Input
		want string
	}{
		{Input{Demand: threeSteps.read(t)}, "start 24.5: [{16 5} {24.5 8} {7 2}] peak 24.5, 345.5 of 576, safe false, [not_restart_safe]"},
		{Input{Demand: threeSteps.read(t), InitialCU: cu(6)}, "start 6: [{17 6} {25.5 9} {6 2}] peak 25.5, 351.5 of 576, safe false, [not_restart_safe]"},
		{Input{Demand: twoSteps.read(t), RequireRestartSafe: yes}, "start 10.5: [{23.5 7} {10.5 3}] peak 23.5, 434 of 480, safe true, []"},
		{Input{Demand: demands{"0:00": 1.2}.read(t)}, "start 1.5: [{1.5 1}] peak 1.5, 36 of 36, safe true, []"},
		{Input{Demand: demands{"Mon-Fri 08:00": 12, "Mon-Fri 20:00": 6, "Sat 00:00": 3}.read(t)},
			"start 12: [" + strings.Repeat("{12 4} {6.5 2} ", 5) + "{4 1}] peak 12, 183.1429 of 288, safe false, [not_restart_safe]"},
		// 9 CU for 31 minutes and 6 for the rest; the task need not start within max_cu.
		{Input{Demand: demands{"0:00": 9, "0:31": 6}.read(t), InitialCU: cu(6), MaxCU: amount(9)}, "start 6: [{9 3} {6 2}] peak 9, 145.55 of 216, safe false, [not_restart_safe]"},
		{Input{Demand: demands{"0:00": 3}.read(t), InitialCU: cu(9), MaxCU: amount(4)}, "start 9: [{3.5 1}] peak 3.5, 84 of 72, safe true, [dearer_than_flat]"},
		{Input{Demand: demands{"0:00": 2, "12:00": 3}.read(t), InitialCU: cu(2)}, "start 2: [{2 1} {4 2}] peak 4, 72 of 72, safe false, [not_restart_safe single_worker_assumed]"},
		{Input{Demand: littleToSave.read(t)}, "start 5.5: [{10.5 2} {5.5 1}] peak 10.5, 142 of 144, safe false, [not_restart_safe scaling_saves_little]"},
		{Input{Demand: littleToSave.read(t), MinSavingPercent: arg.Some(1.38)}, "start 5.5: [{10.5 2} {5.5 1}] peak 10.5, 142 of 144, safe false, [not_restart_safe]"},
		{Input{Demand: littleToSave.read(t), MinSavingPercent: arg.Some(1.39)}, "start 6: [{6 2} {6 2}] peak 6, 144 of 144, safe true, []"},
		// 9 CU for 20 hours and 6 for 4 saves 12 of the 216 that the rung above 7 costs, which is 5.6%.
		{Input{Demand: demands{"0:00": 7, "20:00": 6}.read(t), InitialCU: cu(6), MinSavingPercent: arg.Some(5.5)},
			"start 6: [{9 3} {6 2}] peak 9, 204 of 168, safe false, [dearer_than_flat not_restart_safe]"},
		{Input{Demand: demands{"0:00": 7, "20:00": 6}.read(t), InitialCU: cu(6), MinSavingPercent: arg.Some(5.6)}, "start 6: [{9 3} {9 3}] peak 9, 216 of 168, safe true, [dearer_than_flat]"},
		// 3 CU less for 216 minutes is 5% exactly.
		{Input{Demand: demands{"0:00": 6, "3:36": 9}.read(t), InitialCU: cu(6)}, "start 6: [{6 2} {9 3}] peak 9, 205.2 of 216, safe false, [not_restart_safe]"},
		{Input{Demand: dayAndNight.read(t), InitialCU: cu(6), ShardCount: shards(8)},
			"start 6: [{22.5 8} {6 2}] peak 22.5, 342 of 384, safe false, [not_restart_safe uneven_workers]"},
		{Input{Demand: dayAndNight.read(t), InitialCU: cu(6), ShardCount: shards(12)},
			"start 6: [{17 6} {6 2}] peak 17, 276 of 384, safe false, [not_restart_safe]"},
		// The shards, not the start, make it dearer than flat.
		{Input{Demand: dayAndNight.read(t), InitialCU: cu(6), ShardCount: shards(8), MinSavingPercent: arg.Some(40.0)},
			"start 6: [{22.5 8} {22.5 8}] peak 22.5, 540 of 384, safe true, [uneven_workers]"},
		// Every start from 15 to 23.5 CU has 5 to 7 workers, which read 8 shards no faster than 4 do.
		{Input{Demand: demands{"0:00": 16}.read(t), ShardCount: shards(8)}, "start 24: [{24 8}] peak 24, 576 of 384, safe true, [uneven_workers]"},
		// No start above 8.5 CU can use more than that with two shards, so there is no one-level plan to give way to.
		{Input{Demand: demands{"0:00": 10.5, "23:00": 5.5}.read(t), ShardCount: shards(2), MinSavingPercent: arg.Some(100.0)},
			"start 5.5: [{10.5 2} {5.5 1}] peak 10.5, 247 of 252, safe false, [not_restart_safe]"},
		{Input{Demand: demands{"0:00": 2000}.read(t)}, "start 2000: [{2000 666}] peak 2000, 48000 of 48000, safe true, []"},
		{Input{Demand: demands{"0:00": 2000}.read(t), RequireRestartSafe: yes}, "start 2000: [{2000 666}] peak 2000, 48000 of 48000, safe true, []"},
	} {
		plan := solve(t, test.in)
		var levels []scaling.Rung
		for _, step := range plan.Steps {
			levels = append(levels, step.Level)
		}
		got := fmt.Sprintf("start %s: %v peak %s, %s of %s, safe %t, %v", plan.InitialCU, levels, plan.Peak, plan.CUHours, plan.FlatCUHours, plan.RestartSafe, kindsOf(plan).Kinds())
		if got != test.want {
			t.Errorf("got  %s\nwant %s", got, test.want)
		}
	}
}

func TestPlanRulesWaitForUnknowns(t *testing.T) {
	small := demands{"8:00": 1}.read(t)
	for name, in := range map[string]Input{
		"demand":               {Demand: arg.Unknown[Demand](), MaxCU: amount(1)},
		"initial_cu":           {Demand: small, InitialCU: arg.Unknown[scaling.CU](), Constants: noSmallTasks},
		"safety of many":       {Demand: evenly(timetable.Week, 49, rising), RequireRestartSafe: arg.Unknown[bool]()},
		"constants":            {Demand: small, InitialCU: cu(6), MaxCU: amount(3), Constants: arg.Unknown[scaling.Constants]()},
		"safety of a new task": {Demand: small, Constants: noSmallTasks, RequireRestartSafe: arg.Unknown[bool]()},
		"safety of an old one": {Demand: small, InitialCU: cu(3), MaxCU: amount(1), Constants: noSmallTasks, RequireRestartSafe: arg.Unknown[bool]()},
	} {
		if refusals := in.Check(); refusals != nil {
			t.Errorf("unknown %s: got %v", name, refusals)
		}
	}
}

func rising(step int) float64 { return 3 + float64(step)/2 }

func TestPlanRefusals(t *testing.T) {
	for _, test := range []struct {
		in          Input
		want, facts string
	}{
		{Input{Demand: threeSteps.read(t), MaxCU: amount(23.9)}, "max_cu: max_cu=24", "23.9 24 18:00"},
		{Input{Demand: threeSteps.read(t), MaxCU: amount(25), InitialCU: cu(6), RequireRestartSafe: arg.Unknown[bool]()}, "max_cu: max_cu=25.5", ""},
		{Input{Demand: demands{"8:00": 2000}.read(t), InitialCU: cu(2)}, "demand:", "2000 08:00 1999"},
		{Input{Demand: demands{"8:00": 23}.read(t), InitialCU: cu(6), ShardCount: shards(8)}, "demand: shard_count=9 | shard_count=", "23 22.5 8"},
		{Input{Demand: demands{"8:00": 10.5}.read(t), ShardCount: shards(2)}, "demand: shard_count=3 | shard_count=", "10.5 2"},
		{Input{Demand: dayAndNight.read(t), InitialCU: cu(6), ShardCount: shards(8), MaxCU: amount(20)}, "max_cu: max_cu=22.5 | shard_count=11 | shard_count=", ""},
		// The quota is too low for the demand, whatever the shards.
		{Input{Demand: dayAndNight.read(t), InitialCU: cu(6), ShardCount: shards(8), MaxCU: amount(16)}, "max_cu: max_cu=22.5", ""},
		{Input{Demand: demands{"8:00": 1}.read(t), Constants: noSmallTasks}, "demand: initial_cu=1 | constants=", ""},
		{Input{Demand: arg.Unknown[Demand](), InitialCU: cu(2), Constants: noSmallTasks}, "initial_cu: initial_cu=2.5 | constants=", ""},
		{Input{Demand: evenly(timetable.Week, 49, rising), RequireRestartSafe: yes}, "require_restart_safe: require_restart_safe=", "48 49"},
	} {
		refusals := test.in.Check()
		if got := argtest.Outline(refusals); got != test.want || argtest.Lacks(refusals[0].Reason, strings.Fields(test.facts)...) != nil {
			t.Errorf("got %v, want %s", refusals, test.want)
		}
	}
	// 96 demands, which round up to 48.
	solve(t, Input{Demand: evenly(timetable.Week, 96, func(step int) float64 { return 3.25 + float64(step)/4 }), RequireRestartSafe: yes})
}

func TestTriggersLeaveOutStepsThatChangeNothing(t *testing.T) {
	plan := solve(t, Input{Demand: demands{"0:00": 5, "6:00": 7, "12:00": 9, "18:00": 6}.read(t), InitialCU: cu(6)})
	if got := fmt.Sprint(plan.Triggers.ByKey()); got != "map[06:00:9 18:00:6]" || len(plan.Steps) != 4 {
		t.Errorf("got %s", got)
	}
}

func TestFindingsGiveFiguresAndChanges(t *testing.T) {
	alternating := func(step int) float64 { return 6 + 3*float64(step%2) }
	for _, test := range []struct {
		in           Input
		kind         finding.Kind
		facts, offer string
	}{
		{Input{Demand: demands{"8:00": 9, "20:00": 6}.read(t), InitialCU: cu(6)}, finding.NotRestartSafe, "9 08:00 6 20:00", "require_restart_safe=true"},
		{Input{Demand: evenly(timetable.Week, 49, rising)}, finding.NotRestartSafe, "", ""},
		{Input{Demand: demands{"0:00": 6.5}.read(t), InitialCU: cu(6)}, finding.DearerThanFlat, "216 156 6.5", "initial_cu="},
		{Input{Demand: demands{"0:00": 1}.read(t), RequireRestartSafe: yes, Constants: noSmallTasks}, finding.DearerThanFlat, "60 24 constants", ""},
		// A new start would cost 60, which is still more than flat.
		{Input{Demand: demands{"0:00": 1}.read(t), InitialCU: cu(3), RequireRestartSafe: yes, Constants: noSmallTasks}, finding.DearerThanFlat, "72 24", ""},
		{Input{Demand: demands{"0:00": 4}.read(t), InitialCU: cu(2)}, finding.SingleWorkerAssumed, "2 4 96 7.5", "initial_cu="},
		{Input{Demand: dayAndNight.read(t), InitialCU: cu(6), ShardCount: shards(8)}, finding.UnevenWorkers, "16 08:00 22.5 17 11", ""},
		{Input{Demand: littleToSave.read(t)}, finding.ScalingSavesLittle, "1.4% 142 144 6 2", "min_saving_percent=5"},
		{Input{Demand: evenly(timetable.Day, 14, alternating), InitialCU: cu(6)}, finding.ManyTriggers, "14 3 42 12", ""},
		{Input{Demand: evenly(timetable.Week, 86, alternating), InitialCU: cu(6)}, finding.ManyTriggers, "12.2857 36.8571 84", ""},
	} {
		found := finding.Listed(solve(t, test.in).Findings, ^finding.Set(0).With(test.kind, true))
		if len(found) != 1 || argtest.Lacks(found[0].Message, strings.Fields(test.facts)...) != nil || strings.Join(argtest.Offers(found[0].Message), " | ") != test.offer {
			t.Errorf("%s: got %v", test.kind, found)
		}
	}
	for _, in := range []Input{{Demand: evenly(timetable.Day, 12, alternating)}, {Demand: evenly(timetable.Week, 84, alternating)}} {
		if kindsOf(solve(t, in)).Has(finding.ManyTriggers) {
			t.Errorf("12 triggers a day are many: %v", in)
		}
	}
}

func TestChartIsWithinEightyColumnsAtItsWidest(t *testing.T) {
	for _, cycle := range []timetable.Cycle{timetable.Day, timetable.Week} {
		peak := scaling.Rung{CU: cu(1999.5).Value()}
		plan := Plan{Peak: peak.CU, Steps: []Step{{cycle.At(0), newAmount(0.01), peak}, {cycle.At(720), newAmount(1999.333), peak}}}
		lines := strings.Split(plan.Chart(), "\n")
		if len(lines) != 2 || len(lines[0]) > 80 || argtest.Lacks(lines[0], "00:00", "0.01", "1999.5", "1999.49") != nil || strings.Count(lines[0], "#") != 1 {
			t.Errorf("got\n%s", plan.Chart())
		}
	}
}
