package test

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/hashicorp/terraform-plugin-testing/helper/resource"

	"github.com/dwcu/terraform-provider-dwcu/internal/arg/argtest"
)

// refusal is a block or an expression, and the names and figures, parted by blanks, that its error must give.
type refusal struct{ given, want string }

// later is a number that is unknown until apply.
const later = "terraform_data.later.output"

func laterIs(value string) string {
	return fmt.Sprintf("resource \"terraform_data\" \"later\" {\n  input = %s\n}\n", value)
}

var blame = regexp.MustCompile(`(?i)report(ed)? (this|to|the following)|(issue|error|problem|bug) (in|with) (the provider|terraform-plugin)|panic|%!`)

var (
	rowName = regexp.MustCompile(`"row_(\d+)"`)
	// The CLI quotes the row before the provider's words.
	quotedSource = regexp.MustCompile(`(?m)^(?: .*|\d+: .*|Error: .*)$`)
)

// expectRefusals finds each row's error in one plan. Only what validation refuses can be
// among them, since a plan reads nothing once that has failed.
func expectRefusals(t *testing.T, refusals []refusal, block func(name, given string) string) {
	t.Helper()
	t.Parallel()
	step := resource.TestStep{Config: requireDWCU + laterIs("6")}
	for i, r := range refusals {
		step.Config += block(fmt.Sprintf("row_%d", i), r.given)
	}
	said := map[string][]string{}
	for _, printed := range strings.Split(errorsOf(t, step), "\nError: ")[1:] {
		row, detail := rowName.FindStringSubmatch(printed), unwrapped(quotedSource.ReplaceAllString("Error: "+printed, ""))
		if row == nil || blame.MatchString(detail) || len(detail) > 700 {
			t.Fatalf("unexpected: %.1000s", printed)
		}
		said[row[1]] = append(said[row[1]], detail)
	}
	for i, r := range refusals {
		if details := said[strconv.Itoa(i)]; !slices.ContainsFunc(details, func(detail string) bool { return argtest.Lacks(detail, strings.Fields(r.want)...) == nil }) {
			t.Errorf("%s\ngot  %q\nwant %s", r.given, details, r.want)
		}
	}
}

// expectErrors gives each row a plan of its own, and looks for the words of its error in order.
func expectErrors(t *testing.T, refusals []refusal, block func(name, given string) string) {
	t.Helper()
	var steps []resource.TestStep
	for _, r := range refusals {
		steps = append(steps, resource.TestStep{Config: requireDWCU + block("refused", r.given), ExpectError: saying(r.want)})
	}
	accept(t, steps...)
}

func TestAccDataSourceFailsThePlan(t *testing.T) {
	expectErrors(t, []refusal{
		{`scale_target initial_cu = 6; desired_cu = 8; rounding = "exact"`, "Use 6 or 9."},
		{`sync_params cu = 6; memory_budget_percent = 0.25`, "Use 25 (if you meant 25%) or 1."},
		{`scale_plan demand = { "8:00" = 6, "8:10" = 9 }`, `"8:10" to "08:30"`},
		{`group_load jobs = { a = { "8:00" = 6 } }; quota_cu = 5; strict = true`, "(over_quota)"},
	}, dataRow)
}

func TestAccFunctionsFailThePlan(t *testing.T) {
	expectErrors(t, []refusal{
		{`validate_scale(6.3, 9)`, "Use 6 or 6.5."},
		{`scale_by(6, -2)`, "Use -1."},
		{`scale_to(6, 0)`, "desired_cu is 0"},
		{`estimate_kafka_cu(0, 1, "compressed")`, "topics is 0"},
		{`demand_from_samples("time,value\n2026-01-05 08:00,8000 ops/s", { per_cu = 1 })`, `Set unit to "ops/s"`},
		{`split_samples("time,job,value\n2026-01-05 08:00,,1", "job")`, "ine 2"},
		{`replay({ "8:00" = 6.3 }, "2026-01-05 08:00,1", { per_cu = 1 })`, "Use 6 or 6.5."},
	}, callRow)
}

// dataRow writes a row whose first word is the data source.
func dataRow(name, given string) string {
	source, arguments, _ := strings.Cut(given, " ")
	return dataBlock("dwcu_"+source, name, arguments)
}

func callRow(name, call string) string { return expression(name, "provider::dwcu::"+call) }

