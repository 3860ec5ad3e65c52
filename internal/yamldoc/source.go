package yamldoc

import (
	"regexp"
	"strings"

	"go.yaml.in/yaml/v3"
)

// The library says where a node begins, but not where it ends. These patterns find that in a text that it has accepted.
const (
	lineBreaks = "\r\n\u0085\u2028\u2029"
	comment    = `#[^` + lineBreaks + `]*`
	property   = `[&!][^\s,\]}]*`
)

var (
	// The anchor and the tag of a node come before its content. An empty value has nothing else.
	upToContent    = regexp.MustCompile(`^(` + property + `(\s|` + comment + `)*)*`)
	onlyProperties = regexp.MustCompile(`^(` + property + `([ \t]+` + property + `)?)?`)

	inQuotes        = regexp.MustCompile(`^(?s)("([^"\\]|\\.)*"|'([^']|'')*')`)
	throughBracket  = regexp.MustCompile(`^([\s,]|` + comment + `)*[\]}]`)
	restOfLine      = regexp.MustCompile(`^[^` + lineBreaks + `]*`)
	lineBreak       = regexp.MustCompile(`^\r?\n`)
	endOfAnEntry    = regexp.MustCompile(`^[ \t]*,?[ \t]*(` + comment + `)?(\r?\n|$)`)
	word            = regexp.MustCompile(`[^ \t` + lineBreaks + `]+`)
	commentBelow    = regexp.MustCompile(`^\s*\n( *)` + comment)
	commentAndBlank = regexp.MustCompile(`[ \t]*` + comment)
)

// span is a range of bytes.
type span struct{ from, to int }

// source finds nodes in the text that they were read from.
type source struct {
	text string
	// The library counts columns in characters. offsets has the byte at which each character begins, and lines the first of each line.
	offsets, lines []int
}

func sourceOf(text string) source {
	s := source{text: text, offsets: make([]int, 0, len(text)+1), lines: []int{0}}
	for i, r := range text {
		if i > 0 || r != '\ufeff' {
			s.offsets = append(s.offsets, i)
		}
		if strings.ContainsRune(lineBreaks, r) && !strings.HasPrefix(text[i:], "\r\n") {
			s.lines = append(s.lines, len(s.offsets))
		}
	}
	s.offsets = append(s.offsets, len(text))
	return s
}

// start is the end of the text for an empty value that the library puts past it.
func (s source) start(node *yaml.Node) int {
	if node.Line > len(s.lines) {
		return len(s.text)
	}
	return s.offsets[min(s.lines[node.Line-1]+node.Column-1, len(s.offsets)-1)]
}

func (s source) skip(at int, pattern *regexp.Regexp) int {
	return at + len(pattern.FindString(s.text[at:]))
}

func (s source) lineStart(at int) int { return strings.LastIndex(s.text[:at], "\n") + 1 }

// lineEndAt is that of the line at a place, since a file may have both kinds. A last line without one follows the line above it.
func (s source) lineEndAt(at int) string {
	line, _, hasEnd := strings.Cut(s.text[at:], "\n")
	if !hasEnd {
		line = strings.TrimSuffix(s.text[:s.lineStart(at)], "\n")
	}
	if strings.HasSuffix(line, "\r") {
		return "\r\n"
	}
	return "\n"
}

// hasItsOwnLines reports whether an entry shares them only with comments and its comma.
func (s source) hasItsOwnLines(at place) bool {
	from := s.start(at.key)
	return strings.Trim(s.text[s.lineStart(from):from], " \t") == "" && endOfAnEntry.MatchString(s.text[s.end(at.value):])
}

func (s source) content(node *yaml.Node) int { return s.skip(s.start(node), upToContent) }

// scalar is the part of a scalar in which a # begins no comment.
func (s source) scalar(node *yaml.Node) span {
	from := s.content(node)
	switch {
	case isQuoted(node):
		return span{from, s.skip(from, inQuotes)}
	case isTextBlock(node):
		from = s.skip(from, restOfLine)
	case node.Value == "":
		from = s.skip(s.start(node), onlyProperties)
	}
	// Without quotes, the value differs from the text only in the blanks between its words.
	to := from
	for _, w := range word.FindAllString(node.Value, -1) {
		if before, _, isFound := strings.Cut(s.text[to:], w); isFound {
			to += len(before) + len(w)
		}
	}
	return span{from, to}
}

// end is just past the last character of a node.
func (s source) end(node *yaml.Node) int {
	switch {
	case node.Kind == yaml.ScalarNode || node.Kind == yaml.AliasNode:
		return s.scalar(node).to
	case len(node.Content) == 0:
		return s.skip(s.content(node)+len("{"), throughBracket)
	}
	end := s.end(node.Content[len(node.Content)-1])
	// The item of [a: 1] is a flow mapping with no brackets.
	if isFlow(node) && s.start(node) != s.start(node.Content[0]) {
		return s.skip(end, throughBracket)
	}
	return end
}

// comments are those within a span that holds one node. Each has the blanks before it.
func (s source) comments(within span, node *yaml.Node) (found []span) {
	readUpTo := func(next span) {
		for _, match := range commentAndBlank.FindAllStringIndex(s.text[within.from:max(within.from, next.from)], -1) {
			found = append(found, span{within.from + match[0], within.from + match[1]})
		}
		within.from = next.to
	}
	for _, n := range nodesOf(node) {
		if n.Kind == yaml.ScalarNode {
			readUpTo(s.scalar(n))
		}
	}
	readUpTo(span{within.to, within.to})
	return found
}
