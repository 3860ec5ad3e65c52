package scaling

import (
	"math"
	"math/big"

	"github.com/dwcu/terraform-provider-dwcu/internal/arg"
)

// Amount is a number of CU that need not be on sale: a demand, a bound or a
// target to be judged.
type Amount struct {
	exact *big.Float
	// approximate is on the same side of every multiple of 0.25 as exact is,
	// because any number that came close to one was moved onto it.
	approximate float64
}

// Quarters matter because a tie between two rungs can fall on one.
const quartersPerCU = 4

// What ParseAmount and ParseDemand accept.
var (
	AllowedAmounts = "a finite number"
	AllowedDemands = "a number above 0 and up to " + MaxCU.String()
)

// ParseAmount accepts any finite number.
func ParseAmount(name arg.Path, x *big.Float) (Amount, *arg.Refusal) {
	if x.IsInf() {
		return Amount{}, arg.MustBe(name, arg.Show(x), AllowedAmounts)
	}
	return NewAmount(x), nil
}

// ParseDemand accepts a demand or a bound.
func ParseDemand(name arg.Path, x *big.Float) (Amount, *arg.Refusal) {
	amount := NewAmount(x)
	if amount.approximate > 0 && amount.approximate <= MaxCU.Float() {
		return amount, nil
	}
	refusal := arg.MustBe(name, arg.Show(x), AllowedDemands)
	if amount.approximate == 0 && x.Sign() > 0 {
		refusal = refusal.Hint("A number this small counts as 0.")
	}
	if amount.approximate > 0 && !x.IsInf() {
		refusal = refusal.Suggest(arg.Set(name, MaxCU))
	}
	return Amount{}, refusal
}

// NewAmount is x, or the multiple of 0.25 that it counts as.
func NewAmount(x *big.Float) Amount {
	if quarters, onStep := arg.Snap(x, quartersPerCU); onStep {
		x = big.NewFloat(float64(quarters) / quartersPerCU)
	}
	approximate, _ := x.Float64()
	return Amount{exact: x, approximate: approximate}
}

// AmountOf is NewAmount for a float64.
func AmountOf(x float64) Amount { return NewAmount(big.NewFloat(x)) }

// Amount is the same CU as an Amount.
func (c CU) Amount() Amount { return Amount{exact: big.NewFloat(c.Float()), approximate: c.Float()} }

// Exact is the amount in full.
func (a Amount) Exact() *big.Float { return a.exact }

// Float is the amount for display.
func (a Amount) Float() float64 { return a.approximate }

// Floor rounds down to a CU on sale. Amounts off the scale stop just past its ends.
func (a Amount) Floor() CU { return CU(math.Floor(a.halves())) }

// Ceil rounds up to a CU on sale. Amounts off the scale stop just past its ends.
func (a Amount) Ceil() CU { return CU(math.Ceil(a.halves())) }

func (a Amount) halves() float64 {
	return min(max(a.approximate*float64(OneCU), 0), float64(MaxCU+HalfCU))
}

func (a Amount) String() string { return arg.Show(a.exact) }
