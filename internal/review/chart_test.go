package review

import (
	"regexp"
	"strings"
	"testing"
)

func TestTheChartIsOfThePlanThatHolds(t *testing.T) {
	figures := regexp.MustCompile(`\|.*\|`)
	threeDays := export(0, 3*day, 5, office)
	const followed = "08:00 demand 11.5 CU 11.5 spare 0 20:00 demand 5 CU 6 spare 1"
	for name, test := range map[string]struct {
		request
		want string
	}{
		"a smaller plan":        {request{always17, officeWeeks, "", ""}, followed},
		"a first plan in doubt": {request{nil, threeDays, "", "initial_cu=6"}, followed},
		"one CU all day":        {request{always17, officeWeeks, "", "min_saving_percent=25"}, "08:00 demand 11.5 CU 11.5 spare 0 20:00 demand 5 CU 11.5 spare 6.5"},
		"a plan that stays":     {request{levels{"07:00": 11.5, "20:00": 6}, officeWeeks, "", ""}, "07:00 CU 11.5 20:00 CU 6"},
		"only raised":           {request{levels{"08:00": 9, "20:00": 17}, threeDays, "", ""}, "08:00 CU 11.5 20:00 CU 17"},
		"capped":                {request{fitted, officeWeeks, "", "max_cu=10"}, "08:00 CU 9 20:00 CU 6"},
		"refused samples":       {request{fitted, "", "", ""}, "08:00 CU 11.5 20:00 CU 6"},
		"no plan":               {request{nil, "", "", ""}, ""},
	} {
		if got := strings.Join(strings.Fields(figures.ReplaceAllString(test.run(t).Chart, "")), " "); got != test.want {
			t.Errorf("%s: got %s", name, got)
		}
	}
}
