package samples

import (
	"fmt"
	"math"
	"slices"
	"strings"
	"unicode"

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

// findUnnamedTotal finds a total by its values, or gives none. A name with a digit is let through: shard 2 may carry as much as 0 and 1.
func findUnnamedTotal(all []Series) int {
	// Of the times with traffic, one in so many may miss. A miss is off by more than that part of the others' sum.
	const tolerance = 100
	var suspects []int
	busy := 0
	for i, s := range all {
		if slices.ContainsFunc(s.Samples, func(s Sample) bool { return s.Value > 0 }) {
			busy++
			if !strings.ContainsFunc(s.Name, unicode.IsDigit) {
				suspects = append(suspects, i)
			}
		}
	}
	if busy < 3 || suspects == nil {
		return none
	}
	sums := map[Instant]float64{}
	for _, s := range all {
		for _, sample := range s.Samples {
			if sample.Value > 0 {
				sums[sample.Time] += sample.Value
			}
		}
	}
	for _, i := range suspects {
		misses := len(sums)
		for _, sample := range all[i].Samples {
			if others := sums[sample.Time] - sample.Value; sample.Value > 0 && tolerance*math.Abs(sample.Value-others) <= others {
				misses--
			}
		}
		if tolerance*misses <= len(sums) {
			return i
		}
	}
	return none
}

func (p picked) refuseUnnamedTotal(s seriesCells) *arg.Refusal {
	const problem = "whose values are the sum of the other series, so adding it would count their traffic twice. " +
		"If it is their total, remove it. If it is not, put a number in its name."
	if p.isPattern {
		return p.refuse(fmt.Sprintf("has the column %s, %s", p.label(s.column), problem))
	}
	return p.refuseCell(s.name, problem)
}
