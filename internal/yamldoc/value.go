// Package yamldoc reads a YAML file into values that know their places, and edits its text at those places.
package yamldoc

import (
	"slices"
	"strings"

	"go.yaml.in/yaml/v3"
)

const mergeKey = "<<"

// Kind is the shape of a Value.
type Kind int

// The kinds.
const (
	Null Kind = iota
	Scalar
	List
	Mapping
)

// Value has its aliases and its << resolved. Values are shared, so they must not be changed.
type Value struct {
	Kind Kind
	// Text is a scalar as it was typed, so 0123 and on stay as they are.
	Text string
	// Entries are a mapping's, in the order of the file. For a list they are its items, with no keys.
	Entries []Entry

	node *yaml.Node
	size int
}

// Entry is a key with its value.
type Entry struct {
	Key  string
	Line int
	*Value
	place place
}

// place is where an entry is written. For an entry that << brought, that is in another mapping.
type place struct{ mapping, key, value *yaml.Node }

// Number is written without quotes.
func Number(digits string) *Value { return &Value{Kind: Scalar, Text: digits, node: &yaml.Node{}} }

// Text is written in quotes.
func Text(text string) *Value {
	return &Value{Kind: Scalar, Text: text, node: &yaml.Node{Style: yaml.DoubleQuotedStyle}}
}

// MappingOf keeps the order of the entries.
func MappingOf(entries []Entry) *Value { return &Value{Kind: Mapping, Entries: entries} }

// Get gives a null value for a key that the mapping lacks.
func (v *Value) Get(key string) Entry {
	if i := slices.IndexFunc(v.Entries, func(e Entry) bool { return e.Key == key }); i >= 0 {
		return v.Entries[i]
	}
	return Entry{Key: key, Value: &Value{}}
}

func (v *Value) has(key string) bool {
	return slices.ContainsFunc(v.Entries, func(e Entry) bool { return e.Key == key })
}

// Retyped is a new text in the place of a value. It has quotes only if that value has.
func (v *Value) Retyped(text string) *Value {
	return &Value{Kind: Scalar, Text: text, node: &yaml.Node{Style: v.node.Style}}
}

// Equals compares what was typed. It ignores quotes, layout and the order of a mapping's keys.
func (v *Value) Equals(other *Value) bool {
	sorted := func(entries []Entry) []Entry {
		return slices.SortedStableFunc(slices.Values(entries), func(a, b Entry) int { return strings.Compare(a.Key, b.Key) })
	}
	return v == other || v.Kind == other.Kind && v.Text == other.Text &&
		slices.EqualFunc(sorted(v.Entries), sorted(other.Entries), func(a, b Entry) bool { return a.Key == b.Key && a.Equals(b.Value) })
}
