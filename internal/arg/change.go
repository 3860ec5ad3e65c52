package arg

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
)

// Edit gives one argument a value, or removes it.
type Edit struct {
	At Path
	// Value is as Terraform would convert it to a string, and empty for a removal.
	Value  string
	isWord bool
	// guess is what the value rests on, if that is not certain.
	guess string
}

// Set gives an argument a number or a bool.
func Set[T ~int | bool](at Path, value T) Edit { return Edit{At: at, Value: fmt.Sprint(value)} }

// SetWord gives an argument a word.
func SetWord[T ~string](at Path, word T) Edit { return Edit{At: at, Value: string(word), isWord: true} }

// Remove leaves an argument out.
func Remove(at Path) Edit { return Edit{At: at} }

// If marks the value as a guess, which holds on that condition.
func (e Edit) If(condition string) Edit {
	e.guess = " (if " + condition + ")"
	return e
}

// IsRemoval reports whether the edit leaves its argument out.
func (e Edit) IsRemoval() bool { return e.Value == "" }

// literal is the value as it is typed in a configuration, and then any guess.
func (e Edit) literal() string {
	if e.isWord {
		return strconv.Quote(e.Value) + e.guess
	}
	return e.Value + e.guess
}

// Change is edits that are made together.
type Change []Edit

// Removing adds the removal of an argument, if it is set.
func (c Change) Removing(at Path, isSet bool) Change {
	if isSet {
		return append(slices.Clip(c), Remove(at))
	}
	return c
}

// then is c followed by next, whose edits win.
func (c Change) then(next Change) Change {
	return append(slices.DeleteFunc(slices.Clone(c), func(earlier Edit) bool {
		return slices.ContainsFunc(next, func(later Edit) bool { return later.At == earlier.At })
	}), next...)
}

// String is an instruction: "set cu = 9 and initial_cu = 6, and remove workers".
func (c Change) String() string {
	var set, removed, clauses []string
	for _, edit := range c {
		if edit.IsRemoval() {
			removed = append(removed, edit.At.String())
		} else {
			set = append(set, edit.At.String()+" = "+edit.literal())
		}
	}
	if set != nil {
		clauses = append(clauses, "set "+Join(set, "and"))
	}
	if removed != nil {
		clauses = append(clauses, "remove "+Join(removed, "and"))
	}
	return strings.Join(clauses, ", and ")
}
