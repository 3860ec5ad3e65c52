package test

import "testing"

func TestAccModule(t *testing.T) {
	example(t, "modules/sync-task").init().expectExit(0, []string{"test"}, "6 passed, 0 failed")
}

func callerOfModule(t *testing.T, config string) workspace {
	t.Helper()
	t.Parallel()
	w := emptyWorkspace(t)
	w.copy("../examples/modules/sync-task", "sync-task")
	w.write("main.tf", config)
	return w.init()
}

func TestAccModuleGatesWhileShardsAreUnknown(t *testing.T) {
	w := callerOfModule(t, laterIs("32")+`
		variable "cu" {}
		module "orders" {
		  source      = "./sync-task"
		  name        = "orders"
		  initial_cu  = 6
		  target_cu   = var.cu
		  shard_count = `+later+`
		}
		resource "terraform_data" "job" { input = module.orders.requested_cu }
	`+expression("cu", "module.orders.requested_cu")+expression("settings", "module.orders.runtime_settings"))
	w.expectExit(1, []string{"plan", "-var=cu=8"}, "orders:", refusedEight)
	w.expectExit(1, []string{"plan", "-var=cu=8", "-target=terraform_data.job"}, refusedEight)
	w.expectExit(0, []string{"plan", "-var=cu=11.5"}, "cu = 11.5", "settings = (known after apply)")
	w.settle("-var=cu=11.5")
	w.expectOutput("settings", `{ "runtime.realtime.concurrent" = "32" }`)
}

func TestAccModuleIsStrictAtPlanWhileItsSourceChanges(t *testing.T) {
	w := callerOfModule(t, `
		variable "shards" {}
		resource "terraform_data" "store" { input = var.shards }
		module "orders" {
		  source      = "./sync-task"
		  initial_cu  = 6
		  shard_count = terraform_data.store.input
		  strict      = true
		}
	`)
	w.expectExit(0, []string{"plan", "-var=shards=16"})
	w.expectExit(1, []string{"plan", "-var=shards=19"}, "uneven_shards")
}
