package scaling

import (
	"fmt"

	"github.com/dwcu/terraform-provider-dwcu/internal/arg"
)

// Verdict says whether a target is a rung, and which rungs are nearest.
type Verdict struct {
	Valid   bool
	Message string
	// Workers is 0 unless the target is valid.
	Workers int
	// Lower and Upper are the nearest rungs at or below and at or above the target, or 0.
	Lower, Upper CU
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

// Judge gives the verdict on an input that is known and has passed Check.
func (in VerdictInput) Judge() Verdict {
	ladder, _ := LadderOf(ArgInitialCU, in.InitialCU, in.Constants)
	return ladder.Value().Judge(in.TargetCU.Value())
}

// Judge holds a target against the ladder.
func (l Ladder) Judge(target Amount) Verdict {
	var verdict Verdict
	lower, hasLower := l.AtOrBelow(target.Floor())
	if hasLower {
		verdict.Lower = lower.CU
	}
	upper, hasUpper := l.AtOrAbove(target.Ceil())
	if hasUpper {
		verdict.Upper = upper.CU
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
		verdict.Workers = lower.Workers
		verdict.Message = fmt.Sprintf("%s CU fits %s, with %s.", target, l, arg.Count(lower.Workers, "worker"))
		return verdict
	}
	verdict.Message = fmt.Sprintf("%s CU does not fit %s and may restart it. %s", target, l, advice)
	return verdict
}

// RefuseMisfit refuses an argument for being no rung.
func (l Ladder) RefuseMisfit(at arg.Path, target Amount) *arg.Refusal {
	return l.suggestNeighbours(&arg.Refusal{Argument: at, Reason: fmt.Sprintf("%s is %s, which does not fit %s and may restart it.", at, target, l)}, target)
}

func (l Ladder) suggestNeighbours(refusal *arg.Refusal, target Amount) *arg.Refusal {
	verdict := l.Judge(target)
	for _, neighbour := range []CU{verdict.Lower, verdict.Upper} {
		if neighbour != 0 {
			refusal = refusal.Suggest(arg.Set(refusal.Argument, neighbour))
		}
	}
	return refusal
}
