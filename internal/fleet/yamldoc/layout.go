package yamldoc

import (
	"slices"
	"strings"

	"go.yaml.in/yaml/v3"
)

// layOut changes styles and moves comments within a tree, where the library would write them wrongly or drop them.
func layOut(node *yaml.Node) *yaml.Node {
	for _, child := range node.Content {
		layOut(child)
	}
	if node.Style&yaml.TaggedStyle == 0 {
		// Otherwise << is written as !!merge <<.
		node.Tag = ""
	}
	if node.Style&(yaml.FoldedStyle|yaml.LiteralStyle) != 0 {
		node.Style = node.Style&yaml.TaggedStyle | styleOfABlock(node.Value)
	}
	if slices.ContainsFunc(node.Content, needsItsOwnLine) {
		node.Style &^= yaml.FlowStyle
	}
	switch node.Kind {
	case yaml.MappingNode:
		for pair := range slices.Chunk(node.Content, 2) {
			placeComments(pair[0], pair[1])
		}
	case yaml.SequenceNode:
		for _, item := range node.Content {
			if isBlock(item) {
				item.HeadComment, item.LineComment = joined(item.HeadComment, item.LineComment), ""
			}
		}
	default:
	}
	return node
}

// styleOfABlock avoids > and a | that begins with a blank. The library can change such a text.
func styleOfABlock(text string) yaml.Style {
	if strings.TrimLeft(text, " \t\n") != text {
		return yaml.DoubleQuotedStyle
	}
	return yaml.LiteralStyle
}

func isBlock(node *yaml.Node) bool { return len(node.Content) > 0 && node.Style&yaml.FlowStyle == 0 }

// needsItsOwnLine also holds for a null and a time. Between { and }, the library would put those in quotes, which makes them text.
func needsItsOwnLine(node *yaml.Node) bool {
	isPlain := node.Kind == yaml.ScalarNode && node.Style == 0
	return isBlock(node) || node.HeadComment+node.LineComment+node.FootComment != "" || isPlain && (node.Value == "" || strings.Contains(node.Value, ":"))
}

// placeComments leaves a comment for the end of the line where the library writes it well, and otherwise moves it above the key.
func placeComments(key, value *yaml.Node) {
	atEnd := joined(key.LineComment, value.LineComment)
	key.HeadComment, key.FootComment = joined(key.HeadComment, value.HeadComment), joined(value.FootComment, key.FootComment)
	key.LineComment, value.HeadComment, value.LineComment, value.FootComment = "", "", "", ""
	switch {
	case strings.Contains(atEnd, "\n") || isBlock(value) && (value.Anchor != "" || value.Tag != ""):
		key.HeadComment = joined(key.HeadComment, atEnd)
	case isBlock(value):
		key.LineComment = atEnd
	default:
		value.LineComment = atEnd
	}
}

func joined(first, second string) string { return strings.Trim(first+"\n"+second, "\n") }
