package test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"
)

const requireBaseline = `
terraform {
  required_providers {
    baseline = { source = "dwcu/baseline" }
  }
}
`

// fleetOf gives each job an initial CU from 3 to 34.5, and a demand half as large again.
func fleetOf(jobs int) string {
	return fmt.Sprintf(`
locals {
  jobs = { for pair in setproduct(range(%d), range(100)) : join("-", pair) => 3 + (pair[0] * 100 + pair[1]) %% 64 / 2 }
}
`, jobs/100)
}

const (
	eachJob      = "for_each = local.jobs; "
	targetOfEach = "scale_target " + eachJob + "initial_cu = each.value; desired_cu = each.value * 1.5"
	paramsOfEach = "sync_params " + eachJob + "cu = each.value; shard_count = 32"

	plainModuleOfEach = `
module "job" {
  source     = "./plain"
  for_each   = local.jobs
  initial_cu = each.value
  desired_cu = each.value * 1.5
}
`
)

func scatteredIDs() string {
	ids := make([]string, 4096)
	for i, id := range rand.New(rand.NewPCG(1, 1)).Perm(1_000_001)[:len(ids)] {
		ids[i] = strconv.Itoa(id)
	}
	return "[" + strings.Join(ids, ", ") + "]"
}

// BenchmarkPlan times plan over 1,000 jobs. The cases take turns, so that a
// busy moment hits them alike, and each reports the ratio of two medians.
func BenchmarkPlan(b *testing.B) {
	const rounds = 7
	calls := func(call string) string {
		return expression("valid", "alltrue([for cu in local.jobs : "+call+"])")
	}
	cases := []struct{ name, against, config string }{
		{"empty_function", "", requireBaseline + calls("provider::baseline::yes(cu, cu * 1.5)")},
		{"empty_read", "", requireBaseline + dataBlock("baseline_echo", "job", eachJob+"a = each.value; b = each.value * 1.5")},
		{"validate_scale", "empty_function", requireDWCU + calls("provider::dwcu::validate_scale(cu, cu * 1.5).valid")},
		{"scale_target", "empty_read", requireDWCU + dataRow("job", targetOfEach)},
		{"plain_module", "empty_read", plainModuleOfEach},
		{"sync_params", "empty_read", requireDWCU + dataRow("job", paramsOfEach)},
		{"largest_layout", "empty_read", requireDWCU + dataRow("job", "sync_params cu = 2000; dynamic_scaling = false; shard_ids = "+scatteredIDs())},
	}
	workspaces := make([]workspace, len(cases))
	for i, c := range cases {
		w := emptyWorkspace(b)
		w.copy("testdata/plain-module", "plain")
		w.write("main.tf", fleetOf(1000)+c.config)
		workspaces[i] = w.init()
	}

	times := map[string][]time.Duration{}
	for b.Loop() {
		for range rounds {
			for i, c := range cases {
				start := time.Now()
				workspaces[i].must("plan")
				times[c.name] = append(times[c.name], time.Since(start))
			}
		}
	}
	median := func(name string) float64 {
		return slices.Sorted(slices.Values(times[name]))[len(times[name])/2].Seconds()
	}
	for _, c := range cases {
		if c.against == "" {
			b.ReportMetric(median(c.name), c.name+"-s")
		} else {
			b.ReportMetric(median(c.name)/median(c.against), c.name+"-x")
		}
	}
}

// The benchmark is fair only if the module does the data source's work.
func TestAccDataSourceAgreesWithThePlainModule(t *testing.T) {
	t.Parallel()
	w := emptyWorkspace(t)
	w.copy("testdata/plain-module", "plain")
	w.write("main.tf", requireDWCU+fleetOf(100)+dataRow("job", targetOfEach)+plainModuleOfEach+expression("differences",
		`flatten([for job, outputs in module.job : [for name, value in outputs : "${job} ${name}" if value != data.dwcu_scale_target.job[job][name]]])`))
	w.init().must("apply", "-auto-approve")
	w.expectOutput("differences", "[]")
}
