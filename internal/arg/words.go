package arg

import (
	"strconv"
	"strings"
)

// Words are the spellings that an argument accepts, in any letter case.
type Words[T ~string] []T

// Parse returns the word that text spells.
func (w Words[T]) Parse(name Path, text string) (T, *Refusal) {
	for _, word := range w {
		if strings.EqualFold(string(word), text) {
			return word, nil
		}
	}
	return "", MustBe(name, Quote(text), w.String())
}

// String lists the words: "up", "down" or "exact".
func (w Words[T]) String() string {
	quoted := make([]string, len(w))
	for i, word := range w {
		quoted[i] = strconv.Quote(string(word))
	}
	return Join(quoted, "or")
}
