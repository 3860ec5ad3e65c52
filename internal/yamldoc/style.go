package yamldoc

import (
	"regexp"
	"strconv"
	"strings"

	"go.yaml.in/yaml/v3"
)

// style is how new text is written, so that it looks like the text around it.
type style struct {
	lineEnd string
	// step is the indent of one level.
	step int
	// quotes are those of the keys.
	quotes yaml.Style
	// isTight is for {a: 1} in place of { a: 1 }.
	isTight bool
}

// needsNoQuotes leaves out a time, since other programs read 8:00 as the number 480.
var needsNoQuotes = regexp.MustCompile(`^\w[\w.() -]*$`)

func (s style) newLine(indent int) string { return s.lineEnd + strings.Repeat(" ", indent) }

func (s style) key(key string) string {
	switch {
	case key == mergeKey || s.quotes == 0 && needsNoQuotes.MatchString(key):
		return key
	case s.quotes == yaml.SingleQuotedStyle:
		return "'" + strings.ReplaceAll(key, "'", "''") + "'"
	default:
		return strconv.Quote(key)
	}
}

// inline writes a value on one line.
func (s style) inline(v *Value) string {
	switch {
	case v.Kind == Null:
		return "null"
	case v.Kind != Scalar:
		var entries []string
		for _, e := range v.Entries {
			entries = append(entries, s.entry(e))
		}
		if s.isTight || entries == nil {
			return "{" + strings.Join(entries, ", ") + "}"
		}
		return "{ " + strings.Join(entries, ", ") + " }"
	case v.node.Kind == yaml.AliasNode:
		return "*" + v.node.Value
	case v.node.Style == 0 && needsNoQuotes.MatchString(v.Text):
		return v.Text
	default:
		return strconv.Quote(v.Text)
	}
}

func (s style) entry(e Entry) string { return s.key(e.Key) + ": " + s.inline(e.Value) }

// block writes each entry on a new line.
func (s style) block(entries []Entry, indent int) (text string) {
	for _, e := range entries {
		if len(e.Entries) == 0 {
			text += s.newLine(indent) + s.entry(e)
		} else {
			text += s.newLine(indent) + s.key(e.Key) + ":" + s.block(e.Entries, indent+s.step)
		}
	}
	return text
}
