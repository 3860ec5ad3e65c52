package test

import (
	"fmt"
	"regexp"
	"slices"
	"testing"
)

var codeInSummary = regexp.MustCompile(`\w+_\w+`)

// Between them these raise four warnings and three notes.
func withFindings(options string) string {
	return dataRow("a", `scale_target initial_cu = 2; workers = 2;`+options) +
		dataRow("b", `sync_params cu = 6; shard_count = 19; concurrency_per_worker = 9; failover_threshold = 99; hot_partition = true; destination = "maxcompute_standard"; partitions_per_flush = 300;`+options) +
		dataRow("c", `scale_plan demand = { "0:00" = 2, "12:00" = 4 }; initial_cu = 2;`+options)
}

func TestAccDataSourceFindingsAsTerraformSeesThem(t *testing.T) {
	t.Parallel()
	const (
		single = "single_worker_assumed"
		early  = "early_flush"
		uneven = "uneven_shards"
	)
	for options, want := range map[string][]string{
		``:              {"warning " + early, "warning " + single, "warning " + single, "warning " + uneven},
		`strict = true`: {"error " + early, "error " + single, "error " + single, "error " + uneven},
		`strict = true; ignore_findings = ["SINGLE_WORKER_ASSUMED", "early_flush"]`:                  {"error " + uneven},
		`strict = true; ignore_findings = ["single_worker_assumed", "early_flush", "uneven_shards"]`: nil,
	} {
		w := newWorkspace(t, withFindings(options))
		if early := w.diagnostics("validate"); len(early) > 0 {
			t.Errorf("%s: validate said %v", options, early)
		}
		var got []string
		for _, d := range w.diagnostics("plan") {
			got = append(got, fmt.Sprintf("%s %s", d.Severity, codeInSummary.FindString(d.Summary)))
		}
		if slices.Sort(got); !slices.Equal(got, want) {
			t.Errorf("%s\ngot  %q\nwant %q", options, got, want)
		}
	}
}

func TestAccDataSourceWarningsOfAFleetFold(t *testing.T) {
	t.Parallel()
	w := newWorkspace(t, dataRow("a", `sync_params for_each = toset(["19", "23", "29"]); cu = 6; concurrency_per_worker = 9; shard_count = each.key`))
	w.expectExit(0, []string{"plan"}, "(and 2 more similar warnings elsewhere)", "uneven_shards")
}
