package finding

// Rule raises a finding about a subject.
type Rule[Subject any] struct {
	Kind    Kind
	Applies func(Subject) bool
	Message func(Subject) string
}

// Evaluate returns the findings that the rules raise, sorted by code.
func Evaluate[Subject any](rules []Rule[Subject], subject Subject) []Finding {
	var findings []Finding
	for _, rule := range rules {
		if rule.Applies(subject) {
			findings = append(findings, Finding{Kind: rule.Kind, Message: rule.Message(subject)})
		}
	}
	return Listed(findings, 0)
}
