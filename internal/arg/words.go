package arg

import (
	"fmt"
	"strconv"
	"strings"
	"unicode"
)

// Words are what an argument accepts.
type Words[T ~string] struct {
	All []T
	// Console has the console's own name for a word, where there is one.
	Console map[T]string
	// Hint follows a refusal.
	Hint string
}

// Parse returns the word that text spells, whatever its case, blanks, hyphens and underscores.
func (w Words[T]) Parse(name Path, text string) (T, *Refusal) {
	if word := w.find(text); word != "" {
		return word, nil
	}
	refusal := MustBe(name, Quote(text), w.String())
	if w.Hint != "" {
		refusal = refusal.Hint(w.Hint)
	}
	return "", refusal
}

// SplitList gives the items of a list with commas between them. It leaves out those that are blank.
func SplitList(text string) (items []string) {
	for item := range strings.FieldsFuncSeq(text, func(r rune) bool { return r == ',' || r == '，' }) {
		if letters(item) != "" {
			items = append(items, strings.TrimSpace(item))
		}
	}
	return items
}

// ParseList reads words with commas between them.
func (w Words[T]) ParseList(name Path, text string) (words []T, refusal *Refusal) {
	for _, item := range SplitList(text) {
		word := w.find(item)
		if word == "" {
			return nil, &Refusal{Argument: name, Reason: fmt.Sprintf("%s has %s, but may have only %s, with commas between them.", name, Quote(item), w)}
		}
		words = append(words, word)
	}
	return words, nil
}

// InTheConsole gives the console's name for the word that text spells, or "" if there is none.
func (w Words[T]) InTheConsole(text string) string {
	return w.Console[w.find(text)]
}

func (w Words[T]) find(text string) T {
	typed := letters(text)
	for _, word := range w.All {
		if typed != "" && (typed == letters(string(word)) || typed == letters(w.Console[word])) {
			return word
		}
	}
	return ""
}

func letters(text string) string {
	return strings.Map(func(r rune) rune {
		if unicode.In(r, unicode.White_Space, unicode.Pd, unicode.Pc, unicode.Cf) {
			return -1
		}
		return unicode.ToLower(r)
	}, text)
}

// String lists the words: "up", "down" or "exact".
func (w Words[T]) String() string {
	quoted := make([]string, len(w.All))
	for i, word := range w.All {
		quoted[i] = strconv.Quote(string(word))
	}
	return Join(quoted, "or")
}
