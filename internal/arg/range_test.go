package arg

import (
	"fmt"
	"math/big"
	"strings"
	"testing"
)

func number(t *testing.T, text string) *big.Float {
	t.Helper()
	x, _, err := big.ParseFloat(text, 10, Precision, big.ToNearestEven)
	if err != nil {
		t.Fatal(err)
	}
	return x
}

var (
	halves     = Range[int]{Min: 1, Max: 4000, StepsPerUnit: 2}
	hundredths = Range[int]{Min: 0, Max: 200, StepsPerUnit: 100}
	byteSizes  = Whole(1, MaxBytes)
)

func TestRangeAccepts(t *testing.T) {
	for _, test := range []struct {
		allowed Range[int]
		text    string
		steps   int
	}{
		{halves, "0.5", 1},
		{halves, "2000", 4000},
		{halves, "6.500000001", 13},
		{halves, "6.499999999", 13},
		{halves, "2000.000000001", 4000},
		{hundredths, "0.07", 7},
		{hundredths, "0.070000001", 7},
		{hundredths, "-1e-300", 0},
		{hundredths, "1e-100000", 0},
		{Counts, "1000000", 1_000_000},
		{byteSizes, "1099511627776", 1 << 40},
		{Whole(-5, 5), "-5", -5},
	} {
		if steps, refusal := test.allowed.Parse(Name("x"), number(t, test.text)); refusal != nil || steps != test.steps {
			t.Errorf("%s as %s: got %d, %v; want %d", test.text, test.allowed, steps, refusal, test.steps)
		}
	}
}

func TestSnapSeesFinerThanFloat64(t *testing.T) {
	if steps, onStep := Snap(number(t, "1099511627775.000001"), 1); onStep {
		t.Errorf("a millionth off counted as %d", steps)
	}
}

func TestClamp(t *testing.T) {
	for steps, want := range map[int]int{4: 5, 5: 5, 50: 50, 100: 100, 101: 100} {
		if got := Whole(5, 100).Clamp(steps); got != want {
			t.Errorf("Clamp(%d) = %d, want %d", steps, got, want)
		}
	}
}

// FuzzRangeParse holds Parse against rational arithmetic, on whole + nudge × 2^exponent.
func FuzzRangeParse(f *testing.F) {
	f.Add(6.5, 1.0, int16(-30))
	f.Add(6.5, -1.0, int16(-29))
	f.Add(100.0/3, 0.0, int16(0))
	f.Add(0.0, 1.0, int16(30000))
	f.Add(0.0, -1.0, int16(-30000))
	f.Add(float64(MaxBytes), -1.0, int16(-20))
	f.Fuzz(func(t *testing.T, whole, nudge float64, exponent int16) {
		if new(big.Rat).SetFloat64(whole) == nil || new(big.Rat).SetFloat64(nudge) == nil {
			return // The tables cover infinity, and Terraform has no NaN.
		}
		x := new(big.Float).SetPrec(Precision).Add(big.NewFloat(whole), new(big.Float).SetMantExp(big.NewFloat(nudge), int(exponent)))
		exact, _ := x.Rat(nil)
		for _, allowed := range []Range[int]{halves, hundredths, byteSizes} {
			steps, refusal := allowed.Parse(Name("x"), x)
			if refusal != nil && len(refusal.Reason) > 160 {
				t.Fatalf("long refusal: %s", refusal.Reason)
			}

			perUnit := big.NewRat(int64(allowed.StepsPerUnit), 1)
			shifted := new(big.Rat).Add(new(big.Rat).Mul(exact, perUnit), big.NewRat(1, 2))
			nearest := new(big.Int).Div(shifted.Num(), shifted.Denom())
			gap := new(big.Rat).Sub(exact, new(big.Rat).Quo(new(big.Rat).SetInt(nearest), perUnit))
			distance, _ := gap.Abs(gap).Float64()
			want := distance <= 1e-9 && nearest.Cmp(big.NewInt(int64(allowed.Min))) >= 0 && nearest.Cmp(big.NewInt(int64(allowed.Max))) <= 0
			if want != (refusal == nil) || want && int64(steps) != nearest.Int64() {
				t.Fatalf("%s as %s: got %d, %v", Show(x), allowed, steps, refusal)
			}
		}
	})
}

func TestRangeRefusesWithTheValueTheRangeAndTheNearest(t *testing.T) {
	for _, test := range []struct {
		allowed              Range[int]
		text, shown, nearest string
	}{
		{halves, "6.3", "6.3", "[6 6.5]"},
		{halves, "0.7", "0.7", "[0.5 1]"},
		{halves, "1999.7", "1999.7", "[1999.5 2000]"},
		{halves, "6.5000000011", "6.5000000011", "[6.5 7]"},
		{halves, "0.3", "0.3", "[0.5]"},
		{halves, "-7", "-7", "[0.5]"},
		{halves, "2000.2", "2000.2", "[2000]"},
		{halves, "2000.5", "2000.5", "[2000]"},
		{halves, "Inf", "infinity", "[]"},
		{halves, "-Inf", "-infinity", "[]"},
		{Counts, "1.5", "1.5", "[1 2]"},
		{Counts, "9223372036854775808", "9.223372036854776e+18", "[1000000]"},
		{Counts, "1e100000", "1e+100000", "[1000000]"},
		{Counts, "1e-300", "1e-300", "[1]"},
		{Percents, "0.8", "0.8", "[80 1]"},
		{Percents, "0", "0", "[1]"},
		{Percents, "0.004", "0.004", "[1]"},
		{Percents, "80.5", "80.5", "[80 81]"},
		{Whole(1, 100), "0.8", "0.8", "[1]"},
		{Whole(-5, 5), "-1.5", "-1.5", "[-2 -1]"},
		{byteSizes, "1099511627777", "1099511627777", "[1099511627776]"},
	} {
		_, refusal := test.allowed.Parse(Name("x"), number(t, test.text))
		if refusal == nil {
			t.Fatalf("%s was accepted", test.text)
		}
		var nearest []string
		for _, change := range refusal.Changes {
			nearest = append(nearest, change[0].Value)
		}
		if fmt.Sprint(nearest) != test.nearest || !strings.Contains(refusal.Reason, test.shown) || !strings.Contains(refusal.Reason, test.allowed.String()) {
			t.Errorf("%s: got %v", test.text, refusal)
		}
	}
}

func TestARangeGivesItsStepUnlessThatIsOne(t *testing.T) {
	if stepped, whole := hundredths.String(), Whole(5, 9).String(); !strings.Contains(stepped, "0.01") || strings.Contains(whole, "1") {
		t.Errorf("got %q and %q", stepped, whole)
	}
}

func TestAGuessAtTheUnitSaysSo(t *testing.T) {
	for text, isGuess := range map[string]bool{"0.25": true, "24.6": false} {
		if _, refusal := Percents.Parse(Name("x"), number(t, text)); strings.Contains(refusal.Error(), "if you meant 25%") != isGuess {
			t.Error(refusal)
		}
	}
}
