package samples

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/width"
)

// cell is where a text stands: on a line of a file, or at an index of a list.
type cell struct {
	place int
	text  string
}

func cellAt(row []string, column int) string {
	if column >= len(row) {
		return ""
	}
	return row[column]
}

func filledWidth(row []string) int {
	width := len(row)
	for width > 0 && row[width-1] == "" {
		width--
	}
	return width
}

func filledCount(row []string) (count int) {
	for _, text := range row {
		if text != "" {
			count++
		}
	}
	return count
}

// trim drops blanks, and the marks with which spreadsheets keep a cell as text.
func trim(text string) string {
	isPlain := func(c byte) bool { return c > '\'' && c < utf8.RuneSelf && c != '=' }
	if text == "" || isPlain(text[0]) && isPlain(text[len(text)-1]) {
		return text
	}
	isBlank := func(r rune) bool { return unicode.IsSpace(r) || r == '\ufeff' || r == '\u200b' }
	text = strings.TrimFunc(text, isBlank)
	for _, marks := range [][2]string{{`'`, `'`}, {`="`, `"`}} {
		if inner, isMarked := strings.CutPrefix(text, marks[0]); isMarked {
			return strings.TrimFunc(strings.TrimSuffix(inner, marks[1]), isBlank)
		}
	}
	return text
}

// narrow turns full-width digits, letters and marks into plain ones.
func narrow(text string) string {
	// They all begin with this byte, and most cells have none.
	if strings.IndexByte(text, "０"[0]) < 0 {
		return text
	}
	return width.Fold.String(text)
}
