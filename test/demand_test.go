package test

import (
	"strings"
	"testing"
)

// threeHourly has a row for every third hour of 5 January, in which # is the hour and the load is 0.1, or 8 at noon.
func threeHourly(row string) string {
	return "[for hour in range(0, 24, 3) : " + strings.NewReplacer("#", "hour", "LOAD", "(hour == 12 ? 8 : 0.1)").Replace(row) + "]"
}

// burst is a day of minutes at 500, but for 900 from 12:00 to 12:19.
const burst = `join("\n", [for at in setproduct(range(24), range(60)) : format("2026-01-05 %d:%02d,%d", at[0], at[1], at[0] == 12 && at[1] < 20 ? 900 : 500)])`

func TestAccReplay(t *testing.T) {
	expectResults(t, []result{
		{`replay({ "00:00" = 6 }, ` + burst + `, { per_cu = 100 })`, `{
			max_lag_minutes = 10, max_lag_at = "2026-01-05 12:27", covered_minutes = 1440, late_minutes = 39, late_dates = ["2026-01-05"], headroom_percent = -17, cu_hours_per_day = 144,
		}`},
		// 5 January is a Monday, so the task has 6 CU for the burst.
		{`replay({ "Mon 6:00" = 6, "Tue 6:00" = 13 }, ` + burst + `, { per_cu = 100, max_lag_minutes = 10, cycle = "week" })`,
			`{ max_lag_minutes = 10, late_dates = [], cu_hours_per_day = 288 }`},
	}, callRow, including)
}

func TestAccDemandFromSamples(t *testing.T) {
	const (
		options = `, { per_cu = 1, time_zone = "UTC", percentile = null, utilization_percent = 100 })`
		want    = `{
			demand = { "09:30" = 8, "15:00" = 0.5 }, max_shortfall_cu = 0, sample_count = 8,
			first_time = "2026-01-05 00:00", last_time = "2026-01-05 21:00", peak_value = 8, peak_time = "2026-01-05 12:00", unusual_dates = [],
		}`
	)
	text := `join("\n", concat(["time,value"], ` + threeHourly(`"2026-01-05 ${#}:00,${LOAD}"`) + `))`
	var results []result
	for _, samples := range []string{
		text, "csvdecode(" + text + ")", "toset(csvdecode(" + text + "))",
		threeHourly(`[1767571200 + 3600 * #, LOAD]`), threeHourly(`tolist(["2026-01-05T${#}:00:00Z", LOAD])`),
		threeHourly(`{ Timestamp = 1767571200000 + 3600000 * #, Value = LOAD, Labels = { job = "a" }, Final = true }`),
		"concat(" + threeHourly(`tomap({ at = "2026-01-05 ${#}:00", rate = LOAD })`) + `, [{ at = "2026-01-05 22:00", rate = null }])`,
	} {
		results = append(results, result{"demand_from_samples(" + samples + options, want})
	}
	expectResults(t, append(results,
		result{"demand_from_samples(" + threeHourly(`["2026-01-05 ${#}:00", 0.1]`) + ", { per_cu = 1 / 30 }).peak_value == 0.1", "true"},
		// Of 40 minutes, at most 20 are at 900.
		result{`demand_from_samples(` + burst +
			`, { per_cu = 100, utilization_percent = 100, max_lag_minutes = 43, max_steps = 1 }).demand`, `{ "00:00" = 7 }`},
		result{`split_samples("Job;Time;Rate\r\n b ;2026-01-05 08:00;1,5\r\na;2026-01-05 08:00;2", "job").b`,
			`"Job;Time;Rate\nb;2026-01-05 08:00;1,5\n"`},
		result{`estimate_kafka_cu(2, 20, " Compressed JSON ")`, "8"},
		result{`estimate_kafka_cu("1", 0, "uncompressed")`, "1"},
	), callRow, exactly)
}

func TestAccDemandDefersUnknowns(t *testing.T) {
	rows := func(row string) string { return strings.ReplaceAll(threeHourly(row), "TWO", "#") }
	expectDeferred(t, []result{
		{`demand_from_samples(join("\n", ` + rows(`"2026-01-05 ${#}:00,${TWO}"`) + `), { per_cu = 1 }).demand`, `{ "00:00" = 2.5 }`},
		{`demand_from_samples(` + rows(`["2026-01-05 ${#}:00", TWO]`) + `, { per_cu = 1 }).peak_value`, `2`},
		{`demand_from_samples(` + rows(`{ time = "2026-01-05 ${#}:00", value = 1, labels = { a = [TWO] } }`) +
			`, { per_cu = 1 }).peak_value`, `1`},
		{`demand_from_samples(` + rows(`jsondecode("[\"2026-01-05 ${#}:00\", ${TWO}]")`) + `, { per_cu = 1 }).peak_value`, `2`},
		{`demand_from_samples(jsondecode(jsonencode(` + rows(`["2026-01-05 ${#}:00", TWO]`) + `)), { per_cu = 1 }).peak_value`, `2`},
		{`demand_from_samples(` + rows(`["2026-01-05 ${#}:00", 8]`) + `, { per_cu = # }).demand`, `{ "00:00" = 5 }`},
		{`demand_from_samples(` + rows(`["2026-01-05 ${#}:00", 8]`) + `, jsondecode("{\"per_cu\": ${#}}")).demand`, `{ "00:00" = 5 }`},
		{`replay({ "00:00" = # }, "2026-01-05 08:00,1", { per_cu = 1 }).cu_hours_per_day`, `48`},
		{`replay({ "00:00" = 6 }, "2026-01-05 08:00,${#}", { per_cu = 1 }).covered_minutes`, `1`},
		{`replay({ "00:00" = 6 }, "2026-01-05 08:00,0", { per_cu = # }).headroom_percent`, `1000`},
		{`split_samples("time,job,value\n2026-01-05 08:00,job${#},1", "job").job2`, `"time,job,value\n2026-01-05 08:00,job2,1\n"`},
		{`split_samples("time,job,value\n2026-01-05 08:00,a,1", #).a`, `"time,job,value\n2026-01-05 08:00,a,1\n"`},
		{`estimate_kafka_cu(#, 10, "compressed")`, `4`},
	}, callRow)
}