// badNumbers tries, at each place, the numbers that it cannot take. A place has
// a # for the number, and maps to the name that its refusal must give.
func badNumbers(stepped, continuous map[string]string) []refusal {
	shown := map[string]string{"1 / 0": "infinity", "-1 / 0": "-infinity", "1e300": "1e+300", "9223372036854775808": "9.223372036854776e+18", "-1000001": "-1000001"}
	var rows []refusal
	add := func(place, name, number, text string) {
		rows = append(rows, refusal{strings.Replace(place, "#", number, 1), name + " " + text})
	}
	for _, places := range []map[string]string{stepped, continuous} {
		for place, name := range places {
			for number, text := range shown {
				add(place, name, number, text)
			}
			if mayBeZero := regexp.MustCompile(`worker_delta|shard.*\[|control`).MatchString(name); !mayBeZero {
				add(place, name, "1e-300", "1e-300")
			}
			// The CLI itself takes long to send this one, so one place of each kind has it.
			if strings.HasSuffix(name, "cu") || strings.Contains(name, "[") {
				add(place, name, "1e100000", "1e+100000")
			}
		}
	}
	for place, name := range stepped {
		add(place, name, "100 / 3", "33.333333333333336")
		if !strings.HasSuffix(name, "cu") && !strings.HasPrefix(name, "constants") {
			add(place, name, "1.5", "1.5")
		}
	}
	return rows
}

func TestAccDataSourceRefusesBadNumbers(t *testing.T) {
	stepped := map[string]string{
		`scale_target initial_cu = #`:                                              "initial_cu",
		`scale_target initial_cu = 6; workers = #`:                                 "workers",
		`scale_target initial_cu = 6; worker_delta = #`:                            "worker_delta",
		`scale_target initial_cu = 6; constants = { worker_divisor = # }`:          `constants["worker_divisor"]`,
		`scale_plan demand = { "8:00" = 6 }; initial_cu = #`:                       "initial_cu",
		`scale_plan demand = { "8:00" = 6 }; constants = { control_cu_large = # }`: `constants["control_cu_large"]`,
		`sync_params cu = #`:                                                       "cu",
		`sync_params cu = 6; constants = { control_cu_small = # }`:                 `constants["control_cu_small"]`,
		`sync_params cu = 6; shard_ids = [0, #]`:                                   "shard_ids[1]",
		`sync_params cu = 6; logstore_shards = [{ id = #, status = "readwrite" }]`: "logstore_shards[0].id",
	}
	for name := range strings.FieldsSeq(`initial_cu shard_count partitions_per_flush largest_field_bytes field_limit_bytes memory_budget_percent
		workers concurrency_per_worker flush_interval_seconds failover_window_minutes failover_threshold partition_cache_queue_size
		async_write_pool_size session_cache_bytes bucket_cache_bytes dynamic_disk_write_threshold single_table_flush_concurrency`) {
		stepped["sync_params cu = 6; "+name+" = #"] = name
	}
	expectRefusals(t, badNumbers(stepped, map[string]string{
		`scale_target initial_cu = 6; desired_cu = #`:    "desired_cu",
		`scale_target initial_cu = 6; max_cu = #`:        "max_cu",
		`scale_plan demand = { "8:00" = # }`:             `demand["8:00"]`,
		`scale_plan demand = { "8:00" = 6 }; max_cu = #`: "max_cu",
	}), dataRow)
}

func TestAccFunctionsRefuseBadNumbers(t *testing.T) {
	expectRefusals(t, badNumbers(map[string]string{
		`validate_scale(#, 9)`: "initial_cu", `scale_by(#, 1)`: "initial_cu", `scale_to(#, 9)`: "initial_cu",
		`scale_by(6, #)`: "worker_delta", `validate_scale(6, 9, { worker_divisor = # })`: `constants["worker_divisor"]`,
	}, map[string]string{`scale_to(6, #)`: "desired_cu"}), callRow)
}

