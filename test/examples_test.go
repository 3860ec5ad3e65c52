package test

import (
	"path/filepath"
	"regexp"
	"strings"
	"testing"
)

// refusedEight are the values that a task started with 6 CU is offered in place of 8.
const refusedEight = "6 or 9"

func example(t *testing.T, name string) workspace {
	t.Helper()
	t.Parallel()
	return copyWorkspace(t, filepath.Join("../examples", name))
}

var claimedOutput = regexp.MustCompile(`output "(\w+)" \{\n  value = .* # (.*)`)

// The examples on the registry pages give each output's value in a comment.
func TestAccRegistryExamplesGiveWhatTheyClaim(t *testing.T) {
	t.Parallel()
	files, _ := filepath.Glob("../examples/[df][au]*s/*/*.tf")
	if len(files) < 6 {
		t.Fatalf("want an example for each data source and function, got %v", files)
	}
	for _, file := range files {
		t.Run(strings.TrimPrefix(file, "../examples/"), func(t *testing.T) {
			t.Parallel()
			config := readFile(t, file)
			w := copyWorkspace(t, "../examples/provider")
			w.write("example.tf", config)
			w.init().must("apply", "-auto-approve")
			claims := claimedOutput.FindAllStringSubmatch(config, -1)
			if len(claims) != strings.Count(config, `output "`) {
				t.Errorf("an output lacks its value: %v", claims)
			}
			for _, claim := range claims {
				w.expectOutput(claim[1], claim[2])
			}
		})
	}
}

func TestAccReadmeShowsRealOutput(t *testing.T) {
	w := example(t, "first-plan").init()
	w.settle()
	readme := readFile(t, "../README.md")
	for _, text := range []string{readFile(t, "../examples/first-plan/main.tf"), w.must("output")} {
		if !strings.Contains(readme, text) {
			t.Errorf("README.md lacks:\n%s", text)
		}
	}
}

func TestAccDataSourceQuickstart(t *testing.T) {
	w := example(t, "quickstart").init()
	w.settle()
	w.expectExit(0, []string{"output"}, "target_cu = 11.5", "4 workers × 8 threads for 32 shards", `"queue_size" = 25`, "4000 MB of caches", "345.5 CU-hours")
	w.expectExit(1, []string{"plan", "-var=requested_cu=8"}, refusedEight)
}

func TestAccAlicloudJob(t *testing.T) {
	w := example(t, "alicloud-job").init()
	w.write("terraform.tfvars", "log_project = \"p\"\nworkspace_id = 1\nresource_group = \"g\"\n")
	w.write("probe.tf", expression("job", `[
		alicloud_data_works_di_job.orders.resource_settings[0].realtime_resource_settings[0].requested_cu,
		alicloud_data_works_di_job.orders.job_settings[0].runtime_settings,
	]`))
	w.expectExit(1, []string{"plan", "-var=requested_cu=8"}, refusedEight)
	w.settle()
	w.expectOutput("job", `[6, [{ name = "runtime.realtime.concurrent", value = "16" }]]`)
	w.settle("-var=requested_cu=11.5")
	w.expectOutput("job", `[11.5, [{ name = "runtime.realtime.concurrent", value = "32" }]]`)

	// 32 shards on 24 threads are uneven, and strict says so at plan though the store has a change pending.
	w.write("store_override.tf", `resource "alicloud_log_store" "orders" { retention_period = 7 }`)
	w.expectExit(1, []string{"plan", "-var=requested_cu=9"}, "uneven_shards")
}

func TestAccFleet(t *testing.T) {
	w := example(t, "fleet").init()
	w.settle()
	w.expectOutput("spare_cu", `64 - 11.5 - 6 - 17`)
	w.expectOutput("jobs", `{
		orders  = { requested_cu = 9, runtime_settings = { "runtime.realtime.concurrent" = "18" } }
		clicks  = { requested_cu = 6, runtime_settings = { "runtime.realtime.concurrent" = "4" } }
		billing = { requested_cu = 10.5, runtime_settings = { "runtime.realtime.concurrent" = "12" } }
	}`)

	w.write("bad.yaml", `
capacity_cu: 20
jobs:
  fine:      { initial_cu: 6 }
  off_rung:  { initial_cu: 6, cu: 8 }
  off_step:  { initial_cu: 6.3 }
  off_peak:  { initial_cu: 6, peak_cu: 12 }
  over_peak: { initial_cu: 6, cu: 9, peak_cu: 6 }
  skewed:    { initial_cu: 6, shard_count: 19 }
  misspelt:  { initial_cu: 6, shards: 4 }
  no_start:  { cu: 6 }
  with_unit: { initial_cu: 6, peak_cu: 17 CU }
`)
	w.expectExit(1, []string{"plan", "-var=fleet_file=bad.yaml"},
		refusedEight, "initial_cu is 6.3", "The peak of job off_peak: 12 CU does not fit", "Job over_peak runs with 9 CU", "uneven_shards",
		"Job misspelt has keys that nothing reads: shards.", "Job no_start needs a number", "Job with_unit needs a number",
		"The peaks add up to 56.3 CU, but the resource group has 20.")
}

func TestAccCIGate(t *testing.T) {
	w := example(t, "ci-gate").init()
	w.settle()
	for variable, test := range map[string]struct {
		exitCode int
		phrase   string
	}{
		"task = { initial_cu = 6, requested_cu = 8 }": {1, refusedEight},
		"peak_cu = 8":      {1, refusedEight},
		"shard_count = 19": {1, "because strict is true"},
		"night_cu = 8":     {0, refusedEight},
	} {
		w.write("terraform.tfvars", variable)
		w.expectExit(0, []string{"validate"})
		w.expectExit(test.exitCode, []string{"plan"}, test.phrase)
	}
}
