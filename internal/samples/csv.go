package samples

import (
	"encoding/csv"
	"iter"
	"slices"
	"strings"
	"unicode"
)

// separators are in the order in which they win a tie.
const separators = ",;\t"

// leadRows are the rows that settle the separator and the header.
const leadRows = 200

// record is a row that is not empty.
type record struct {
	line  int
	cells []string
}

func (r record) hasNumberBeside(timeColumn int) bool {
	for column, text := range r.cells {
		if column != timeColumn && isMeasure(text) {
			return true
		}
	}
	return false
}

// records yields the rows that are not empty, with their lines.
func records(plain string, separator rune) iter.Seq2[int, []string] {
	return func(yield func(int, []string) bool) {
		reader := csv.NewReader(strings.NewReader(plain))
		reader.Comma, reader.FieldsPerRecord, reader.LazyQuotes, reader.ReuseRecord = separator, -1, true, true
		// So set up, the reader fails only at the end.
		for row, err := reader.Read(); err == nil; row, err = reader.Read() {
			for i := range row {
				row[i] = trim(row[i])
			}
			if line, _ := reader.FieldPos(0); filledWidth(row) > 0 && !yield(line, row) {
				return
			}
		}
	}
}

func leadOf(plain string, separator rune) []record {
	var lead []record
	for line, row := range records(plain, separator) {
		if lead = append(lead, record{line, slices.Clone(row)}); len(lead) == leadRows {
			break
		}
	}
	return lead
}

// findSeparator takes the one that gives the most rows a time and a number, or failing that the most rows two cells.
func findSeparator(plain string) rune {
	start := plain[:min(len(plain), leadRows<<10)]
	best, bestScore := ',', 0
	for _, separator := range separators {
		score := 0
		for _, r := range leadOf(tightenQuotes(start, separator), separator) {
			if column := slices.IndexFunc(r.cells, isTime); column >= 0 && r.hasNumberBeside(column) {
				score += 2 * leadRows
				// Cut at its commas, "46027,25;7,5" has a time and a number too.
				if slices.ContainsFunc(r.cells, func(text string) bool { return strings.ContainsAny(text, ";\t") }) {
					score -= leadRows
				}
			} else if len(r.cells) > 1 {
				score++
			}
		}
		if score > bestScore {
			best, bestScore = separator, score
		}
	}
	return best
}

// tightenQuotes drops the blanks around a quoted cell, which the CSV reader would take for a part of it.
func tightenQuotes(plain string, separator rune) string {
	if !strings.Contains(plain, `"`) {
		return plain
	}
	isBlank := func(r rune) bool { return unicode.IsSpace(r) && r != separator && r != '\n' }
	isEdge := func(c byte) bool { return c == byte(separator) || c == '\n' }
	var tight strings.Builder
	tight.Grow(len(plain) + 1)
	inQuotes, justClosed := false, false
	for piece := range strings.SplitSeq(plain, `"`) {
		if inQuotes {
			inQuotes, justClosed = false, true
		} else {
			if rest := strings.TrimLeftFunc(piece, isBlank); justClosed && (rest == "" || isEdge(rest[0])) {
				piece = rest
			}
			// A quote opens a cell at its start, and straight after a closing one it is a doubled quote.
			rest := strings.TrimRightFunc(piece, isBlank)
			if rest != "" && isEdge(rest[len(rest)-1]) || rest == "" && tight.Len() == 0 || piece == "" && justClosed {
				piece, inQuotes = rest, true
			}
			justClosed = false
		}
		tight.WriteString(piece)
		tight.WriteByte('"')
	}
	return tight.String()[:tight.Len()-1]
}