func TestAccDataSourceRefusals(t *testing.T) {
	const (
		target, sync, plan = "scale_target initial_cu = 6; ", "sync_params cu = 6; ", `scale_plan demand = { "8:00" = 20 }; `
		// range() stops at 1,024.
		tooManyIDs = "concat([4096], [for pair in setproduct(range(64), range(64)) : pair[0] * 64 + pair[1]])"
	)
	rows := []refusal{
		{`scale_target initial_cu = null`, "initial_cu null 0.5 2000"},
		{`scale_target initial_cu = 6.3`, "6.3 6 6.5"},
		{`scale_target initial_cu = 2; constants = { control_cu_small = 2 }`, "initial_cu constants"},
		{target + `worker_delta = -2`, "worker_delta -2 -1"},
		{target + `worker_delta = 1; desired_cu = 9`, "worker_delta desired_cu"},
		{target + `workers = 1; desired_cu = 9; worker_delta = ` + later, "workers desired_cu"},
		{target + `desired_cu = 8; rounding = "exact"; max_cu = ` + later, "desired_cu 6 9"},
		{target + `desired_cu = 8; rounding = "ceil"`, `rounding "ceil" "up" "down" "nearest" "exact"`},
		{target + `desired_cu = 8; rounding = "exact"; max_cu = 8`, "desired_cu 8 6"},
		{sync + `destination = "hologres"`, `"hologres" Hologres "other"`},
		{target + `rounding = "up"`, "rounding desired_cu"},
		{target + `desired_cu = 8; max_cu = 8`, "max_cu 8 9"},

		{`sync_params cu = 7.7; initial_cu = 6; constants = { worker_divisor = 2 }`, "7.7 6 8"},
		{`sync_params cu = null`, "cu null"},
		{`sync_params cu = 8; initial_cu = 6; shard_count = ` + later, "cu 8 6 9"},
		{`sync_params cu = 2; constants = { control_cu_small = 2 }`, "cu 2 constants"},
		{`sync_params cu = 9; initial_cu = 6; dynamic_scaling = false`, "cu 9 6 dynamic_scaling"},
		{sync + `shard_count = 2; shard_ids = [1]`, "shard_count shard_ids"},
		{sync + `shard_ids = [1]; logstore_shards = [{ id = 1, status = "readwrite" }]`, "shard_ids logstore_shards"},
		{sync + `shard_ids = []`, "shard_ids 0 1 4096"},
		{sync + `shard_ids = ` + tooManyIDs, "shard_ids 4097"},
		{sync + `shard_ids = [` + later + `, null]`, "shard_ids[1] null"},
		{sync + `shard_ids = [3, ` + later + `, 3]`, "shard_ids[0] shard_ids[2] 3"},
		{sync + `shard_ids = [1000001]`, "0 1000000"},
		{sync + `logstore_shards = []`, "logstore_shards 0"},
		{sync + `logstore_shards = [{ id = 0, status = "readonly" }]`, "logstore_shards 0"},
		{sync + `logstore_shards = [for id in ` + tooManyIDs + ` : { id = id, status = "readwrite" }]`, "logstore_shards 4097"},
		{sync + `logstore_shards = [null]`, "logstore_shards[0] null"},
		{sync + `logstore_shards = [{ id = null, status = "readwrite" }]`, "logstore_shards[0].id null"},
		{sync + `logstore_shards = [{ id = 1 / 0, status = "readonly" }, { id = 1, status = "readwrite" }]`, "logstore_shards[0].id infinity"},
		{sync + `logstore_shards = [{ id = 0, state = "readwrite" }]`, "logstore_shards[0].status null"},
		{sync + `logstore_shards = [{ id = 0, status = null }]`, "logstore_shards[0].status null"},
		{sync + `logstore_shards = [{ id = ` + later + `, status = "splitting" }]`, `logstore_shards[0].status "splitting" "readwrite" "readonly"`},
		{sync + `logstore_shards = [for id in [5, 5] : { id = id, status = "readwrite" }]`, "logstore_shards[0] logstore_shards[1] 5"},
		{sync + `workers = 2`, "concurrency_per_worker shard_count shard_ids logstore_shards"},
		{sync + `auto_runtime_config = true; concurrency_per_worker = 2`, "auto_runtime_config concurrency_per_worker"},
		{sync + `destination = "maxcompute_delta"; out_of_memory = true`, "out_of_memory partitions_per_flush"},
		{sync + `destination = "%s\n${join("", [for i in range(999) : "x"])}"`, `destination "%s\n` + strings.Repeat("x", 60) + `"...`},
		{sync + `oversized_field_rule = ""`, `"do_not_process" "truncate" "set_to_null"`},
		{sync + `partitioning_strategy = "hash"`, `"primary_key" "partition_value"`},
		{sync + `flush_interval_seconds = 4`, "5 1000"},
		{sync + `failover_window_minutes = 61`, "1 60"},
		{sync + `failover_threshold = 101`, "1 100"},
		{sync + `partition_cache_queue_size = 101`, "5 100"},
		{sync + `memory_budget_percent = 101`, "1 100"},
		{sync + `field_limit_bytes = 8388607`, "8388608 1099511627776"},
		{sync + `session_cache_bytes = 1099511627777`, "1 1099511627776"},

		{sync + `cu_levels = [9, ` + later + `, 12]`, "cu_levels[2] 12 11.5 14.5"},
		{sync + `cu_levels = [null]`, "cu_levels[0] null"},
		{sync + `cu_levels = [for i in range(337) : null]`, "cu_levels 337 336"},
		{sync + `cu_levels = [9]; workers = 2; shard_count = 4`, "cu_levels workers"},
		{sync + `cu_levels = []; dynamic_scaling = false`, "cu_levels dynamic_scaling"},

		{`scale_plan demand = { "Mon-Fry 08:00" = ` + later + ` }`, `demand "Mon-Fry 08:00"`},
		{`scale_plan demand = { "Mon-Fri 08:00" = 6, "Fri 8:00" = 9 }`, `"Mon-Fri 08:00" "Fri 8:00"`},
		{`scale_plan demand = { for i in range(385) : i => null }`, `demand 385 384`},
		{`scale_plan require_restart_safe = true; demand = { for i in range(49) : "${i < 24 ? "Mon" : i < 48 ? "Tue" : "Wed"} ${i % 24}:00" => i + 3 }`, `require_restart_safe 48 49`},
		{plan + `min_saving_percent = 101`, "min_saving_percent 101 0 100"},
		{`scale_plan demand = null`, "demand null"},
		{`scale_plan demand = {}`, "demand empty"},
		{`scale_plan demand = { "8:00" = null }`, `demand["8:00"] null`},
		{`scale_plan demand = { "24:00" = 6 }`, `demand "24:00" "00:00"`},
		{`scale_plan demand = { "8:00" = 6, "08:00" = 9 }`, `"08:00" "8:00"`},
		{`scale_plan demand = { "23:50" = 6, "00:10" = ` + later + ` }`, `"23:50" "00:10" 20 30`},
		{`scale_plan demand = { for i in range(49) : format("%d:%02d", floor(i * 29 / 60), i * 29 % 60) => 6 }`, `"0:00" "0:29"`},
		{plan + `initial_cu = 9; max_cu = 20`, "max_cu 20 20.5"},
		{plan + `initial_cu = 2; constants = { control_cu_small = 2 }`, "initial_cu constants"},
	}
	for _, source := range []string{target, sync, plan} {
		rows = append(rows,
			refusal{source + `constants = { worker_devisor = ` + later + ` }`, `constants "worker_devisor" worker_divisor`},
			refusal{source + `constants = { control_cu_large = ` + later + `, worker_divisor = null }`, `constants["worker_divisor"] null`},
			refusal{source + `ignore_findings = ["skew"]`, `ignore_findings[0] "skew" "auto_may_skew"`},
			refusal{source + `ignore_findings = [` + later + `, null]`, "ignore_findings[1] null"},
		)
	}
	expectRefusals(t, rows, dataRow)
}

