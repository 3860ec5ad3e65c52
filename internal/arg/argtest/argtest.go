// Package argtest lets tests look at refusals and messages without pinning their wording.
package argtest

import (
	"regexp"
	"strings"

	"github.com/dwcu/terraform-provider-dwcu/internal/arg"
)

// Edits writes a change as "cu=9 workers=", where an empty value is a removal.
func Edits(change arg.Change) string {
	edits := make([]string, len(change))
	for i, edit := range change {
		edits[i] = edit.At.String() + "=" + edit.Value
	}
	return strings.Join(edits, " ")
}

var (
	instruction = regexp.MustCompile(`\bset \w+ = [^ ,]+(?:(?:,| and) \w+ = [^ ,]+)*(?: and remove [a-z_, ]+)?|\bremove [a-z_, ]+`)
	editInWords = regexp.MustCompile(`\w+ = "?\w+(?:\.\d+)?|\w+_\w+|\bworkers|\brounding|\bpercentile`)
)

// Offers reads the changes that a message spells out, as a user would, each in the form of Edits.
func Offers(message string) (offers []string) {
	for _, words := range instruction.FindAllString(strings.ReplaceAll(message, ", and remove", " and remove"), -1) {
		var edits []string
		for _, edit := range editInWords.FindAllString(words, -1) {
			name, value, _ := strings.Cut(edit, " = ")
			edits = append(edits, name+"="+strings.TrimPrefix(value, `"`))
		}
		offers = append(offers, strings.Join(edits, " "))
	}
	return offers
}

// Outline writes what is refused and what is suggested, as "cu: cu=6 | cu=9; workers:".
func Outline(refusals arg.Refusals) string {
	outlines := make([]string, len(refusals))
	for i, refusal := range refusals {
		changes := make([]string, len(refusal.Changes))
		for j, change := range refusal.Changes {
			changes[j] = Edits(change)
		}
		outlines[i] = strings.TrimSpace(refusal.Argument.String() + ": " + strings.Join(changes, " | "))
	}
	return strings.Join(outlines, "; ")
}

// Lacks returns the names and figures that a message does not give. A part of a longer one does not count.
func Lacks(message string, facts ...string) []string {
	var lacking []string
	for _, fact := range facts {
		if !regexp.MustCompile(`(^|[^\w.])` + regexp.QuoteMeta(fact) + `($|[^\w.]|\.($|\D))`).MatchString(message) {
			lacking = append(lacking, fact)
		}
	}
	return lacking
}
