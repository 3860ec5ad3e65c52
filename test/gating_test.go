package test

import "testing"

// These hold what the guide "Gating CI" says.

func TestAccCIGate(t *testing.T) {
	w := example(t, "ci-gate").init()
	w.settle()
	w.write("terraform.tfvars", "task = { initial_cu = 6, requested_cu = 8 }\npeak_cu = 8\nshard_count = 32\nnight_cu = 8")
	w.expectExit(0, []string{"validate"})
	for variables, test := range map[string]struct {
		exitCode int
		phrase   string
	}{
		"task = { initial_cu = 6, requested_cu = 8 }":                      {1, refusedEight},
		"task = { initial_cu = 6, requested_cu = null }":                   {0, ""},
		"task = null\npeak_cu = null\nnight_cu = null\nshard_count = null": {0, ""},
		"peak_cu = 8":      {1, refusedEight},
		"shard_count = 32": {1, "uneven_shards"},
		"night_cu = 8":     {0, refusedEight},
	} {
		w.write("terraform.tfvars", variables)
		w.expectExit(test.exitCode, []string{"plan"}, test.phrase)
	}
}

func TestAccDependsOnPutsOffStrictUntilApply(t *testing.T) {
	w := callerOfModule(t, laterIs("1")+`
		variable "cu" { default = 6 }
		module "orders" {
		  source      = "./sync-task"
		  initial_cu  = 6
		  target_cu   = var.cu
		  shard_count = 1
		  strict      = true
		  depends_on  = [terraform_data.later]
		}
	`)
	w.expectExit(0, []string{"plan"})
	w.expectExit(1, []string{"plan", "-var=cu=8"}, refusedEight)
	w.expectExit(1, []string{"apply", "-auto-approve"}, "idle_workers")
}

func TestAccExpectFailuresCannotCatchTheProvider(t *testing.T) {
	t.Parallel()
	w := newWorkspace(t, "variable \"shards\" {}\n"+dataRow("a", "sync_params cu = 6; strict = true; shard_count = var.shards"))
	w.write("a.tftest.hcl", `
		run "strict" {
		  command = plan
		  variables { shards = 1 }
		  expect_failures = [data.dwcu_sync_params.a]
		}
	`)
	w.expectExit(1, []string{"test"}, "idle_workers")
}
