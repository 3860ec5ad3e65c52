package test

import (
	"cmp"
	"encoding/json"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	tfjson "github.com/hashicorp/terraform-json"

	"github.com/dwcu/terraform-provider-dwcu/internal/arg/argtest"
)

func TestAccModule(t *testing.T) {
	if printed := example(t, "modules/sync-task").init().must("test"); !regexp.MustCompile(`[1-9]\d* passed`).MatchString(printed) {
		t.Errorf("no test ran:\n%s", printed)
	}
}

// plan leaves its file as saved.tfplan.
func (w workspace) plan(args ...string) (plan tfjson.Plan) {
	w.Helper()
	w.must("plan", append(args, "-out=saved.tfplan")...)
	decode(w, w.must("show", "-json", "saved.tfplan"), &plan)
	return plan
}

// changes are what a plan would do, apart from reading data sources: by address, and by the name of an output.
func (w workspace) changes(args ...string) map[string]*tfjson.Change {
	w.Helper()
	plan, changes := w.plan(args...), map[string]*tfjson.Change{}
	maps.Copy(changes, plan.OutputChanges)
	for _, resource := range plan.ResourceChanges {
		changes[resource.Address] = resource.Change
	}
	maps.DeleteFunc(changes, func(_ string, c *tfjson.Change) bool { return c.Actions.NoOp() || c.Actions.Read() })
	return changes
}

// expectPlanned compares what a change leads to with JSON. An unknown value is null.
func expectPlanned(t *testing.T, change *tfjson.Change, want string) {
	t.Helper()
	if change == nil {
		t.Fatalf("no change, want %s", want)
	}
	if got, _ := json.Marshal(change.After); string(got) != want {
		t.Errorf("got %s, want %s", got, want)
	}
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
		  demand      = { "00:00" = 8 }
		}
		resource "terraform_data" "job" { input = module.orders.requested_cu }
	`+expression("cu", "module.orders.requested_cu")+expression("triggers", "module.orders.triggers")+
		expression("settings", "module.orders.runtime_settings"))
	w.expectExit(1, []string{"plan", "-var=cu=8"}, "orders:", refusedEight)
	w.expectExit(1, []string{"plan", "-var=cu=8", "-target=terraform_data.job"}, refusedEight)
	planned := w.changes("-var=cu=11.5")
	expectPlanned(t, planned["cu"], "11.5")
	expectPlanned(t, planned["triggers"], `{"00:00":9}`)
	expectPlanned(t, planned["settings"], "null")
	w.settle("-var=cu=11.5")
	w.expectOutput("settings", `{ "runtime.realtime.concurrent" = "32" }`)
}

func TestAccModuleDefersUnknowns(t *testing.T) {
	// At 1 a CU, the traffic of 4 needs 5 CU.
	const samples = `samples = join("\n", [for hour in range(24) : "2026-01-05 ${hour}:00,4"]); `
	const sized, flat = samples + "sample_options = { per_cu = 1 }; ", `initial_cu = 6; current_triggers = { "00:00" = 6 }; `
	config, wants := laterIs("6"), map[string]string{}
	for name, call := range map[string]result{
		"start":            {"initial_cu = #", "6"},
		"start_and_demand": {`initial_cu = #; demand = { "00:00" = 8 }`, "9"},
		"start_and_plan":   {`initial_cu = #; current_triggers = { "00:00" = 9 }`, "9"},
		"start_and_first":  {sized + "initial_cu = #", "6"},
		"start_and_review": {sized + `initial_cu = #; current_triggers = { "00:00" = 3.5 }`, "6"},
		"trigger":          {`initial_cu = 6; current_triggers = { "00:00" = # }`, "6"},
		"trigger_reviewed": {sized + `initial_cu = 6; current_triggers = { "00:00" = # }`, "6"},
		"whole_plan":       {sized + `initial_cu = 6; current_triggers = yamldecode("'00:00': ${#}")`, "6"},
		"shards":           {sized + "initial_cu = 6; shard_count = #", "6"},
		"option":           {samples + flat + "sample_options = { per_cu = # / 12 }; strict = true", "11.5"},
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
	// One error must name the task, and the arguments or the values that are at fault.
	calls := map[string]struct{ arguments, facts string }{
		"both":       {samples + options + `demand = { "00:00" = 6 }`, "samples demand"},
		"no_start":   {samples + options + current, "current_triggers initial_cu"},
		"no_samples": {`initial_cu = 6; current_triggers = { "00:00" = 8 }`, "8 6 9"},
		"by_hand":    {current + `initial_cu = 6; demand = { "00:00" = 6 }`, "current_triggers demand"},
		"unused":     {options + "initial_cu = 6", "sample_options samples"},
		"thrifty":    {"initial_cu = 6; min_saving_percent = 5", "min_saving_percent demand"},
		"no_options": {samples, "per_cu"},
		"fraction":   {samples + "sample_options = { per_cu = 1, percentile = 0.95 }", "percentile 95"},
		"negative":   {samples + options + "min_headroom_percent = -1", "min_headroom_percent 1000"},
		"unread":     {options + `samples = "time,value\n2026-01-05 08:00,1\n2026-01-05 09:00,lots"`, "lots"},
	}
	config := ""
	for name, call := range calls {
		config += moduleCall(name, fmt.Sprintf("name = %q; %s", name, call.arguments))
	}
	said := callerOfModule(t, config).diagnostics("plan")
	for name, call := range calls {
		if !slices.ContainsFunc(said, func(d tfjson.Diagnostic) bool {
			text := d.Detail
			if d.Snippet != nil {
				text += fmt.Sprint(" ", d.Snippet.Values)
			}
			return d.Severity == tfjson.DiagnosticSeverityError && argtest.Lacks(text, append(strings.Fields(call.facts), name)...) == nil
		}) {
			t.Errorf("no error gives %s for %s among %v", call.facts, name, said)
		}
	}
}

