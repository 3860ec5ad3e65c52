package samples

import (
	"encoding/csv"
	"fmt"
	"iter"
	"slices"
	"strings"
	"unicode"

	"github.com/dwcu/terraform-provider-dwcu/internal/arg"
)

// The limits of a file.
const (
	MaxTextRows  = 1_000_000
	MaxTextBytes = 64 << 20
	// A line this long is no row of an export, and would cost the CSV reader 40 bytes for each comma.
	maxLineBytes = 1 << 20
	// leadRows are the rows that settle the separator and the header.
	leadRows = 200
)

// separators are in the order in which they win a tie.
const separators = ",;\t"

// Text is the contents of a CSV file.
type Text string

// record is a row that is not empty.
type record struct {
	line  int
	cells []string
}

func (text Text) open(Options) (table, *arg.Refusal) {
	if len(text) > MaxTextBytes {
		return table{}, refuse(fmt.Sprintf("has %d bytes, but may have at most %d (64 MiB). Export fewer days, or longer intervals.", len(text), MaxTextBytes))
	}
	// Old Windows programs end a file with Ctrl-Z.
	plain := strings.TrimSuffix(strings.TrimPrefix(string(text), "\ufeff"), "\x1a")
	plain = strings.ReplaceAll(strings.ReplaceAll(plain, "\r\n", "\n"), "\r", "\n")
	if refusal := checkShape(plain); refusal != nil {
		return table{}, refusal
	}

	separator := findSeparator(plain)
	plain = tightenQuotes(plain, separator)
	lead := leadOf(plain, separator)
	first, hasData := findFirstData(lead)
	if !hasData {
		return table{}, refuseNoData(plain)
	}
	t := table{marks: []DecimalMark{Point, Comma}, rows: func(yield func(int, []string) bool) {
		for line, row := range records(plain, separator) {
			if line >= lead[first.index].line && !yield(line, row) {
				return
			}
		}
	}}
	if separator == ',' {
		t.marks = t.marks[:1]
	}
	t.width = len(lead[first.index].cells)
	if first.hasHeader {
		t.names = lead[first.index-1].cells
		t.width = max(filledWidth(t.names), first.timeColumn+1)
	}
	return t, nil
}

// checkShape needs no parsing.
func checkShape(plain string) *arg.Refusal {
	if start := strings.TrimSpace(plain); strings.HasPrefix(start, "{") && strings.HasSuffix(start, "}") || strings.HasPrefix(start, "[") && strings.HasSuffix(start, "]") {
		return refuse("is JSON, but must be CSV text or a list of rows. Pass the list of rows that jsondecode() finds in it.")
	}
	rows, number := 0, 0
	for line := range strings.Lines(plain) {
		if number++; len(line) > maxLineBytes {
			return table{}.refuse(cell{number, line}, "which is too long for a row.")
		}
		if strings.Trim(line, separators+" \"\n") != "" {
			rows++
		}
	}
	if rows > MaxTextRows+leadRows {
		return refuseTooManyRows()
	}
	return nil
}

func refuseTooManyRows() *arg.Refusal {
	return refuse(fmt.Sprintf("has more than the %d rows that it may have. Export fewer days, or longer intervals.", MaxTextRows))
}

func refuseNoData(plain string) *arg.Refusal {
	if name := strings.TrimSpace(plain); name != "" && !strings.Contains(name, "\n") {
		return refuse(fmt.Sprintf("is %s, which has no row with a time and a value. If that is the name of a file, pass its text with file().", arg.Quote(name)))
	}
	return refuse(fmt.Sprintf("begins with %s, and has no row with a time and a value, parted by a comma, a semicolon or a tab.", arg.Quote(plain[:min(len(plain), 200)])))
}

// checkRow refuses a row whose cells are not where they seem to be.
func (t table) checkRow(line int, row []string) *arg.Refusal {
	if filled := filledWidth(row); filled > t.width {
		return t.refuse(cell{line, row[filled-1]}, fmt.Sprintf(
			"which is past the last of the %s. A number with a comma in it needs quotes, and a column needs a name.", arg.Count(t.width, "column")))
	}
	for _, text := range row {
		if _, later, isLong := strings.Cut(text, "\n"); isLong && !t.isList && holdsASample(later) {
			return t.refuse(cell{line, text}, "where a quote that is not closed takes in the rows after it.")
		}
	}
	return nil
}

// holdsASample reports whether text that should be one cell has a time between its separators.
func holdsASample(text string) bool {
	parts := strings.FieldsFunc(text, func(r rune) bool { return strings.ContainsRune(separators+"\n\"", r) })
	return len(parts) > 1 && slices.ContainsFunc(parts, func(part string) bool { return isTime(trim(part)) })
}

func filledWidth(row []string) int {
	width := len(row)
	for width > 0 && row[width-1] == "" {
		width--
	}
	return width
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
				score += leadRows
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

// tightenQuotes drops the blanks around quotes, which the CSV reader would take for a part of the cell.
func tightenQuotes(plain string, separator rune) string {
	if !strings.Contains(plain, `"`) {
		return plain
	}
	var tight strings.Builder
	tight.Grow(len(plain) + 1)
	for part := range strings.SplitSeq(plain, `"`) {
		tight.WriteString(strings.TrimFunc(part, func(r rune) bool { return unicode.IsSpace(r) && r != separator && r != '\n' }))
		tight.WriteByte('"')
	}
	return tight.String()[:tight.Len()-1]
}
