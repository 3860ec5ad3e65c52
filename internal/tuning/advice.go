package tuning

import (
	"slices"
	"strings"

	"github.com/dwcu/terraform-provider-dwcu/internal/arg"
	"github.com/dwcu/terraform-provider-dwcu/internal/finding"
)

type rule = finding.Rule[*analysis]

// advise ends a message with remedies, of which any one will do. It tries each
// first. Those that trade the finding for a new warning say so and come last,
// so that following the advice never leads in a circle unawares.
func (a *analysis) advise(problem string, remedies ...remedy) string {
	var free, costly []string
	for _, r := range remedies {
		if raised := a.warningsRaisedBy(r); raised != nil {
			costly = append(costly, r.noting("may raise "+arg.Join(raised, "and")).String())
		} else {
			free = append(free, r.String())
		}
	}
	return problem + " To clear this, " + strings.Join(slices.Concat(free, costly), "; or ") + "."
}

// warningsRaisedBy holds a layout's other parameters as they are, so that a
// message is the same whether the user set them or the provider chose them.
func (a *analysis) warningsRaisedBy(r remedy) []string {
	if r.apply == nil {
		return nil
	}
	in := a.in
	if a.hasLayout() {
		in.Given = a.settings
	}
	r.apply(&in)
	after := analyse(in, a.rules)

	var codes []string
	for _, rule := range a.rules {
		if rule.Kind.Severity() == finding.Warning && rule.Applies(after) && !rule.Applies(a) {
			codes = append(codes, rule.Kind.String())
		}
	}
	return codes
}
