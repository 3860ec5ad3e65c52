package yamldoc

import "go.yaml.in/yaml/v3"

var nulls = []string{"", "~", "null", "Null", "NULL"}

func isFlow(node *yaml.Node) bool { return node.Style&yaml.FlowStyle != 0 }

// isTextBlock holds for a scalar that begins with | or >.
func isTextBlock(node *yaml.Node) bool { return node.Style&(yaml.LiteralStyle|yaml.FoldedStyle) != 0 }

func isQuoted(node *yaml.Node) bool {
	return node.Style&(yaml.SingleQuotedStyle|yaml.DoubleQuotedStyle) != 0
}

func isText(node *yaml.Node) bool {
	return isQuoted(node) || node.Style&yaml.TaggedStyle != 0 && (node.Tag == "!!str" || node.Tag == "!!binary")
}

// nodesOf are a node and all within it, in the order of the text.
func nodesOf(node *yaml.Node) []*yaml.Node {
	nodes := []*yaml.Node{node}
	for _, child := range node.Content {
		nodes = append(nodes, nodesOf(child)...)
	}
	return nodes
}
