package fleet

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/dwcu/terraform-provider-dwcu/internal/arg"
	"github.com/dwcu/terraform-provider-dwcu/internal/yamldoc"
)

// ArgJobsFile is the argument that holds the file's text.
const ArgJobsFile arg.Name = "jobs_yaml"

// mostFaults is how many faults of a file are told.
const mostFaults = 10

// fault is something wrong in the jobs file.
type fault struct {
	line int
	// where is the job, or the keys that lead to the fault.
	where   string
	refusal arg.Refusal
	// of is nil unless the fault is in a job.
	of *job
}

type faults []fault

func (fs faults) add(line int, refusal *arg.Refusal) faults {
	if refusal == nil {
		return fs
	}
	return append(fs, fault{line: line, refusal: *refusal})
}

func refuseKey(key string, allowed []arg.Name) *arg.Refusal {
	return &arg.Refusal{Argument: arg.Name(key), Reason: fmt.Sprintf(
		"The key %s is not known. The keys are %s.", arg.Quote(key), arg.Join(allowed, "and"))}
}

func faultOfYAML(f yamldoc.Fault) fault {
	var where []string
	if len(f.Keys) > 1 && f.Keys[0] == string(keyJobs) {
		where, f.Keys = []string{"job " + arg.Quote(f.Keys[1])}, f.Keys[2:]
	}
	if len(f.Keys) > 0 {
		where = append(where, "under "+arg.Quote(strings.Join(f.Keys, ".")))
	}
	return fault{line: f.Line, where: strings.Join(where, ", "), refusal: arg.Refusal{Reason: f.Problem}}
}

func (j *job) faults(refusals arg.Refusals) (fs faults) {
	for _, refusal := range refusals {
		where, key := "job "+arg.Quote(j.name), refusal.Argument.Root()
		if _, isSet := j.entries[key]; isSet && j.own.Get(string(key)).Line == 0 {
			where += ", from " + string(keyDefaults)
		}
		fs = append(fs, fault{cmp.Or(j.lineOf(refusal.Argument), j.own.Line), where, refusal, j})
	}
	return fs
}

// lineOf is 0 for a key that is not in the file.
func (j *job) lineOf(at arg.Path) int {
	e := j.entries[at.Root()]
	line := e.Line
	for _, step := range stepsTo(at) {
		if i := step(e.Value); i >= 0 {
			e = e.Entries[i]
			line = e.Line
		}
	}
	return line
}

// stepsTo leads from a key of a job to a part of its value. Each step gives a place among a value's entries, or -1.
func stepsTo(at arg.Path) []func(*yamldoc.Value) int {
	byKey := func(key string) func(*yamldoc.Value) int {
		return func(v *yamldoc.Value) int {
			return slices.IndexFunc(v.Entries, func(e yamldoc.Entry) bool { return e.Key == key })
		}
	}
	switch part := at.(type) {
	case arg.Entry:
		return append(stepsTo(part.Of), byKey(part.Key))
	case arg.Member:
		return append(stepsTo(part.Of), byKey(string(part.Field)))
	case arg.Element:
		return append(stepsTo(part.Of), func(*yamldoc.Value) int { return part.Index })
	default:
		return nil
	}
}

// try makes a suggested change to the job. A key that a job cannot have is refused there as in a file.
func (j *job) try(change arg.Change) (arg.Refusals, bool) {
	changed := *j
	for _, edit := range change {
		key := edit.At.Root()
		changed = changed.with([]yamldoc.Entry{{Key: string(key), Value: edited(changed.entries[key].Value, stepsTo(edit.At), edit)}})
	}
	return changed.check(), true
}

func edited(v *yamldoc.Value, steps []func(*yamldoc.Value) int, edit arg.Edit) *yamldoc.Value {
	if len(steps) > 0 {
		i, entries := steps[0](v), slices.Clone(v.Entries)
		entries[i].Value = edited(entries[i].Value, steps[1:], edit)
		return &yamldoc.Value{Kind: v.Kind, Entries: entries}
	}
	if edit.IsRemoval() {
		return &yamldoc.Value{}
	}
	return yamldoc.Text(edit.Value)
}

// vetted keeps the suggestions that the job accepts.
func (f fault) vetted() arg.Refusal {
	if f.of == nil || f.refusal.Changes == nil {
		return f.refusal
	}
	all := f.of.check()
	return all.Vet(f.of.try)[slices.IndexFunc(all, func(r arg.Refusal) bool { return r.Reason == f.refusal.Reason })]
}

// refusal is nil if there is no fault. A fault that many jobs share, through defaults or an anchor, is told once.
func (fs faults) refusal() *arg.Refusal {
	if fs == nil {
		return nil
	}
	slices.SortStableFunc(fs, func(a, b fault) int {
		return cmp.Or(cmp.Compare(a.line, b.line), cmp.Compare(a.refusal.Reason, b.refusal.Reason))
	})
	fs = slices.CompactFunc(fs, func(a, b fault) bool { return a.line == b.line && a.refusal.Reason == b.refusal.Reason })
	lines := []string{fmt.Sprintf("The jobs file has %s.", arg.Count(len(fs), "fault"))}
	if len(fs) > mostFaults {
		lines[0] = fmt.Sprintf("The jobs file has more than %d faults. These are the first.", mostFaults)
	}
	for _, f := range fs[:min(len(fs), mostFaults)] {
		place := ""
		if f.line != 0 {
			place = strings.TrimSuffix(fmt.Sprintf("Line %d, %s", f.line, f.where), ", ") + ": "
		}
		refusal := f.vetted()
		lines = append(lines, place+assignment.ReplaceAllStringFunc(refusal.Error(), asInYAML))
	}
	return &arg.Refusal{Argument: ArgJobsFile, Reason: strings.Join(lines, "\n\n")}
}

// assignment also matches text in quotes, so that an = in the user's own text stays as it is.
var assignment = regexp.MustCompile(`"(?:[^"\\]|\\.)*"| = `)

// asInYAML makes max_cu = 9, as a refusal writes it, max_cu: 9.
func asInYAML(match string) string {
	if match == " = " {
		return ": "
	}
	return match
}
