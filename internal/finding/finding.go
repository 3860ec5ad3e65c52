// Package finding holds what the provider has to say about an input that it
// accepts: the kinds of finding, their codes and their severities.
package finding

import (
	"cmp"
	"slices"
)

// Finding is one remark on one input.
type Finding struct {
	Kind Kind
	// Message gives the figures, and what to change, in at most 500 characters.
	Message string
}

// Say adds a sentence to the message.
func (f Finding) Say(sentence string) Finding {
	f.Message += " " + sentence
	return f
}

// Listed returns the findings that are not ignored, sorted by code.
func Listed(findings []Finding, ignored Set) []Finding {
	kept := slices.DeleteFunc(slices.Clone(findings), func(f Finding) bool { return ignored.Has(f.Kind) })
	slices.SortFunc(kept, func(a, b Finding) int { return cmp.Compare(a.Kind, b.Kind) })
	return kept
}
