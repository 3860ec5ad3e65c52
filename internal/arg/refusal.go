package arg

import (
	"fmt"
	"strconv"
	"strings"
)

// Name is an argument, or a part of one, as the user writes it.
type Name string

// Index names an element of a list: shard_ids[3].
func (n Name) Index(i int) Name { return n + Name("["+strconv.Itoa(i)+"]") }

// Key names an element of a map: demand["08:00"].
func (n Name) Key(key string) Name { return n + Name("["+Quote(key)+"]") }

// Field names a field of an object: logstore_shards[3].id.
func (n Name) Field(field string) Name { return n + Name("."+field) }

// Root is the argument that n is a part of.
func (n Name) Root() Name {
	root, _, _ := strings.Cut(string(n), "[")
	return Name(root)
}

// Refusal says, in whole sentences, why an input is wrong and what would work.
type Refusal struct {
	Argument Name
	Reason   string
}

// MustBe refuses a value that is not among those allowed.
func MustBe(name Name, value, allowed string) *Refusal {
	return &Refusal{Argument: name, Reason: fmt.Sprintf("%s is %s, but must be %s.", name, value, allowed)}
}

// Hint adds a sentence to the reason.
func (r *Refusal) Hint(sentence string) *Refusal {
	return &Refusal{Argument: r.Argument, Reason: r.Reason + " " + sentence}
}

// Refusals are all the refusals of one input.
type Refusals []Refusal

// Collect gathers the outcomes of several rules, where nil is a pass.
func Collect(outcomes ...*Refusal) Refusals {
	var refusals Refusals
	for _, outcome := range outcomes {
		if outcome != nil {
			refusals = append(refusals, *outcome)
		}
	}
	return refusals
}
