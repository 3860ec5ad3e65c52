package samples

import (
	"context"
	"fmt"
	"maps"
	"slices"

	"github.com/dwcu/terraform-provider-dwcu/internal/arg"
)

// maxColumns bounds the search for each job's columns. It is the most that Excel holds.
const maxColumns = 16_384

// JobsInput asks for the samples of each job, in an export that has either a column that names the job or a column for each job.
type JobsInput struct {
	Text      Text
	JobColumn string
	// TextArg and JobColumnArg are what a refusal calls those two.
	TextArg, JobColumnArg arg.Name
	// Listed are the jobs whose columns are looked for, with their options.
	Listed map[string]Options
}

// Jobs is an export that has been split.
type Jobs struct {
	ByName map[string]Source
	// Unread lists in words the columns that belong to no job, or is empty.
	Unread string
}

// Split fails with a refusal, or if it is cancelled.
func (in JobsInput) Split(ctx context.Context) (Jobs, error) {
	t, refusal := in.Text.openIn(table{argument: in.TextArg})
	if refusal != nil {
		return Jobs{}, refusal
	}
	if t.find(trim(in.JobColumn), t.width) == nil {
		return untilCancelled(ctx, t, in.byColumns)
	}
	parts, err := t.parts(ctx, in.JobColumnArg, in.JobColumn)
	jobs := Jobs{ByName: make(map[string]Source, len(parts))}
	for name, p := range parts {
		jobs.ByName[name] = p
	}
	return jobs, err
}

// byColumns goes through the rows twice, however many jobs there are.
func (in JobsInput) byColumns(t table) (Jobs, *arg.Refusal) {
	if t.width > maxColumns {
		return Jobs{}, t.refuse(fmt.Sprintf("has %d columns, but may have at most %d. %s", t.width, maxColumns, exportLess))
	}
	s, refusal := t.survey("")
	if refusal != nil {
		return Jobs{}, refusal
	}
	a, refusal := in.assignColumns(s)
	if refusal != nil {
		return Jobs{}, refusal
	}
	// Every job gets these too, only so that it is refused if they tell its rows apart.
	labels := s.where(func(column int) bool {
		_, isOwned := a.ownerOf[column]
		return !isOwned && s.mayNameSeries(column) && !s.profiles[column].isMostly(s.profiles[column].withUnit)
	})
	stored, refusal := s.storeColumns(s.where(func(column int) bool { return a.isRead[column] || slices.Contains(labels, column) }))
	unread := s.where(func(column int) bool { return !a.isRead[column] && s.isInUse(column) })
	jobs := Jobs{ByName: map[string]Source{}, Unread: t.labels(unread)}
	for job, columns := range a.columnsOf {
		jobs.ByName[job] = jobColumns{stored, job, slices.Compact(slices.Sorted(slices.Values(slices.Concat(columns, labels))))}
	}
	return jobs, refusal
}

// assignment says which job reads which columns.
type assignment struct {
	// columnsOf has each job that has a column of values. It has the job's columns of times and of series too.
	columnsOf map[string][]int
	// ownerOf has only the columns of values.
	ownerOf map[int]string
	isRead  map[int]bool
}

func (in JobsInput) assignColumns(s surveyed) (assignment, *arg.Refusal) {
	whole := picked{surveyed: s, time: none}
	usualTimes := whole.timeCandidates()
	a := assignment{map[string][]int{}, map[int]string{}, map[int]bool{}}
	for _, job := range slices.Sorted(maps.Keys(in.Listed)) {
		options, shared := in.Listed[job], slices.Clone(usualTimes)
		if options.TimeColumn != "" {
			shared = s.find(options.TimeColumn, len(s.profiles))
		}
		for _, name := range whole.namesIn(options.SeriesColumn) {
			shared = append(shared, s.find(name, len(s.profiles))...)
		}
		own := slices.DeleteFunc(s.valuesOf(job, options.ValueColumn), func(column int) bool { return slices.Contains(shared, column) })
		for _, column := range own {
			if other, isOwned := a.ownerOf[column]; isOwned {
				return a, in.refuse(s.table, fmt.Sprintf(
					"%s and %s would both read column %s", arg.Quote(other), arg.Quote(job), s.label(column)))
			}
			a.ownerOf[column] = job
		}
		if len(own) > 0 {
			a.columnsOf[job] = slices.Concat(own, shared)
		}
		for _, column := range a.columnsOf[job] {
			a.isRead[column] = true
		}
	}
	if len(a.columnsOf) == 0 {
		return a, in.refuse(s.table, "no job has a column of its own")
	}
	return a, nil
}

// valuesOf never takes a job's name for a position or a pattern. Letter case counts only between two names that differ in nothing else.
func (s surveyed) valuesOf(job, valueColumn string) []int {
	switch {
	case valueColumn == "":
		return firstOf(s.where(func(column int) bool { return cellAt(s.names, column) == job }), s.where(s.isCalled(job)))
	case s.isAPattern(valueColumn):
		return s.where(s.matching(valueColumn))
	default:
		return s.find(valueColumn, len(s.profiles))
	}
}

// refuse cannot know which of the two shapes was meant, so it gives the way out for each.
func (in JobsInput) refuse(t table, problem string) *arg.Refusal {
	return &arg.Refusal{Argument: in.TextArg, Reason: fmt.Sprintf(
		"%s is %s, but %s has no such column, and %s. The columns are %s. If one of them names the job in each row, set %[1]s to it. "+
			"If there is a column for each job, give it the job's name, or set that job's own %[6]s to it.",
		in.JobColumnArg, arg.Quote(in.JobColumn), in.TextArg, problem, t.allLabels(), KeyValueColumn)}
}
