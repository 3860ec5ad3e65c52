package samples

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/dwcu/terraform-provider-dwcu/internal/arg"
)

// Of the rows with one series and one time, only the largest counts. That is right for copies.
// It loses traffic if the rows are really several series, so such a file is refused.

// repeatDivisor lets a tenth of the rows repeat a time, as they do where two exports overlap.
const repeatDivisor = 10

// ifMetrics comes before the other ways out, since each of those would size the task by the wrong metric.
const ifMetrics = "If they are different metrics, such as records and bytes, keep only the rows of one metric. "

// twins are two or more rows with one series and one time, in the order of the file.
type twins []int32

// checkRepeats takes the series in which some rows have the same time.
func (p picked) checkRepeats(c cells, times []Instant, repeating []seriesCells) *arg.Refusal {
	if p.mayRepeat && len(c.otherTexts) == 0 {
		return nil
	}
	var all []twins
	for _, s := range repeating {
		all = append(all, twinsBy(s.rows, func(row int32) Instant { return times[row] })...)
		// The series of a pattern share their rows, so each is counted alone.
		if p.isPattern {
			if refusal := p.checkHiddenSeries(c, all); refusal != nil {
				return refusal
			}
			all = nil
		}
	}
	if p.mayRepeat {
		return p.checkHiddenSeries(c, all)
	}
	repeats, first := 0, len(times)
	for _, rows := range all {
		repeats, first = repeats+len(rows)-1, min(first, int(rows[1]))
	}
	if repeatDivisor*repeats > len(times) {
		return p.refuseRepeats(c.times[first], repeats, len(times))
	}
	return nil
}

// twinsBy sorts the rows in place, and returns those that share a key.
func twinsBy[K cmp.Ordered](rows []int32, key func(int32) K) (all []twins) {
	slices.SortFunc(rows, func(a, b int32) int { return cmp.Or(cmp.Compare(key(a), key(b)), cmp.Compare(a, b)) })
	for from, to := 0, 1; from < len(rows); to++ {
		if to < len(rows) && key(rows[to]) == key(rows[from]) {
			continue
		}
		if to-from > 1 {
			all = append(all, rows[from:to])
		}
		from = to
	}
	return all
}

// clash is two twins that differ in a column.
type clash struct {
	column         int
	earlier, later int32
}

// checkHiddenSeries finds every column that series_column lacks, so that one change mends the call.
func (p picked) checkHiddenSeries(c cells, all []twins) *arg.Refusal {
	var example clash
	var lacking []int
	for _, column := range p.mayHideSeries() {
		texts, allowed := c.otherTexts[column], len(c.times)/repeatDivisor
		if isLabel(cellAt(p.names, column)) {
			allowed = 0
		}
		count, first := p.countClashes(all, column, texts)
		if count <= allowed {
			continue
		}
		if lacking == nil {
			example = first
		}
		lacking = append(lacking, column)
		var left []twins
		for _, rows := range all {
			left = append(left, twinsBy(rows, func(row int32) string { return narrow(texts[row]) })...)
		}
		all = left
	}
	if lacking == nil {
		return nil
	}
	return p.refuseHiddenSeries(c, example, lacking)
}

// countClashes counts the rows that differ in a column from the first of their twins.
func (p picked) countClashes(all []twins, column int, texts []string) (count int, first clash) {
	namesSeries := isLabel(cellAt(p.names, column))
	mayHoldMeasures := !namesSeries && !isWorker(cellAt(p.names, column))
	for _, rows := range all {
		earlier := int32(none)
		for _, row := range rows {
			switch text := texts[row]; {
			case !namesSeries && isTotal(text):
				// Rows for Average and Maximum are one series.
			case earlier == none:
				earlier = row
			case narrow(text) == narrow(texts[earlier]):
			case mayHoldMeasures && unitOf(text) != "" && unitOf(text) == unitOf(texts[earlier]):
				// "12 ms" and "15 ms" are two values, not two names.
			default:
				if count == 0 || row < first.later {
					first = clash{column, earlier, row}
				}
				count++
			}
		}
	}
	return count, first
}

func (p picked) refuseHiddenSeries(c cells, example clash, lacking []int) *arg.Refusal {
	toAdd := "export a column for each of them"
	if !p.isPattern {
		toAdd = fmt.Sprintf("set %s to %s", KeySeriesColumn, p.asSeriesColumn(slices.Concat(p.series, lacking)))
	}
	texts := c.otherTexts[example.column]
	return p.refuseCell(cell{c.times[example.later].place, texts[example.later]}, fmt.Sprintf(
		"and %s for the same series and time, in column %s, so only the larger value would count. "+ifMetrics+
			"If their traffic adds up, %s. "+
			"If they are copies, keep only one. If they are separate jobs, split the file with split_samples.",
		arg.Quote(texts[example.earlier]), p.label(example.column), toAdd))
}

func (p picked) refuseRepeats(first cell, repeats, rows int) *arg.Refusal {
	if repeats == rows-1 && !p.profiles[p.time].varies() {
		return p.refuseCell(first, "and in every other row too. Export a row for each time.")
	}
	problem := fmt.Sprintf("which repeats an earlier time, as %d of its %d rows do. ", repeats, rows)
	if others := p.otherTimes(); others != nil {
		problem += fmt.Sprintf("If the times are in column %s, set %s to it. ", p.labels(others), KeyTimeColumn)
	}
	if p.free(p.mayNameSeries) != nil {
		problem += ifMetrics
	}
	if p.free(func(column int) bool { return p.profiles[column].varies() }) != nil {
		problem += fmt.Sprintf(
			"If the rows are shards or the like, whose traffic adds up, set %s to the columns that name them.", KeySeriesColumn)
	} else {
		problem += "If the rows are shards or the like, whose traffic adds up, export them with a column that names them."
	}
	return p.refuseCell(first, problem+fmt.Sprintf(` If they are one series, set %s to "", and the largest value counts.`, KeySeriesColumn))
}
