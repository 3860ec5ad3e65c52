package samples

import (
	"regexp"
	"slices"
	"strings"
)

// firstData is where the data begins, among the leading rows of a file. Above it are titles and a header.
type firstData struct {
	index     int
	hasHeader bool
	// timeColumn is where that row has a time. Which column's times count is settled later, by takeTimes.
	timeColumn int
}

// findFirstData errs on the side of data: a row that is taken for data and is none gets refused, but one that is taken for a title is lost.
// So a time in any column of times makes a row data, whichever of them the options name.
func findFirstData(lead []record) (firstData, bool) {
	columns := columnsOfTimes(lead)
	hasTime := func(r record) bool { return r.timeIn(columns) != none }
	index := slices.IndexFunc(lead, func(r record) bool { return hasTime(r) && r.hasNumberBeside(r.timeIn(columns)) })
	if index < 0 {
		index = slices.IndexFunc(lead, func(r record) bool { return hasTime(r) && len(r.cells) > 1 })
	}
	if index < 0 {
		index = slices.IndexFunc(lead, func(r record) bool { return r.hasNumberBeside(columns[0]) })
	}
	if index < 0 {
		return firstData{}, false
	}
	column := max(lead[index].timeIn(columns), 0)

	// A row whose time is not read, or that lacks its value, is data all the same.
	for above := index - 1; above >= 0; above-- {
		r := lead[above]
		hasDate := beginsWithADate(narrow(cellAt(r.cells, column)))
		hasClock := slices.ContainsFunc(columns, func(c int) bool { return hasTimeOfDay(narrow(cellAt(r.cells, c))) })
		touches := above == index-1 && (hasTime(r) || len(r.cells) > 1 && hasDate)
		if touches || r.hasNumberBeside(column) && (hasDate || hasClock) {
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

// isOnlyAHeader reports whether a file has no time at all, and ends with its row of names. A name may be a number, as a shard's ID is.
func isOnlyAHeader(lead []record) bool {
	hasTime := func(r record) bool { return slices.ContainsFunc(r.cells, isTime) }
	isNames := func(r record) bool { return len(r.cells) > 1 && slices.ContainsFunc(r.cells, wordForTime.MatchString) }
	return lead != nil && slices.IndexFunc(lead, isNames) == len(lead)-1 && !slices.ContainsFunc(lead, hasTime)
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

// columnsOfTimes gives at least one column. A title or two may have a time anywhere, so it asks for more, if any column has that many.
func columnsOfTimes(lead []record) []int {
	const several = 3
	profiles, most := profilesOf(lead), 0
	for _, p := range profiles {
		// Whole numbers that could be serial days are more often values, or IDs.
		most = max(most, p.times-p.wholeDays)
	}
	return firstOf(columnsWhere(len(profiles), func(column int) bool {
		p := profiles[column]
		return p.times > 0 && p.times-p.wholeDays >= min(most, several)
	}), []int{0})
}

func profilesOf(rows []record) (profiles []profile) {
	for _, r := range rows {
		for column, text := range r.cells[:filledWidth(r.cells)] {
			if column == len(profiles) {
				profiles = append(profiles, profile{})
			}
			if !isMissing(text) {
				profiles[column].count(text)
			}
		}
	}
	return profiles
}

// timeIn gives the one of these columns in which the row has a time, or none.
// A written time goes first, as a value can look like a Unix time, and more easily still like a serial day.
func (r record) timeIn(columns []int) int {
	for _, isWanted := range []func(form) bool{form.isWritten, form.isUnix, func(form) bool { return true }} {
		for _, column := range columns {
			if s, ok := scanTime(cellAt(r.cells, column)); ok && isWanted(s.form) {
				return column
			}
		}
	}
	return none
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
