package samples

import (
	"cmp"
	"fmt"
	"maps"
	"slices"

	"github.com/dwcu/terraform-provider-dwcu/internal/arg"
)

// group gives the samples their times. The series are in the order of their names, so that the order of the rows changes no sum.
func (p picked) group(c cells, times []Instant) ([]Series, *arg.Refusal) {
	slices.SortStableFunc(c.series, func(a, b seriesCells) int { return cmp.Compare(a.name.text, b.name.text) })
	all := make([]Series, len(c.series))
	for i, s := range c.series {
		if len(all) > 1 && isTotal(s.name.text) {
			return nil, p.refuseTotal(s.name)
		}
		for j, row := range s.rows {
			s.samples[j].Time = times[row]
		}
		if all[i] = largestAtEachTime(s.name.text, s.samples); len(all[i].Samples) < len(s.rows) {
			if refusal := p.checkRepeats(c, times, s.rows); refusal != nil {
				return nil, refusal
			}
		}
	}
	return all, nil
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

// checkRepeats takes the rows of a series in which some have the same time.
func (p picked) checkRepeats(c cells, times []Instant, rows []int32) *arg.Refusal {
	slices.SortFunc(rows, func(a, b int32) int { return cmp.Or(cmp.Compare(times[a], times[b]), cmp.Compare(a, b)) })
	labels, repeats, firstRepeat := slices.Sorted(maps.Keys(c.labels)), 0, len(times)
	for i, row := range rows[1:] {
		if times[row] != times[rows[i]] {
			continue
		}
		repeats, firstRepeat = repeats+1, min(firstRepeat, int(row))
		for _, column := range labels {
			if earlier, later := c.labels[column][rows[i]], c.labels[column][row]; narrow(earlier) != narrow(later) {
				return p.refuseMixedSeries(column, earlier, cell{c.times[row].place, later})
			}
		}
	}
	if !p.mayRepeat && 10*repeats > len(times) {
		return p.refuseRepeats(c.times[firstRepeat], repeats, len(times))
	}
	return nil
}

func (p picked) refuseTotal(name cell) *arg.Refusal {
	if p.isPattern {
		return p.refuse(fmt.Sprintf("has a column %s beside other series, and adding it to them would count their traffic twice. Set %s to a pattern that leaves it out, or remove it.",
			arg.Quote(name.text), KeyValueColumn))
	}
	return p.refuseCell(name, "beside other series, and adding it to them would count their traffic twice. Remove its rows.")
}

func (p picked) refuseMixedSeries(column int, earlier string, later cell) *arg.Refusal {
	return p.refuseCell(later, fmt.Sprintf(
		"and %s for the same series and time, in column %s, so only the larger would count. If they are separate jobs, part them with split_samples. If their traffic adds up, export one column that tells all series apart.",
		arg.Quote(earlier), p.label(column)))
}

func (p picked) refuseRepeats(first cell, repeats, rows int) *arg.Refusal {
	if repeats == rows-1 && !p.profiles[p.time].varies() {
		return p.refuseCell(first, "and in every other row too. Export a row for each time.")
	}
	problem := fmt.Sprintf("and %d of its %d rows so repeat an earlier time. ", repeats, rows)
	if others := p.otherTimes(); others != nil {
		problem += fmt.Sprintf("If the times are in column %s, set %s to it. ", p.labels(others), KeyTimeColumn)
	}
	if p.free(func(column int) bool { return p.profiles[column].varies() }) != nil {
		problem += fmt.Sprintf("If they are shards or the like, whose traffic adds up, set %s to the column that names them.", KeySeriesColumn)
	} else {
		problem += "If they are shards or the like, whose traffic adds up, export them with a column that names them."
	}
	return p.refuseCell(first, problem+fmt.Sprintf(` If they are one series, set %s to "", and the largest counts.`, KeySeriesColumn))
}