func warningsOf(task string) string {
	return `join(" ", [for f in ` + task + `.findings : f.code if f.severity == "warning"])`
}

// Traffic of 12.5 needs 16 CU. With 8 shards, 17 CU reads only as fast as 11.5, and it takes 22.5.
func TestAccModuleSizesSamplesByTheActiveShards(t *testing.T) {
	const samples = `sample_options = { per_cu = 1 }; samples = join("\n", [for hour in range(24) : "2026-01-05 ${hour}:00,12.5"]); `
	const logstore = `logstore_shards = [for id in range(12) : { id = id, status = id < 4 ? "readonly" : "ReadWrite" }]`
	config, wants := "", map[string]string{}
	for name, call := range map[string]result{
		"none":     {samples, "17"},
		"counted":  {samples + "shard_count = 8", "22.5"},
		"twelve":   {samples + "shard_count = 12", "17"},
		"listed":   {samples + "shard_ids = range(4, 12)", "22.5"},
		"logstore": {samples + logstore, "22.5"},
		"ignored":  {samples + `shard_count = 8; ignore_findings = ["uneven_workers"]`, "17"},
		"most":     {samples + "shard_count = 4096", "17"},
		"more":     {samples + "shard_count = 5000", "17"},
		"by_hand":  {`demand = { "00:00" = 16 }; shard_count = 8`, "17"},
	} {
		config += moduleCall(name, "initial_cu = 6; "+call.given) + expression(name, "module."+name+`.triggers["00:00"]`)
		wants[name] = call.want
	}
	w := callerOfModule(t, config)
	w.apply()
	for name, want := range wants {
		w.expectOutput(name, want)
	}
}

// A task runs with its initial CU after each start, even if no trigger has that CU.
func TestAccModuleAgreesWithTheReviewOfAJob(t *testing.T) {
	config, wants := requireDWCU, map[string]string{}
	for name, job := range map[string]struct{ keys, want string }{
		// 27 shards fall evenly on the 27 threads at 9 CU and the 54 at 17, but not on the 18 at 6 CU.
		"given":  {`shard_count = 27; concurrency_per_worker = 9; current_triggers = { "08:00" = 17, "20:00" = 9 }`, "uneven_shards"},
		"chosen": {`shard_count = 27; current_triggers = { "00:00" = 9 }`, "uneven_shards"},
		"even":   {`shard_count = 36; current_triggers = { "00:00" = 11.5 }`, ""},
	} {
		keys := "initial_cu = 6; " + job.keys
		file := fmt.Sprintf("yamlencode({ quota_cu = 99, jobs = { job = { %s } } })", strings.ReplaceAll(keys, ";", ","))
		config += moduleCall(name, keys) + fmt.Sprintf("locals { %s = provider::dwcu::review_jobs(%s, null, {}).jobs.job }\n", name, file)
		config += expression(name, fmt.Sprintf("[%s, %s, local.%[3]s.console_settings == module.%[3]s.console_settings]",
			warningsOf("module."+name), warningsOf("local."+name), name))
		wants[name] = fmt.Sprintf("[%q, %[1]q, true]", job.want)
	}
	w := callerOfModule(t, config)
	w.apply()
	for name, want := range wants {
		w.expectOutput(name, want)
	}
}

