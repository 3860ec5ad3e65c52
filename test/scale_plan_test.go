package test

import "testing"

func TestAccDataSourceScalePlanWhole(t *testing.T) {
	expectResults(t, []result{
		{`demand = { "8:00" = 16, "18:00" = 24, "23:00" = 5 }`, `{
			demand = { "8:00" = 16, "18:00" = 24, "23:00" = 5 }, initial_cu = 24.5, peak_cu = 24.5, restart_safe = false,
			cu_hours_per_day = 345.5, flat_cu_hours_per_day = 576, findings = ["note not_restart_safe"],
			schedule = [
				{ at = "08:00", demand_cu = 16, cu = 16, workers = 5 },
				{ at = "18:00", demand_cu = 24, cu = 24.5, workers = 8 },
				{ at = "23:00", demand_cu = 5, cu = 7, workers = 2 },
			],
			cycle = "day", triggers = { "08:00" = 16, "18:00" = 24.5, "23:00" = 7 }, chart = 3,
		}`},
	}, dataResult("dwcu_scale_plan"), exactly)
}

func TestAccDataSourceScalePlanOptions(t *testing.T) {
	expectResults(t, []result{
		{`demand = { "08:00" = 16, "18:00" = 24, "23:00" = 5 }; initial_cu = 6`, `{ initial_cu = 6, peak_cu = 25.5, cu_hours_per_day = 351.5 }`},
		{`demand = { "08:00" = 20, "22:00" = 6 }; require_restart_safe = true`, `{ initial_cu = 10.5, peak_cu = 23.5, cu_hours_per_day = 434, restart_safe = true, findings = [] }`},
		{`demand = { "08:00" = 16, "18:00" = 24, "23:00" = 5 }; max_cu = 24.4`, `{ peak_cu = 24 }`},
		{`demand = { "0:00" = (1 - 0.99) * 650 }`, `{ schedule = [{ at = "00:00", demand_cu = 6.5, cu = 6.5, workers = 2 }] }`},
		{`demand = { "0:00" = 100 / 3 }`, `{ schedule = [{ at = "00:00", demand_cu = 100 / 3, cu = 33.5, workers = 11 }] }`},
		{`demand = { "15:30" = 6, "17:30" = 5.5 }`, `{ peak_cu = 10.5, cu_hours_per_day = 142, findings = ["note not_restart_safe", "note scaling_saves_little"] }`},
		{`demand = { "15:30" = 6, "17:30" = 5.5 }; min_saving_percent = 5`, `{ initial_cu = 6, triggers = { "00:00" = 6 }, cu_hours_per_day = 144, findings = [] }`},
		{`demand = { "08:00" = 16, "20:00" = 5 }; initial_cu = 6; shard_count = 8`, `{
			triggers = { "08:00" = 22.5, "20:00" = 6 }, cu_hours_per_day = 342, findings = ["note not_restart_safe", "note uneven_workers"],
		}`},
		// 11.5 CU for 31 minutes, and 6 for the other 1,409.
		{`demand = { "0:00" = "11", "0:31" = "6" }; initial_cu = "6"`, `{ cu_hours_per_day = 146.8417 }`},
		{`demand = { "0:00" = 7, "12:00" = 2 }; constants = { worker_divisor = 1, control_cu_small = 0, control_cu_medium = 0 }`, `{ initial_cu = 2, cu_hours_per_day = 108 }`},
	}, dataResult("dwcu_scale_plan"), including)
}

func TestAccDataSourceScalePlanOfAWeek(t *testing.T) {
	expectResults(t, []result{
		{`demand = { "Mon-Fri 08:00" = 12, "Mon-Fri 8:00 PM" = 6, "Sat 00：00" = 3 }`, `{
			cycle = "week", initial_cu = 12, cu_hours_per_day = 183.1429, flat_cu_hours_per_day = 288,
			triggers = {
				"Mon 08:00" = 12, "Tue 08:00" = 12, "Wed 08:00" = 12, "Thu 08:00" = 12, "Fri 08:00" = 12, "Sat 00:00" = 4,
				"Mon 20:00" = 6.5, "Tue 20:00" = 6.5, "Wed 20:00" = 6.5, "Thu 20:00" = 6.5, "Fri 20:00" = 6.5,
			},
		}`},
		{`demand = { "Sat,Sun 08:00" = 8 }; initial_cu = 6`, `{
			cycle = "week", triggers = { "00:00" = 9 }, findings = ["note dearer_than_flat"],
			schedule = [{ at = "Sat 08:00", demand_cu = 8, cu = 9, workers = 3 }, { at = "Sun 08:00", demand_cu = 8, cu = 9, workers = 3 }],
		}`},
	}, dataResult("dwcu_scale_plan"), including)
}
