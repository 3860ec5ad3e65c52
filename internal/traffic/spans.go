package traffic

import (
	"maps"
	"math/bits"
	"slices"
)

// Span is covered minutes that have the same traffic. To is past the last.
type Span struct {
	From, To Minute
	Rate     float64
	// HasSample is whether some series has a sample in the first minute.
	HasSample bool
	isCovered bool
}

// added is the sum of the series.
type added struct {
	spans []Span
	// byHold is the traffic in the values that hold for each number of minutes.
	byHold [LongestHold + 1]float64
	// spacing is that of the series with the most samples.
	spacing Minute
}

// Spans are in time order.
func (t *Traffic) Spans() []Span { return t.added().spans }

// HeldLongerThan is the traffic in the values that hold for more than that many minutes. With 0 it is all traffic.
func (t *Traffic) HeldLongerThan(minutes Minute) (total float64) {
	byHold := t.added().byHold
	for _, part := range byHold[minutes+1:] {
		total += part
	}
	return total
}

// add takes one series at a time, so that its memory depends on the times, and not on how many series have each.
func (t *Traffic) add() (sum added) {
	edges, mostSamples := t.edges(), 0
	sum.spans = make([]Span, len(edges)-1)
	for i := range sum.spans {
		sum.spans[i] = Span{From: edges[i], To: edges[i+1]}
	}
	for series := range t.heldSeries {
		if series.sampleCount > mostSamples {
			mostSamples, sum.spacing = series.sampleCount, series.spacing
		}
		i := 0
		for _, h := range series.holds {
			if edges[i] != h.from {
				i, _ = slices.BinarySearch(edges, h.from)
			}
			for sum.spans[i].HasSample = true; edges[i] < h.to; i++ {
				sum.spans[i].Rate += h.rate
				sum.spans[i].isCovered = true
			}
			sum.byHold[h.to-h.from] += h.rate * float64(h.to-h.from)
		}
	}
	sum.spans = slices.DeleteFunc(sum.spans, func(s Span) bool { return !s.isCovered })
	return sum
}

// edges are the minutes at which any series begins or ends a hold, in order.
func (t *Traffic) edges() []Minute {
	// A word has a bit for each of 64 minutes. Times may lie thousands of years apart, so only the words in use are kept.
	const wordSize = 64
	words := map[Minute]uint64{}
	for series := range t.heldSeries {
		for i, h := range series.holds {
			if words[h.from/wordSize] |= 1 << (h.from % wordSize); i == len(series.holds)-1 || h.to < series.holds[i+1].from {
				words[h.to/wordSize] |= 1 << (h.to % wordSize)
			}
		}
	}
	var edges []Minute
	for _, place := range slices.Sorted(maps.Keys(words)) {
		edges = slices.Grow(edges, wordSize)
		for word := words[place]; word != 0; word &= word - 1 {
			edges = append(edges, place*wordSize+Minute(bits.TrailingZeros64(word)))
		}
	}
	return edges
}
