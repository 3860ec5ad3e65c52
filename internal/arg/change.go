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
}

// Set gives an argument a number or a bool.
func Set[T ~int | bool](at Path, value T) Edit { return Edit{At: at, Value: fmt.Sprint(value)} }

// SetWord gives an argument a word.
func SetWord[T ~string](at Path, word T) Edit { return Edit{At: at, Value: string(word), isWord: true} }

// Remove leaves an argument out.
func Remove(at Path) Edit { return Edit{At: at} }

// IsRemoval reports whether the edit leaves its argument out.
func (e Edit) IsRemoval() bool { return e.Value == "" }

// literal is the value as it is typed in a configuration.
func (e Edit) literal() string {
	if e.isWord {
		return strconv.Quote(e.Value)
	}
	return e.Value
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
