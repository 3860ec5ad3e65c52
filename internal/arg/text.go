package arg

import (
	"fmt"
	"math"
	"math/big"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"
)

// Plain writes a number with no exponent and no needless digits.
func Plain(x float64) string { return strconv.FormatFloat(x, 'f', -1, 64) }

// Show writes a user's number briefly and at once, whatever its size.
func Show(x *big.Float) string {
	approximate, _ := x.Float64()
	switch size := math.Abs(approximate); {
	case x.IsInf() && x.Sign() > 0:
		return "infinity"
	case x.IsInf():
		return "-infinity"
	case x.Sign() == 0:
		return "0"
	case size >= 1e-6 && size < 1e15:
		return Plain(approximate)
	case size >= 1e-300 && size <= math.MaxFloat64:
		return strconv.FormatFloat(approximate, 'e', -1, 64)
	default:
		return showByLogarithm(x)
	}
}

// ShowFloat is Show for a float64.
func ShowFloat(x float64) string { return Show(big.NewFloat(x)) }

// showByLogarithm spares big.Float.Text, which works out every digit first and
// takes seconds on 1e-100000.
func showByLogarithm(x *big.Float) string {
	var mantissa big.Float
	binaryExponent := x.MantExp(&mantissa)
	fraction, _ := mantissa.Float64()
	logarithm := math.Log10(math.Abs(fraction)) + float64(binaryExponent)*math.Log10(2)
	// The nudge keeps an exact power of ten from reading as 10e+99999.
	exponent := math.Floor(logarithm + 1e-5)
	return fmt.Sprintf("%.4ge%+.0f", math.Copysign(math.Pow(10, logarithm-exponent), fraction), exponent)
}

// Quote writes a user's text in quotes, escaped, and cut short if it is long.
func Quote(text string) string {
	const longest = 64
	// An escape takes several characters, so it is the quoted length that counts.
	length := 0
	for i, r := range text {
		if length += utf8.RuneCountInString(strconv.Quote(string(r))) - len(`""`); length > longest {
			return strconv.Quote(text[:i]) + "..."
		}
	}
	return strconv.Quote(text)
}

// OneLine leaves a user's text as it is, unless it has a line break or the like. Such a text is quoted.
func OneLine(text string) string {
	if strings.ContainsFunc(text, func(r rune) bool { return !unicode.IsGraphic(r) }) {
		return strconv.Quote(text)
	}
	return text
}

// Join lists items as a sentence does: "a, b or c".
func Join[T any](items []T, conjunction string) string {
	var text strings.Builder
	for i, item := range items {
		if i > 0 && i == len(items)-1 {
			text.WriteString(" " + conjunction + " ")
		} else if i > 0 {
			text.WriteString(", ")
		}
		fmt.Fprint(&text, item)
	}
	return text.String()
}

// Count writes a number with its noun: "1 worker", "2 workers".
func Count(n int, noun string) string {
	if n != 1 {
		noun += "s"
	}
	return strconv.Itoa(n) + " " + noun
}