func TestAccFunctionRefusals(t *testing.T) {
	rows := []refusal{
		{`validate_scale(6, 1 / 0)`, `"target_cu" infinity`},
		{`scale_by(6, -2)`, `"worker_delta" worker_delta -2 -1`},
		{`scale_by([6, -2]...)`, "worker_delta -2"},
		{`scale_by(2000, 1)`, "worker_delta 2000 0"},
		{`scale_to(2, 2000)`, "desired_cu 1999"},
	}
	for _, name := range []string{"validate_scale", "scale_by", "scale_to"} {
		rows = append(rows,
			refusal{name + `(null, 1)`, "null"},
			refusal{name + `(6, null)`, "null"},
			refusal{name + `(6.3, ` + later + `)`, `"initial_cu" initial_cu 6.3`},
			refusal{name + `(2, ` + later + `, { control_cu_small = 2 })`, "initial_cu constants"},
			refusal{name + `(6, 1, {}, {})`, "constants 2"},
			refusal{name + `(6, 1, [null, null, null]...)`, "constants 3"},
			refusal{name + `(6, 1, { divisor = 2 })`, `"constants" "divisor"`},
			refusal{name + `([6, 1, { worker_divisor = null }]...)`, `constants["worker_divisor"] null`},
		)
	}
	expectRefusals(t, rows, callRow)
}
