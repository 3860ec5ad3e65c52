package arg

import (
	"fmt"
	"math"
	"math/big"
)

// Tolerance is how far from a step a number may be and still count as that
// step. It absorbs binary rounding: (1 - 0.99) * 650 is a hair above 6.5.
const Tolerance = 1e-9

// Precision is the size in bits of Terraform's numbers.
const Precision = 512

// The limits of whole numbers for which the vendor publishes none.
const (
	MaxCount = 1_000_000
	MaxBytes = 1 << 40
)

// Counts is the range of a whole number that has no narrower one.
var Counts = Whole(1, MaxCount)

// Percents is the range of a share of 100.
var Percents = Range[int]{Min: 1, Max: 100, StepsPerUnit: 1, isPercent: true}

// Range is the multiples of a step between two limits. T counts those steps.
type Range[T ~int] struct {
	Min, Max     T
	StepsPerUnit int
	isPercent    bool
}

// Whole is the whole numbers from lowest to highest.
func Whole(lowest, highest int) Range[int] {
	return Range[int]{Min: lowest, Max: highest, StepsPerUnit: 1}
}

// Parse counts the steps in x. With a step of 0.5, 6.5 is 13 and 6.3 is refused.
func (r Range[T]) Parse(name Path, x *big.Float) (T, *Refusal) {
	steps, onStep := Snap(x, r.StepsPerUnit)
	if onStep && T(steps) >= r.Min && T(steps) <= r.Max {
		return T(steps), nil
	}
	refusal := MustBe(name, Show(x), r.String())
	if x.IsInf() {
		return 0, refusal
	}
	approximate, _ := x.Float64()
	// Who writes 0.8 may mean 80, or may mean under 1%.
	if percent := int(math.Round(100 * min(max(approximate, 0), 1))); r.isPercent && percent > 1 && approximate < 1 {
		refusal = refusal.Suggest(Set(name, percent).If(fmt.Sprintf("you meant %d%%", percent)))
	}
	below := math.Floor(min(max(approximate*float64(r.StepsPerUnit), float64(r.Min)-1), float64(r.Max)))
	for _, nearest := range []T{T(below), T(below) + 1} {
		if nearest == r.Clamp(nearest) {
			refusal = refusal.Suggest(Edit{At: name, Value: r.Format(nearest)})
		}
	}
	return 0, refusal
}

// Clamp returns the allowed value that is nearest to steps.
func (r Range[T]) Clamp(steps T) T { return min(max(steps, r.Min), r.Max) }

// Format writes a count of steps as the number it stands for.
func (r Range[T]) Format(steps T) string {
	return Plain(float64(steps) / float64(r.StepsPerUnit))
}

// String describes the range: "a multiple of 0.5 from 0.5 to 2000".
func (r Range[T]) String() string {
	kind := "a whole number"
	if r.StepsPerUnit > 1 {
		kind = "a multiple of " + r.Format(1)
	}
	return kind + " from " + r.Format(r.Min) + " to " + r.Format(r.Max)
}

// AnyNumber accepts a number whose range depends on something else.
func AnyNumber(_ Path, x *big.Float) (*big.Float, *Refusal) { return x, nil }

// Snap returns the number of steps that x counts as, if it is within Tolerance
// of one. A number far beyond every range counts as none.
func Snap(x *big.Float, stepsPerUnit int) (steps int, onStep bool) {
	approximate, accuracy := x.Float64()
	if math.Abs(approximate) > 2*MaxBytes {
		return 0, false
	}
	nearest := math.Round(approximate * float64(stepsPerUnit))
	if accuracy == big.Exact && nearest/float64(stepsPerUnit) == approximate {
		return int(nearest), true
	}
	// The gap needs x's own precision: near MaxBytes a float64 is far coarser than Tolerance.
	gap := new(big.Float).SetPrec(Precision).Quo(big.NewFloat(nearest), big.NewFloat(float64(stepsPerUnit)))
	distance, _ := gap.Sub(gap, x).Float64()
	return int(nearest), math.Abs(distance) <= Tolerance
}
