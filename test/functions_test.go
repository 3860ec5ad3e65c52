package test

import (
	"fmt"
	"testing"
)

func TestAccFunctions(t *testing.T) {
	misfit := func(target, lower, upper, advice string) string {
		return fmt.Sprintf(`{ valid = false, workers = null, lower_cu = %s, upper_cu = %s,
			message = "%s CU does not fit a task started with 6 CU (2.75 CU per worker) and may restart it. Use %s." }`, lower, upper, target, advice)
	}
	const lowest, highest = "3.5, its lowest valid CU", "2000, its highest valid CU up to the limit of 2000"
	expectResults(t, []result{
		{`validate_scale(6, 9)`, `{ valid = true, workers = 3, lower_cu = 9, upper_cu = 9, message = "9 CU fits a task started with 6 CU (2.75 CU per worker), with 3 workers." }`},
		{`validate_scale(6, 8)`, misfit("8", "6", "9", "6 or 9")},
		{`validate_scale(6, 8.3)`, misfit("8.3", "6", "9", "6 or 9")},
		{`validate_scale(6, 100 / 3)`, misfit("33.333333333333336", "31", "33.5", "31 or 33.5")},
		{`validate_scale(6, 0)`, misfit("0", "null", "3.5", lowest)},
		{`validate_scale(6, 1e-300)`, misfit("0", "null", "3.5", lowest)},
		{`validate_scale(6, -1)`, misfit("-1", "null", "3.5", lowest)},
		{`validate_scale(6, 9223372036854775808)`, misfit("9.223372036854776e+18", "2000", "null", highest)},
		{`validate_scale(6, 1e300)`, misfit("1e+300", "2000", "null", highest)},
		{`validate_scale(6, 1e100000)`, misfit("1e+100000", "2000", "null", highest)},
		{`validate_scale(9, (1 - 0.99) * 650).valid`, `true`},
		{`validate_scale("6", "9", null).valid`, `true`},
		{`validate_scale([6, 8, { worker_divisor = 2 }]...).valid`, `true`},

		{`scale_by(6, 1)`, `9`},
		{`scale_by(6, -1)`, `3.5`},
		{`scale_by(csvdecode("cu\n6")[0].cu, "2", {})`, `11.5`},
		{`scale_by((1 - 0.99) * 650, 1e-300, null)`, `6.5`},
		{`scale_by(6, 1, [{ worker_divisor = 2 }]...)`, `8`},
		{`scale_by(6, 1, []...)`, `9`},

		{`scale_to(6, 9)`, `9`},
		{`scale_to(6, 9.01)`, `11.5`},
		{`scale_to(6, 100 / 3)`, `33.5`},
		{`scale_to(9, (1 - 0.99) * 650)`, `6.5`},
		{`scale_to(["6", "10"]...)`, `11.5`},
		{`scale_to(6, 7, [null]...)`, `9`},
	}, callRow, exactly)
}
