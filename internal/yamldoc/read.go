package yamldoc

import (
	"errors"
	"fmt"
	"io"
	"regexp"
	"slices"
	"strings"

	"go.yaml.in/yaml/v3"

	"github.com/dwcu/terraform-provider-dwcu/internal/arg"
)

// MaxBytes limits the text, and also what it holds once its aliases are expanded.
const MaxBytes = 4 << 20

var (
	knownTags = []string{"!!str", "!!binary", "!!bool", "!!int", "!!float", "!!null", "!!timestamp", "!!map", "!!seq", "!!merge"}

	versionDirective = regexp.MustCompile(`^(\x{feff}?(?:[ \t]*(?:[#%].*)?\n)*%YAML[ \t]+1\.)2\b`)
)

// Fault is something wrong in the file. Line is 0 if it has no single place.
type Fault struct {
	Line int
	// Keys lead from the top of the file to the mapping that has the fault.
	Keys    []string
	Problem string
}

// Document is a file that has been read.
type Document struct {
	Root *Value
	Text string
	// anchored has each value with an anchor, once it has been read to its end.
	anchored map[*yaml.Node]*Value
	aliases  []*yaml.Node
}

// The library stays at v3: v4 refuses a comment right after a quote or a bracket, which a stored jobs file may have.

// Read gives no Document if the text is not YAML, or is too large. After other faults it reads on.
func Read(text string) (*Document, []Fault) {
	if len(text) > MaxBytes {
		return nil, []Fault{{Problem: fmt.Sprintf("The file has %d bytes, but may have at most %d (4 MiB).", len(text), MaxBytes)}}
	}
	// The library takes CR LF for two line ends in a comment. It reads YAML 1.2, but accepts only "%YAML 1.1".
	decoder := yaml.NewDecoder(strings.NewReader(versionDirective.ReplaceAllString(strings.ReplaceAll(text, "\r\n", "\n"), "${1}1")))
	var first, second yaml.Node
	err := decoder.Decode(&first)
	if err == nil {
		err = decoder.Decode(&second)
	}
	switch {
	case err == nil:
		return nil, []Fault{{Line: second.Line, Problem: "A second YAML document begins, but the file may have only one. Remove the ---."}}
	case !errors.Is(err, io.EOF):
		return nil, []Fault{{Problem: fmt.Sprintf(
			"The file is not valid YAML: %s. Check the indents, colons and quotes from there on. Use plain spaces, and no tabs.",
			strings.TrimPrefix(err.Error(), "yaml: "))}}
	case first.IsZero():
		return &Document{Root: &Value{}}, nil
	}
	r := reader{Document: Document{Text: text, anchored: map[*yaml.Node]*Value{}}}
	r.Root = r.read(first.Content[0])
	if r.size > MaxBytes {
		return nil, []Fault{{Problem: "With its aliases expanded, the file is larger than 4 MiB. Put the shared keys under defaults."}}
	}
	return &r.Document, r.faults
}

type reader struct {
	Document
	keys   []string
	faults []Fault
	// size is that of all that was read so far, with each alias expanded.
	size int
}

func (r *reader) fault(line int, problem string) {
	// Nobody reads more, and each has a copy of the keys.
	const most = 100
	if len(r.faults) < most {
		r.faults = append(r.faults, Fault{line, slices.Clone(r.keys), problem})
	}
}

func (r *reader) read(node *yaml.Node) *Value {
	if r.size > MaxBytes {
		return &Value{}
	}
	if node.Kind == yaml.AliasNode {
		return r.readAlias(node)
	}
	v, sizeBefore := &Value{node: node}, r.size
	r.size += max(1, len(node.Value))
	switch node.Kind {
	case yaml.MappingNode:
		v.Kind, v.Entries = Mapping, r.readMapping(node)
	case yaml.SequenceNode:
		v.Kind = List
		for _, item := range node.Content {
			v.Entries = append(v.Entries, Entry{Line: item.Line, Value: r.read(item)})
		}
	default:
		if isText(node) || isTextBlock(node) || !slices.Contains(nulls, node.Value) {
			v.Kind, v.Text = Scalar, node.Value
		}
	}
	if node.Style&yaml.TaggedStyle != 0 && !slices.Contains(knownTags, node.Tag) {
		r.fault(node.Line, fmt.Sprintf("The tag %s is not supported. Remove it, or put the value in quotes.", arg.Quote(node.Tag)))
	}
	v.size = r.size - sizeBefore
	if node.Anchor != "" {
		r.anchored[node] = v
	}
	return v
}

func (r *reader) readAlias(alias *yaml.Node) *Value {
	v, isRead := r.anchored[alias.Alias]
	if !isRead {
		r.fault(alias.Line, fmt.Sprintf("The alias *%s is inside its own anchor.", alias.Value))
		return &Value{}
	}
	r.size += v.size
	r.aliases = append(r.aliases, alias)
	return v
}

// readMapping lets the mapping's own keys win over <<, wherever that stands. Of several merged mappings, the first wins.
func (r *reader) readMapping(node *yaml.Node) (entries []Entry) {
	lines := map[string]int{}
	var merged []Entry
	for pair := range slices.Chunk(node.Content, 2) {
		key := r.read(pair[0])
		if key.node == nil || key.node.Kind != yaml.ScalarNode {
			r.fault(pair[0].Line, "A key must be plain text.")
			continue
		}
		r.keys = append(r.keys, key.node.Value)
		e := Entry{key.node.Value, pair[0].Line, r.read(pair[1]), place{node, pair[0], pair[1]}}
		r.keys = r.keys[:len(r.keys)-1]
		switch first, isRepeated := lines[e.Key]; {
		case isRepeated:
			r.fault(e.Line, fmt.Sprintf("The key %s is there twice: first on line %d. Keep one of them.", arg.Quote(e.Key), first))
			continue
		case key.node.Tag == "!!merge":
			merged = r.entriesToMerge(e)
		default:
			entries = append(entries, e)
		}
		lines[e.Key] = e.Line
	}
	for _, e := range merged {
		if _, isSet := lines[e.Key]; !isSet {
			entries, lines[e.Key] = append(entries, e), e.Line
		}
	}
	return entries
}

func (r *reader) entriesToMerge(merge Entry) (entries []Entry) {
	sources := []Entry{merge}
	if merge.Kind == List {
		sources = merge.Entries
	}
	for _, source := range sources {
		if source.Kind != Mapping {
			r.fault(source.Line, mergeKey+" must be followed by a mapping, such as *name, or by a list of mappings.")
			return nil
		}
		entries = append(entries, source.Entries...)
	}
	return entries
}
