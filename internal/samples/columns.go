package samples

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/dwcu/terraform-provider-dwcu/internal/arg"
)

// picked is a table whose columns have their parts. Their places count from 0.
type picked struct {
	surveyed
	time int
	// series has the columns that series_column names.
	series []int
	// values has one column, or those that a pattern matches.
	values    []int
	isPattern bool
	// mayRepeat is whether the user has said how the rows of one time belong together.
	mayRepeat bool
}

func (s surveyed) pickColumns(options Options) (picked, *arg.Refusal) {
	p := picked{surveyed: s, time: none}
	hasFigures := func(column int) bool { return s.hasTimes(column) || s.hasNumbers(column) }
	if s.isNested && (s.where(s.hasTimes) == nil || len(s.where(hasFigures)) < 2) {
		return p, s.refuse("has rows that hold lists, as a whole API answer does. " + ListShape)
	}
	options.ValueColumn = cmp.Or(options.ValueColumn, s.job)
	p.isPattern = s.isAPattern(options.ValueColumn)
	p.mayRepeat = p.isPattern || options.OneSeries || options.SeriesColumn != ""
	if p.isPattern && (options.OneSeries || options.SeriesColumn != "") {
		return p, s.refuse(fmt.Sprintf("has a series in each column that the pattern %s in %s matches, so %s must be left out.",
			arg.Quote(options.ValueColumn), KeyValueColumn, KeySeriesColumn))
	}
	for _, step := range []func(Options) *arg.Refusal{p.takeNamed, p.takeTimes, p.checkOneSeries, p.takeValues} {
		if refusal := step(options); refusal != nil {
			return p, refusal
		}
	}
	return p, nil
}

func (p *picked) takeNamed(options Options) *arg.Refusal {
	const oneColumn = "the name or the position of one column that no other option names"
	const severalColumns = oneColumn + ", or several of them with commas between"
	if given := options.TimeColumn; given != "" {
		if p.time = p.findFree(given); p.time == none {
			return p.refuseDoubt(arg.MustBe(arg.Name(KeyTimeColumn), arg.Quote(given), oneColumn).Reason)
		}
	}
	for _, given := range p.namesIn(options.SeriesColumn) {
		column := p.findFree(given)
		if column == none {
			return p.refuseDoubt(arg.MustBe(arg.Name(KeySeriesColumn), arg.Quote(options.SeriesColumn), severalColumns).Reason)
		}
		p.series = append(p.series, column)
	}
	if given := options.ValueColumn; given != "" && !p.isPattern {
		column := p.findFree(given)
		if column == none {
			return p.refuseDoubt(arg.MustBe(arg.Name(KeyValueColumn), arg.Quote(given), oneColumn).Reason)
		}
		p.values = []int{column}
	}
	return nil
}

// findFree gives the one column with that name or position that has no part yet, or none.
func (p *picked) findFree(given string) int {
	found := slices.DeleteFunc(p.find(given, len(p.profiles)), p.isTaken)
	if given == "" || len(found) != 1 {
		return none
	}
	return found[0]
}

// namesIn splits series_column at its commas, unless a column has that whole name.
func (p *picked) namesIn(seriesColumn string) (names []string) {
	if seriesColumn == "" {
		return nil
	}
	if p.where(p.isCalled(seriesColumn)) != nil {
		return []string{seriesColumn}
	}
	for name := range strings.SplitSeq(narrow(seriesColumn), ",") {
		names = append(names, trim(name))
	}
	return names
}

