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
var Roundings = arg.Words[Rounding]{Up, Down, Nearest, Exact}

func (l Ladder) round(desired Amount, rounding Rounding) (Rung, *arg.Refusal) {
	lower, hasLower := l.AtOrBelow(desired.Floor())
	upper, hasUpper := l.AtOrAbove(desired.Ceil())
	if rounding == Nearest {
		rounding = Up
		if !hasUpper || hasLower && desired.approximate < (lower.CU+upper.CU).Float()/2 {
			rounding = Down
		}
	}

	var reason string
	switch {
	case rounding == Down && hasLower:
		return lower, nil
	case rounding == Down:
		reason = fmt.Sprintf("%s is %s, but the lowest valid CU of %s is %s.", ArgDesiredCU, desired, l, upper.CU)
	case rounding == Exact && (!hasUpper || lower != upper):
		reason = l.Judge(desired).Message
	case hasUpper:
		return upper, nil
	default:
		reason = fmt.Sprintf("%s is %s, but up to the limit of %s CU the highest valid CU of %s is %s.", ArgDesiredCU, desired, MaxCU, l, lower.CU)
	}
	return Rung{}, &arg.Refusal{Argument: ArgDesiredCU, Reason: reason}
}
