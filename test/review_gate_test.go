package test

import (
	"path/filepath"
	"regexp"
	"strings"
	"testing"
)

// team has the guide's own files in a git repository, and the commands of its monthly steps.
type team struct {
	workspace
	review, accept string
}

const gitSetUp = "export GIT_CONFIG_GLOBAL=/dev/null GIT_AUTHOR_NAME=test GIT_COMMITTER_NAME=test EMAIL=test@example.com\n"

func (w workspace) mustShell(script string) string {
	w.Helper()
	printed, err := w.shell(gitSetUp + script)
	if err != nil {
		w.Fatalf("%v\n%s", err, printed)
	}
	return printed
}

func (w workspace) commit() { w.mustShell("git add . && git commit -qm step") }

// newTeam points the source lines at a commit in a git repository of the examples.
func newTeam(t *testing.T) team {
	t.Helper()
	t.Parallel()
	upstream := emptyWorkspace(t)
	upstream.copy("../examples/review", "examples/review")
	commit := upstream.mustShell("git init -q && git add . && git commit -qm release && git rev-parse HEAD")

	w, guide := emptyWorkspace(t), readFile(t, "../docs/guides/review.md")
	pinned := strings.NewReplacer("URL", "file://"+filepath.ToSlash(upstream.dir), "COMMIT", strings.TrimSpace(commit))
	configurations := codeBlock("terraform").FindAllStringSubmatch(guide, -1)
	w.write("main.tf", pinned.Replace(configurations[0][1]))
	w.write("monthly/main.tf", pinned.Replace(configurations[1][1]))
	w.write("jobs.yaml", codeBlock("yaml").FindStringSubmatch(guide)[1])
	w.write(".gitignore", codeBlock("gitignore").FindStringSubmatch(guide)[1])
	w.write("monthly/probe.tf", expression("jobs", "module.review.jobs"))
	w.mustShell("git init -q")
	commands := codeBlock("shell").FindAllStringSubmatch(guide, -1)
	return team{w, commands[0][1], commands[1][1]}
}

func (w team) expectPlans(want map[string]string) {
	w.Helper()
	w.in("monthly").expectPlans(want)
}

// export has the traffic of the guide's jobs. At 80% of 2,500 a CU, 22,000 needs 11 CU and 28,000 needs 14.
func (w team) export(ofOrders string) {
	ofSearch := rowsOf("search", 1, 31, 5, always("4000"))
	w.write("monthly/records.csv", exportHeader+rowsOf("orders", 1, 31, 5, between(8, 20, ofOrders, "9000"))+ofSearch)
}

func TestAccReviewFromAPinnedSourceGatesAPullRequest(t *testing.T) {
	w := newTeam(t)
	w.init().expectExit(0, []string{"plan"}, "orders", "search")

	w.edit("jobs.yaml", `"08:00": 11.5`, `"08:00": 12`)
	w.expectExit(1, []string{"plan"}, "orders (invalid", "11.5 or 14.5")

	// The guard on started_on has changes pending, which must not put off the gate.
	w.edit("jobs.yaml", `"08:00": 12`, `"08:00": 11.5`)
	w.edit("jobs.yaml", "quota_cu: 80", "quota_cu: 11")
	w.expectExit(1, []string{"plan"}, "over_quota")

	// With the state of an apply, a changed start fails though the triggers fit it.
	w.edit("jobs.yaml", "quota_cu: 11", "quota_cu: 80")
	w.apply()
	w.edit("jobs.yaml", "initial_cu: 6", "initial_cu: 11.5")
	w.edit("jobs.yaml", `"20:00": 6`, `"20:00": 11.5`)
	w.expectGuardsToStop("orders")
}

