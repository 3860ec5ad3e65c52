package schedule

import (
	"math"
	"math/bits"
	"slices"

	"github.com/dwcu/terraform-provider-dwcu/internal/scaling"
)

const wordBits = 64

// levelSet is a bit set of the CU values below some limit.
type levelSet []uint64

func newLevelSet(limit scaling.CU) levelSet { return make(levelSet, limit/wordBits+1) }

// levelsBelow has every level under the limit.
func levelsBelow(limit scaling.CU) levelSet {
	all := slices.Repeat(levelSet{math.MaxUint64}, int(limit/wordBits+1))
	all[len(all)-1] = 1<<(limit%wordBits) - 1
	return all
}

func (s levelSet) add(level scaling.CU) { s[level/wordBits] |= 1 << (level % wordBits) }

// setToIntersection takes sets whose limits are no lower than its own.
func (s levelSet) setToIntersection(a, b levelSet) {
	for i := range s {
		s[i] = a[i] & b[i]
	}
}

// covers takes a set with the same limit.
func (s levelSet) covers(other levelSet) bool {
	for i := range s {
		if other[i]&^s[i] != 0 {
			return false
		}
	}
	return true
}

// first returns the lowest member that is at least from and less than below.
func (s levelSet) first(from, below scaling.CU) (scaling.CU, bool) {
	for from < below {
		if rest := s[from/wordBits] >> (from % wordBits); rest != 0 {
			level := from + scaling.CU(bits.TrailingZeros64(rest))
			return level, level < below
		}
		from += wordBits - from%wordBits
	}
	return 0, false
}
