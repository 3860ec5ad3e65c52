package samples

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"
)

// groupMarks are the blanks and apostrophes that may group thousands whatever the decimal mark.
const groupMarks = " \u00a0\u202f\u2009'’"

func isDigit(c byte) bool { return c >= '0' && c <= '9' }

func digitsAt(text string) int {
	n := 0
	for n < len(text) && isDigit(text[n]) {
		n++
	}
	return n
}

var wordsForMissing = []string{"-", "null", "undefined", "NaN", "N/A", "#N/A"}

func isMissing(text string) bool {
	if text != "" && isDigit(text[0]) {
		return false
	}
	text = narrow(text)
	return text == "" || slices.ContainsFunc(wordsForMissing, func(word string) bool { return strings.EqualFold(text, word) })
}

func isNumber(text string) bool {
	text = narrow(text)
	_, ok := parseNumber(text, Point)
	if !ok {
		_, ok = parseNumber(text, Comma)
	}
	return ok
}

// isMeasure reports whether text is a number, with or without a unit.
func isMeasure(text string) bool { return isNumber(text) || unitOf(text) != "" }

// numberAndUnit lets a unit have digits only as in "1/s" and "req/5min", so that dates, addresses and most IDs have none.
var numberAndUnit = regexp.MustCompile(
	`^([+-]?[\d.,]+(?:[` + groupMarks + `]\d{3}[\d.,]*)*(?:[eE][+-]?\d+)?)[\s\p{Zs}]*((?:1/|[^\d.,:;+\-\s\p{Zs}])\D*(?:/.*)?)$`)

func beginsLikeANumber(text string) bool {
	return text != "" && strings.ContainsAny(text[:1], "0123456789+-.,")
}

// unitOf is the text that follows a number, or "".
func unitOf(text string) string {
	if text = narrow(text); !beginsLikeANumber(text) {
		return ""
	}
	if parts := numberAndUnit.FindStringSubmatch(text); parts != nil && isNumber(parts[1]) {
		return parts[2]
	}
	return ""
}

// parseNumber leaves to strconv only digits, a point and an exponent: it would take "Inf" and "0x10" too.
func parseNumber(text string, mark DecimalMark) (float64, bool) {
	if !beginsLikeANumber(text) {
		return 0, false
	}
	if digitsAt(text) == len(text) {
		value, err := strconv.ParseFloat(text, 64)
		return value, err == nil
	}
	unsigned := strings.TrimLeft(text, "+-")
	sign, lead := text[:len(text)-len(unsigned)], digitsAt(unsigned)
	whole, rest := text[:len(sign)+lead], unsigned[lead:]

	if group, size := utf8.DecodeRuneInString(rest); lead >= 1 && lead <= 3 && unsigned[0] != '0' &&
		strings.ContainsRune(groupMarks+".,", group) && group != rune(mark[0]) {
		for separator := rest[:size]; strings.HasPrefix(rest, separator) && digitsAt(rest[size:]) == 3 && len(whole) < 400; {
			whole, rest = whole+rest[size:size+3], rest[size+3:]
		}
	}
	fraction, hasMark := strings.CutPrefix(rest, string(mark))
	if strings.Trim(fraction, "0123456789eE+-") != "" {
		return 0, false
	}
	if hasMark {
		whole += "."
	}
	value, err := strconv.ParseFloat(whole+fraction, 64)
	// Adding 0 takes the sign off -0.
	return value + 0, err == nil
}

// cutUnit does not take the last digit of a number for the first of a unit such as "1/s".
func cutUnit(text, unit string) (number string, found bool) {
	if number, found = strings.CutSuffix(narrow(text), unit); unit == "" || number == "" {
		return number, found
	}
	return strings.TrimSpace(number), found && (!isDigit(unit[0]) || !isDigit(number[len(number)-1]))
}

// isIn reports whether text is a number in that unit.
func isIn(text, unit string) bool {
	number, hasUnit := cutUnit(text, unit)
	return hasUnit && isNumber(number)
}
