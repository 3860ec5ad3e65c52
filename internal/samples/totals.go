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

// A total may have any name, but it is not named like its parts. "shard 2" may well carry as much as "shard 0" and "shard 1".

// checkOddOnesOut takes the series in the same order twice.
func (p picked) checkOddOnesOut(cells []seriesCells, all []Series) *arg.Refusal {
	stems, alike := make([]string, len(all)), map[string]int{}
	for i, s := range all {
		stems[i] = strings.Join(strings.FieldsFunc(lettersAndDigits(s.Name), unicode.IsDigit), "")
		alike[stems[i]]++
	}
	var odd []int
	for i, s := range all {
		// "orders" is not named like "orders 0" and "orders 1".
		if alike[stems[i]] == 1 || alike[stems[i]] > 2 && !isNumbered(s.Name) {
			odd = append(odd, i)
		}
	}
	if odd == nil {
		return nil
	}
	total, sign := namedAsATotal(all, stems, odd), "whose name suggests that it is made from the other series"
	if total == none {
		total, sign = followingTheSum(all, odd), "whose values follow the sum of the other series"
	}
	if total == none {
		return nil
	}
	problem := sign + ", so adding it would count their traffic twice. If it is their total or the like, remove it. " +
		"If it is not, name it like the others: give it the name of one of them, with a new number."
	if p.isPattern {
		return p.refuse(fmt.Sprintf("has the column %s, %s", p.label(cells[total].column), problem))
	}
	return p.refuseCell(cells[total].name, problem)
}

func isNumbered(name string) bool { return strings.ContainsFunc(name, unicode.IsDigit) }

// namedAsATotal finds "ods max" beside "ods 0" and "ods 1", also if "ods sum" is there too. Otherwise it gives none.
func namedAsATotal(all []Series, stems []string, odd []int) int {
	isOdd := func(i int) bool { return slices.Contains(odd, i) }
	// The parts are the series that are not odd. Of two series both are odd, and the part is the numbered one with fewer such words.
	words, part := make([][]string, len(all)), 0
	for i, s := range all {
		words[i] = totalWordsIn(s.Name)
		if isNumbered(s.Name) && (!isNumbered(all[part].Name) || !isOdd(i) || isOdd(part) && len(words[i]) < len(words[part])) {
			part = i
		}
	}
	total := none
	for i, s := range all {
		switch {
		case stems[i] == stems[part] && isNumbered(s.Name):
		case isOdd(i) && slices.ContainsFunc(words[i], func(word string) bool { return !slices.Contains(words[part], word) }):
			total = i
		default:
			return none
		}
	}
	return total
}

// followingTheSum finds a series whose distances from the sum of the others add up to at most 3% of its own values, or gives none.
// It compares whole minutes, since the series of one export may be seconds apart.
func followingTheSum(all []Series, odd []int) int {
	const mostDistance, leastMinutes, minute = 0.03, 3, 60e6
	busy := 0
	for _, s := range all {
		if slices.ContainsFunc(s.Samples, func(s Sample) bool { return s.Value > 0 }) {
			busy++
		}
	}
	if busy < 3 {
		return none
	}
	byMinute := func(series ...Series) map[Instant]float64 {
		sums := map[Instant]float64{}
		for _, s := range series {
			for _, sample := range s.Samples {
				sums[sample.Time/minute] += sample.Value
			}
		}
		return sums
	}
	ofAll := byMinute(all...)
	for _, i := range odd {
		values, own, distance := byMinute(all[i]), 0.0, 0.0
		for at, value := range values {
			own, distance = own+value, distance+math.Abs(ofAll[at]-2*value)
		}
		// A series that lived only for a moment may match by chance.
		if own > 0 && len(values) >= min(leastMinutes, len(ofAll)) && distance <= mostDistance*own*(1+arg.Tolerance) {
			return i
		}
	}
	return none
}
