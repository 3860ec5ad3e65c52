package test

import (
	"os/exec"
	"path/filepath"
	"testing"
)

// teamRepository has the guide's own main.tf, with its source line pointed at a git repository of the examples.
func teamRepository(t *testing.T) workspace {
	t.Helper()
	t.Parallel()
	upstream := emptyWorkspace(t)
	upstream.copy("../examples/review", "examples/review")
	upstream.copy("../examples/modules", "examples/modules")
	git := exec.CommandContext(t.Context(), "sh", "-c", "git init -q && git add . && git -c user.name=test -c user.email=test@example.com commit -qm release && git tag v0.4.0")
	git.Dir, git.Env = upstream.dir, append(git.Environ(), "GIT_CONFIG_GLOBAL=/dev/null")
	if printed, err := git.CombinedOutput(); err != nil {
		t.Fatalf("%v\n%s", err, printed)
	}

	w, guide := emptyWorkspace(t), readFile(t, "../docs/guides/review.md")
	w.write("main.tf", codeBlock("terraform").FindStringSubmatch(guide)[1])
	w.edit("main.tf", "git::URL//", "git::file://"+filepath.ToSlash(upstream.dir)+"//")
	w.write("jobs.yaml", codeBlock("yaml").FindStringSubmatch(guide)[1])
	return w
}

func TestAccReviewFromAPinnedSourceGatesAPullRequest(t *testing.T) {
	w := teamRepository(t).init()
	w.expectExit(0, []string{"plan"}, "With no export", "search has no initial_cu")

	w.edit("jobs.yaml", `"08:00": 11.5`, `"08:00": 12`)
	w.expectExit(1, []string{"plan"}, "orders: The current plan is not valid", "11.5 or 14.5")

	// The guard on started_on has changes pending, which must not put off the gate.
	w.edit("jobs.yaml", `"08:00": 12`, `"08:00": 11.5`)
	w.edit("jobs.yaml", "quota_cu: 80", "quota_cu: 11")
	w.edit("jobs.yaml", "initial_cu: 6", "initial_cu: 6\n    started_on: 2026-01-05")
	w.expectExit(1, []string{"plan"}, "Stopped by fail_on", "The group (over_quota)")

	w.edit("jobs.yaml", "quota_cu: 11", "quota_cu: 80")
	w.write("records.csv", readFile(t, "../examples/review/records.csv"))
	w.apply("-var=export=records.csv")
	expectPhrases(t, w.stored("summary"), "1 of 2 plans change")
	w.commitJobs()
	w.apply()
	expectPhrases(t, w.stored("summary"), "search valid")

	// With the state of that apply, a changed start fails though the triggers fit it.
	w.edit("jobs.yaml", `"initial_cu": 6`, `"initial_cu": 11.5`)
	w.edit("jobs.yaml", `"20:00": 6`, `"20:00": 11.5`)
	w.expectExit(1, []string{"plan"}, "started_on has not changed")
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
	w.expectExit(0, []string{"plan", `-var=fail_on=["failed", "new", "grow", "late", "shrink", "keep", "coarse", "gaps", "quota_race", "little_failover_room"]`})
	w.expectExit(1, []string{"plan", `-var=fail_on=["invalid", " Over-Quota "]`}, "orders (invalid, short): The current plan is not valid", refusedEight, "absent (invalid)", "The group (over_quota)")
	w.expectExit(1, []string{"plan", `-var=fail_on=["uneven_shards"]`}, "uneven_shards", "may have only")
}

func TestAccReviewFeedsTheAlicloudProvider(t *testing.T) {
	t.Parallel()
	w := emptyWorkspace(t)
	w.copy("../examples/review", "review")
	w.copy("../examples/modules", "modules")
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
