package samples

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"time"

	"github.com/dwcu/terraform-provider-dwcu/internal/arg"
)

const (
	// MaxSeries is the most that a series column may tell apart.
	MaxSeries = 4096
	// counterRises is how often a series that never falls must rise to count as a counter.
	counterRises = 48
)

// group sorts the samples into series, in the order of their names, so that the order of the rows changes no sum.
func (t table) group(c cells, times []time.Time, values []float64, oneSeries bool) ([]Series, *arg.Refusal) {
	sizes, refusal := t.seriesSizes(c)
	if refusal != nil {
		return nil, refusal
	}
	byName := make(map[string]Series, len(sizes))
	for name, size := range sizes {
		byName[name] = make(Series, 0, size)
	}
	for i := range times {
		name := ""
		if c.series != nil {
			name = c.series[i].text
		}
		byName[name] = append(byName[name], Sample{times[i], values[i]})
	}

	var all []Series
	for _, name := range slices.Sorted(maps.Keys(byName)) {
		series := largestAtEachTime(byName[name])
		if repeats := len(times) - len(series); c.series == nil && !oneSeries && 10*repeats > len(times) {
			return nil, t.refuse(c.times[firstRepeat(times)], fmt.Sprintf(
				`and %d of its %d rows so repeat an earlier time. If they are shards or the like, whose loads add up, set %s to the column that names them. For one series, set it to "".`,
				repeats, len(times), KeySeriesColumn))
		}
		if series.isCounter() {
			return nil, refuseCounter(name, series)
		}
		all = append(all, series)
	}
	return all, nil
}

func (t table) seriesSizes(c cells) (map[string]int, *arg.Refusal) {
	if c.series == nil {
		return map[string]int{"": len(c.values)}, nil
	}
	sizes := map[string]int{}
	for i, name := range c.series {
		if name.text == "" {
			return nil, t.refuse(c.values[i], fmt.Sprintf("but nothing in its %s. Fill that in, or remove the row if it is a total.", KeySeriesColumn))
		}
		if sizes[name.text]++; len(sizes) > MaxSeries {
			return nil, t.refuse(name, fmt.Sprintf("which is one more than the %d series that %s may tell apart.", MaxSeries, KeySeriesColumn))
		}
	}
	return sizes, nil
}

func largestAtEachTime(series Series) Series {
	slices.SortFunc(series, func(a, b Sample) int { return cmp.Or(a.Time.Compare(b.Time), cmp.Compare(b.Value, a.Value)) })
	return slices.CompactFunc(series, func(a, b Sample) bool { return a.Time.Equal(b.Time) })
}

func firstRepeat(times []time.Time) int {
	seen := map[time.Time]bool{}
	return slices.IndexFunc(times, func(t time.Time) bool {
		repeats := seen[t]
		seen[t] = true
		return repeats
	})
}

func (s Series) isCounter() bool {
	rises := 0
	for i := 1; i < len(s); i++ {
		if s[i].Value < s[i-1].Value {
			return false
		}
		if s[i].Value > s[i-1].Value {
			rises++
		}
	}
	return rises >= counterRises
}

func refuseCounter(name string, s Series) *arg.Refusal {
	which := "values that only rise"
	if name != "" {
		which += " in the series " + arg.Quote(name)
	}
	return refuse(fmt.Sprintf("has %s, from %s to %s: a counter, and not a rate. Export its rate, such as records a second, or set %s to that.",
		which, arg.ShowFloat(s[0].Value), arg.ShowFloat(s[len(s)-1].Value), KeyValueColumn))
}
