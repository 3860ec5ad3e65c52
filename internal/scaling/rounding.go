package scaling

import (
	"fmt"

	"github.com/dwcu/terraform-provider-dwcu/internal/arg"
)

// Rounding is how a demand becomes a rung.
type Rounding string

// The roundings. With Nearest a tie goes up; Exact refuses what is no rung.
const (
	Up      Rounding = "up"
	Down    Rounding = "down"
	Nearest Rounding = "nearest"
	Exact   Rounding = "exact"

	DefaultRounding = Up
)

// Roundings are the words that users may give.
var Roundings = arg.Words[Rounding]{All: []Rounding{Up, Down, Nearest, Exact}}

func (l Ladder) round(desired Amount, rounding Rounding) (Rung, *arg.Refusal) {
	lower, hasLower := l.AtOrBelow(desired.Floor())
	upper, hasUpper := l.AtOrAbove(desired.Ceil())
	if rounding == Nearest {
		rounding = Up
		if !hasUpper || hasLower && desired.approximate < (lower.CU+upper.CU).Float()/2 {
			rounding = Down
		}
	}

	switch {
	case rounding == Down && hasLower:
		return lower, nil
	case rounding == Up && hasUpper, rounding == Exact && hasUpper && lower == upper:
		return upper, nil
	case rounding == Exact:
		return Rung{}, l.RefuseMisfit(ArgDesiredCU, desired)
	}
	side := "below it"
	if rounding == Up {
		side = fmt.Sprintf("from there up to the limit of %s", MaxCU)
	}
	refusal := arg.Refusal{Argument: ArgDesiredCU, Reason: fmt.Sprintf("%s is %s, but %s has no valid CU %s.", ArgDesiredCU, desired, l, side)}
	return Rung{}, l.suggestNeighbours(&refusal, desired)
}
