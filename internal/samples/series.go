package samples

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/dwcu/terraform-provider-dwcu/internal/arg"
)

// group gives the samples their times. The series are in the order of their names, so that the order of the rows changes no sum.
func (p picked) group(c cells, times []Instant) ([]Series, *arg.Refusal) {
	slices.SortStableFunc(c.series, func(a, b seriesCells) int { return cmp.Compare(a.name.text, b.name.text) })
	if refusal := p.checkTotals(c.series); refusal != nil {
		return nil, refusal
	}
	all := make([]Series, len(c.series))
	var repeating []seriesCells
	for i, s := range c.series {
		for j, row := range s.rows {
			s.samples[j].Time = times[row]
		}
		all[i] = largestAtEachTime(s.name.text, s.samples)
		all[i].Shard = p.shardOf(s)
		if len(all[i].Samples) < len(s.rows) {
			repeating = append(repeating, s)
		}
	}
	if refusal := p.checkRepeats(c, times, repeating); refusal != nil {
		return nil, refusal
	}
	return all, p.checkOddOnesOut(c.series, all)
}

func (p picked) shardOf(s seriesCells) string {
	if p.isPattern && namesAShardOf(p.job, s.name.text) {
		return fold(s.name.text)
	}
	var streams, shards []string
	for i, column := range p.series {
		if name := cellAt(p.names, column); namesShards(name) {
			shards = append(shards, s.nameParts[i])
		} else if namesStreams(name) {
			streams = append(streams, s.nameParts[i])
		}
	}
	if shards == nil {
		return ""
	}
	return fmt.Sprintf("%q %q", streams, shards)
}

// largestAtEachTime sorts and thins the samples in place.
func largestAtEachTime(name string, samples []Sample) Series {
	slices.SortFunc(samples, func(a, b Sample) int {
		if a.Time != b.Time {
			return cmp.Compare(a.Time, b.Time)
		}
		return cmp.Compare(a.Value, b.Value)
	})
	s := Series{Name: name, Samples: samples[:0]}
	for from, to := 0, 1; from < len(samples); to++ {
		if to < len(samples) && samples[to].Time == samples[from].Time {
			continue
		}
		if samples[from] != samples[to-1] {
			s.lowest = append(s.lowest, samples[from])
		}
		s.Samples, from = append(s.Samples, samples[to-1]), to
	}
	return s
}