// asSeriesColumn is the value of series_column that names these columns. A position stands for a name that would not do.
func (p *picked) asSeriesColumn(columns []int) string {
	const longestName = 24
	if len(columns) > mostListed {
		return fmt.Sprintf("the columns that name them, which are among %s", p.labels(columns))
	}
	names := make([]string, len(columns))
	for i, column := range columns {
		name := cellAt(p.names, column)
		if name == "" || len(name) > longestName || strings.ContainsAny(narrow(name), `,"\`) || len(p.where(p.isCalled(name))) > 1 {
			name = strconv.Itoa(p.position(column))
		}
		names[i] = name
	}
	return strconv.Quote(strings.Join(names, ", "))
}

func (p *picked) takeTimes(Options) *arg.Refusal {
	if p.time == none {
		candidates := p.timeCandidates()
		if candidates == nil {
			return p.refuseDoubt("None is left for the times.")
		} else if len(candidates) > 1 {
			return p.refuseDoubt("It is not clear which has the times: set " + KeyTimeColumn + ".")
		}
		p.time = candidates[0]
	}
	times, others := p.profiles[p.time], p.otherTimes()
	if times.times > 1 && times.times == times.filled && !times.varies() && others != nil {
		return p.refuse(fmt.Sprintf("has %s in every row of column %s. Set %s to the column whose times change: %s.",
			arg.Quote(times.first.text), p.label(p.time), KeyTimeColumn, p.labels(others)))
	}
	return nil
}

func (p *picked) timeCandidates() []int {
	dates := p.free(func(column int) bool { return p.profiles[column].isMostly(p.profiles[column].dates) })
	byName := firstOf(p.free(p.isCalled(TimeField)), p.free(p.isCalled("timestamp")))
	if len(dates) == 1 || dates != nil && (len(byName) != 1 || !slices.Contains(dates, byName[0])) {
		return dates
	}
	unixTimes := p.free(func(column int) bool { return p.profiles[column].isMostly(p.profiles[column].unixTimes) })
	if filled := p.free(p.isFilled); len(unixTimes) != 1 {
		unixTimes = filled[:min(1, len(filled))]
	}
	return firstOf(byName, unixTimes)
}

// checkOneSeries comes before the values are picked, since a column of shard IDs is one of numbers too.
func (p *picked) checkOneSeries(options Options) *arg.Refusal {
	labels := p.varyingLabels()
	if p.mayRepeat || labels == nil {
		return nil
	}
	c := p.profiles[labels[0]]
	if len(labels) > mostListed && p.hasNumbers(labels[0]) {
		return p.refuseValueDoubt(labels, options)
	}
	workers := p.free(func(column int) bool { return p.profiles[column].varies() && isWorker(cellAt(p.names, column)) })
	return p.refuseCell(c.other, fmt.Sprintf(
		`and %s before it, in column %s. `+ifMetrics+`If their traffic adds up, as that of shards does, set %s to %s. `+
			`If they are separate jobs, split the file with split_samples. If the file is one series, set %s to "".`,
		arg.Quote(c.first.text), p.label(labels[0]), KeySeriesColumn, p.asSeriesColumn(append(labels, workers...)), KeySeriesColumn))
}

func (p *picked) takeValues(options Options) *arg.Refusal {
	if p.isPattern {
		if p.values = p.free(p.matching(options.ValueColumn)); p.values == nil {
			return p.refuseDoubt(fmt.Sprintf(
				"%s is %s, which matches only columns that are used for something else.", KeyValueColumn, arg.Quote(options.ValueColumn)))
		}
	}
	if p.values != nil {
		return nil
	}
	byName := p.free(func(column int) bool { return strings.HasPrefix(fold(cellAt(p.names, column)), ValueField) })
	if len(byName) != 1 || !p.isCalled(ValueField)(byName[0]) {
		byName = nil
	}
	// Without a column of numbers, the likeliest other one is refused: for its first cell, or for having none.
	// One that has the same text in every row comes last, as it is most often the job's name.
	other := firstOf(
		p.free(func(column int) bool { return p.profiles[column].varies() }),
		p.free(func(column int) bool { return p.isNamed(column) && !p.isFilled(column) }),
		p.free(func(column int) bool { return p.isFilled(column) && !isLabel(cellAt(p.names, column)) }),
		p.free(p.isFilled),
	)
	switch candidates := firstOf(byName, p.free(p.hasNumbers), other[:min(1, len(other))]); len(candidates) {
	case 0:
		return p.refuseDoubt("None is left for the values.")
	case 1:
		p.values = candidates
		return nil
	default:
		return p.refuseValueDoubt(candidates, options)
	}
}

func (p *picked) refuseValueDoubt(candidates []int, options Options) *arg.Refusal {
	doubt := "It is not clear which has the values: set " + KeyValueColumn + " to it."
	if !p.mayRepeat {
		doubt += ` To add up several, such as one for each shard, set it to a pattern such as "shard *".`
	}
	if options.Unit == "" && slices.ContainsFunc(candidates, func(column int) bool { return p.profiles[column].withUnit > 0 }) {
		doubt += " Values with text after the number need " + KeyUnit + " too."
	}
	return p.refuseDoubt(doubt)
}

// otherTimes are the columns that time_column could name to some use.
func (p *picked) otherTimes() []int {
	return p.free(func(column int) bool { return p.hasTimes(column) && p.profiles[column].varies() })
}

// varyingLabels are the columns that tell series apart though no option names them. A pattern names none.
func (p *picked) varyingLabels() []int {
	return p.where(func(column int) bool {
		return p.profiles[column].varies() && (p.isPattern && column != p.time || !p.isTaken(column)) && isLabel(cellAt(p.names, column))
	})
}

func (p *picked) isTaken(column int) bool {
	_, isValue := slices.BinarySearch(p.values, column)
	return column == p.time || slices.Contains(p.series, column) || isValue
}

func (p *picked) free(holds func(column int) bool) []int {
	return p.where(func(column int) bool { return !p.isTaken(column) && holds(column) })
}
