package test

import (
	"strings"
	"testing"

	"github.com/hashicorp/terraform-plugin-testing/config"
	"github.com/hashicorp/terraform-plugin-testing/helper/resource"
)

func fleetOf(t *testing.T, yaml string) config.TestStepConfigFunc {
	t.Helper()
	return folderWith(t, "fleet", map[string]string{"fleet.yaml": yaml})
}

func TestAccFleet(t *testing.T) {
	accept(t, onlyPlanned(t, resource.TestStep{ConfigDirectory: folderWith(t, "fleet", map[string]string{"probe.tf": expression("typed",
		`[local.triggers.orders["Fri 08:00"], local.triggers.billing["05:00"], data.dwcu_sync_params.job["clicks"].console_settings["Partition cache queue size"]]`)})},
		// The most is at 01:00, with 6 + 3.5 + 17. The peaks would add up to 37.5.
		map[string]string{"spare_cu": `40 - 26.5`, "required_quota_cu": `34`, "typed": `[11.5, 7.5, "25"]`},
	), onlyPlanned(t, resource.TestStep{ConfigDirectory: fleetOf(t, readFile(t, "testdata/fleet-0.1.0.yaml"))},
		map[string]string{"spare_cu": `64 - 11.5 - 6 - 17`, "jobs": `{
			orders  = { requested_cu = 9, runtime_settings = { "runtime.realtime.concurrent" = "18" } }
			clicks  = { requested_cu = 6, runtime_settings = { "runtime.realtime.concurrent" = "4" } }
			billing = { requested_cu = 10.5, runtime_settings = { "runtime.realtime.concurrent" = "12" } }
		}`},
	), resource.TestStep{
		ConfigDirectory: fleetOf(t, "capacity_cu: 20\njobs:\n  misfit: { initial_cu: 6, cu: 8 }\n  misspelt: { initial_cu: 6, shards: 4 }"),
		ExpectError:     saying("Job misspelt"),
	}, resource.TestStep{
		ConfigDirectory: fleetOf(t, strings.Replace(jobsFileOf([]string{"ids", "logstore", "planned", "scaled"}), "jobs:", "capacity_cu: 100\njobs:", 1)),
		PlanOnly:        true, ExpectNonEmptyPlan: true,
	})
}
