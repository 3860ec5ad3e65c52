package scaling

import (
	"math/big"

	"github.com/dwcu/terraform-provider-dwcu/internal/arg"
)

// Fraction is an exact ratio that is not negative. The limits on the inputs
// keep both parts far inside an int.
type Fraction struct{ Numerator, Denominator int }

// Times multiplies by n.
func (f Fraction) Times(n int) Fraction { return Fraction{f.Numerator * n, f.Denominator} }

// Over divides by n.
func (f Fraction) Over(n int) Fraction { return Fraction{f.Numerator, f.Denominator * n} }

// Floor rounds down to a whole number.
func (f Fraction) Floor() int { return f.Numerator / f.Denominator }

// Ceil rounds up to a whole number.
func (f Fraction) Ceil() int { return CeilDiv(f.Numerator, f.Denominator) }

// CeilDiv divides and rounds up. Neither number is negative.
func CeilDiv(a, b int) int { return (a + b - 1) / b }

const tenThousand = 10_000

func (f Fraction) tenThousandths() int {
	return (2*f.Numerator*tenThousand + f.Denominator) / (2 * f.Denominator)
}

// Rounded is the ratio rounded half up to 4 decimals, at Terraform's precision,
// so that it equals the same digits written in a configuration.
func (f Fraction) Rounded() *big.Float {
	return new(big.Float).SetPrec(arg.Precision).Quo(big.NewFloat(float64(f.tenThousandths())), big.NewFloat(tenThousand))
}

// String is the ratio rounded half up to 4 decimals.
func (f Fraction) String() string { return arg.Plain(float64(f.tenThousandths()) / tenThousand) }
