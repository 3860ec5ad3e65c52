package demand

// treeSum is the total of some places that are set one at a time. It is a tree of
// partial sums: a running total would keep the rounding error of a value long gone.
type treeSum []float64

func newTreeSum(places int) treeSum { return make(treeSum, 2*places) }

func (s treeSum) set(place int, value float64) {
	node := len(s)/2 + place
	for s[node] = value; node > 1; node /= 2 {
		s[node/2] = s[node] + s[node^1]
	}
}

func (s treeSum) total() float64 { return s[1] }
