package traffic

// Sum is the total of some places that are set one at a time. It is a tree of
// partial sums: a running total would keep the rounding error of a value long gone.
type Sum []float64

// NewSum has that many places, all 0.
func NewSum(places int) Sum { return make(Sum, 2*places) }

// Set takes time by the logarithm of the places.
func (s Sum) Set(place int, value float64) {
	node := len(s)/2 + place
	for s[node] = value; node > 1; node /= 2 {
		s[node/2] = s[node] + s[node^1]
	}
}

// Total adds up all places.
func (s Sum) Total() float64 { return s[1] }
