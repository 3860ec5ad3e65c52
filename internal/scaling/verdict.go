package scaling

import (
	"fmt"

	"github.com/dwcu/terraform-provider-dwcu/internal/arg"
)

// Verdict says whether a target is a rung, and which rungs are nearest.
type Verdict struct {
	Valid   bool
	Message string
	// Workers is set if the target is valid.
	Workers arg.Maybe[int]
	// Lower and Upper are the nearest rungs at or below and at or above the target.
	Lower, Upper arg.Maybe[CU]
}

// VerdictInput asks whether a task can be scaled to TargetCU.
type VerdictInput struct {
	InitialCU arg.Maybe[CU]
	TargetCU  arg.Maybe[Amount]
	Constants arg.Maybe[Constants]
}

// Check applies every rule whose inputs are known.
func (in VerdictInput) Check() arg.Refusals {
	_, refusal := LadderOf(ArgInitialCU, in.InitialCU, in.Constants)
	return arg.Collect(refusal)
}

// Judge gives the verdict. InitialCU and TargetCU must be set, and nothing unknown.
func (in VerdictInput) Judge() (Verdict, arg.Refusals) {
	maybeLadder, refusal := LadderOf(ArgInitialCU, in.InitialCU, in.Constants)
	if ladder, ok := maybeLadder.Get(); ok {
		return ladder.Judge(in.TargetCU.Or(Amount{})), nil
	}
	return Verdict{}, arg.Collect(refusal)
}

// Judge holds a target against the ladder.
func (l Ladder) Judge(target Amount) Verdict {
	var verdict Verdict
	lower, hasLower := l.AtOrBelow(target.Floor())
	if hasLower {
		verdict.Lower = arg.Some(lower.CU)
	}
	upper, hasUpper := l.AtOrAbove(target.Ceil())
	if hasUpper {
		verdict.Upper = arg.Some(upper.CU)
	}

	var advice string
	switch {
	case !hasLower:
		advice = fmt.Sprintf("Use %s, its lowest valid CU.", upper.CU)
	case !hasUpper:
		advice = fmt.Sprintf("Use %s, its highest valid CU up to the limit of %s.", lower.CU, MaxCU)
	case lower != upper:
		advice = fmt.Sprintf("Use %s or %s.", lower.CU, upper.CU)
	default:
		verdict.Valid = true
		verdict.Workers = arg.Some(lower.Workers)
		verdict.Message = fmt.Sprintf("%s CU fits %s, with %s.", target, l, arg.Count(lower.Workers, "worker"))
		return verdict
	}
	verdict.Message = fmt.Sprintf("%s CU does not fit %s and may restart it. %s", target, l, advice)
	return verdict
}
