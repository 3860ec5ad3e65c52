package test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/hashicorp/terraform-plugin-testing/helper/resource"
	"github.com/hashicorp/terraform-plugin-testing/plancheck"
	"github.com/hashicorp/terraform-plugin-testing/statecheck"
)

// expectDeferred checks that each result is unknown at plan and right after apply. In a row, # is an unknown 2.
func expectDeferred(t *testing.T, results []result, block func(name, given string) string) {
	t.Helper()
	// Through a local, it is the unknown value that defers the read, and not a dependency.
	step := resource.TestStep{Config: requireDWCU + laterIs("2") + "locals {\n  two = " + later + "\n}\n"}
	for i, r := range results {
		name := fmt.Sprintf("row_%d", i)
		step.Config += block(name, strings.ReplaceAll(r.given, "#", "local.two"))
		step.ConfigPlanChecks.PreApply = append(step.ConfigPlanChecks.PreApply, plancheck.ExpectUnknownOutputValue(name))
		step.ConfigStateChecks = append(step.ConfigStateChecks, statecheck.ExpectKnownOutputValue(name, exactly(evaluate(t, r.want))))
	}
	accept(t, step)
}

func TestAccDataSourceDefersUnknowns(t *testing.T) {
	expectDeferred(t, []result{
		{`target_cu scale_target initial_cu = 3 * #; worker_delta = 1`, `9`},
		{`worker_delta scale_target initial_cu = 9; workers = #`, `-1`},
		{`workers scale_target initial_cu = 9; workers = # == 2 ? null : 1; desired_cu = 12`, `4`},
		{`target_cu scale_target initial_cu = 6; desired_cu = 8; max_cu = 6; rounding = # == 2 ? "down" : "up"`, `6`},
		{`target_cu scale_target initial_cu = 6; worker_delta = -2; constants = { worker_divisor = # }`, `2.5`},
		{`target_cu scale_target initial_cu = 2; workers = 2; strict = true; ignore_findings = [# == 2 ? "single_worker_assumed" : ""]`, `4`},

		{`workers sync_params cu = 9; initial_cu = 3 * #; shard_count = 16`, `3`},
		{`total_concurrency sync_params cu = 6; workers = 2; shard_ids = range(8 * #)`, `16`},
		{`total_concurrency sync_params cu = 6; shard_ids = [0, #, 3, 4]`, `6`},
		{`active_shards sync_params cu = 6; logstore_shards = [for id in range(#) : { id = id, status = "readwrite" }]`, `2`},
		{`shard_id_span sync_params cu = 6; logstore_shards = [{ id = 0, status = "readwrite" }, { id = #, status = "readwrite" }]`, `3`},
		{`active_shards sync_params cu = 6; logstore_shards = [{ id = 0, status = "readwrite" }, { id = 0, status = # == 2 ? "readonly" : "" }]`, `1`},
		{`active_shards sync_params cu = 6; logstore_shards = [jsondecode("{\"id\": ${#}, \"status\": \"readwrite\"}")]`, `1`},
		{`concurrency_per_worker sync_params cu = 6; shard_count = 16; concurrency_per_worker = # == 2 ? null : 1`, `8`},

		{`concurrency_per_worker sync_params cu = 6; shard_count = 16; cu_levels = [# == 2 ? 11.5 : 8]`, `4`},
		{`peak_cu group_load jobs = { a = { "8:00" = # }, b = jsondecode("{\"9:00\": ${#}}") }`, `4`},

		{`peak_cu scale_plan demand = { "8:00" = 10 * #, "22:00" = 6 }; require_restart_safe = true`, `23.5`},
		{`peak_cu scale_plan demand = { "${#}:00" = 7 }`, `7`},
		{`initial_cu scale_plan demand = { "8:00" = 20, "22:00" = 6 }; require_restart_safe = # == 2; initial_cu = # == 2 ? null : 6`, `10.5`},
		{`peak_cu scale_plan demand = { "8:00" = 8 }; initial_cu = 6; max_cu = 8; constants = jsondecode("{\"worker_divisor\": ${#}}")`, `8`},
	}, func(name, given string) string {
		attribute, row, _ := strings.Cut(given, " ")
		return dataRow(name, row) + expression(name, fmt.Sprintf("data.dwcu_%s.%s.%s", strings.Fields(row)[0], name, attribute))
	})
}

func TestAccFunctionsDeferUnknowns(t *testing.T) {
	expectDeferred(t, []result{
		{`validate_scale(3 * #, 9).valid`, `true`},
		{`validate_scale(6, 4 * #).upper_cu`, `9`},
		{`validate_scale(6, 8, { worker_divisor = # }).valid`, `true`},
		{`scale_by(6, #)`, `11.5`},
		{`scale_by(6, -2, { worker_divisor = # })`, `2.5`},
		{`scale_by([6, #]...)`, `11.5`},
		{`scale_to(6, 5 * #)`, `11.5`},
		{`scale_to(6, 7, jsondecode("{\"worker_divisor\": ${#}}"))`, `8`},
	}, callRow)
}

func TestAccDataSourceRefusesAtApplyWhatWasUnknown(t *testing.T) {
	accept(t, resource.TestStep{
		Config: requireDWCU + laterIs("8") +
			dataRow("a", `scale_target initial_cu = 6; rounding = "exact"; desired_cu = `+later) +
			dataRow("b", `sync_params cu = 6; shard_ids = [8, `+later+`]`) +
			dataRow("c", `scale_plan max_cu = 7; demand = { "8:00" = `+later+` }`),
		ExpectError: saying("Error running apply", refusedEight, "shard_ids[1]", "Invalid max_cu"),
	}, resource.TestStep{Config: requireDWCU})
}
