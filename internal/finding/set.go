package finding

import (
	"math/bits"
	"slices"

	"github.com/dwcu/terraform-provider-dwcu/internal/arg"
)

// Set is a bit set of kinds, so | & and &^ are union, intersection and difference.
type Set uint64

// Named is the kinds that have these codes, which must be among Codes.
func Named(codes []Code) Set {
	var set Set
	for _, code := range codes {
		set = set.With(Kind(slices.Index(Codes, code)), true)
	}
	return set
}

// With adds a kind if its condition holds.
func (s Set) With(kind Kind, holds bool) Set {
	if holds {
		s |= 1 << kind
	}
	return s
}

// Has reports whether kind is a member.
func (s Set) Has(kind Kind) bool { return s&(1<<kind) != 0 }

// Len counts the members.
func (s Set) Len() int { return bits.OnesCount64(uint64(s)) }

// Kinds lists the members, sorted by code.
func (s Set) Kinds() []Kind {
	var kinds []Kind
	for ; s != 0; s &= s - 1 {
		kinds = append(kinds, Kind(bits.TrailingZeros64(uint64(s))))
	}
	return kinds
}

// The arguments that say what becomes of findings.
const (
	ArgIgnored arg.Name = "ignore_findings"
	ArgStrict  arg.Name = "strict"
)

// ParseSet is unknown until every code is known.
func ParseSet(_ arg.Path, codes []arg.Maybe[Code]) (arg.Maybe[Set], *arg.Refusal) {
	return arg.Map(arg.All(codes), Named), nil
}

// CodeWords are the codes as users may write them.
func CodeWords() arg.Words[Code] { return arg.Words[Code]{All: Codes} }
