package arg

import "testing"

func TestMaybe(t *testing.T) {
	double := func(n int) int { return 2 * n }
	for name, test := range map[string]struct {
		value, doubled  Maybe[int]
		or              int
		setUnsetUnknown [3]bool
	}{
		"set":     {Some(1), Some(2), 1, [3]bool{true, false, false}},
		"unset":   {Maybe[int]{}, Maybe[int]{}, 7, [3]bool{false, true, false}},
		"unknown": {Unknown[int](), Unknown[int](), 7, [3]bool{false, false, true}},
	} {
		m := test.value
		if Map(m, double) != test.doubled || m.Or(7) != test.or ||
			[3]bool{m.IsSet(), m.IsUnset(), m.IsUnknown()} != test.setUnsetUnknown {
			t.Errorf("%s: got %v, %d", name, Map(m, double), m.Or(7))
		}
	}
}
