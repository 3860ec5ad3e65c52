package samples

import (
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/dwcu/terraform-provider-dwcu/internal/arg"
)

// The limits of a file.
const (
	MaxTextRows  = 5_000_000
	MaxTextMiB   = 128
	maxTextBytes = MaxTextMiB << 20
	// A line this long is no row of an export, and would cost the CSV reader 40 bytes for each comma.
	maxLineBytes = 1 << 20
)

// exportLess does not offer fewer days or a longer step, since a review shrinks no plan on such an export.
const exportLess = "Export fewer jobs at a time, or fewer series: one sum for each job is enough."

const exportAgain = "Check the query and its time range, and export again."

var fileName = regexp.MustCompile(`^.+\.[A-Za-z]{3,4}$`)

// CheckSize refuses a file that is too large, so that a caller need not decode it first.
func CheckSize(argument arg.Name, bytes int) *arg.Refusal {
	if bytes <= maxTextBytes {
		return nil
	}
	return table{argument: argument}.refuse(fmt.Sprintf("has %d bytes, but may have at most %d (%d MiB). %s",
		bytes, maxTextBytes, MaxTextMiB, exportLess))
}

// Text is the contents of a CSV file.
type Text string

func (text Text) open(Options) (table, *arg.Refusal) { return text.openIn(table{argument: Arg}) }

// openIn fills a table that knows only how to word its refusals.
func (text Text) openIn(t table) (table, *arg.Refusal) {
	t.separator = ','
	if refusal := CheckSize(t.argument, len(text)); refusal != nil {
		return t, refusal
	}
	// Old Windows programs end a file with Ctrl-Z, and files that were joined have a byte order mark each. Trimming spares a copy.
	plain := strings.ReplaceAll(strings.TrimPrefix(strings.TrimSuffix(string(text), "\x1a"), "\ufeff"), "\ufeff", "")
	plain = strings.ReplaceAll(strings.ReplaceAll(plain, "\r\n", "\n"), "\r", "\n")
	if refusal := t.checkText(plain); refusal != nil {
		return t, refusal
	}

	separator := findSeparator(plain)
	plain = tightenQuotes(plain, separator)
	lead := leadOf(plain, separator)
	if across, isAcross := timesAcross(lead); isAcross {
		return t, t.refuseCell(across,
			"and more times beside it. Times across a row are not read: export a row for each time, with a column for each series.")
	}
	first, hasData := findFirstData(lead)
	if !hasData || isOnlyAHeader(lead) {
		return t, t.refuseNoData(plain, lead)
	}
	isHeading := first.headings(lead)
	t.rows = func(yield func(int, []string) bool) {
		for line, row := range records(plain, separator) {
			if line >= lead[first.index].line && !isHeading(row) && !yield(line, row) {
				return
			}
		}
	}
	data := lead[first.index:]
	t.separator, t.width = separator, len(data[max(0, slices.IndexFunc(data, func(r record) bool { return len(r.cells) > 1 }))].cells)
	if first.hasHeader {
		t.names = lead[first.index-1].cells
		t.width = max(filledWidth(t.names), first.timeColumn+1)
	}
	return t, nil
}

// checkText needs no parsing.
func (t table) checkText(plain string) *arg.Refusal {
	if text := strings.TrimSpace(plain); text != "" && slices.Contains([]string{"{}", "[]"}, text[:1]+text[len(text)-1:]) {
		if t.argument != Arg {
			return t.refuse("is JSON, but must be CSV text.")
		}
		return t.refuse("is JSON, but must be CSV text or a list of rows. Decode it with jsondecode(). " + ListShape)
	}
	rows, number := 0, 0
	for line := range strings.Lines(plain) {
		if number++; len(line) > maxLineBytes {
			return t.refuseCell(cell{number, line}, "which is too long for a row.")
		}
		if strings.Trim(line, separators+" \"\n") != "" {
			rows++
		}
	}
	if rows > MaxTextRows+leadRows {
		return t.refuseTooManyRows()
	}
	return nil
}

func (t table) refuseTooManyRows() *arg.Refusal {
	return t.refuse(fmt.Sprintf("has more than the %d rows that it may have. %s", MaxTextRows, exportLess))
}

func (t table) refuseNoData(plain string, lead []record) *arg.Refusal {
	start := arg.Quote(plain[:min(len(plain), 200)])
	switch {
	case len(lead) == 0:
		return t.refuse("is empty. " + exportAgain)
	case isOnlyAHeader(lead):
		return t.refuse(fmt.Sprintf(
			"has the header %s, but no rows. %s", arg.Quote(strings.Join(lead[len(lead)-1].cells, ",")), exportAgain))
	case fileName.MatchString(plain):
		return t.refuse(fmt.Sprintf("is %s, which looks like the name of a file. Pass the file's text with file().", start))
	default:
		return t.refuse(fmt.Sprintf(
			"begins with %s, and has no row with a time and a value, separated by a comma, a semicolon or a tab.", start))
	}
}

// checkRow refuses a row that is one too many, or whose cells are not where they seem to be.
func (t table) checkRow(count, line int, row []string) *arg.Refusal {
	if count > MaxTextRows {
		return t.refuseTooManyRows()
	}
	if filled := filledWidth(row); filled > t.width {
		return t.refuseCell(cell{line, row[filled-1]}, fmt.Sprintf(
			"which is past the last of the %s. A cell with a comma in it needs quotes, and a column needs a name.",
			arg.Count(t.width, "column")))
	}
	for _, text := range row {
		if _, later, isLong := strings.Cut(text, "\n"); isLong && !t.isList() && holdsASample(later) {
			return t.refuseCell(cell{line, text}, "where a quote that is not closed takes in the rows after it.")
		}
	}
	// Such a row would be skipped for want of a value, though it has one.
	isShort := len(row) < t.width || filledWidth(row) == 1 && !isTime(row[0])
	if isShort && strings.ContainsAny(row[0], separators) && holdsASample(row[0]) {
		return t.refuseCell(cell{line, row[0]}, "which has another separator than the rest.")
	}
	return nil
}

// holdsASample reports whether text that should be one cell has a time between its separators.
func holdsASample(text string) bool {
	for _, separator := range separators {
		parts := strings.FieldsFunc(text, func(r rune) bool { return r == separator || r == '\n' || r == '"' })
		if len(parts) > 1 && slices.ContainsFunc(parts, func(part string) bool { return isTime(trim(part)) }) {
			return true
		}
	}
	return false
}