func TestAccTheGuideEndsAQuotaRaceAndReadiesAJobForAnyHour(t *testing.T) {
	w := newTeam(t)
	w.write("jobs.yaml", `
quota_cu: 20
defaults: { initial_cu: 6, sample_options: { per_cu: 2500 } }
jobs:
  day: { current_triggers: { "08:00": 11.5, "20:00": 6 } }
  night: { current_triggers: { "20:00": 11.5, "08:00": 6 } }
`)
	w.write("monthly/records.csv", exportHeader+rowsOf("day", 1, 31, 5, between(8, 20, "22000", "11000"))+
		rowsOf("night", 1, 31, 5, between(8, 20, "11000", "22000")))
	// Both jobs can hold 11.5 CU at once, and 23 CU is within 80% of 29.
	expectPhrases(t, w.mustShell(w.review), "08:00", "quota_cu = 29")
	w.init().expectExit(1, []string{"plan"}, "quota_race")
	w.edit("jobs.yaml", "quota_cu: 20", "quota_cu: 29")
	w.must("plan")

	w.edit("jobs.yaml", "per_cu: 2500", "per_cu: 2500, max_steps: 1")
	w.mustShell(w.review + w.accept)
	w.expectPlans(map[string]string{"day": "00:00:11.5", "night": "00:00:11.5"})

	w.edit("jobs.yaml", ", max_steps: 1", "")
	w.mustShell(w.review)
	w.expectPlans(map[string]string{"day": "08:00:11.5 20:00:6", "night": "08:00:6 20:00:11.5"})
}

func TestAccTheMonthlyStepsLoseNoEdit(t *testing.T) {
	w := newTeam(t)
	expectToStay := func(script string) {
		t.Helper()
		before := w.read("jobs.yaml")
		if printed := w.mustShell(script); w.read("jobs.yaml") != before {
			t.Fatalf("jobs.yaml became\n%s\nafter\n%s\n%s", w.read("jobs.yaml"), script, printed)
		}
	}
	// An invalid plan does not stop the run, so its sheet can be read.
	w.edit("jobs.yaml", `"08:00": 11.5`, `"08:00": 12`)
	w.export("22000")
	expectToStay(w.review)
	expectPhrases(t, w.read("monthly/out/sheets.txt"), "orders", "11.5 CU", "search")

	const edit = "    max_cu: 30 # Typed half way.\n"
	w.edit("jobs.yaml", "    shard_count: 16\n", "    shard_count: 16\n"+edit)
	expectToStay(w.accept)
	w.mustShell(w.review + w.accept)
	expectPhrases(t, w.read("jobs.yaml"), unwrapped(edit), `"08:00": 11.5`, "initial_cu: 5")
	expectToStay(w.accept)
	w.init().must("plan")
	if w.commit(); strings.Contains(w.mustShell("git ls-files"), "out/") {
		t.Error("the files of a run are committed")
	}

	// The sheets of the first month are not typed in yet, so they must stay above those of the second.
	first := w.read("sheets.txt")
	w.export("28000")
	w.mustShell(w.review + w.accept)
	if want := w.read("monthly/out/sheets.txt") + "\n"; w.read("sheets.txt") != first+want || strings.Count(first, "orders") != 1 {
		t.Errorf("got:\n%s", w.read("sheets.txt"))
	}
	// With 16 shards, the 5 workers of 14.5 CU read no faster than 4.
	expectPhrases(t, w.read("jobs.yaml"), unwrapped(edit), `"08:00": 17`)

	// A good run waits to be accepted. Then each call of the CLI in turn breaks off, and none of those runs may be accepted.
	w.export("22000")
	w.mustShell(w.review)
	const breakOff = `breakOff() { "$@" >whole; head -c 40 whole; rm whole; return 1; }` + "\n"
	for _, call := range regexp.MustCompile(`terraform (apply|output -raw \w+)`).FindAllString(w.review, -1) {
		expectToStay(breakOff + strings.Replace(w.review, call, "breakOff "+call, 1) + w.accept)
	}
	w.write("monthly/records.csv", "")
	expectToStay(w.review + w.accept)
}

