package test

import (
	"fmt"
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
	))
}

func TestAccFleetNamesEveryBadJob(t *testing.T) {
	t.Parallel()
	said := errorsOf(t, resource.TestStep{ConfigDirectory: fleetOf(t, `
capacity_cu: 20
jobs:
  fine:      { initial_cu: 6 }
  misfit:    { initial_cu: 6, cu: 8 }
  off_step:  { initial_cu: 6.3, peak_cu: 6.5 }
  off_peak:  { initial_cu: 6, peak_cu: 12 }
  over_peak: { initial_cu: 6, cu: 9, peak_cu: 6 }
  skewed:    { initial_cu: 6, shard_count: 16, concurrency_per_worker: 5 }
  misspelt:  { initial_cu: 6, shards: 4 }
  no_start:  { cu: 6 }
  with_unit: { initial_cu: 6, peak_cu: 17 CU }
  two_peaks: { initial_cu: 6, peak_cu: 9, demand: { "08:00": 9 } }
  no_demand: { initial_cu: 6, max_cu: 9 }
  twice:     { initial_cu: 6 }
  "twice" :
    initial_cu: 6 # again: by mistake
`)})
	phrases := []string{refusedEight, "uneven_shards", "over_quota", `job["misfit"]`, `job["off_step"]`, `job["skewed"]`}
	for job := range strings.FieldsSeq("off_peak over_peak misspelt no_start with_unit two_peaks no_demand twice") {
		phrases = append(phrases, "Job "+job)
	}
	expectPhrases(t, said, phrases...)
}

func TestAccFleetTakesWhatItsErrorsRecommend(t *testing.T) {
	const jobs = `
jobs:
  a: { initial_cu: 6, demand: { "08:00": 9, "20:00": 6 } }
  b: { initial_cu: 6, demand: { "08:00": 6, "20:00": 9 } }
  c: { initial_cu: 6, shard_count: 16, workers: 2, destination: maxcompute_standard, partitions_per_flush: 9, partition_cache_queue_size: `
	accept(t, []resource.TestStep{
		{ConfigDirectory: fleetOf(t, `{"capacity_cu":20,"jobs":{"twice":{"initial_cu":6},"twice":{"initial_cu":9}}}`), ExpectError: saying("Job twice")},
		{ConfigDirectory: fleetOf(t, "capacity_cu: 20\njobs:\n  late:\n    initial_cu: 6\n    demand:\n      25:00: 6\n"), ExpectError: saying(`job["late"]`, `"25:00"`)},
		{ConfigDirectory: fleetOf(t, "capacity_cu: 21"+jobs+"5 }"), ExpectError: saying("partition_cache_queue_size = 10", "quota_race", "quota_cu = 30")},
		{ConfigDirectory: fleetOf(t, "capacity_cu: 21\nquota_cu: 30"+jobs+"10 }"), PlanOnly: true, ExpectNonEmptyPlan: true},
		{ConfigDirectory: fleetOf(t, "capacity_cu: 21\nignore_findings: [quota_race]"+jobs+"10 }"), PlanOnly: true, ExpectNonEmptyPlan: true},
	}...)
}

// BenchmarkFleetExample holds 1,000 jobs against 100.
func BenchmarkFleetExample(b *testing.B) {
	withJobs := func(jobs int) func(workspace) {
		text := "capacity_cu: 100000\njobs:\n"
		for job := range jobs {
			text += fmt.Sprintf("  job%d:\n    initial_cu: 6\n    shard_count: 16\n    demand: { \"%d:00\": 11, \"%d:30\": 6 }\n", job, job%12, 12+job%12)
		}
		return func(w workspace) {
			w.copy("../examples/fleet", ".")
			w.write("fleet.yaml", text)
		}
	}
	race(b, timed{name: "hundred", prepare: withJobs(100)}, timed{name: "thousand", against: "hundred", prepare: withJobs(1000)})
}
