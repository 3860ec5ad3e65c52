// Package fleet checks a file of jobs, or reviews them on one export. Each job goes through the same steps as a single task.
package fleet

import (
	"context"
	"errors"
	"slices"
	"strings"

	"github.com/dwcu/terraform-provider-dwcu/internal/arg"
	"github.com/dwcu/terraform-provider-dwcu/internal/group"
	"github.com/dwcu/terraform-provider-dwcu/internal/review"
	"github.com/dwcu/terraform-provider-dwcu/internal/samples"
)

// Input asks for the check or the review of a file.
type Input struct {
	JobsFile arg.Maybe[string]
	// Export is in Base64. Without it, each job is checked as it runs now.
	Export  arg.Maybe[string]
	Options arg.Maybe[Options]
}

// Check leaves the file to Run, so that it is read once.
func (Input) Check() arg.Refusals { return nil }

const (
	keyTrafficFactor = "traffic_factor"
	keyFailOn        = "fail_on"
)

// offence is a verdict, a doubt or the code of a finding on the group.
type offence string

// Options are those of one run. They are not in the file, since the same file serves CI and the monthly review.
type Options struct {
	trafficFactor float64
	failOn        []offence
}

var defaultOptions = Options{trafficFactor: 1}

func offences() (words arg.Words[offence]) {
	for _, verdict := range review.Verdicts {
		words.All = append(words.All, offence(verdict))
	}
	for _, doubt := range review.Doubts {
		words.All = append(words.All, offence(doubt))
	}
	for _, kind := range group.FindingKinds {
		words.All = append(words.All, offence(kind.String()))
	}
	return words
}

// ParseOptions checks the keys, and the values that are known. A null value is unset.
func ParseOptions(at arg.Path, keys []string, texts []arg.Maybe[string]) (arg.Maybe[Options], *arg.Refusal) {
	o := defaultOptions
	refusal := arg.Setters{
		keyTrafficFactor: arg.FloatSetter(&o.trafficFactor, "a number above 0, such as 2 for twice the traffic",
			func(x float64) bool { return x > 0 }),
		keyFailOn: func(at arg.Path, text string) (refusal *arg.Refusal) {
			o.failOn, refusal = offences().ParseList(at, text)
			return refusal
		},
	}.Apply(at, keys, texts)
	return arg.Some(o), refusal
}

func (o Options) failsOn(found offence) bool { return slices.Contains(o.failOn, found) }

// Result is all that the review of a file gives.
type Result struct {
	Jobs                      map[string]Outcome
	Summary, Sheets, JobsFile string
	Errors, Warnings          []string
}

// Run takes an input that is known. It fails if either file is wrong as a whole, or if it is cancelled.
func (in Input) Run(ctx context.Context) (result Result, err error) {
	r := run{Options: in.Options.Or(defaultOptions)}
	if r.file, r.export, err = in.read(ctx); err != nil {
		return result, err
	}
	var inGroup []group.Job
	result.Jobs = map[string]Outcome{}
	for _, j := range r.jobs {
		o, err := j.outcome(ctx, r.export, r.trafficFactor)
		if refusal := (*arg.Refusal)(nil); errors.As(err, &refusal) {
			return Result{}, faults{{line: j.own.Line, where: "job " + arg.Quote(j.name), refusal: *refusal}}.refusal()
		} else if err != nil {
			return Result{}, err
		}
		r.outcomes, result.Jobs[j.name] = append(r.outcomes, o), o
		if o.levels != nil {
			inGroup = append(inGroup, group.Job{Name: j.name, Levels: o.levels})
		}
	}
	r.group.Jobs = arg.Some(inGroup)
	r.load = r.group.AddUp()

	result.Summary, result.Sheets = r.summary(), r.sheets()
	result.Errors, result.Warnings = r.errorsAndWarnings()
	var notWritten []string
	result.JobsFile, notWritten = r.next(r.outcomes)
	// The monthly steps show no warnings, so the summary has these too.
	result.Summary = strings.Join(append([]string{result.Summary}, notWritten...), "\n\n")
	result.Warnings = append(result.Warnings, notWritten...)
	return result, ctx.Err()
}

func (in Input) read(ctx context.Context) (*file, *export, error) {
	f, fs := readFile(in.JobsFile.Value())
	if f == nil {
		return nil, nil, fs.refusal()
	}
	encoded, hasExport := in.Export.Get()
	var parts samples.Jobs
	var err error
	if hasExport {
		parts, err = f.split(ctx, encoded)
	}
	for _, j := range f.jobs {
		if parts.ByName[j.name] != nil || !hasExport {
			fs = append(fs, j.faults(j.checkForUse(hasExport))...)
		}
	}
	// A fault in the jobs file comes first, since it may be why the export could not be split.
	switch {
	case fs != nil:
		return nil, nil, fs.refusal()
	case err != nil || !hasExport:
		return f, nil, err
	default:
		return f, f.read(ctx, parts), nil
	}
}
