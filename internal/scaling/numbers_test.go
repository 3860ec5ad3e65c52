package scaling

import (
	"math"
	"math/big"
	"strings"
	"testing"

	"github.com/dwcu/terraform-provider-dwcu/internal/arg"
	"github.com/dwcu/terraform-provider-dwcu/internal/arg/argtest"
)

func TestFractionRoundsHalfUp(t *testing.T) {
	for fraction, want := range map[Fraction]string{
		{17, 6}: "2.8333", {2, 3}: "0.6667", {1, 20_000}: "0.0001", {1, 20_001}: "0", {11, 4}: "2.75", {48_000, 1}: "48000",
	} {
		if text, exact := fraction.String(), fraction.Rounded().Text('f', -1); text != want || exact != want {
			t.Errorf("%d/%d: got %s and %s, want %s", fraction.Numerator, fraction.Denominator, text, exact, want)
		}
	}
}

func TestParseAmountRefusesOnlyInfinity(t *testing.T) {
	for given, refused := range map[float64]bool{-1: false, 1e300: false, math.Inf(1): true, math.Inf(-1): true} {
		if _, refusal := ParseAmount(arg.Name("x"), big.NewFloat(given)); (refusal != nil) != refused {
			t.Errorf("%v: got %v", given, refusal)
		}
	}
}

func TestOverrides(t *testing.T) {
	const control = "a multiple of 0.01 from 0 to 2"
	for i, test := range []struct {
		key, allowed, byDefault string
		want                    Constants
	}{
		{"worker_divisor", "a multiple of 0.5 from 1 to 100", "3", Constants{cu(1.5), 25, 50, 75}},
		{"control_cu_small", control, "0.25", Constants{cu(3), 150, 50, 75}},
		{"control_cu_medium", control, "0.5", Constants{cu(3), 25, 150, 75}},
		{"control_cu_large", control, "0.75", Constants{cu(3), 25, 50, 150}},
	} {
		override := Overrides[i]
		got, refusal := override.Apply(Published, arg.Name("x"), big.NewFloat(1.5))
		if override.Key != test.key || override.Allowed != test.allowed || override.Default != test.byDefault || got != test.want || refusal != nil {
			t.Errorf("%s: got %+v, %v, %v", test.key, override, got, refusal)
		}
	}
}

func TestParseDemand(t *testing.T) {
	for given, want := range map[float64]string{
		8.3: "8.3", 6.25 + 1e-10: "6.25", 6.1 + 1e-10: "6.1000000001", 2000 + 1e-10: "2000", 2e-9: "2e-09",
		0: "x:", -1: "x:", 1e-300: "x:", math.Inf(1): "x:", 2000.001: "x: x=2000",
	} {
		demand, refusal := ParseDemand(arg.Name("x"), big.NewFloat(given))
		if refusal != nil && argtest.Outline(arg.Collect(refusal)) != want || refusal == nil && demand.String() != want {
			t.Errorf("%v: got %v, want %s", given, refusal, want)
		}
	}
}

func TestOnlyATinyDemandIsToldThatItCountsAsZero(t *testing.T) {
	for given, sentences := range map[float64]int{1e-300: 2, 0: 1, -1e-300: 1, 2001: 1} {
		if _, refusal := ParseDemand(arg.Name("x"), big.NewFloat(given)); 1+strings.Count(refusal.Reason, ". ") != sentences {
			t.Errorf("%v: got %s", given, refusal.Reason)
		}
	}
}
