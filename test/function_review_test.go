package test

import (
	"strings"
	"testing"
)

// weekend is at 2,000, but for 7,000 from 03:00 to 04:00 on Sunday.
const weekend = `[for at in setproduct([17, 18], range(24)) : ["2026-01-${at[0]} ${at[1]}:00", at[0] == 18 && at[1] == 3 ? 7000 : 2000]]`

func TestAccReviewFunction(t *testing.T) {
	const unmeasured = "doubt = null, demand = null, max_lag_minutes = null, headroom_percent = null, saving_percent = null, skip_dates = null, first_time = null, last_time = null"
	expectResults(t, []result{
		// The nights of the weekend cost 3 CU more for 60 hours, on 2,178 CU-hours a week.
		{`review({ "Mon-Fri 08:00" = 25.5, "20:00" = 6 }, ` + weekend + `, { per_cu = 1000 }, { initial_cu = 6, max_cu = null })`, `{
			verdict = "grow", doubt = "short", initial_cu = 6, demand = { "02:30" = 9, "04:00" = 2.5 }, saving_percent = -8.2645,
			first_time = "2026-01-17 00:00", last_time = "2026-01-18 23:00", skip_dates = null, triggers = {
				"Mon 08:00" = 25.5, "Mon 20:00" = 6, "Tue 08:00" = 25.5, "Tue 20:00" = 6, "Wed 08:00" = 25.5, "Wed 20:00" = 6,
				"Thu 08:00" = 25.5, "Thu 20:00" = 6, "Fri 08:00" = 25.5, "Fri 20:00" = 9,
			},
		}`},
		{`review(null, ` + weekend + `, { per_cu = 1000, max_steps = 1 }, {}, null)`, `{ verdict = "new", triggers = { "00:00" = 9 }, initial_cu = 9, saving_percent = null, headroom_percent = 39 }`},
		{`review({ "0:00" = 8 }, ` + weekend + `, { per_cu = 1000 }, { initial_cu = "6" }, { worker_divisor = 2 })`, `{ verdict = "keep", triggers = { "00:00" = 8 }, max_lag_minutes = 0 }`},
		{`review({ "0:00" = 8.3 }, "", { per_cu = 1 }, { initial_cu = 6 })`, `{ verdict = "invalid", triggers = { "00:00" = 9 }, ` + unmeasured + ` }`},
		{`review({ "8:00 PM" = 9 }, { data = [] }, { per_cu = 1 }, { initial_cu = 6 })`, `{ verdict = "failed", triggers = { "00:00" = 9 }, initial_cu = 6, ` + unmeasured + ` }`},
		{`review(null, "records.csv", { per_cu = 1 }, {})`, `{ verdict = "failed", triggers = null, initial_cu = null, sheet = null, chart = null, findings = [], ` + unmeasured + ` }`},
	}, callRow, including)
}

func TestAccReviewFunctionDefersUnknowns(t *testing.T) {
	const sample = `"2026-01-05 08:00,1"`
	expectDeferred(t, []result{
		{`review({ "00:00" = # }, ` + sample + `, { per_cu = 1 }, { initial_cu = 6 }).verdict`, `"invalid"`},
		{`review(# == 2 ? null : { "00:00" = 6 }, ` + weekend + `, { per_cu = 1000 }, {}).verdict`, `"new"`},
		{`review({ "00:00" = 6 }, "2026-01-05 08:00,${#}", { per_cu = 1 }, { initial_cu = 6 }).verdict`, `"keep"`},
		{`review({ "00:00" = 6 }, ` + sample + `, { per_cu = # }, { initial_cu = 6 }).verdict`, `"keep"`},
		{`review({ "00:00" = 6 }, ` + sample + `, { per_cu = 1 }, { initial_cu = 3 * # }).verdict`, `"keep"`},
		{`review({ "00:00" = 8 }, ` + sample + `, { per_cu = 1 }, { initial_cu = 6 }, { worker_divisor = # }).verdict`, `"keep"`},
	}, callRow)
}

func TestAccReviewFunctionRefusals(t *testing.T) {
	const current, policy = `{ "00:00" = 6 }`, "{ initial_cu = 6 }"
	call := func(arguments ...string) string {
		return "review(" + arguments[0] + ", tostring(" + later + "), " + strings.Join(arguments[1:], ", ") + ")"
	}
	expectRefusals(t, []refusal{
		{call(`{ "25:00" = 6 }`, "{ per_cu = 1 }", policy), `current_triggers "25:00"`},
		{call(`{ "8:00" = 0 }`, "{ per_cu = 1 }", policy), `current_triggers["8:00"] 2000`},
		{call("{}", "{ per_cu = 1 }", policy), "current_triggers empty"},
		{call(current, "{}", policy), "per_cu"},
		{call(current, "{ per_cu = 1 }", "{}"), "current_triggers initial_cu policy"},
		{call(current, "{ per_cu = 1 }", "{ initial_cu = 6.3 }"), `policy["initial_cu"] 6 6.5`},
		{call(current, "{ per_cu = 1 }", "{ initial_cu = 6, max_cu = 3 }"), `policy["max_cu"] 3.5`},
		{`validate_plan({ "00:00" = 6 }, {})`, "policy initial_cu"},
		{`validate_plan({ "00:00" = 6 }, { initial_cu = 6, min_saving_percent = 5 })`, `"min_saving_percent" ignore_findings`},
		{`review_jobs(tostring(` + later + `), null, { traffic_factor = 0 })`, `options["traffic_factor"] 0`},
		{call("null", "{ per_cu = 1 }", "{ headroom = 5 }"), `"headroom" min_headroom_percent`},
		{call("null", "{ per_cu = 1 }", "{ min_headroom_percent = 1001 }"), `policy["min_headroom_percent"] 1000`},
	}, callRow)
}

func TestAccValidatePlan(t *testing.T) {
	const invalid, plan = "{ valid = false, triggers = null, sheet = null, chart = null, findings = [] }", `{ "8:00" = 11.5, "12:00" = 11.5, "8:00 PM" = 6 }`
	expectResults(t, []result{
		{`validate_plan(` + plan + `, { initial_cu = 6, max_cu = 11.5, ignore_findings = "Not restart safe, many_triggers" })`, `{ valid = true, triggers = { "08:00" = 11.5, "20:00" = 6 }, findings = [] }`},
		{`validate_plan(` + plan + `, { initial_cu = 6, max_cu = 11 })`, invalid},
		{`validate_plan(` + plan + `, { initial_cu = 6, require_restart_safe = true })`, invalid},
		{`validate_plan({ "00:00" = 8.3 }, { initial_cu = 6 })`, invalid},
		{`validate_plan({ "00:00" = 8 }, { initial_cu = 6 })`, invalid},
		{`validate_plan({ "Sat 9:00" = 8 }, { initial_cu = 6 }, { worker_divisor = 2 })`, `{ valid = true, triggers = { "00:00" = 8 } }`},
	}, callRow, including)
}

func TestAccFunctionsOnPlansDeferUnknowns(t *testing.T) {
	expectDeferred(t, []result{
		{`validate_plan({ "00:00" = 2 * # }, { initial_cu = # }).findings[*].code`, `["single_worker_assumed"]`},
		{`review_jobs("{ quota_cu: 9, jobs: { a: { initial_cu: ${#} } } }", null, null).jobs.a.triggers`, `{ "00:00" = 2 }`},
		{`review_jobs("{ quota_cu: 9, jobs: {} }", null, { traffic_factor = # }).errors`, `[]`},
	}, callRow)
}
