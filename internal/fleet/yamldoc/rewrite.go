package yamldoc

import (
	"cmp"
	"errors"
	"maps"
	"slices"
	"strings"

	"go.yaml.in/yaml/v3"
)

// Change is what to set below one key: a whole new value, or changes to the keys of its mapping.
type Change struct {
	Key string
	// To is nil if the mapping is changed Within.
	To     *Value
	Within []Change
}

// Number is written without quotes.
func Number(digits string) *Value {
	return &Value{Kind: Scalar, Text: digits, node: &yaml.Node{Kind: yaml.ScalarNode, Value: digits}}
}

// Text is written in quotes.
func Text(text string) *Value {
	return &Value{Kind: Scalar, Text: text, node: &yaml.Node{Kind: yaml.ScalarNode, Value: text, Style: yaml.DoubleQuotedStyle}}
}

// MappingOf takes values that were made by Number or Text.
func MappingOf(entries []Entry) *Value {
	v := &Value{Kind: Mapping, Entries: entries, node: &yaml.Node{Kind: yaml.MappingNode}}
	for _, e := range entries {
		v.node.Content = append(v.node.Content, keyNode(e.Key), e.node)
	}
	return v
}

// keyNode has quotes around a time, since other programs read 8:00 as the number 480.
func keyNode(key string) *yaml.Node {
	if strings.Contains(key, ":") {
		return Text(key).node
	}
	return &yaml.Node{Kind: yaml.ScalarNode, Value: key}
}

// Rewrite gives the text with the changes made. It reads that text again, to be sure that nothing else has changed.
func (d *Document) Rewrite(changes []Change) (string, error) {
	if changes == nil {
		return d.text, nil
	}
	top := *d.node
	top.Content = []*yaml.Node{changed(d.node.Content[0], d.Root, changes)}

	var text strings.Builder
	encoder := yaml.NewEncoder(&text)
	encoder.SetIndent(2)
	if err := errors.Join(encoder.Encode(layOut(anchors{}.mended(&top, true))), encoder.Close()); err != nil {
		return "", err
	}
	again, faults := Read(text.String())
	if faults != nil {
		return "", errors.New(faults[0].Problem)
	}
	if !again.Root.Equals(d.Root.with(changes)) {
		return "", errors.New("its layout would change a value")
	}
	return text.String(), nil
}

// changed makes a new mapping with no anchor, and leaves the old node as it is. So a change never reaches an alias of the old node.
func changed(old *yaml.Node, v *Value, changes []Change) *yaml.Node {
	mapping := withCommentsOf(old, yaml.Node{Kind: yaml.MappingNode})
	if old.Kind == yaml.MappingNode {
		mapping.Content = slices.Clone(old.Content)
	} else if v.Kind == Mapping {
		mapping.Content = []*yaml.Node{keyNode(mergeKey), {Kind: yaml.AliasNode, Alias: v.node}}
	}
	places, values := map[string]int{}, v.byKey()
	for i := 0; i < len(mapping.Content); i += 2 {
		places[cmp.Or(mapping.Content[i].Alias, mapping.Content[i]).Value] = i + 1
	}
	for _, c := range changes {
		place, isOwnKey := places[c.Key]
		if !isOwnKey {
			place, mapping.Content = len(mapping.Content)+1, append(mapping.Content, Text(c.Key).node, &yaml.Node{})
		}
		if c.To == nil {
			mapping.Content[place] = changed(mapping.Content[place], values[c.Key], c.Within)
			continue
		}
		mapping.Content[place] = withCommentsOf(mapping.Content[place], *c.To.node)
		if !isOwnKey {
			mapping.Content[place-1] = keyNode(c.Key)
		}
	}
	return mapping
}

func withCommentsOf(old *yaml.Node, node yaml.Node) *yaml.Node {
	node.HeadComment, node.LineComment, node.FootComment = old.HeadComment, old.LineComment, old.FootComment
	return &node
}

func (v *Value) byKey() map[string]*Value {
	values := make(map[string]*Value, len(v.Entries))
	for _, e := range v.Entries {
		values[e.Key] = e.Value
	}
	return values
}

// with is what the value must be after the changes.
func (v *Value) with(changes []Change) *Value {
	values, next := v.byKey(), &Value{Kind: Mapping}
	for _, c := range changes {
		if c.To == nil {
			c.To = values[c.Key].with(c.Within)
		}
		values[c.Key] = c.To
	}
	for key, value := range values {
		next.Entries = append(next.Entries, Entry{Key: key, Value: value})
	}
	return next
}

// Equals ignores the order of a mapping's keys.
func (v *Value) Equals(other *Value) bool {
	switch {
	case v.Kind != other.Kind || v.Text != other.Text:
		return false
	case v.Kind == Mapping:
		return maps.EqualFunc(v.byKey(), other.byKey(), (*Value).Equals)
	default:
		return slices.EqualFunc(v.Entries, other.Entries, func(a, b Entry) bool { return a.Equals(b.Value) })
	}
}
