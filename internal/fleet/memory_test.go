package fleet

import "testing"

// Started with 12 CU, the valid CU are 4, 6.5, 9.5 and 12, and their budgets are 5760, 11,520, 17,280 and 23,040 MB.
// Each Delta partition takes 64 MB. The traffic alone needs 2.5 CU at night.
func TestNoCutIntoAMemoryFault(t *testing.T) {
	const delta = "initial_cu: 12, destination: maxcompute_delta, "
	const flat = delta + "current_triggers: { '00:00': 12 }, "
	quiet := func(int) int { return 2000 }
	jobs, rows, want := usual, "", map[string]string{}
	for name, test := range map[string]struct {
		keys string
		rate func(int) int
		want string
	}{
		"fits":        {flat + "partitions_per_flush: 90", quiet, "shrink [00:00:4]"},
		"one_more":    {flat + "partitions_per_flush: 91", quiet, "shrink [00:00:6.5]"},
		"floor":       {flat + "partitions_per_flush: 200", quiet, "shrink [00:00:9.5]"},
		"at_current":  {flat + "partitions_per_flush: 300", quiet, "keep [00:00:12]"},
		"never_fits":  {flat + "partitions_per_flush: 400", quiet, "keep [00:00:12]"},
		"ignored":     {flat + "partitions_per_flush: 200, ignore_findings: [memory_over_budget]", quiet, "shrink [00:00:4]"},
		"spills":      {flat + "partitions_per_flush: 20, dynamic_disk_write_threshold: 10", quiet, "keep [00:00:12]"},
		"crashed":     {flat + "partitions_per_flush: 2, out_of_memory: true", quiet, "keep [00:00:12]"},
		"other":       {"out_of_memory: true", quiet, "keep [00:00:17]"},
		"still_grows": {"current_triggers: { '00:00': 6 }, out_of_memory: true", office, "grow [08:00:11.5 20:00:6]"},
		"by_night":    {flat + "partitions_per_flush: 91", office, "shrink [08:00:12 20:00:6.5]"},
		"no_plan":     {delta + "current_triggers: null, partitions_per_flush: 200", quiet, "new [00:00:9.5]"},
		"no_plan_oom": {delta + "current_triggers: null, partitions_per_flush: 2, out_of_memory: true", quiet, "new [00:00:12]"},
		"not_started": {"initial_cu: null, current_triggers: null, destination: maxcompute_delta, partitions_per_flush: 200", quiet, "new [00:00:2.5]"},
		// The floor would be above the current night, so every hour keeps its CU.
		"low_night": {delta + "current_triggers: { '08:00': 15, '20:00': 6.5 }, partitions_per_flush: 200", quiet, "keep [08:00:15 20:00:6.5]"},
		// The shards cannot meet the day's need, so the night reads as fast as now. 12.5 CU would, but has only 23,552 MB.
		"few_shards": {
			"initial_cu: 18, current_triggers: { '00:00': 18 }, destination: maxcompute_delta, partitions_per_flush: 400, " +
				"shard_count: 8, auto_runtime_config: true",
			func(minute int) int { return office(minute) * 20 / 9 }, "grow [08:00:24 20:00:18]",
		},
		// 8 threads with a queue of 91 take 7280 MB. Started with 3.5 CU, a worker has 6144 MB. Two workers need only 4 threads each.
		"flushes": {"initial_cu: 3.5, current_triggers: { '00:00': 12.5 }, destination: maxcompute_standard, partitions_per_flush: 90, shard_count: 8", quiet, "shrink [00:00:6.5]"},
	} {
		jobs, rows, want[name] = jobs+"  "+name+": {"+test.keys+"}\n", rows+rowsOf(name, 0, 14*day, test.rate), test.want
	}
	r := call{jobs, rows, ""}.run(t)
	expectJobs(t, r, want)
	expectFacts(t, r.Jobs["floor"].Review.Reason, "below 9.5 CU", "memory_over_budget")
	expectFacts(t, r.Jobs["flushes"].Review.Reason, "below 6.5 CU", "early_flush")
	expectFacts(t, r.Jobs["never_fits"].Review.Reason, "not lowered", "memory_over_budget")
	expectFacts(t, r.Jobs["crashed"].Review.Reason, "not lowered", "out_of_memory")
	expectFacts(t, r.Jobs["fits"].Review.Reason, "!memory")
}

func TestMemoryIsNamedOnlyWhereItCostsASaving(t *testing.T) {
	r := call{usual + "  a: { current_triggers: { '00:00': 6 }, out_of_memory: true }", rowsOf("a", 0, 14*day, steady), ""}.run(t)
	expectFacts(t, r.Jobs["a"].Review.Reason, "!memory")
}

func TestKeysThatDoNotSuitAFirstPlanAreNotBlamedOnTheSamples(t *testing.T) {
	r := call{usual + "  a: { initial_cu: null, current_triggers: null, cu_levels: [6] }\n  b: {}", rowsOf("a", 0, 14*day, steady) + rowsOf("b", 0, 14*day, steady), ""}.run(t)
	expectJobs(t, r, map[string]string{"a": "failed []", "b": "shrink [00:00:6]"})
	expectFacts(t, r.Jobs["a"].Review.Reason, "cu_levels", "own keys", "!The samples gave no plan")
}
