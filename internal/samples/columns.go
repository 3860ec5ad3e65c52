package samples

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/dwcu/terraform-provider-dwcu/internal/arg"
)

// none stands for no column.
const none = -1

// columns are the places of those that count, from 0.
type columns struct{ time, value, series int }

// profile counts what a column holds. A Unix time is a number too.
type profile struct{ dates, unixTimes, numbers, filled int }

// survey is the first pass over the rows.
func (t table) survey() (profiles []profile, rowCount int, refusal *arg.Refusal) {
	profiles = make([]profile, len(t.names))
	for place, row := range t.rows {
		if rowCount++; rowCount > MaxTextRows {
			return nil, 0, refuseTooManyRows()
		}
		if refusal := t.checkRow(place, row); refusal != nil {
			return nil, 0, refusal
		}
		profiles = append(profiles, make([]profile, max(0, filledWidth(row)-len(profiles)))...)
		for column, text := range row {
			if !isMissing(text) {
				profiles[column].add(text)
			}
		}
	}
	return profiles, rowCount, nil
}

func (p *profile) add(text string) {
	p.filled++
	switch s, isTime := scanTime(text); {
	case isTime && !s.form.isUnix():
		p.dates++
	case isTime:
		p.unixTimes++
		p.numbers++
	case isNumber(text):
		p.numbers++
	}
}

// picker chooses among the columns that no option has named yet.
type picker struct {
	table
	profiles []profile
	taken    []int
}

func (t table) pickColumns(profiles []profile, options Options) (columns, *arg.Refusal) {
	p, picked := picker{table: t, profiles: profiles}, columns{none, none, none}
	for _, option := range []struct {
		key, given string
		column     *int
	}{{KeyTimeColumn, options.TimeColumn, &picked.time}, {KeyValueColumn, options.ValueColumn, &picked.value}, {KeySeriesColumn, options.SeriesColumn, &picked.series}} {
		if option.given == "" {
			continue
		}
		found := p.named(option.given)
		if position, err := strconv.Atoi(option.given); found == nil && err == nil {
			found = p.where(func(column int) bool { return column == position-1 })
		}
		if *option.column = p.take(found); *option.column == none {
			return picked, p.refuseDoubt(fmt.Sprintf("%s is %s, but must be the name or the position of one column that no other option names", option.key, arg.Quote(option.given)))
		}
	}
	if picked.time == none {
		if picked.time = p.take(p.timeCandidates()); picked.time == none {
			return picked, p.refuseDoubt("It is not clear which has the times: set " + KeyTimeColumn)
		}
	}
	if picked.value == none {
		if picked.value = p.take(p.valueCandidates()); picked.value == none {
			return picked, p.refuseDoubt(fmt.Sprintf("It is not clear which has the values: set %s. Only that one counts, so for a column for each shard, add one with their sum. If a column has the name of each row's shard, set %s to it", KeyValueColumn, KeySeriesColumn))
		}
	}
	return picked, nil
}

func (p *picker) timeCandidates() []int {
	dates := p.mostly(func(c profile) int { return c.dates })
	byName := firstOf(p.named(TimeField), p.named("timestamp"))
	if len(dates) == 1 || dates != nil && (len(byName) != 1 || !slices.Contains(dates, byName[0])) {
		return dates
	}
	unixTimes, filled := p.mostly(func(c profile) int { return c.unixTimes }), p.filled()
	if len(unixTimes) != 1 {
		unixTimes = filled[:min(1, len(filled))]
	}
	return firstOf(byName, unixTimes)
}

func (p *picker) valueCandidates() []int {
	// Without a column of numbers, the only other one is refused for its first cell, or for having none.
	headed := p.where(func(column int) bool { return cellAt(p.names, column) != "" })
	return firstOf(p.named(ValueField), p.mostly(func(c profile) int { return c.numbers }), p.filled(), headed)
}

func firstOf(choices ...[]int) []int {
	for _, choice := range choices {
		if len(choice) > 0 {
			return choice
		}
	}
	return nil
}

func (p *picker) where(holds func(column int) bool) (found []int) {
	for column := range p.profiles {
		if !slices.Contains(p.taken, column) && holds(column) {
			found = append(found, column)
		}
	}
	return found
}

func (p *picker) named(name string) []int {
	return p.where(func(column int) bool { return strings.EqualFold(cellAt(p.names, column), name) })
}

// mostly lets a column have faulty cells, so that the refusal names one of those.
func (p *picker) mostly(count func(profile) int) []int {
	return p.where(func(column int) bool {
		return count(p.profiles[column]) > 0 && 2*count(p.profiles[column]) >= p.profiles[column].filled
	})
}

func (p *picker) filled() []int {
	return p.where(func(column int) bool { return p.profiles[column].filled > 0 })
}

// take returns none unless there is just one candidate.
func (p *picker) take(candidates []int) int {
	if len(candidates) != 1 {
		return none
	}
	p.taken = append(p.taken, candidates[0])
	return candidates[0]
}

func (p *picker) refuseDoubt(doubt string) *arg.Refusal {
	const mostListed = 12
	var labels []string
	for column, c := range p.profiles {
		if c.filled > 0 || cellAt(p.names, column) != "" {
			labels = append(labels, p.label(column))
		}
	}
	if len(labels) > mostListed {
		labels = append(labels[:mostListed], fmt.Sprint(len(labels)-mostListed, " more"))
	}
	return refuse(fmt.Sprintf("has the columns %s. %s.", arg.Join(labels, "and"), doubt))
}

// label is a column's position, with its name if it has one.
func (t table) label(column int) string {
	if name := cellAt(t.names, column); name != "" {
		return fmt.Sprintf("%d (%s)", column+1, arg.Quote(name))
	}
	return strconv.Itoa(column + 1)
}
