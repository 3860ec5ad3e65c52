package test

import "testing"

func TestAccDataSourceSavedPlanApplies(t *testing.T) {
	t.Parallel()
	w := newWorkspace(t, withFindings("")+
		dataRow("tied_rounding", `scale_target initial_cu = 6; desired_cu = 7.5; rounding = "nearest"`)+
		dataRow("tied_layout", `sync_params cu = 9; shard_count = 8; dynamic_scaling = false`)+
		dataRow("tied_plan", `scale_plan demand = { "0:00" = 100 / 3, "8:00" = 20, "16:00" = 100 / 3 }; require_restart_safe = true`)+
		expression("all", `[data.dwcu_scale_target.a, data.dwcu_sync_params.b, data.dwcu_scale_plan.c, data.dwcu_scale_plan.tied_plan]`)+
		expression("ties", `[data.dwcu_scale_target.tied_rounding.target_cu, data.dwcu_sync_params.tied_layout.workers]`))
	w.settle()
	w.expectOutput("ties", `[9, 2]`)
}

func TestAccFunctionResultsSurviveASavedPlan(t *testing.T) {
	t.Parallel()
	w := newWorkspace(t, laterIs(`provider::dwcu::validate_scale(6, 8, { control_cu_large = 1, control_cu_medium = 1, worker_divisor = 3 })`)+
		expression("upper", later+".upper_cu"))
	w.settle()
	w.expectOutput("upper", `8.5`)
}
