package test

import (
	"testing"

	"github.com/hashicorp/terraform-plugin-testing/helper/resource"
	"github.com/hashicorp/terraform-plugin-testing/statecheck"
)

func TestAccDataSourceSavedPlanApplies(t *testing.T) {
	accept(t, resource.TestStep{
		Config: requireDWCU + withFindings("") +
			dataRow("tied_rounding", `scale_target initial_cu = 6; desired_cu = 7.5; rounding = "nearest"`) +
			dataRow("tied_layout", `sync_params cu = 9; shard_count = 8; dynamic_scaling = false`) +
			dataRow("tied_plan", `scale_plan demand = { "0:00" = 100 / 3, "8:00" = 20, "16:00" = 100 / 3 }; require_restart_safe = true`) +
			expression("all", `[data.dwcu_scale_target.a, data.dwcu_sync_params.b, data.dwcu_scale_plan.c, data.dwcu_scale_plan.tied_plan]`) +
			expression("ties", `[data.dwcu_scale_target.tied_rounding.target_cu, data.dwcu_sync_params.tied_layout.workers]`),
		ConfigPlanChecks: planned(t, map[string]string{"ties": `[9, 2]`}),
	})
}

func TestAccFunctionResultsSurviveASavedPlan(t *testing.T) {
	accept(t, resource.TestStep{
		Config: requireDWCU + laterIs(`provider::dwcu::validate_scale(6, 8, { control_cu_large = 1, control_cu_medium = 1, worker_divisor = 3 })`) +
			expression("upper", later+".upper_cu"),
		ConfigStateChecks: []statecheck.StateCheck{statecheck.ExpectKnownOutputValue("upper", exactly(evaluate(t, "8.5")))},
	})
}
