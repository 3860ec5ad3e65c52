package test

import (
	"cmp"
	"fmt"
	"strconv"
	"strings"
	"testing"
)

func TestAccModule(t *testing.T) {
	example(t, "modules/sync-task").init().expectExit(0, []string{"test"}, "39 passed, 0 failed")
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

func TestAccModuleDefersUnknowns(t *testing.T) {
	// At 1 a CU, the traffic of 4 needs 5 CU.
	const samples = `samples = join("\n", [for hour in range(24) : "2026-01-05 ${hour}:00,4"]); `
	config, wants := laterIs("6"), map[string]string{}
	for name, call := range map[string]result{
		"start":            {"initial_cu = #", "6"},
		"start_and_demand": {`initial_cu = #; demand = { "00:00" = 8 }`, "9"},
		"start_and_plan":   {`initial_cu = #; current_triggers = { "00:00" = 9 }`, "9"},
		"start_and_first":  {samples + "sample_options = { per_cu = 1 }; initial_cu = #", "6"},
		"start_and_review": {samples + `sample_options = { per_cu = 1 }; initial_cu = #; current_triggers = { "00:00" = 3.5 }`, "6"},
		"trigger":          {`initial_cu = 6; current_triggers = { "00:00" = # }`, "6"},
		"trigger_reviewed": {samples + `sample_options = { per_cu = 1 }; initial_cu = 6; current_triggers = { "00:00" = # }`, "6"},
		"whole_plan":       {samples + `sample_options = { per_cu = 1 }; initial_cu = 6; current_triggers = yamldecode("'00:00': ${#}")`, "6"},
		"option":           {samples + `sample_options = { per_cu = # / 12 }; initial_cu = 6; current_triggers = { "00:00" = 6 }; strict = true`, "11.5"},
	} {
		config += moduleCall(name, strings.ReplaceAll(call.given, "#", later)) + expression(name, "module."+name+`.triggers["00:00"]`)
		wants[name] = call.want
	}
	w := callerOfModule(t, config)
	w.settle()
	for name, want := range wants {
		w.expectOutput(name, want)
	}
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
	w.expectExit(1, []string{"plan", "-var=shards=1"}, "idle_workers")
}

func moduleCall(name, arguments string) string {
	return fmt.Sprintf("module %q {\nsource = \"./sync-task\"\n%s\n}\n", name, strings.ReplaceAll(arguments, ";", "\n"))
}

func TestAccModuleStopsWhatMakesNoSenseByName(t *testing.T) {
	const samples = `samples = join("\n", [for hour in range(24) : "2026-01-05 ${hour}:00,1"]); `
	const options, current = "sample_options = { per_cu = 1 }; ", `current_triggers = { "00:00" = 6 }; `
	calls, phrases := "", []string{`var.name is "no_options"`, `"lots"`, "needs per_cu", refusedEight}
	for name, call := range map[string]struct{ arguments, says string }{
		"both":       {samples + options + `demand = { "00:00" = 6 }`, "samples take the place of demand"},
		"no_start":   {samples + options + current, "current_triggers needs initial_cu"},
		"no_samples": {`initial_cu = 6; current_triggers = { "00:00" = 8 }`, "The current plan is not valid"},
		"demand":     {current + `initial_cu = 6; demand = { "00:00" = 6 }`, "current_triggers is judged on samples"},
		"options":    {options + "initial_cu = 6", "sample_options needs samples"},
		"saving":     {"initial_cu = 6; min_saving_percent = 5", "min_saving_percent needs a demand or samples"},
		"no_options": {arguments: samples},
		"unread":     {options + `samples = "time,value\n2026-01-05 08:00,1\n2026-01-05 09:00,lots"`, "The samples gave no plan"},
	} {
		if calls += moduleCall(name, fmt.Sprintf("name = %q; %s", name, call.arguments)); call.says != "" {
			phrases = append(phrases, name+": "+call.says)
		}
	}
	callerOfModule(t, calls).expectExit(1, []string{"plan"}, phrases...)
}

func TestAccModuleFixesCanBeFollowed(t *testing.T) {
	const given = `initial_cu = 6; shard_count = 16; destination = "maxcompute_standard"; partitions_per_flush = 80`
	w := callerOfModule(t, moduleCall("task", given+"; concurrency_per_worker = 5")+expression("fixes", "module.task.fixes"))
	w.apply()
	var fixes []struct {
		Set    map[string]string
		Raises []string
	}
	if decode(t, w.stored("fixes"), &fixes); len(fixes) != 3 {
		t.Fatalf("got %v", fixes)
	}
	for _, fix := range fixes {
		arguments := given + "; concurrency_per_worker = " + cmp.Or(fix.Set["concurrency_per_worker"], "5")
		if cu, moves := fix.Set["cu"]; moves {
			arguments += "; cu = " + cu
		}
		w.write("main.tf", moduleCall("task", arguments)+expression("warnings", `join(" ", [for f in module.task.findings : f.code if f.severity == "warning"])`))
		w.apply()
		w.expectOutput("warnings", strconv.Quote(strings.Join(fix.Raises, " ")))
	}
}

func TestAccModuleCallsFeedAGroup(t *testing.T) {
	w := callerOfModule(t, requireDWCU+moduleCall("flat", "initial_cu = 6; target_cu = 9")+moduleCall("planned", `initial_cu = 6; demand = { "Sat 08:00" = 11, "Sun 08:00" = 3 }`)+
		dataRow("all", "group_load jobs = { flat = module.flat.triggers, planned = module.planned.triggers }")+expression("timeline", "data.dwcu_group_load.all.timeline"))
	w.apply()
	w.expectOutput("timeline", `[{ at = "Sat 08:00", cu = 20.5 }, { at = "Sun 08:00", cu = 12.5 }]`)
}

func TestAccModuleHoldsInitialCUUntilTheNextStart(t *testing.T) {
	call := func(arguments string) string {
		return moduleCall("task", "shard_count = 16; "+arguments) + `resource "terraform_data" "job" { input = module.task.requested_cu }`
	}
	w := callerOfModule(t, call(`initial_cu = 6; started_on = "2026-01-05"`))
	w.settle()

	w.write("main.tf", call(`initial_cu = 8; target_cu = 8; started_on = "2026-01-05"`))
	w.expectExit(1, []string{"plan"}, "started_on", "initial_cu = 6")
	w.expectExit(1, []string{"plan", "-target=terraform_data.job"}, "started_on")

	// A plain scale-out changes the job, and nothing that is typed in.
	w.write("main.tf", call(`initial_cu = 6; target_cu = 9; started_on = "2026-01-05"`))
	w.expectExit(0, []string{"plan"}, "0 to add, 1 to change")

	// A new export must not choose another start either.
	w.write("main.tf", call(`demand = { "08:00" = 16, "23:00" = 5 }; started_on = "2026-01-05"`))
	w.expectExit(1, []string{"plan"}, "started_on")

	w.write("main.tf", call(`initial_cu = 6; demand = { "08:00" = 11, "23:00" = 6 }; started_on = "2026-01-05"`))
	w.expectExit(0, []string{"plan"}, `"Concurrency per worker" = "8" -> "4"`, `+ "08:00" = 11.5`)

	w.write("main.tf", call(`initial_cu = 8; target_cu = 8; started_on = "2026-02-01"`))
	w.settle()
}

func TestAccModuleCallOfTheFirstReleaseIsUnchanged(t *testing.T) {
	w := callerOfModule(t, readFile(t, "testdata/module-0.1.0/main.tf"))
	w.restore("testdata/module-0.1.0/state.json")
	before := w.must("state list")
	w.expectNoChangeAndWarnings(0)
	if w.apply(); w.must("state list") != before {
		t.Errorf("the state had\n%sand now has\n%s", before, w.must("state list"))
	}
}

func TestAccModuleCallOfTheThirdReleaseIsUnchanged(t *testing.T) {
	w := callerOfModule(t, readFile(t, "testdata/module-0.3.0/main.tf"))
	w.restore("testdata/module-0.3.0/state.json")
	// Its eight days no longer support a smaller plan. With two weeks, as the reason asks, every result is as it was.
	w.write("probe.tf", expression("doubt", "module.shrunk.review.doubt"))
	w.expectExit(0, []string{"plan"}, `doubt = "short"`, "without changing any real infrastructure")
	w.write("probe.tf", "")
	w.edit("main.tf", "range(5, 13)", "range(5, 20)")
	w.expectNoChangeAndWarnings(0)
}

func TestAccModuleResultsAreNotMadeSensitive(t *testing.T) {
	const review = `initial_cu = 6; current_triggers = { "00:00" = 9 }; sample_options = { per_cu = 1 }; samples = `
	const samples = `join("\n", [for hour in range(24) : "2026-01-05 ${hour}:00,4"])`
	w := callerOfModule(t, moduleCall("saving", review+samples+`; min_saving_percent = sensitive(5); ignore_findings = sensitive(["idle_threads"])`)+
		moduleCall("demand", `demand = { "00:00" = 9 }; min_saving_percent = sensitive(5); max_cu = sensitive(20)`)+moduleCall("secret", review+"sensitive("+samples+")")+
		expression("all", "[module.saving, module.demand, module.secret.triggers, module.secret.findings, module.secret.console_settings, module.secret.requested_cu]"))
	w.expectExit(0, []string{"plan"}, `"keep"`)
}

func TestAccModuleForEachAsInTheFleetGuide(t *testing.T) {
	call := codeBlock("terraform").FindStringSubmatch(readFile(t, "../docs/guides/fleet.md"))[1]
	w := callerOfModule(t, requireDWCU+strings.Replace(call, "git::URL//examples/modules/sync-task?ref=COMMIT", "./sync-task", 1)+
		expression("quota", "data.dwcu_group_load.all.required_quota_cu"))
	w.apply()
	w.expectOutput("quota", "33")
}
