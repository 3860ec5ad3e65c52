package fleet

import "testing"

// With 6 CU at night and 11.5 by day, the new plan has 27% headroom, and saves 48.5% on 17 CU.
func TestEachKeyOfThePolicyReachesTheReview(t *testing.T) {
	busyNights := func(minute int) int { return max(office(minute), 4000) }
	const fitted = " [08:00:11.5 20:00:6]"
	jobs, rows, want := usual, "", map[string]string{}
	for name, test := range map[string]struct{ keys, want string }{
		"none":     {"", "shrink" + fitted},
		"saving":   {"min_saving_percent: 50", "keep [00:00:17]"},
		"headroom": {"min_headroom_percent: 30", "keep [00:00:17]"},
		"safe":     {"require_restart_safe: true", "shrink [00:00:11.5]"},
		"quota":    {"max_cu: 16", "invalid" + fitted},
		// Three workers of 1.8333 CU: the valid CU are then 2.5, 4.5, 6, 8, 10, 11.5, 13.5, 15.5 and 17.
		"constants": {"constants: { worker_divisor: 2 }, sample_options: { per_cu: 1200 }", "shrink [08:00:10 20:00:4.5]"},
	} {
		jobs, rows, want[name] = jobs+"  "+name+": {"+test.keys+"}\n", rows+rowsOf(name, 0, 14*day, busyNights), test.want
	}
	expectJobs(t, call{jobs, rows, ""}.run(t), want)
}
