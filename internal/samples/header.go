package samples

import "slices"

// firstData is where the data begins, among the leading rows of a file. Above it are titles and a header.
type firstData struct {
	index      int
	hasHeader  bool
	timeColumn int
}

// findFirstData errs on the side of data: a row that is taken for data and is none gets refused, but one that is taken for a title is lost.
func findFirstData(lead []record) (firstData, bool) {
	column := likeliestTimeColumn(lead)
	hasTime := func(r record) bool { return isTime(cellAt(r.cells, column)) }
	hasNumber := func(r record) bool { return r.hasNumberBeside(column) }
	index := slices.IndexFunc(lead, func(r record) bool { return hasTime(r) && hasNumber(r) })
	if index < 0 {
		index = slices.IndexFunc(lead, func(r record) bool { return hasTime(r) && len(r.cells) > 1 })
	}
	if index < 0 {
		index = slices.IndexFunc(lead, hasNumber)
	}
	if index < 0 {
		return firstData{}, false
	}

	for above := index - 1; above >= 0; above-- {
		r, touches := lead[above], above == index-1
		isFaultySample := r.isDated(column) && (hasNumber(r) || touches && len(r.cells) > 1)
		// Such as a row of totals, or one that lacks its time.
		isValueUnderHeader := touches && hasNumber(r) && above > 0 && lead[above-1].isHeader(column) && !hasNumber(lead[above-1])
		if isFaultySample || isValueUnderHeader {
			index = above
		}
	}
	return firstData{index, index > 0 && lead[index-1].isHeader(column), column}, true
}

// likeliestTimeColumn has the most times. Dates count for more, as a large value can look like a Unix time.
func likeliestTimeColumn(lead []record) int {
	scores := []int{0}
	for _, r := range lead {
		scores = append(scores, make([]int, max(0, len(r.cells)-len(scores)))...)
		for column, text := range r.cells {
			if s, ok := scanTime(text); ok && s.form.isUnix() {
				scores[column]++
			} else if ok {
				scores[column] += 2
			}
		}
	}
	return slices.Index(scores, slices.Max(scores))
}

func (r record) hasNumberBeside(timeColumn int) bool {
	for column, text := range r.cells {
		if column != timeColumn && isNumber(text) {
			return true
		}
	}
	return false
}

// isDated reports whether the time column has something that was meant as a time.
func (r record) isDated(timeColumn int) bool {
	const shortestDate = len("1/5/26")
	text := cellAt(r.cells, timeColumn)
	return len(text) >= shortestDate && isDigit(text[0])
}

// isHeader tells a header from a title, which is one cell. A header may leave its time column without a name.
func (r record) isHeader(timeColumn int) bool {
	filled := 0
	for _, text := range r.cells {
		if text != "" {
			filled++
		}
	}
	return filled > 1 || cellAt(r.cells, timeColumn) == "" && len(r.cells) > 1
}
