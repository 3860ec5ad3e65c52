package schedule

import (
	"math/bits"

	"github.com/dwcu/terraform-provider-dwcu/internal/scaling"
)

const wordBits = 64

// levelSet is a bit set of CU values.
type levelSet [scaling.MaxCU/wordBits + 1]uint64

func (s *levelSet) add(level scaling.CU) { s[level/wordBits] |= 1 << (level % wordBits) }

func (s *levelSet) setToIntersection(a, b *levelSet) {
	for i := range s {
		s[i] = a[i] & b[i]
	}
}

// first returns the lowest member that is at least from and less than below.
func (s *levelSet) first(from, below scaling.CU) (scaling.CU, bool) {
	for from < below {
		if rest := s[from/wordBits] >> (from % wordBits); rest != 0 {
			level := from + scaling.CU(bits.TrailingZeros64(rest))
			return level, level < below
		}
		from += wordBits - from%wordBits
	}
	return 0, false
}
