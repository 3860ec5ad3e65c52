package test

import (
	"path/filepath"
	"strings"
	"testing"
)

// teamRepository has the guide's own files, with their source lines pointed at a commit in a git repository of the examples.
func teamRepository(t *testing.T) (w workspace, monthlyCommand string) {
	t.Helper()
	t.Parallel()
	upstream := emptyWorkspace(t)
	upstream.copy("../examples/review", "examples/review")
	commit, err := upstream.shell("export GIT_CONFIG_GLOBAL=/dev/null; git init -q && git add . && git -c user.name=test -c user.email=test@example.com commit -qm release && git rev-parse HEAD")
	if err != nil {
		t.Fatalf("%v\n%s", err, commit)
	}

	w, guide := emptyWorkspace(t), readFile(t, "../docs/guides/review.md")
	pinned := strings.NewReplacer("URL", "file://"+filepath.ToSlash(upstream.dir), "COMMIT", strings.TrimSpace(commit))
	configurations := codeBlock("terraform").FindAllStringSubmatch(guide, -1)
	w.write("main.tf", pinned.Replace(configurations[0][1]))
	w.write("monthly/main.tf", pinned.Replace(configurations[1][1]))
	w.write("jobs.yaml", codeBlock("yaml").FindStringSubmatch(guide)[1])
	return w, strings.TrimSpace(codeBlock("shell").FindStringSubmatch(guide)[1]) + "\n"
}

func TestAccReviewFromAPinnedSourceGatesAPullRequest(t *testing.T) {
	w, _ := teamRepository(t)
	w.init().expectExit(0, []string{"plan"}, "With no export", "search: It has no initial_cu")

	w.edit("jobs.yaml", `"08:00": 11.5`, `"08:00": 12`)
	w.expectExit(1, []string{"plan"}, "orders (invalid): The current plan is not valid", "11.5 or 14.5")

	// The guard on started_on has changes pending, which must not put off the gate.
	w.edit("jobs.yaml", `"08:00": 12`, `"08:00": 11.5`)
	w.edit("jobs.yaml", "quota_cu: 80", "quota_cu: 11")
	w.expectExit(1, []string{"plan"}, "The group (over_quota)")

	// With the state of an apply, a changed start fails though the triggers fit it.
	w.edit("jobs.yaml", "quota_cu: 11", "quota_cu: 80")
	w.apply()
	w.edit("jobs.yaml", "initial_cu: 6", "initial_cu: 11.5")
	w.edit("jobs.yaml", `"20:00": 6`, `"20:00": 11.5`)
	w.expectExit(1, []string{"plan"}, "started_on has not changed")
}

func TestAccTheGuideEndsAQuotaRaceAndReadiesAJobForAnyHour(t *testing.T) {
	w, command := teamRepository(t)
	w.write("jobs.yaml", `
quota_cu: 20
defaults: { initial_cu: 6, sample_options: { per_cu: 2500 } }
jobs:
  day: { current_triggers: { "08:00": 11.5, "20:00": 6 } }
  night: { current_triggers: { "20:00": 11.5, "08:00": 6 } }
`)
	w.write("monthly/records.csv", exportHeader+rowsOf("day", 1, 31, 5, between(8, 20, "22000", "11000"))+rowsOf("night", 1, 31, 5, between(8, 20, "11000", "22000")))
	review := func(phrases ...string) {
		t.Helper()
		printed, err := w.shell(command)
		if err != nil {
			t.Fatalf("%v\n%s", err, printed)
		}
		expectPhrases(t, printed, phrases...)
	}
	// Both jobs can hold 11.5 CU at once, and 23 CU is within 80% of 29.
	review("At 08:00, one job scales out", "set quota_cu = 29")
	w.init().expectExit(1, []string{"plan"}, "The group (quota_race)")
	w.edit("jobs.yaml", "quota_cu: 20", "quota_cu: 29")
	w.expectExit(0, []string{"plan"}, "night valid")

	// max_steps alone leaves the plans as they are, and so their peak of 11.5 + 6.
	w.edit("jobs.yaml", "per_cu: 2500", "per_cu: 2500, max_steps: 1")
	review("0 of 2 plans change", "peaks at 17.5 CU")
	w.edit("jobs.yaml", `"08:00": 11.5, "20:00": 6`, `"00:00": 11.5`)
	review("0 of 2 plans change", "peaks at 23 CU")

	w.edit("jobs.yaml", ", max_steps: 1", "")
	review("day shrink", "peaks at 17.5 CU")
}

func TestAccTheMonthlyCommandLosesNoWork(t *testing.T) {
	w, command := teamRepository(t)
	file := func(name string) string { return readFile(t, filepath.Join(w.dir, name)) }
	review := func(ofOrders, ofSearch string, phrases ...string) {
		t.Helper()
		before := file("jobs.yaml")
		w.write("monthly/records.csv", exportHeader+rowsOf("orders", 1, 31, 5, between(8, 20, ofOrders, "9000"))+rowsOf("search", 1, 31, 5, always(ofSearch)))
		printed, err := w.shell(command)
		if err != nil || file("jobs.yaml") != before {
			t.Fatalf("%v\n%s", err, printed)
		}
		expectPhrases(t, printed+file("sheets.txt"), phrases...)
	}
	// An invalid plan does not stop the run, so its sheet can be read.
	w.edit("jobs.yaml", `"08:00": 11.5`, `"08:00": 12`)
	review("22000", "4000", "2 of 2 plans change", "orders: invalid", "08:00 11.5 CU", "Start with 5 CU")
	w.write("jobs.yaml", file("jobs.next.yaml"))
	w.init().expectExit(0, []string{"plan"}, "search valid")

	review("28000", "4000", "1 of 2 plans change", "orders: grow", "08:00 14.5 CU")
	expectPhrases(t, file("jobs.next.yaml"), "# What the resource group gives", `"08:00": 14.5`)

	// A run that fails leaves no next file that could be taken for its result.
	w.write("monthly/records.csv", "")
	if printed, err := w.shell(command + "test -e jobs.next.yaml"); err == nil || !strings.Contains(printed, `"export"`) {
		t.Errorf("%v\n%s", err, printed)
	}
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
	w.expectExit(0, []string{"plan"}, "orders invalid")
	w.expectExit(0, []string{"plan", `-var=fail_on=["failed", "new", "grow", "late", "shrink", "keep", "stopped", "coarse", "gaps", "unsteady", "quota_race", "little_failover_room"]`})
	w.expectExit(1, []string{"plan", `-var=fail_on=["invalid", " Over-Quota "]`}, "orders (invalid, short)", refusedEight, "00:00 9 CU", "absent (invalid)", "The group (over_quota)")
	w.expectExit(1, []string{"plan", `-var=fail_on=["uneven_shards"]`}, "uneven_shards", "may have only")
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
	] }`)+expression("orders", `merge(module.review.jobs.orders, { findings = module.review.jobs.orders.findings[*].code, console_settings = module.review.jobs.orders.console_settings["Number of workers"] })`))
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
		review = null, initial_cu = 6, requested_cu = 6, triggers = { "08:00" = 11.5, "20:00" = 6 },
		runtime_settings = { "runtime.realtime.concurrent" = "8" }, console_settings = "2", findings = ["shared_threads", "not_restart_safe"],
	}`)
}
