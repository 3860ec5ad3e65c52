package arg

import "strconv"

// Path is an argument, or a part of one: a Name, an Element, an Entry or a
// Member. It prints as the user writes it, and paths compare with ==.
type Path interface {
	String() string
	// Root is the argument that the path is a part of.
	Root() Name
}

// Name is a whole argument.
type Name string

// Element is a place in a list: shard_ids[3].
type Element struct {
	Of    Path
	Index int
}

// Entry is a place in a map: demand["08:00"].
type Entry struct {
	Of  Path
	Key string
}

// Member is a field of an object: logstore_shards[3].id.
type Member struct {
	Of    Path
	Field Name
}

// Index names an element of a list.
func Index(list Path, i int) Path { return Element{Of: list, Index: i} }

// Key names an entry of a map.
func Key(of Path, key string) Path { return Entry{Of: of, Key: key} }

// Field names a field of an object.
func Field(object Path, field Name) Path { return Member{Of: object, Field: field} }

func (n Name) String() string    { return string(n) }
func (e Element) String() string { return e.Of.String() + "[" + strconv.Itoa(e.Index) + "]" }
func (e Entry) String() string   { return e.Of.String() + "[" + Quote(e.Key) + "]" }
func (m Member) String() string  { return m.Of.String() + "." + string(m.Field) }

// Root is the name itself.
func (n Name) Root() Name { return n }

// Root is the argument that holds the list.
func (e Element) Root() Name { return e.Of.Root() }

// Root is the argument that holds the map.
func (e Entry) Root() Name { return e.Of.Root() }

// Root is the argument that holds the object.
func (m Member) Root() Name { return m.Of.Root() }
