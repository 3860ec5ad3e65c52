package arg

import (
	"strconv"
	"strings"
)

// Words are what an argument accepts.
type Words[T ~string] struct {
	All []T
	// Console has the console's own name for a word, where there is one.
	Console map[T]string
	// Hint follows a refusal.
	Hint string
}

// Parse returns the word that text spells, whatever its case.
func (w Words[T]) Parse(name Path, text string) (T, *Refusal) {
	for _, word := range w.All {
		if strings.EqualFold(string(word), text) {
			return word, nil
		}
	}
	refusal := MustBe(name, Quote(text), w.String())
	if w.Hint != "" {
		refusal = refusal.Hint(w.Hint)
	}
	return "", refusal
}

// String lists the words: "up", "down" or "exact".
func (w Words[T]) String() string {
	quoted := make([]string, len(w.All))
	for i, word := range w.All {
		quoted[i] = strconv.Quote(string(word))
	}
	return Join(quoted, "or")
}
