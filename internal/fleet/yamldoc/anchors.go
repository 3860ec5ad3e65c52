package yamldoc

import (
	"cmp"

	"go.yaml.in/yaml/v3"
)

// anchors has, for each name, the node that an alias would mean at this point of the new file.
type anchors map[string]*yaml.Node

// mended copies a tree in the order of the file. If the anchor of an alias is gone, the alias gets the anchor's old value, and the anchor too:
//
//	a: &plan { cu: 6 }          a: { cu: 9 }
//	b: *plan             ->     b: &plan { cu: 6 }
//	c: *plan                    c: *plan
//
// A node that is copied to such a place leaves its comments at its own place.
func (known anchors) mended(node *yaml.Node, isAtItsPlace bool) *yaml.Node {
	source := cmp.Or(node.Alias, node)
	copied := &yaml.Node{Kind: yaml.AliasNode, Value: source.Anchor}
	if source.Anchor == "" || known[source.Anchor] != source || node == source && isAtItsPlace {
		copied = &yaml.Node{Kind: source.Kind, Style: source.Style, Tag: source.Tag, Value: source.Value, Anchor: source.Anchor}
		known[source.Anchor] = source
		for _, child := range source.Content {
			copied.Content = append(copied.Content, known.mended(child, isAtItsPlace && node == source))
		}
	}
	if isAtItsPlace {
		return withCommentsOf(node, *copied)
	}
	return copied
}
