package test

import (
	"strings"
	"testing"
)

func alicloudJob(t *testing.T) workspace {
	t.Helper()
	w := example(t, "alicloud-job").init()
	w.write("terraform.tfvars", "log_project = \"p\"\nworkspace_id = 1\nresource_group = \"g\"\n")
	w.write("probe.tf", expression("job", `[
		alicloud_data_works_di_job.orders.resource_settings[0].realtime_resource_settings[0].requested_cu,
		alicloud_data_works_di_job.orders.job_settings[0].runtime_settings[*].value,
	]`))
	return w
}

func TestAccAlicloudJobScales(t *testing.T) {
	w := alicloudJob(t)
	w.expectExit(1, []string{"plan", "-var=requested_cu=8"}, refusedEight)
	w.settle()
	w.expectOutput("job", `[6, ["16"]]`)
	// The error's own advice passes in CI too.
	w.settle("-var=requested_cu=9", "-var=strict=true")
	w.expectOutput("job", `[9, ["24"]]`)
	typed := w.stored("type_into_the_console")
	if strings.Contains(typed, "Failover") || !strings.Contains(typed, "Partition cache queue size") {
		t.Errorf("users are told to type %s", typed)
	}

	// strict holds at plan though the store has a change pending.
	w.write("store_override.tf", `resource "alicloud_log_store" "orders" { retention_period = 7 }`)
	w.expectExit(1, []string{"plan", "-var=concurrency_per_worker=5", "-var=strict=true"}, "uneven_shards")
}

func TestAccAlicloudJobPointsOutAShardCountThatIsNotTrue(t *testing.T) {
	w := alicloudJob(t)
	w.apply()
	w.expectNoChangeAndWarnings(0)
	w.write("count_override.tf", "locals { shard_count = 17 }")
	w.expectNoChangeAndWarnings(1)

	// One split makes 17 of 16.
	w.write("cloud.json", `{"Split": 5}`)
	w.apply()
	w.expectNoChangeAndWarnings(0)
	w.write("count_override.tf", "")
	w.expectNoChangeAndWarnings(1)
}

func TestAccAlicloudJobAfterASplit(t *testing.T) {
	w := alicloudJob(t)
	const pinned, strict = "-var=concurrency_per_worker=8", "-var=strict=true"
	w.apply(pinned, strict)
	w.write("cloud.json", `{"Split": 5}`)
	w.expectExit(0, []string{"plan", pinned}, "uneven_shards")
	w.expectExit(0, []string{"plan", pinned, "-destroy"})
	w.expectExit(1, []string{"plan", pinned, "-var=requested_cu=8"}, refusedEight)

	w.expectExit(1, []string{"plan", pinned, strict}, "uneven_shards", "concurrency_per_worker = 9")
	w.expectExit(1, []string{"plan", pinned, strict, "-destroy"}, "uneven_shards")
	w.expectExit(0, []string{"plan", pinned, strict, "-destroy", "-refresh=false"})
	w.settle("-var=concurrency_per_worker=9", strict)
	w.expectOutput("job", `[6, ["18"]]`)
}

func TestAccAlicloudJobUnderAConsolePlan(t *testing.T) {
	w := alicloudJob(t)
	w.apply()
	w.write("cloud.json", `{"CU": 11.5}`)
	w.expectExit(0, []string{"plan"}, "11.5 -> 6")

	w.copy("../examples/alicloud-job/console-plan", ".")
	w.settle("-var=strict=true")
	w.expectOutput("job", `[11.5, ["8"]]`)
	w.expectOutput("triggers_to_type_into_the_console", `{ "08:00" = 11.5, "22:00" = 6 }`)
	w.expectExit(1, []string{"plan", "-var=requested_cu=8"}, refusedEight)
}
