package fleet

import (
	"cmp"
	"fmt"
	"maps"
	"slices"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/ianaindex"

	"github.com/dwcu/terraform-provider-dwcu/internal/arg"
	"github.com/dwcu/terraform-provider-dwcu/internal/field"
	"github.com/dwcu/terraform-provider-dwcu/internal/group"
	"github.com/dwcu/terraform-provider-dwcu/internal/review"
	"github.com/dwcu/terraform-provider-dwcu/internal/yamldoc"
)

// The keys of the file that no other package names.
const (
	keyJobColumn arg.Name = "job_column"
	keyEncoding  arg.Name = "encoding"
	keyDefaults  arg.Name = "defaults"
	keyJobs      arg.Name = "jobs"
)

// file is a jobs file that has been read.
type file struct {
	document  *yamldoc.Document
	group     group.Input
	jobColumn arg.Maybe[string]
	encoding  arg.Maybe[encoding.Encoding]
	defaults  job
	// jobs are sorted by name.
	jobs []job
}

func parseEncoding(at arg.Path, v *yamldoc.Value) (arg.Maybe[encoding.Encoding], *arg.Refusal) {
	const allowed = `the IANA name of an encoding, such as "UTF-8", "GBK" or "UTF-16"`
	found, _ := ianaindex.IANA.Encoding(v.Text)
	return arg.Some(found), cmp.Or(field.Expect(yamldoc.Scalar, at, v, allowed), arg.Unless(found != nil, at, v.Text, allowed))
}

func (f *file) fields() map[arg.Name]field.Field {
	isMapping := func(at arg.Path, v *yamldoc.Value) *arg.Refusal {
		if v.Kind == yamldoc.Null {
			return nil
		}
		return field.Expect(yamldoc.Mapping, at, v, "a mapping")
	}
	return map[arg.Name]field.Field{
		group.ArgQuota:        field.Into(&f.group.Quota, field.Number(group.AllowedQuotas, group.ParseQuota)),
		group.ArgUsagePercent: field.Into(&f.group.UsagePercent, field.InRange(arg.Percents)),
		keyJobColumn:          field.Into(&f.jobColumn, field.Text),
		keyEncoding:           field.Into(&f.encoding, parseEncoding),
		keyDefaults:           isMapping,
		keyJobs:               isMapping,
	}
}

// FileKeys are all the keys at the top of the file, sorted.
func FileKeys() []arg.Name { return slices.Sorted(maps.Keys(new(file).fields())) }

// readFile gives no file if the text has no keys to read.
func readFile(text string) (f *file, fs faults) {
	document, ofYAML := yamldoc.Read(text)
	for _, found := range ofYAML {
		fs = append(fs, faultOfYAML(found))
	}
	if document == nil {
		return nil, fs
	}
	root := document.Root
	if root.Kind != yamldoc.Mapping {
		refusal := &arg.Refusal{Reason: fmt.Sprintf("The file must be a mapping with the keys %s and %s.", group.ArgQuota, keyJobs)}
		if root.Kind == yamldoc.Scalar {
			refusal = refusal.Hint("If you passed the name of a file, pass its text with file().")
		}
		return nil, fs.add(0, refusal)
	}

	f = &file{document: document}
	fs = append(fs, f.readTop(root)...)
	if defaults := root.Get(string(keyDefaults)); defaults.Kind == yamldoc.Mapping {
		f.defaults = job{}.with(defaults.Entries)
	}
	if jobs := root.Get(string(keyJobs)); jobs.Kind == yamldoc.Mapping {
		fs = append(fs, f.readJobs(jobs)...)
	}
	return f, fs
}

func (f *file) readTop(root *yamldoc.Value) (fs faults) {
	fields := f.fields()
	for _, e := range root.Entries[:min(len(root.Entries), len(fields)+mostFaults)] {
		if read, isKnown := fields[arg.Name(e.Key)]; isKnown {
			fs = fs.add(e.Line, read(arg.Name(e.Key), e.Value))
		} else {
			fs = fs.add(e.Line, refuseKey(e.Key, FileKeys()))
		}
	}
	if quota := root.Get(string(group.ArgQuota)); quota.Kind == yamldoc.Null {
		fs = fs.add(quota.Line, &arg.Refusal{Reason: fmt.Sprintf(
			"The file needs %s: the CU that the resource group gives Data Integration.", group.ArgQuota)})
	}
	if jobs := root.Get(string(keyJobs)); jobs.Kind == yamldoc.Null {
		fs = fs.add(jobs.Line, &arg.Refusal{Reason: fmt.Sprintf("The file needs %s: a mapping from each job's name to its keys.", keyJobs)})
	}
	return fs
}

func (f *file) readJobs(jobs yamldoc.Entry) (fs faults) {
	if len(jobs.Entries) > group.MaxJobs {
		return fs.add(jobs.Line, &arg.Refusal{Reason: fmt.Sprintf(
			"%s has %d jobs, but may have at most %d.", keyJobs, len(jobs.Entries), group.MaxJobs)})
	}
	triggers := 0
	for _, e := range jobs.Entries {
		if e.Kind != yamldoc.Null && e.Kind != yamldoc.Mapping {
			fs = fs.add(e.Line, field.Expect(yamldoc.Mapping, arg.Key(keyJobs, e.Key), e.Value, "a mapping of keys such as initial_cu"))
			continue
		}
		j := jobOf(f.defaults, e)
		fs, f.jobs = append(fs, j.faults(j.check())...), append(f.jobs, j)
		triggers += len(j.current.Value().written)
		if triggers > group.MaxKeys {
			return fs.add(e.Line, &arg.Refusal{Reason: fmt.Sprintf(
				"The jobs up to this one have %d keys in their %s, but all jobs together may have at most %d.",
				triggers, review.ArgCurrent, group.MaxKeys)})
		}
	}
	slices.SortFunc(f.jobs, func(a, b job) int { return cmp.Compare(a.name, b.name) })
	return fs
}

func (f *file) job(name string) (job, bool) {
	place, found := slices.BinarySearchFunc(f.jobs, name, func(j job, name string) int { return cmp.Compare(j.name, name) })
	if !found {
		return job{}, false
	}
	return f.jobs[place], true
}
