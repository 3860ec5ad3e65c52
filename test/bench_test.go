package test

import (
	"fmt"
	"math"
	"math/rand/v2"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/hashicorp/terraform-plugin-testing/helper/resource"

	"github.com/dwcu/terraform-provider-dwcu/internal/timetable"
)

const requireBaseline = `
terraform {
  required_providers {
    baseline = { source = "dwcu/baseline" }
  }
}
`

// The jobs use count, since for_each adds a cost of the CLI's own that grows with the square of the jobs.
const (
	eachJob = "count = 1000; "
	// cuOfJob runs from 3 to 34.5.
	cuOfJob = "(3 + count.index % 64 / 2)"

	targetOfEach = "scale_target " + eachJob + "initial_cu = " + cuOfJob + "; desired_cu = 1.5 * " + cuOfJob
	paramsOfEach = "sync_params " + eachJob + "cu = " + cuOfJob + "; shard_count = 32"

	plainModuleOfEach = `
module "job" {
  source     = "./plain"
  count      = 1000
  initial_cu = ` + cuOfJob + `
  desired_cu = 1.5 * ` + cuOfJob + `
}
`
)

var emptyReads = timed{name: "empty_read", config: requireBaseline + dataBlock("baseline_echo", "job", eachJob+"a = "+cuOfJob+"; b = 1.5 * "+cuOfJob)}

// timed is a configuration to plan. One that is held against no other is reported in seconds.
type timed struct {
	name, against, config string
	// prepare adds files.
	prepare func(workspace)
}

// race times plan. The cases take turns, so that a busy moment hits them alike, and each reports the ratio of two medians.
func race(b *testing.B, cases ...timed) {
	b.Helper()
	const rounds = 7
	workspaces := make([]workspace, len(cases))
	for i, c := range cases {
		workspaces[i] = emptyWorkspace(b)
		if c.config != "" {
			workspaces[i].write("main.tf", c.config)
		}
		if c.prepare != nil {
			c.prepare(workspaces[i])
		}
		workspaces[i].init()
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
		}
		for against := range strings.FieldsSeq(c.against) {
			b.ReportMetric(median(c.name)/median(against), c.name+"/"+against)
		}
	}
}

func withPlainModule(w workspace) { w.copy("testdata/plain-module", "plain") }

func BenchmarkThousandJobs(b *testing.B) {
	calls := func(call string) string {
		return expression("valid", "alltrue([for cu in [for i in range(1000) : 3 + i % 64 / 2] : "+call+"])")
	}
	race(b, emptyReads,
		timed{name: "scale_target", against: "empty_read", config: requireDWCU + dataRow("job", targetOfEach)},
		timed{name: "sync_params", against: "empty_read", config: requireDWCU + dataRow("job", paramsOfEach)},
		timed{name: "plain_module", against: "empty_read", config: plainModuleOfEach, prepare: withPlainModule},
		timed{name: "empty_function", config: requireBaseline + calls("provider::baseline::yes(cu, cu * 1.5)")},
		timed{name: "validate_scale", against: "empty_function", config: requireDWCU + calls("provider::dwcu::validate_scale(cu, cu * 1.5).valid")},
	)
}

// listOf writes a list, or with other brackets a map.
func listOf(brackets string, count int, element func(i int) string) string {
	elements := make([]string, count)
	for i := range elements {
		elements[i] = element(i)
	}
	return brackets[:1] + strings.Join(elements, ", ") + brackets[1:]
}

func weekOf(steps, offset int, cu func(step int) float64) string {
	return listOf("{}", steps, func(i int) string {
		return fmt.Sprintf(`"%s": %v`, timetable.Week.At(offset+i*int(timetable.Week)/steps), cu(i))
	})
}

// BenchmarkLargestInputs holds one read of each against 1,000 empty ones.
func BenchmarkLargestInputs(b *testing.B) {
	r := rand.New(rand.NewPCG(1, 1))
	ids := r.Perm(1_000_001)
	scattered := "; shard_ids = " + listOf("[]", 4096, func(i int) string { return strconv.Itoa(ids[i]) })
	// Started with 6 CU, a task has 2.75 CU for each worker.
	levels := listOf("[]", 336, func(i int) string { return fmt.Sprint(math.Ceil(2*(0.5+2.75*float64(2*i+1))) / 2) })
	// Small demands beside large ones make the search longest.
	week := weekOf(336, 0, func(step int) float64 { return 0.5 + math.Round(math.Pow(float64(step%48)/47, 2)*2000)/2 })
	jobs := listOf("{}", 1000, func(job int) string {
		return fmt.Sprintf(`"job%d": %s`, job, weekOf(14, 30*r.IntN(24), func(int) float64 { return float64(1+r.IntN(60)) / 2 }))
	})
	jobsByRanges := `{ for job in range(1000) : "job${job}" => {
		"Mon-Fri ${job % 12}:00" = 1 + job % 60 / 2, "Mon-Fri ${12 + job % 12}:30" = 3.5, "Sat,Sun 10:00" = 4, "Sat,Sun 20:00" = 2,
	} }`
	one := func(name, row string) timed {
		return timed{name: name, against: "empty_read", config: requireDWCU + dataRow("job", row)}
	}
	race(b, emptyReads,
		one("safe_week", "scale_plan require_restart_safe = true; demand = "+week),
		one("free_workers", "sync_params cu = 2000; dynamic_scaling = false"+scattered),
		one("many_levels", `sync_params cu = 6; destination = "maxcompute_standard"; partitions_per_flush = 90; cu_levels = `+levels+scattered),
		one("group_by_ranges", "group_load quota_cu = 9000; jobs = "+jobsByRanges),
		one("group_by_days", "group_load quota_cu = 9000; jobs = "+jobs),
	)
}

func BenchmarkMonthOfMinutes(b *testing.B) {
	r := rand.New(rand.NewPCG(1, 1))
	var text strings.Builder
	text.WriteString("time,value\n")
	for minute := range 44_640 {
		fmt.Fprintf(&text, "%s,%d\n", time.Date(2026, 1, 1, 0, minute, 0, 0, time.UTC).Format(time.DateTime), 5000+minute%1440*20+r.IntN(5000))
	}
	withFile := func(w workspace) { w.write("records.csv", text.String()) }
	race(b,
		timed{name: "csvdecode", config: expression("rows", `length(csvdecode(file("records.csv")))`), prepare: withFile},
		timed{name: "empty_function", config: requireBaseline + expression("taken", `provider::baseline::take(file("records.csv"))`), prepare: withFile},
		timed{name: "samples", against: "csvdecode empty_function", prepare: withFile, config: requireDWCU +
			dataRow("job", `scale_plan demand = provider::dwcu::demand_from_samples(file("records.csv"), { per_cu = 2500, cycle = "week" }).demand`)},
	)
}

// The benchmark is fair only if the module does the data source's work.
func TestAccDataSourceAgreesWithThePlainModule(t *testing.T) {
	plain, err := filepath.Abs("testdata/plain-module")
	if err != nil {
		t.Fatal(err)
	}
	accept(t, resource.TestStep{
		ConfigDirectory: withModules(t, requireDWCU+strings.NewReplacer("1000", "64", "./plain", plain).Replace(dataRow("job", targetOfEach)+plainModuleOfEach)+
			expression("same", `module.job[*].target_cu == data.dwcu_scale_target.job[*].target_cu`)),
		ConfigPlanChecks: planned(t, map[string]string{"same": "true"}),
	})
}
