// Package sheet writes results as text for the operator, who types them into the console.
package sheet

import (
	"regexp"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/dwcu/terraform-provider-dwcu/internal/review"
)

// Caution is a kind of weakness in a result. Its text holds for any job.
type Caution string

// The cautions.
const (
	NoMonthEnd    Caution = review.NoMonthEnd
	UnreadTraffic Caution = "If you exported a read rate, it cannot show traffic that the task failed to read. " +
		"Check the task's delay in the console too."
	OneThread Caution = "Memory was checked for one thread only. " +
		"Set the shards or concurrency_per_worker, and leave auto_runtime_config out."
	AssumedPartitions Caution = "Memory was checked for an assumed single partition. Set partitions_per_flush."
)

// Cautions are all of them.
var Cautions = []Caution{NoMonthEnd, UnreadTraffic, OneThread, AssumedPartitions}

// Sheet is lines of text.
type Sheet []line

// line has a caution if its text is that caution.
type line struct {
	text    string
	caution Caution
}

func (s Sheet) say(text string) Sheet { return append(s, line{text: text}) }

func (s Sheet) caution(c Caution) Sheet { return append(s, line{"Caution: " + string(c), c}) }

// Has reports whether the sheet gives a caution.
func (s Sheet) Has(c Caution) bool {
	return slices.ContainsFunc(s, func(l line) bool { return l.caution == c })
}

// Without is for cautions that are given elsewhere.
func (s Sheet) Without(cautions []Caution) Sheet {
	return slices.DeleteFunc(slices.Clone(s), func(l line) bool { return slices.Contains(cautions, l.caution) })
}

func (s Sheet) String() string {
	texts := make([]string, len(s))
	for i, l := range s {
		texts[i] = l.text
	}
	return strings.Join(texts, "\n")
}

// word is not broken across lines. A setting that is to be copied counts as one word.
var word = regexp.MustCompile(`\w+ = (?:"[^"]*"\S*|\S+)|\S+`)

// wrap breaks a paragraph into lines for a terminal.
func wrap(paragraph string) string {
	const width = 90
	var lines []string
	for _, w := range word.FindAllString(paragraph, -1) {
		last := len(lines) - 1
		if last >= 0 && utf8.RuneCountInString(lines[last]+w) < width {
			lines[last] += " " + w
		} else {
			lines = append(lines, w)
		}
	}
	return strings.Join(lines, "\n")
}
