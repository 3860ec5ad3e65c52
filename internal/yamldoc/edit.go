package yamldoc

import (
	"cmp"
	"slices"
	"strings"

	"go.yaml.in/yaml/v3"
)

// Change sets keys in the mapping of an entry, which may also be null or an alias.
type Change struct {
	In  Entry
	Set []Entry
	// Amended is the key whose mapping is not replaced as a whole, but only in the entries that differ.
	Amended string
}

// Edited gives the text with the changes made, and every other byte as it was. An alias of a replaced value gets the old value.
// A change reaches whatever merges the changed mapping, an amendment may take two rounds, and a rare layout can spoil it.
// So the caller must read the result again.
func (d *Document) Edited(changes []Change) string {
	e := editor{source: sourceOf(d.Text), replaced: map[*yaml.Node]bool{}}
	for _, c := range changes {
		e.change(c)
	}
	for _, alias := range d.aliases {
		if e.replaced[alias.Alias] && !e.replaced[alias] {
			e.write(span{e.start(alias), e.end(alias)}, style{}.inline(d.anchored[alias.Alias]))
		}
	}

	slices.SortStableFunc(e.splices, func(a, b splice) int { return cmp.Compare(a.from, b.from) })
	var text strings.Builder
	done := 0
	for _, s := range e.splices {
		text.WriteString(d.Text[done:max(done, s.from)] + s.text)
		done = max(done, s.to)
	}
	return text.String() + d.Text[done:]
}

// splice is new text for a span of the old.
type splice struct {
	span
	text string
}

type editor struct {
	source
	splices  []splice
	replaced map[*yaml.Node]bool
}

func (e *editor) write(at span, text string) { e.splices = append(e.splices, splice{at, text}) }

func (e *editor) change(c Change) {
	at := c.In.place
	s := e.styleOf(at, style{step: max(2, at.key.Column-1)})
	if at.value.Kind != yaml.MappingNode {
		var merge []Entry
		if c.In.Kind == Mapping {
			merge = []Entry{{Key: mergeKey, Value: &Value{Kind: Scalar, node: at.value}}}
		}
		e.replace(at, MappingOf(append(merge, c.Set...)), s)
		return
	}
	var added []Entry
	for _, entry := range c.Set {
		switch old := c.In.Get(entry.Key); {
		case old.place.mapping != at.value:
			added = append(added, entry)
		case entry.Key != c.Amended || !e.amend(old, entry.Value):
			e.replace(old.place, entry.Value, e.styleOf(old.place, s))
		}
	}
	switch {
	case added == nil:
	case isFlow(at.value):
		e.addToFlow(at.value, added, s)
	default:
		e.addToBlock(at, added, s)
	}
}

// amend sets the entries that differ, or, if there is none, removes those that must go. A new entry may stand
// right below one that goes, so one round does not do both. It returns false if the mapping must be replaced instead.
func (e *editor) amend(old Entry, wanted *Value) bool {
	mapping := old.place.value
	set := slices.DeleteFunc(slices.Clone(wanted.Entries), func(w Entry) bool { return old.has(w.Key) && w.Equals(old.Get(w.Key).Value) })
	gone := slices.DeleteFunc(slices.Clone(old.Entries), func(o Entry) bool { return wanted.has(o.Key) })
	cannotGo := func(o Entry) bool { return o.place.mapping != mapping || !e.hasItsOwnLines(o.place) }
	if mapping.Kind != yaml.MappingNode || len(old.Entries) == 0 || len(wanted.Entries) == 0 || slices.ContainsFunc(gone, cannotGo) {
		return false
	}
	e.replaced[mapping] = true
	if len(set) > 0 {
		e.change(Change{In: old, Set: set})
		return true
	}
	for _, entry := range gone {
		e.remove(entry.place)
	}
	return true
}

// remove takes an entry that has its own lines. Its comments stay where they are.
func (e *editor) remove(at place) {
	from := e.start(at.key)
	lines := span{e.lineStart(from), e.skip(e.skip(e.end(at.value), restOfLine), lineBreak)}
	kept := ""
	for _, c := range e.comments(span{e.end(at.key), lines.to}, at.value) {
		kept += e.text[lines.from:from] + strings.TrimLeft(e.text[c.from:e.skip(c.to, lineBreak)], " \t")
	}
	e.write(lines, kept)
	e.markReplaced(at.value)
}