func TestAccTheStepsForASaleRestoreThePlans(t *testing.T) {
	w := newTeam(t)
	w.export("22000")
	w.mustShell(w.review + w.accept)
	w.commit()
	usual := w.read("jobs.yaml")

	// Twice the traffic needs 22 CU by day, which is 8 workers, and 9 CU at night.
	w.edit("monthly/main.tf", "  jobs_file", "  traffic_factor = 2\n  jobs_file")
	w.mustShell(w.review + w.accept)
	if orders := w.in("monthly").jobs()["orders"].Triggers; orders["08:00"] != 22.5 || w.read("jobs.yaml") == usual {
		t.Fatalf("got %v in:\n%s", orders, w.read("jobs.yaml"))
	}
	w.commit()
	w.edit("jobs.yaml", "quota_cu: 80", "quota_cu: 90")
	w.commit()

	expectPhrases(t, w.mustShell("git revert --no-edit HEAD~1 && git show"), `+ "08:00": 11.5`)
	if want := strings.Replace(usual, "quota_cu: 80", "quota_cu: 90", 1); w.read("jobs.yaml") != want {
		t.Errorf("got:\n%s", w.read("jobs.yaml"))
	}
	onTheSale := regexp.MustCompile(`(2026-01-1[01] .*,orders),\d+`)
	w.write("monthly/records.csv", onTheSale.ReplaceAllString(w.read("monthly/records.csv"), "$1,44000"))
	w.edit("jobs.yaml", "    per_cu: 2500", "    skip_dates: 2026-01-10, 2026-01-11\n    per_cu: 2500")
	w.mustShell(w.review)
	w.expectPlans(map[string]string{"orders": "08:00:11.5 20:00:6"})
}

func TestAccReviewFailsOnlyOnWhatItIsTold(t *testing.T) {
	w := review(t)
	w.write("records.csv", exportHeader+rowsOf("orders", 5, 5, 5, always("2000")))
	w.write("jobs.yaml", `
quota_cu: 8
defaults: { sample_options: { per_cu: 1000 }, initial_cu: 6 }
jobs:
  orders: { current_triggers: { "00:00": 8 }, started_on: today }
  absent: { current_triggers: { "00:00": 7 } }
`)
	w.expectVerdicts("orders=invalid/short")
	w.expectExit(0, []string{"plan", `-var=fail_on=["failed", "new", "grow", "late", "shrink", "keep", ` +
		`"stopped", "coarse", "gaps", "unsteady", "quota_race", "little_failover_room"]`})
	w.expectExit(1, []string{"plan", `-var=fail_on=["invalid", " Over-Quota "]`},
		"orders (invalid", refusedEight, "9 CU", "absent (invalid", "over_quota")
	w.expectExit(1, []string{"plan", `-var=fail_on=["uneven_shards"]`}, "uneven_shards", "over_quota")
}

func TestAccReviewFeedsTheAlicloudProvider(t *testing.T) {
	t.Parallel()
	w := emptyWorkspace(t)
	w.copy("../examples/review", "review")
	w.write("main.tf", `
		terraform {
		  required_providers {
		    alicloud = { source = "aliyun/alicloud" }
		  }
		}
		module "review" {
		  source      = "./review"
		  export_file = ""
		}
		resource "alicloud_data_works_di_job" "this" {
		  for_each                     = { for name, job in module.review.jobs : name => job if job.requested_cu != null }
		  job_name                     = each.key
		  project_id                   = 1
		  migration_type               = "RealtimeIncremental"
		  source_data_source_type      = "LogHub"
		  destination_data_source_type = "MaxCompute"
		  resource_settings {
		    realtime_resource_settings { requested_cu = each.value.requested_cu }
		  }
		  job_settings {
		    dynamic "runtime_settings" {
		      for_each = each.value.runtime_settings
		      content {
		        name  = runtime_settings.key
		        value = runtime_settings.value
		      }
		    }
		  }
		}
	`+expression("sent", `{ for name, job in alicloud_data_works_di_job.this : name => [
		job.resource_settings[0].realtime_resource_settings[0].requested_cu, job.job_settings[0].runtime_settings[*].value,
	] }`)+expression("orders", `merge(module.review.jobs.orders, {
		findings         = module.review.jobs.orders.findings[*].code
		console_settings = module.review.jobs.orders.console_settings["Number of workers"]
	})`))
	w.write("jobs.yaml", `
quota_cu: 80
jobs:
  orders: { initial_cu: 6, current_triggers: { "8:00": 11.5, "20:00": 6 }, shard_count: 16 }
  flat: { initial_cu: 9, shard_count: 6 }
  unstarted:
`)
	w.init().settle()
	w.expectOutput("sent", `{ orders = [6, ["8"]], flat = [9, ["6"]] }`)
	w.expectOutput("orders", `{
		review = null, started_on = null, initial_cu = 6, requested_cu = 6, triggers = { "08:00" = 11.5, "20:00" = 6 },
		runtime_settings = { "runtime.realtime.concurrent" = "8" }, console_settings = "2",
		findings = ["shared_threads", "not_restart_safe"],
	}`)
}