func TestAccDemandRefusals(t *testing.T) {
	const perCU = ", { per_cu = 1 })"
	// OpenTofu puts off the call, and so the check, while not even the type of the samples is known.
	const laterText = "tostring(" + later + ")"
	expectRefusals(t, []refusal{
		{`demand_from_samples("records.csv"` + perCU, `"samples" "records.csv" file()`},
		{`demand_from_samples(null` + perCU, "null"},
		{`demand_from_samples(7` + perCU, "samples 7"},
		{`demand_from_samples({ data = [] }` + perCU, "samples object"},
		{`demand_from_samples([]` + perCU, "samples"},
		{`demand_from_samples([["2026-01-05 08:00", 1], null]` + perCU, "samples[1] null"},
		{`demand_from_samples([["2026-01-05 08:00", 1, 2]]` + perCU, "samples[0] 3"},
		{`demand_from_samples([["2026-01-05 08:00", 1 / 0]]` + perCU, `samples[0] "infinity"`},
		{`demand_from_samples([["2026-01-05 08:00", 1], ["2026-01-05 09:00", true]]` + perCU, `samples[1] "true"`},
		{`demand_from_samples([[1767571200, 1]]` + perCU, "samples[0] time_zone"},
		{`demand_from_samples(split("", format("%100001s", ""))` + perCU, "samples 100001 100000"},
		{`demand_from_samples("time,value\n2026-01-05 08:00,-1"` + perCU, `2 "-1"`},
		{`demand_from_samples(` + laterText + `, {})`, `"options" per_cu`},
		{`demand_from_samples(` + laterText + `, null)`, "null"},
		{`demand_from_samples(` + laterText + `, { per_cu = 1 / 0 })`, `options["per_cu"] "+Inf"`},
		{`demand_from_samples(` + laterText + `, { per_cu = ` + later + `, steps = 4 })`, `"steps" max_steps`},
		{`demand_from_samples(` + laterText + `, { per_cu = 1, max_lag_minutes = 15, percentile = 95 })`, "max_lag_minutes percentile 95"},
		{`demand_from_samples(` + burst + `, { per_cu = 1, percentile = 0.95 })`, `options["percentile"] "0.95" 95%`},
		{`replay({ "8:00" = 6 }, ` + laterText + `, { per_cu = 1, percentile = 1 })`, `options["percentile"] "1"`},
		{`replay({ "25:00" = 6 }, ` + laterText + perCU, `triggers "25:00"`},
		{`replay({ "8:00" = null }, ` + laterText + perCU, `triggers["8:00"] null`},
		{`replay({}, ` + laterText + perCU, "triggers empty"},
		{`replay({ "8:00" = ` + later + ` }, ` + laterText + `, { per_cu = 1, max_lag_minutes = 4 })`, `options["max_lag_minutes"] 5 240`},
		{`replay({ "8:00" = 6 }, "2026-01-05 08:00,1\n2029-01-05 08:00,1"` + perCU, "samples 800"},
		{`split_samples("time,job,value\n2026-01-05 08:00,a,1", "task")`, `column "task" "job"`},
		{`estimate_kafka_cu(0, 1, "compressed")`, "topics 0"},
		{`estimate_kafka_cu(1, -1, "compressed")`, "mb_per_second -1"},
		{`estimate_kafka_cu(1, 1e300, "compressed")`, "mb_per_second 2000"},
		{`estimate_kafka_cu(1, 1, "json")`, `payload "json" "compressed_json"`},
	}, callRow)
}

// The docs say that our own refusal holds up to about 190 MiB. Above that, the Base64 is too large for the plugin protocol.
func TestAccAnExportPastTheLimitGetsOurRefusal(t *testing.T) {
	const call = `provider::dwcu::review_jobs("{ quota_cu: 9, jobs: { a: {} } }", filebase64("large.csv"), {})`
	// This workspace has the CLI launch the provider itself, as it does for users.
	w := workspace{TB: t, dir: t.TempDir()}
	w.write("main.tf", requireDWCU+expression("summary", call+".summary"))
	w.write("large.csv", strings.Repeat("x", 190<<20))
	w.init().expectExit(1, []string{"validate"}, "199229440 bytes", "128 MiB")
}
