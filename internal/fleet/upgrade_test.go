package fleet

import (
	"os"
	"strings"
	"testing"
)

// It takes the changelog's steps for a file of the example fleet, which earlier releases had.
func TestAFleetFileBecomesAJobsFile(t *testing.T) {
	for release, test := range map[string]struct {
		// consolePlans are pairs of the keys to replace and the plan in the console.
		consolePlans []string
		facts        []string
	}{
		// At 01:00, orders has 9 CU, clicks 6 and billing 17.
		"0.1.0": {[]string{
			"cu: 9\n    peak_cu: 11.5", `current_triggers: { "08:00": 11.5, "20:00": 9 }`,
			"peak_cu: 17", `current_triggers: { "01:00": 17, "05:00": 10.5 }`,
		}, []string{"32 CU", "quota is 64"}},
		// At 01:00, orders has 6 CU, clicks 3.5 and billing 17.
		"0.5.0": {[]string{
			`demand: { "Mon-Fri 08:00": 11,`, `current_triggers: { "Mon-Fri 08:00": 11.5,`,
			`demand: { "20:30": 9, "23:30": 3 }`, `current_triggers: { "20:30": 9, "23:30": 3.5 }`,
			`demand: { "01:00": 17, "05:00": 7 }`, `current_triggers: { "01:00": 17, "05:00": 7.5 }`,
		}, []string{"26.5 CU", "quota is 40"}},
	} {
		stored, err := os.ReadFile("../../test/testdata/released/fleet-" + release + "/fleet.yaml")
		if err != nil {
			t.Fatal(err)
		}
		expectFacts(t, refusalOf(t, call{jobs: string(stored)}), "capacity_cu", "quota_cu")

		jobs := strings.NewReplacer(append(test.consolePlans, "capacity_cu", "quota_cu")...).Replace(string(stored))
		result := call{jobs: jobs + "defaults: { strict: true }\n", options: "fail_on=over_quota,quota_race"}.run(t)
		if len(result.Jobs) != 3 || result.Errors != nil {
			t.Errorf("%s: got %d jobs, and the errors %q", release, len(result.Jobs), result.Errors)
		}
		expectFacts(t, result.Summary, test.facts...)
	}
}
