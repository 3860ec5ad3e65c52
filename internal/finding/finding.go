// Package finding holds what the provider has to say about an input that it
// accepts: the codes, their severities, and the rules that raise them.
package finding

import (
	"cmp"
	"slices"
)

// Severity is how loudly a finding is reported.
type Severity string

const (
	// Warning is also a Terraform warning, or an error under strict.
	Warning Severity = "warning"
	// Note is only listed.
	Note Severity = "note"
)

// Code is the name by which users know and ignore a finding.
type Code string

// Kind is what all findings with one code share.
type Kind struct {
	Code     Code
	Severity Severity
	// Summary never varies, so that Terraform folds the warnings of a fleet into one.
	Summary string
}

// Finding is one remark on one input.
type Finding struct {
	Kind
	// Message gives the figures, and what to change.
	Message string
}

// Rule raises a finding about a subject. When and Remedy are its row in the docs.
type Rule[Subject any] struct {
	Kind         Kind
	When, Remedy string
	Applies      func(Subject) bool
	Message      func(Subject) string
}

// Evaluate returns the findings that the rules raise, sorted by code.
func Evaluate[Subject any](rules []Rule[Subject], subject Subject) []Finding {
	var findings []Finding
	for _, rule := range rules {
		if rule.Applies(subject) {
			findings = append(findings, Finding{Kind: rule.Kind, Message: rule.Message(subject)})
		}
	}
	slices.SortFunc(findings, func(a, b Finding) int { return cmp.Compare(a.Code, b.Code) })
	return findings
}

// Without drops the findings that have one of the ignored codes.
func Without(findings []Finding, ignored []Code) []Finding {
	return slices.DeleteFunc(slices.Clone(findings), func(f Finding) bool { return slices.Contains(ignored, f.Code) })
}
