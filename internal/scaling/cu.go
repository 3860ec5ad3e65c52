// Package scaling works out, in exact arithmetic, the CU values to which a
// running task can be scaled: the rungs of its ladder.
package scaling

import "github.com/dwcu/terraform-provider-dwcu/internal/arg"

// CU is an amount of compute units, counted in the halves in which they are sold.
type CU int

const (
	// OneCU is a whole compute unit: 6 CU is 6 * OneCU.
	OneCU CU = 2
	// HalfCU is the step in which CU is sold, and the smallest amount.
	HalfCU CU = 1
	// MaxCU is this provider's own limit, not the vendor's.
	MaxCU = 2000 * OneCU
)

// CURange is the CU amounts that users may give.
var CURange = arg.Range[CU]{Min: HalfCU, Max: MaxCU, StepsPerUnit: int(OneCU)}

// Float is the amount in whole CU. It is exact.
func (c CU) Float() float64 { return float64(c) / float64(OneCU) }

func (c CU) String() string { return CURange.Format(c) }

// Hundredths is an amount in hundredths of a CU, the step of the control shares.
type Hundredths int

const (
	hundredthsPerCU   = 100
	hundredthsPerHalf = hundredthsPerCU / int(OneCU)
)

func (c CU) hundredths() Hundredths { return Hundredths(int(c) * hundredthsPerHalf) }

// Fraction is the amount in whole CU.
func (h Hundredths) Fraction() Fraction { return Fraction{int(h), hundredthsPerCU} }
