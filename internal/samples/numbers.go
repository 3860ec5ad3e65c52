package samples

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/dwcu/terraform-provider-dwcu/internal/arg"
)

// DecimalMark parts a number's whole from its fraction. The other mark may group its thousands.
type DecimalMark string

// The decimal marks.
const (
	Point DecimalMark = "."
	Comma DecimalMark = ","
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

func isMissing(text string) bool {
	return text == "" || text == "-" || strings.EqualFold(text, "null") || strings.EqualFold(text, "NaN") || strings.EqualFold(strings.TrimPrefix(text, "#"), "N/A")
}

func isNumber(text string) bool {
	_, ok := parseNumber(text, Point)
	if !ok {
		_, ok = parseNumber(text, Comma)
	}
	return ok
}

// parseNumber leaves to strconv only digits, a point and an exponent: it would take "Inf" and "0x10" too.
func parseNumber(text string, mark DecimalMark) (float64, bool) {
	unsigned := strings.TrimLeft(text, "+-")
	sign, lead := text[:len(text)-len(unsigned)], digitsAt(unsigned)
	whole, rest := text[:len(sign)+lead], unsigned[lead:]

	if group, size := utf8.DecodeRuneInString(rest); lead >= 1 && lead <= 3 && unsigned[0] != '0' &&
		strings.ContainsRune(groupMarks+".,", group) && group != rune(mark[0]) {
		for separator := rest[:size]; strings.HasPrefix(rest, separator) && digitsAt(rest[size:]) == 3 && len(whole) < 400; rest = rest[size+3:] {
			whole += rest[size : size+3]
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

// readValues reads a column with the one decimal mark that fits all of it.
func (t table) readValues(cells []cell) ([]float64, *arg.Refusal) {
	values, misfit, doubt := readInOneFormat(len(cells), t.marks, func(i int, mark DecimalMark) (float64, bool) { return parseNumber(cells[i].text, mark) })
	switch {
	case doubt != none:
		return nil, t.refuse(cells[doubt], fmt.Sprintf(`whose mark may be a decimal one or may group thousands. Set %s to the decimal one: with "." 1.200 is 1.2, and with "," it is 1200.`, KeyDecimalMark))
	case misfit != none && isNumber(cells[misfit].text):
		return nil, t.refuse(cells[misfit], fmt.Sprintf("which has another decimal mark than was expected. Give all values one mark, and set %s to it.", KeyDecimalMark))
	case misfit != none:
		return nil, t.refuse(cells[misfit], fmt.Sprintf("which is no plain number. Mend it, or set %s if the values are in another column.", KeyValueColumn))
	}
	if negative := slices.IndexFunc(values, func(value float64) bool { return value < 0 }); negative >= 0 {
		return nil, t.refuse(cells[negative], "but a load cannot be negative. Leave the cell empty to skip it.")
	}
	return values, nil
}
