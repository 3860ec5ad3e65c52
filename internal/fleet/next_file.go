package fleet

import (
	"cmp"
	"fmt"
	"maps"
	"slices"

	"github.com/dwcu/terraform-provider-dwcu/internal/arg"
	"github.com/dwcu/terraform-provider-dwcu/internal/review"
	"github.com/dwcu/terraform-provider-dwcu/internal/scaling"
	"github.com/dwcu/terraform-provider-dwcu/internal/timetable"
	"github.com/dwcu/terraform-provider-dwcu/internal/tuning"
	"github.com/dwcu/terraform-provider-dwcu/internal/yamldoc"
)

// writtenKeys are the only keys that the next file may have other values for.
var writtenKeys = []arg.Name{scaling.ArgInitialCU, review.ArgCurrent, tuning.ArgRecord}

// newValues are those of one job that change.
type newValues map[arg.Name]*yamldoc.Value

// newValues are what the jobs file must say once the job's sheet is typed in.
func (o Outcome) newValues() newValues {
	values := newValues{}
	if o.hasNewPlan() {
		var triggers []yamldoc.Entry
		for _, step := range o.levels {
			if len(o.levels) == 1 {
				step.At = timetable.Day.At(0)
			}
			triggers = append(triggers, yamldoc.Entry{Key: step.At.String(), Value: yamldoc.Number(step.Value.String())})
		}
		values[review.ArgCurrent] = yamldoc.MappingOf(triggers)
		if o.InitialCU != o.policy.InitialCU().Value() {
			values[scaling.ArgInitialCU] = yamldoc.Number(o.InitialCU.String())
		}
	}
	if o.Settings != nil {
		next := o.Settings.SheetSettings()
		if differences := o.record.Value().DifferencesTo(next); differences != nil || o.record.IsUnset() {
			values[tuning.ArgRecord] = amended(o.value(tuning.ArgRecord), differences, next)
		}
	}
	return values
}

// amended leaves each setting that does not differ as the user typed it. A setting that gets the console's default goes.
func amended(record *yamldoc.Value, differences []tuning.Difference, next tuning.Record) *yamldoc.Value {
	settings := slices.Clone(record.Entries)
	for _, d := range differences {
		i := slices.IndexFunc(settings, func(e yamldoc.Entry) bool {
			label, _ := tuning.Labels.Parse(tuning.ArgRecord, e.Key)
			return label == d.Label
		})
		switch {
		case i < 0:
			settings = append(settings, yamldoc.Entry{Key: d.Label, Value: yamldoc.Text(d.New)})
		case next[d.Label] == "":
			settings = slices.Delete(settings, i, i+1)
		default:
			settings[i].Value = settings[i].Retyped(d.New)
		}
	}
	return yamldoc.MappingOf(settings)
}

// value may come from defaults or from an anchor.
func (j job) value(key arg.Name) *yamldoc.Value {
	if e, isSet := j.entries[key]; isSet {
		return e.Value
	}
	return &yamldoc.Value{}
}

func without(entries []yamldoc.Entry, keys ...arg.Name) []yamldoc.Entry {
	return slices.DeleteFunc(slices.Clone(entries), func(e yamldoc.Entry) bool { return slices.Contains(keys, arg.Name(e.Key)) })
}

// unwritten is the whole file but for the written keys of its jobs.
func (f *file) unwritten() *yamldoc.Value {
	entries := without(f.document.Root.Entries, keyJobs)
	for _, j := range f.jobs {
		entries = append(entries, yamldoc.Entry{Key: j.name, Value: yamldoc.MappingOf(without(j.own.Entries, writtenKeys...))})
	}
	return yamldoc.MappingOf(entries)
}

// changesTo gives each job its new values, and for its other written keys the values that it has in the original.
func (f *file) changesTo(original *file, byJob map[string]newValues) (changes []yamldoc.Change) {
	for i, j := range f.jobs {
		change := yamldoc.Change{In: j.own, Amended: string(tuning.ArgRecord)}
		for _, key := range writtenKeys {
			wanted := cmp.Or(byJob[j.name][key], original.jobs[i].value(key))
			if !wanted.Equals(j.value(key)) {
				change.Set = append(change.Set, yamldoc.Entry{Key: string(key), Value: wanted})
			}
		}
		if change.Set != nil {
			changes = append(changes, change)
		}
	}
	return changes
}

// obstacle says why a job could not be written. It is empty if there is none.
type obstacle string

const (
	tooLarge  obstacle = "The file would be larger than the 4 MiB that it may have. Move some jobs to a second file."
	oddLayout obstacle = "That edit would change another value, or make the file wrong. Make the changes of its sheet in the file by hand."
)

// rewriter bounds the work for a large file in which many jobs cannot be written.
type rewriter struct {
	original *file
	// bytesLeft may still be read back.
	bytesLeft int
}

// written edits the text and reads it back. A job that has then inherited another's change gets its old value in the next round.
func (r *rewriter) written(byJob map[string]newValues) (string, obstacle) {
	const mostRounds = 8
	f := r.original
	for round := 0; round < mostRounds && r.bytesLeft > 0; round++ {
		changes := f.changesTo(r.original, byJob)
		if changes == nil {
			return f.document.Text, ""
		}
		text := f.document.Edited(changes)
		if len(text) > yamldoc.MaxBytes {
			return "", tooLarge
		}
		var fs faults
		f, fs = readFile(text)
		r.bytesLeft -= len(text)
		if fs != nil || !f.unwritten().Equals(r.original.unwritten()) {
			break
		}
	}
	return "", oddLayout
}

// next gives the file to commit. It finds by halving the jobs that cannot be written, leaves them as they are, and warns of each.
func (f *file) next(outcomes []Outcome) (text string, warnings []string) {
	r := rewriter{original: f, bytesLeft: 8 * yamldoc.MaxBytes}
	done := map[string]newValues{}
	var try func([]Outcome)
	try = func(some []Outcome) {
		byJob := maps.Clone(done)
		for _, o := range some {
			byJob[o.name] = o.newValues()
		}
		written, why := r.written(byJob)
		switch {
		case why == "":
			text, done = written, byJob
		case len(some) > 1 && why == oddLayout && r.bytesLeft > 0:
			try(some[:len(some)/2])
			try(some[len(some)/2:])
		default:
			for _, o := range some {
				warnings = append(warnings, fmt.Sprintf(
					"%s: Its changes could not be written into the jobs file. %s", arg.OneLine(o.name), why))
			}
		}
	}
	text = f.document.Text
	try(slices.DeleteFunc(slices.Clone(outcomes), func(o Outcome) bool { return len(o.newValues()) == 0 }))
	return text, warnings
}