func (e *editor) markReplaced(value *yaml.Node) {
	for _, node := range nodesOf(value) {
		e.replaced[node] = true
	}
}

// styleOf takes what it can from the entry at a place, and the rest from the style around it.
func (e *editor) styleOf(at place, s style) style {
	model := at.key
	if len(at.value.Content) > 0 {
		model = at.value.Content[0]
		if isFlow(at.value) {
			s.isTight = e.start(model) == e.content(at.value)+len("{")
		} else {
			s.step = max(1, model.Column-at.key.Column)
		}
	}
	s.quotes = model.Style &^ yaml.TaggedStyle
	return s
}

// replace keeps a comment on the key's line there, and moves the other comments of the old value above the new one:
//
//	plan: # mine                  plan: # mine
//	  "08:00": 9 # peak    ->       # peak
//	  "20:00": 6                    "00:00": 6
func (e *editor) replace(at place, v *Value, s style) {
	old, indent := span{e.end(at.key), e.end(at.value)}, at.key.Column-1+s.step
	var onKeyLine, above string
	keyLineEnd := -1
	s.lineEnd = e.lineEndAt(old.from)
	if !isFlow(at.mapping) {
		old.to, keyLineEnd = e.skip(old.to, restOfLine), e.skip(old.from, restOfLine)
		onKeyLine = e.text[len(strings.TrimRight(e.text[:keyLineEnd], " \t")):keyLineEnd]
	}
	for _, c := range e.comments(old, at.value) {
		if c.to == keyLineEnd {
			onKeyLine = e.text[c.from:c.to]
		} else {
			above += s.newLine(indent) + strings.TrimLeft(e.text[c.from:c.to], " \t")
			s.lineEnd = e.lineEndAt(c.to)
		}
	}
	// An empty mapping can only be written as {}, so that is no choice of style.
	staysFlow := isFlow(at.mapping) || isFlow(at.value) && len(at.value.Content) > 0
	switch {
	case len(v.Entries) > 0 && !staysFlow:
		e.write(old, ":"+onKeyLine+above+s.block(v.Entries, indent))
	case above != "":
		e.write(old, ":"+onKeyLine+above+s.newLine(indent)+s.inline(v))
	default:
		e.write(old, ": "+s.inline(v)+onKeyLine)
	}
	e.markReplaced(at.value)
}

// addToBlock adds at the end, but above any last values that end in a | or > text, which may own the blank lines below it.
func (e *editor) addToBlock(at place, entries []Entry, s style) {
	last := at.key
	for pair := range slices.Chunk(at.value.Content, 2) {
		nodes := nodesOf(pair[1])
		if !isTextBlock(nodes[len(nodes)-1]) {
			last = pair[1]
		}
	}
	end, indent := e.skip(e.end(last), restOfLine), at.value.Content[0].Column-1
	// A comment with a deeper indent belongs to the last value. It may be a key that someone will use again.
	for {
		below := commentBelow.FindStringSubmatch(e.text[end:])
		if below == nil || len(below[1]) <= indent {
			break
		}
		end += len(below[0])
	}
	s.lineEnd = e.lineEndAt(end)
	e.write(span{end, end}, s.block(entries, indent))
}

// addToFlow adds at the end. If the keys begin below the {, it adds above them, since the last line would need a comma.
func (e *editor) addToFlow(mapping *yaml.Node, entries []Entry, s style) {
	at, before, after := e.content(mapping)+len("{"), ", ", ""
	s.lineEnd = e.lineEndAt(at)
	switch {
	case len(mapping.Content) == 0:
		e.write(span{at, at}, strings.TrimSuffix(strings.TrimPrefix(s.inline(MappingOf(entries)), "{"), "}"))
		return
	case mapping.Content[0].Line > mapping.Line:
		at, before, after = e.skip(at, restOfLine), s.newLine(mapping.Content[0].Column-1), ","
	default:
		at = e.end(mapping.Content[len(mapping.Content)-1])
	}
	for _, entry := range entries {
		e.write(span{at, at}, before+s.entry(entry)+after)
	}
}
