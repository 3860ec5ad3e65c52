package schedule

import "testing"

func TestChart(t *testing.T) {
	const want = "" +
		"08:00 |##################          | demand 16  level   16  waste   0\n" +
		"18:00 |###########################.| demand 24  level 24.5  waste 0.5\n" +
		"23:00 |######..                    | demand  5  level    7  waste   2"
	if got := solve(t, Input{Day: threeSteps.day(t)}).Chart; got != want {
		t.Errorf("got\n%s\nwant\n%s", got, want)
	}
}

func TestChartIsEightyColumnsAtItsWidest(t *testing.T) {
	const want = "" +
		"00:00 |#...........................| demand    0.01  level 1999.5  waste 1999.49\n" +
		"12:00 |############################| demand 1999.33  level 1999.5  waste    0.17"
	day, _ := demands{"0:00": 0.01, "12:00": 1999.333}.day(t).Get()
	plan := Plan{Peak: cu(1999.5).Or(0), Steps: []Step{{Period: day[0]}, {Period: day[1]}}}
	plan.Steps[0].Level.CU, plan.Steps[1].Level.CU = plan.Peak, plan.Peak
	if got := plan.draw(); got != want {
		t.Errorf("got\n%s\nwant\n%s", got, want)
	}
}
