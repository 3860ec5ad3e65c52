package test

import (
	"fmt"
	"testing"
)

func TestAccValidateScale(t *testing.T) {
	misfit := func(lower, upper string) string {
		return fmt.Sprintf(`{ valid = false, workers = null, lower_cu = %s, upper_cu = %s }`, lower, upper)
	}
	expectResults(t, []result{
		{`validate_scale(6, 9)`, `{ valid = true, workers = 3, lower_cu = 9, upper_cu = 9 }`},
		{`validate_scale(6, 8)`, misfit("6", "9")},
		{`validate_scale(6, 8.3)`, misfit("6", "9")},
		{`validate_scale(6, 100 / 3)`, misfit("31", "33.5")},
		{`validate_scale(6, 0)`, misfit("null", "3.5")},
		{`validate_scale(6, 1e-300)`, misfit("null", "3.5")},
		{`validate_scale(6, -1)`, misfit("null", "3.5")},
		{`validate_scale(6, 9223372036854775808)`, misfit("2000", "null")},
		{`validate_scale(6, 1e300)`, misfit("2000", "null")},
		{`validate_scale(6, 1e100000)`, misfit("2000", "null")},
	}, callRow, including)
}

func TestAccFunctions(t *testing.T) {
	expectResults(t, []result{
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
