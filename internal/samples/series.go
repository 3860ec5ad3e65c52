package samples

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"time"

	"github.com/dwcu/terraform-provider-dwcu/internal/arg"
)

// group sorts the samples into series, in the order of their names, so that the order of the rows changes no sum.
func (p picked) group(c cells, times []time.Time, values []float64) ([]Series, *arg.Refusal) {
	slices.SortStableFunc(c.series, func(a, b seriesCells) int { return cmp.Compare(a.name.text, b.name.text) })
	labels, all := slices.Sorted(maps.Keys(c.labels)), make([]Series, len(c.series))
	for i, s := range c.series {
		if len(all) > 1 && isTotal(s.name.text) {
			return nil, p.refuseTotal(s.name)
		}
		slices.SortFunc(s.values, func(a, b int32) int { return cmp.Or(times[c.rowOf[a]].Compare(times[c.rowOf[b]]), cmp.Compare(a, b)) })
		kept, firstRepeat := make([]Sample, 0, len(s.values)), len(times)
		for j, index := range s.values {
			row, last := int(c.rowOf[index]), len(kept)-1
			if last < 0 || !kept[last].Time.Equal(times[row]) {
				kept = append(kept, Sample{times[row], values[index]})
				continue
			}
			kept[last].Value, firstRepeat = max(kept[last].Value, values[index]), min(firstRepeat, row)
			for _, column := range labels {
				if earlier, later := c.labels[column][c.rowOf[s.values[j-1]]], c.labels[column][row]; narrow(earlier) != narrow(later) {
					return nil, p.refuseMixedSeries(column, earlier, cell{c.times[row].place, later})
				}
			}
		}
		if repeats := len(times) - len(kept); !p.mayRepeat && 10*repeats > len(times) {
			return nil, p.refuseRepeats(c.times[firstRepeat], repeats, len(times))
		}
		all[i] = Series{s.name.text, kept}
	}
	return all, nil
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
