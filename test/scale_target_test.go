package test

import "testing"

func TestAccDataSourceScaleTargetWhole(t *testing.T) {
	expectResults(t, []result{
		{`initial_cu = 6; worker_delta = 1`, `{
			initial_cu = 6, worker_delta = 1, workers = 3, target_cu = 9, initial_workers = 2, control_cu = 0.5, cu_per_worker = 2.75,
			nearby_cus = [3.5, 6, 9, 11.5, 14.5, 17], useful_cus = [3.5, 6, 9, 11.5, 14.5, 17],
			restart_safe = false, findings = [],
		}`},
		{`initial_cu = 9; desired_cu = 13.5; rounding = "Nearest"; max_cu = 17.5`, `{
			initial_cu = 9, desired_cu = 13.5, rounding = "Nearest", max_cu = 17.5, worker_delta = 2, workers = 5, target_cu = 15,
			initial_workers = 3, control_cu = 0.5, cu_per_worker = 2.8333, nearby_cus = [3.5, 6.5, 9, 12, 15, 17.5], useful_cus = [3.5, 6.5, 9, 12, 15, 17.5],
			restart_safe = false, findings = [],
		}`},
		{`initial_cu = 2; workers = 2; max_cu = 9`, `{
			initial_cu = 2, max_cu = 9, worker_delta = 1, workers = 2, target_cu = 4, initial_workers = 1, control_cu = 0.25, cu_per_worker = 1.75,
			nearby_cus = [2, 4, 5.5, 7.5, 9], useful_cus = [2, 4, 5.5, 7.5, 9],
			restart_safe = false, findings = ["warning single_worker_assumed"],
		}`},
		{`initial_cu = 10.5`, `{
			initial_cu = 10.5, worker_delta = 0, workers = 3, target_cu = 10.5, initial_workers = 3, control_cu = 0.75, cu_per_worker = 3.25,
			nearby_cus = [4, 7.5, 10.5, 14, 17, 20.5], useful_cus = [4, 7.5, 10.5, 14, 17, 20.5],
			restart_safe = true, findings = [],
		}`},
	}, dataResult("dwcu_scale_target"), exactly)
}

func TestAccDataSourceScaleTargetAsUsersTypeIt(t *testing.T) {
	expectResults(t, []result{
		{`initial_cu = (1 - 0.99) * 650`, `{ target_cu = 6.5 }`},
		{`initial_cu = csvdecode("cu\n6")[0].cu; workers = "3"`, `{ target_cu = 9 }`},
		{`initial_cu = 6; desired_cu = 100 / 3; max_cu = 101 / 3`, `{ target_cu = 33.5 }`},
		{`initial_cu = 6; desired_cu = 16; shard_count = "8"`, `{ target_cu = 22.5, findings = ["note uneven_workers"] }`},
		{`initial_cu = 6; workers = 3; shard_count = 8`, `{ target_cu = 9, useful_cus = [3.5, 6, 8, 11.5, 11.5, 11.5], findings = [] }`},
		{`initial_cu = 6; workers = 3.0000000001`, `{ target_cu = 9, workers = 3.0000000001, worker_delta = 1 }`},
		{`initial_cu = 6; worker_delta = 1e-300`, `{ target_cu = 6, worker_delta = 1e-300 }`},
		{`initial_cu = 6; workers = null; desired_cu = 7; rounding = null; constants = null; ignore_findings = null; strict = null`, `{ target_cu = 9 }`},
		{`initial_cu = 6; workers = 3; constants = {}; ignore_findings = []`, `{ target_cu = 9 }`},
		{`initial_cu = 6; worker_delta = 1; constants = { worker_divisor = "2", control_cu_medium = 0.07 }`, `{ target_cu = 8, control_cu = 0.07, cu_per_worker = 1.9767 }`},
		{`initial_cu = 2; workers = 2; strict = "true"; ignore_findings = toset(["Single_Worker_Assumed", "single_worker_assumed", "disk_spill"])`, `{ findings = [] }`},
	}, dataResult("dwcu_scale_target"), including)
}
