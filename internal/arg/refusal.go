package arg

import (
	"fmt"
	"slices"
	"strings"
)

// Refusal says why an input is wrong, and what may correct it.
type Refusal struct {
	Argument Path
	// Reason is whole sentences. It suggests no value: those are in Changes.
	Reason string
	// Changes are only candidates until Refusals.Vet has tried them.
	Changes []Change
}

// MustBe refuses a value that is not among those allowed.
func MustBe(at Path, value, allowed string) *Refusal {
	return &Refusal{Argument: at, Reason: fmt.Sprintf("%s is %s, but must be %s.", at, value, allowed)}
}

// AtMostOne takes those that are set, of some arguments that exclude each other.
func AtMostOne(set []Name) *Refusal {
	if len(set) < 2 {
		return nil
	}
	refusal := &Refusal{Argument: set[0], Reason: fmt.Sprintf("%s are set, but only one of them may be.", Join(set, "and"))}
	for _, name := range set {
		refusal = refusal.Suggest(Remove(name))
	}
	return refusal
}

// Hint adds a sentence to the reason.
func (r Refusal) Hint(sentence string) *Refusal {
	r.Reason += " " + sentence
	return &r
}

// Suggest adds a candidate: edits that, made together, may get the input accepted.
func (r Refusal) Suggest(edits ...Edit) *Refusal {
	r.Changes = append(slices.Clone(r.Changes), edits)
	return &r
}

// Error is the reason, and then the changes.
func (r *Refusal) Error() string {
	var values, instructions []string
	for _, change := range r.Changes {
		if instructions = append(instructions, change.String()); len(change) == 1 && change[0].At == r.Argument && !change[0].IsRemoval() {
			values = append(values, change[0].literal())
		}
	}
	switch {
	case instructions == nil:
		return r.Reason
	case len(values) == len(instructions):
		return r.Reason + " Use " + Join(values, "or") + "."
	default:
		return r.Reason + " To correct this, " + strings.Join(instructions, "; or ") + "."
	}
}

// Refusals are all the refusals of one input.
type Refusals []Refusal

// Collect gathers the outcomes of several rules, where nil is a pass.
func Collect(outcomes ...*Refusal) Refusals {
	var refusals Refusals
	for _, outcome := range outcomes {
		if outcome != nil {
			refusals = append(refusals, *outcome)
		}
	}
	return refusals
}
