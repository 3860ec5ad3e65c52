package test

import (
	"cmp"
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"strings"
	"testing"

	"github.com/hashicorp/terraform-plugin-go/tfprotov6"

	"github.com/dwcu/terraform-provider-dwcu/internal/provider"
)

// inputsByJob has each input of dwcu_sync_params and dwcu_scale_plan, as JSON, with a value that they would not choose.
// It takes several jobs, as some inputs exclude others.
var inputsByJob = map[string]map[string]string{
	"delta": {
		"initial_cu": "6", "cu_levels": "[6,8]", "constants": `{"worker_divisor":2}`, "shard_count": "12", "strict": "false", "ignore_findings": `["skewed_writers"]`,
		"destination": `"maxcompute_delta"`, "partitions_per_flush": "7", "largest_field_bytes": "8500000", "field_limit_bytes": "9000000",
		"out_of_memory": "false", "hot_partition": "false", "memory_budget_percent": "60",
		"concurrency_per_worker": "2", "flush_interval_seconds": "61", "failover_window_minutes": "31", "failover_threshold": "4",
		"partition_cache_queue_size": "6", "async_write_pool_size": "2", "oversized_field_rule": `"truncate"`, "session_cache_bytes": "20000000",
		"bucket_cache_bytes": "10000000", "dynamic_disk_write_threshold": "8", "single_table_flush_concurrency": "3", "partitioning_strategy": `"partition_value"`,
	},
	"ids":      {"initial_cu": "6", "shard_ids": "[0,2]", "auto_runtime_config": "true"},
	"logstore": {"initial_cu": "6", "logstore_shards": `[{"id":0,"status":"readwrite"},{"id":1,"status":"readwrite"}]`},
	"scaled":   {"initial_cu": "6", "cu": "9"},
	"unscaled": {"initial_cu": "6", "current_settings": `{"Number of workers":"2"}`, "dynamic_scaling": "false", "workers": "1", "shard_count": "4"},
	"planned":  {"initial_cu": "6", "demand": `{"08:00":9,"20:00":6}`, "require_restart_safe": "false", "max_cu": "30", "min_saving_percent": "1"},
}

func TestEveryInputHasAValueToPassOn(t *testing.T) {
	schema, err := provider.NewServer("test").GetProviderSchema(t.Context(), &tfprotov6.GetProviderSchemaRequest{})
	if err != nil {
		t.Fatal(err)
	}
	all := map[string]string{}
	for _, inputs := range inputsByJob {
		maps.Copy(all, inputs)
	}
	for _, a := range slices.Concat(schema.DataSourceSchemas["dwcu_sync_params"].Block.Attributes, schema.DataSourceSchemas["dwcu_scale_plan"].Block.Attributes) {
		if (a.Required || a.Optional) && all[a.Name] == "" {
			t.Errorf("inputsByJob lacks %s", a.Name)
		}
	}
}

// inputsOf has a line for each input of the job.
func inputsOf(job, format string) (lines string) {
	for name, value := range inputsByJob[job] {
		lines += fmt.Sprintf(format, name, value)
	}
	return lines
}

func jobsFileOf(jobs []string) string {
	text := "quota_cu: 100\njobs:\n"
	for _, job := range jobs {
		text += "  " + job + ":\n" + inputsOf(job, "    %s: %s\n")
	}
	return text
}

// expectPassedOn looks in the state for each input among the attributes of the job's own data sources.
func (w workspace) expectPassedOn(jobs []string) {
	w.Helper()
	var state struct {
		Resources []struct {
			Module    string
			Instances []struct {
				Key        json.RawMessage `json:"index_key"`
				Attributes values
			}
		}
	}
	decode(w, w.read("terraform.tfstate"), &state)
	for _, job := range jobs {
		missing := maps.Clone(inputsByJob[job])
		for _, source := range state.Resources {
			for _, instance := range source.Instances {
				maps.DeleteFunc(missing, func(name, value string) bool {
					// Both data sources take those that dwcu_sync_params does, and it is that one which must get them.
					_, isPlan := instance.Attributes["triggers"]
					return strings.Contains(source.Module+string(instance.Key), job) && isPlan == (job == "planned") && compact(w, instance.Attributes[name]) == value
				})
			}
		}
		if len(missing) > 0 {
			w.Errorf("%s did not get %v", job, missing)
		}
	}
}

func TestAccModulePassesOnEveryInput(t *testing.T) {
	jobs, calls := slices.Sorted(maps.Keys(inputsByJob)), ""
	for _, job := range jobs {
		// The module's name for cu is target_cu.
		calls += moduleCall(job, strings.Replace("\n"+inputsOf(job, "%s = %s\n"), "\ncu =", "\ntarget_cu =", 1))
	}
	w := callerOfModule(t, calls)
	w.apply()
	w.expectPassedOn(jobs)
}

func TestAccReviewPassesOnEveryInput(t *testing.T) {
	// The plan decides the inputs of the other jobs.
	w, jobs := review(t), []string{"delta", "ids", "logstore"}
	w.write("jobs.yaml", jobsFileOf(jobs))
	probes := ""
	for _, job := range jobs {
		probes += dataBlock("dwcu_sync_params", job, "cu = 6\n"+strings.Replace(inputsOf(job, "%s = %s\n"), "cu_levels = [6,8]\n", "", 1)+"cu_levels = "+cmp.Or(inputsByJob[job]["cu_levels"], "[]")) +
			expression(job, fmt.Sprintf(`[for key in ["console_settings", "runtime_settings", "findings"] : key if local.result.jobs.%[1]s[key] != data.dwcu_sync_params.%[1]s[key]]`, job))
	}
	w.write("probes.tf", probes)
	w.apply("-var=export_file=")
	for _, job := range jobs {
		w.expectOutput(job, "[]")
	}
	w.write("probes.tf", "")

	// By day 9,000 needs 11.5 CU, with 27% headroom, and by night 4,000 needs 6. That saves 2.6% on the current plan.
	export := exportHeader
	for _, job := range []string{"capped", "plain", "safe", "thrifty", "wary"} {
		export += rowsOf(job, 5, 18, 5, between(8, 20, "9000", "4000"))
	}
	w.write("records.csv", export)
	w.write("jobs.yaml", `
quota_cu: 100
max_usage_percent: 10
defaults: { sample_options: { per_cu: 1000 }, initial_cu: 6, current_triggers: { "07:00": 11.5, "20:00": 6 } }
jobs:
  capped: { max_cu: 10 }
  plain:
  safe: { require_restart_safe: true }
  thrifty: { min_saving_percent: 2 }
  wary: { min_saving_percent: 2, min_headroom_percent: 28 }
`)
	w.expectVerdicts("capped=invalid plain=keep safe=invalid thrifty=shrink wary=keep")
	expectPhrases(t, w.storedText("summary"), "10%")
}
