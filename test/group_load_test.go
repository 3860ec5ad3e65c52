package test

import "testing"

func TestAccDataSourceGroupLoad(t *testing.T) {
	const crossing = `jobs = { a = { "08:00" = 20, "20:00" = 6 }, b = { "08:00" = 6, "20:00" = 17 } }`
	expectResults(t, []result{
		{crossing + "; quota_cu = 30", `{` + crossing + `
			quota_cu = 30, cycle = "day", timeline = [{ at = "08:00", cu = 26 }, { at = "20:00", cu = 23 }], peak_cu = 26, peak_at = "08:00", chart = 2,
			transition_peak_cu = 37, sum_of_peaks_cu = 37, required_quota_cu = 47, cu_hours_per_day = 588, findings = ["warning quota_race"],
		}`},
		{`jobs = { a = { "Tue 8:00 PM" = 6.5 } }; max_usage_percent = 70`, `{
			jobs = { a = { "Tue 8:00 PM" = 6.5 } }, max_usage_percent = 70, cycle = "week", timeline = [{ at = "Mon 00:00", cu = 6.5 }], peak_cu = 6.5, peak_at = "Mon 00:00",
			chart = 1, transition_peak_cu = 6.5, sum_of_peaks_cu = 6.5, required_quota_cu = 10, cu_hours_per_day = 156, findings = [],
		}`},
		{`jobs = {}`, `{
			jobs = {}, cycle = "day", timeline = [{ at = "00:00", cu = 0 }], peak_cu = 0, peak_at = "00:00", chart = 1,
			transition_peak_cu = 0, sum_of_peaks_cu = 0, required_quota_cu = 2, cu_hours_per_day = 0, findings = [],
		}`},
	}, dataResult("dwcu_group_load"), exactly)
}

func TestAccDataSourceGroupLoadRefusals(t *testing.T) {
	expectRefusals(t, []refusal{
		{`group_load jobs = null`, "jobs null"},
		{`group_load jobs = { orders = null }`, `jobs["orders"] null`},
		{`group_load jobs = { orders = {} }`, `jobs["orders"] empty`},
		{`group_load jobs = { a = { "0:00" = ` + later + ` }, orders = { "25:00" = 6 } }`, `jobs["orders"] "25:00"`},
		{`group_load jobs = { orders = { "8:00" = 6.3 } }`, `jobs["orders"]["8:00"] 6.3 6 6.5`},
		{`group_load jobs = { orders = { "8:00" = 6, "8:10" = 9 } }`, `jobs["orders"] "8:00" "8:10"`},
		{`group_load jobs = { for pair in setproduct(range(17), range(241)) : join("-", pair) => tomap({ x = 1 }) }`, "jobs 4097 4096"},
		{`group_load jobs = {}; quota_cu = 0`, "quota_cu 0 1000000000"},
		{`group_load jobs = {}; max_usage_percent = 0.8`, "max_usage_percent 0.8 100 80"},
	}, dataRow)
}
