package samples

import (
	"regexp"
	"slices"
	"strings"
)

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

	// A row whose time is not read, or that lacks its value, is data all the same.
	for above := index - 1; above >= 0; above-- {
		r, when := lead[above], narrow(cellAt(lead[above].cells, column))
		touches := above == index-1 && (hasTime(r) || len(r.cells) > 1 && beginsWithADate(when))
		if touches || hasNumber(r) && (beginsWithADate(when) || hasTimeOfDay(when)) {
			index = above
		}
	}
	// So are rows with values straight under a header, such as one of totals.
	top := index
	for top > 0 && lead[top-1].hasValuesLike(lead[index], column) {
		top--
	}
	if top > 0 && lead[top-1].isHeader(column) && filledWidth(lead[top-1].cells) >= filledWidth(lead[top].cells) {
		index = top
	}
	if index > 1 && lead[index-1].isSecondRowOf(lead[index-2], column) {
		index--
	}
	return firstData{index, index > 0 && lead[index-1].isHeader(column), column}, true
}

// headings returns a test for a row that repeats the header or a title, as in exports that were joined.
func (first firstData) headings(lead []record) func(row []string) bool {
	spell := func(row []string) string { return strings.ToLower(strings.Join(row[:filledWidth(row)], "\n")) }
	above := map[string]bool{}
	for _, r := range lead[:first.index] {
		above[spell(r.cells)] = true
	}
	return func(row []string) bool {
		when := cellAt(row, first.timeColumn)
		return (when == "" || !isDigit(when[0])) && above[spell(row)]
	}
}

// likeliestTimeColumn has the most times. Written ones count for most, as a value can look like a Unix time or a serial day.
func likeliestTimeColumn(lead []record) int {
	scores := []int{0}
	for _, r := range lead {
		scores = append(scores, make([]int, max(0, len(r.cells)-len(scores)))...)
		for column, text := range r.cells {
			switch s, ok := scanTime(text); {
			case !ok:
			case s.form == serialDays:
				scores[column]++
			case s.form.isUnix():
				scores[column] += 2
			default:
				scores[column] += 4
			}
		}
	}
	return slices.Index(scores, slices.Max(scores))
}

// timesAcross finds the first of several times in one row that stand above values.
func timesAcross(lead []record) (cell, bool) {
	const several = 3
	isClock := func(text string) bool {
		s, ok := scanTime(text)
		return ok && s.form != serialDays || hasTimeOfDay(narrow(text))
	}
	for i, r := range lead[:max(0, len(lead)-1)] {
		below := lead[i+1].cells
		var times []string
		for column, text := range r.cells {
			if isClock(text) && isMeasure(cellAt(below, column)) {
				times = append(times, text)
			}
		}
		if len(times) >= several {
			return cell{r.line, times[0]}, !slices.ContainsFunc(below, isClock)
		}
	}
	return cell{}, false
}

func (r record) hasNumberBeside(timeColumn int) bool {
	for column, text := range r.cells {
		if column != timeColumn && isMeasure(text) {
			return true
		}
	}
	return false
}

// hasValuesLike tells a row of values from a header whose names are shard IDs, or such as "5m rate".
func (r record) hasValuesLike(sample record, timeColumn int) bool {
	if wordForTime.MatchString(cellAt(r.cells, timeColumn)) {
		return false
	}
	for column, text := range r.cells {
		if column != timeColumn && (isNumber(text) || unitOf(text) != "" && unitOf(cellAt(sample.cells, column)) != "") {
			return true
		}
	}
	return false
}

var (
	wordForTime = regexp.MustCompile(`(?i)time|date|时间|日期`)
	timeOfDay   = regexp.MustCompile(`(?i)(^|[^+\d])\d\d?(:\d|h\d| ?[ap]\.?m\b|[时点])`)
)

// hasTimeOfDay does not count the offset in a name such as "Time (GMT-05:00)".
func hasTimeOfDay(text string) bool {
	before, _, _ := cutZoneWord(text)
	return timeOfDay.MatchString(before)
}

// beginsWithADate reports whether the text was meant as a time, read or not.
func beginsWithADate(text string) bool {
	const shortestDate = len("1/5/26")
	in := scanner(text)
	return len(text) >= shortestDate && (isDigit(text[0]) || in.date(new(stamp)))
}

// isSecondRowOf reports whether a row, such as one of units, would hide the header above it and the zone that it may state.
func (r record) isSecondRowOf(header record, timeColumn int) bool {
	name, below := cellAt(header.cells, timeColumn), cellAt(r.cells, timeColumn)
	return header.isHeader(timeColumn) && filledWidth(header.cells) >= filledWidth(r.cells) &&
		(isMissing(below) && wordForTime.MatchString(name) || zoneInName(name) != "" && zoneInName(below) == "")
}

// isHeader tells a header from a title, which is one cell. A header may leave its time column without a name.
func (r record) isHeader(timeColumn int) bool {
	return filledCount(r.cells) > 1 || cellAt(r.cells, timeColumn) == "" && len(r.cells) > 1
}