// A task started with 4 CU and scaled to 21.5 has 1 worker at first and 6 then, for its 6 shards.
func TestAccModuleChoosesForTheHighestCUAsItsSheetOffers(t *testing.T) {
	const task, threads = "initial_cu = 4; target_cu = 21.5; shard_count = 6; ", `module.task.console_settings["Concurrency per worker"]`
	outputs := expression("sheet", "module.task.sheet") + expression("threads", threads)
	w := callerOfModule(t, moduleCall("task", task)+outputs)
	w.apply()
	w.expectOutput("threads", `"6"`)
	w.write("main.tf", moduleCall("task", task+regexp.MustCompile(`cu_levels = \[.*?]`).FindString(w.storedText("sheet")))+outputs)
	w.apply()
	w.expectOutput("threads", `"1"`)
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
			arguments += "; target_cu = " + cu
		}
		w.write("main.tf", moduleCall("task", arguments)+expression("warnings", warningsOf("module.task")))
		w.apply()
		w.expectOutput("warnings", strconv.Quote(strings.Join(fix.Raises, " ")))
	}
}

func TestAccModuleCallsFeedAGroup(t *testing.T) {
	w := callerOfModule(t, requireDWCU+moduleCall("flat", "initial_cu = 6; target_cu = 9")+
		moduleCall("planned", `initial_cu = 6; demand = { "Sat 08:00" = 11, "Sun 08:00" = 3 }`)+
		dataRow("all", "group_load jobs = { flat = module.flat.triggers, planned = module.planned.triggers }")+
		expression("timeline", "data.dwcu_group_load.all.timeline"))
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
	if changed := slices.Collect(maps.Keys(w.changes())); !slices.Equal(changed, []string{"terraform_data.job"}) {
		t.Errorf("got changes of %v", changed)
	}

	// A new export must not choose another start either.
	w.write("main.tf", call(`demand = { "08:00" = 16, "23:00" = 5 }; started_on = "2026-01-05"`))
	w.expectExit(1, []string{"plan"}, "started_on")

	w.write("main.tf", call(`initial_cu = 6; demand = { "08:00" = 11, "23:00" = 6 }; started_on = "2026-01-05"`))
	toType, _ := json.Marshal(w.changes()["module.task.terraform_data.type_into_the_console[0]"].After)
	expectPhrases(t, string(toType), `"Concurrency per worker":"4"`, `"08:00":11.5`)

	w.write("main.tf", call(`initial_cu = 8; target_cu = 8; started_on = "2026-02-01"`))
	w.settle()
}

func TestAccModuleCallOfTheFirstReleaseIsUnchanged(t *testing.T) {
	w := callerOfModule(t, readFile(t, "testdata/released/module-0.1.0/main.tf"))
	w.restore("testdata/released/module-0.1.0/state.json")
	before := w.must("state list")
	w.expectNoChangeAndWarnings(0)
	if w.apply(); w.must("state list") != before {
		t.Errorf("the state had\n%sand now has\n%s", before, w.must("state list"))
	}
}

func TestAccModuleCallOfTheThirdReleaseIsUnchanged(t *testing.T) {
	w := callerOfModule(t, readFile(t, "testdata/released/module-0.3.0/main.tf"))
	w.restore("testdata/released/module-0.3.0/state.json")
	// Its eight days no longer support a smaller plan. With two weeks, as the reason asks, every result is as it was.
	w.write("probe.tf", expression("doubt", "module.shrunk.review.doubt"))
	expectPlanned(t, w.changes()["doubt"], `"short"`)
	w.write("probe.tf", "")
	w.edit("main.tf", "range(5, 13)", "range(5, 20)")
	// That release sized by CU alone, and overstated the headroom that 17 CU has with 8 shards.
	w.edit("main.tf", "shard_count          = 8", "shard_count = 8\nignore_findings = [\"uneven_workers\"]")
	w.expectNoChangeAndWarnings(0)
}

func TestAccModuleTakesSensitiveSamples(t *testing.T) {
	const samples = `sensitive(join("\n", [for hour in range(24) : "2026-01-05 ${hour}:00,4"]))`
	w := callerOfModule(t, moduleCall("task", "initial_cu = 6; shard_count = 4; sample_options = { per_cu = 1 }; samples = "+samples)+
		expression("triggers", "nonsensitive(module.task.triggers)"))
	w.apply()
	w.expectOutput("triggers", `{ "00:00" = 6 }`)
}

func TestAccModuleForEachAsInTheFleetGuide(t *testing.T) {
	call := codeBlock("terraform").FindStringSubmatch(readFile(t, "../docs/guides/fleet.md"))[1]
	w := callerOfModule(t, requireDWCU+strings.Replace(call, "git::URL//examples/modules/sync-task?ref=COMMIT", "./sync-task", 1)+
		expression("quota", "data.dwcu_group_load.all.required_quota_cu"))
	w.apply()
	w.expectOutput("quota", "33")
}
