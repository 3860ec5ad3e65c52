package samples

import (
	"fmt"
	"slices"

	"github.com/dwcu/terraform-provider-dwcu/internal/arg"
)

// checkTotals refuses a series whose name shows that it is made from the others.
func (p picked) checkTotals(all []seriesCells) *arg.Refusal {
	const twice = "and adding it to them would count their traffic twice."
	for _, s := range all {
		if p.isPattern && len(all) > 1 && isTotal(s.name.text) {
			return p.refuse(fmt.Sprintf("has a column %s beside other series, %s Set %s to a pattern that leaves it out, or remove it.",
				arg.Quote(s.name.text), twice, KeyValueColumn))
		}
		for i, part := range s.nameParts {
			if isTotal(part) && slices.ContainsFunc(all, func(other seriesCells) bool { return other.nameParts[i] != part }) {
				return p.refuseCell(cell{s.name.place, part}, "beside other series, "+twice+" Remove its rows.")
			}
		}
		if blank := slices.Index(s.nameParts, ""); blank >= 0 && slices.ContainsFunc(all, s.isSubtotalOf) {
			return p.refuseCell(s.name, fmt.Sprintf(
				"with nothing in column %s, beside series that differ only there. If it is their subtotal, remove its rows. "+
					"If not, fill that column in.", p.label(p.series[blank])))
		}
	}
	return nil
}

// isSubtotalOf reports whether the other series differs only where this one is blank, as ("orders", "w1") does from ("orders", "").
func (s seriesCells) isSubtotalOf(other seriesCells) bool {
	for i, part := range s.nameParts {
		if part != "" && part != other.nameParts[i] {
			return false
		}
	}
	return !slices.Equal(s.nameParts, other.nameParts)
}
