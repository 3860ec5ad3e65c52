package fleet

import (
	"cmp"
	"context"
	"encoding/base64"
	"errors"
	"fmt"
	"io"
	"maps"
	"slices"
	"strings"
	"time"
	"unicode/utf8"

	"golang.org/x/text/encoding/ianaindex"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/unicode/norm"

	"github.com/dwcu/terraform-provider-dwcu/internal/arg"
	"github.com/dwcu/terraform-provider-dwcu/internal/samples"
	"github.com/dwcu/terraform-provider-dwcu/internal/traffic"
)

// ArgExport is the argument that holds the export.
const ArgExport arg.Name = "export"

const defaultJobColumn = "job"

// Assumptions: a job whose rows end more than stoppedAfter before the export has stopped.
// The summary names any job that differs by more than aDay.
const (
	aDay         = 24 * time.Hour
	stoppedAfter = 4 * aDay
)

// decode makes only one copy of the export, since it may be large.
func (f *file) decode(encoded string) (samples.Text, *arg.Refusal) {
	size := base64.RawStdEncoding.DecodedLen(len(strings.TrimRight(encoded, "=")))
	if refusal := samples.CheckSize(ArgExport, size); refusal != nil {
		return "", refusal
	}
	var text strings.Builder
	text.Grow(size)
	raw := base64.NewDecoder(base64.StdEncoding, strings.NewReader(encoded))
	if _, err := io.Copy(&text, f.encoding.Or(unicode.UTF8).NewDecoder().Reader(raw)); err != nil {
		return "", &arg.Refusal{Argument: ArgExport, Reason: fmt.Sprintf(
			"%s is not Base64. Pass the CSV file with filebase64().", ArgExport)}
	}
	// A decoder puts that rune in the place of bytes that it cannot read.
	if strings.Contains(text.String(), string(utf8.RuneError)) {
		name, _ := ianaindex.IANA.Name(f.encoding.Or(unicode.UTF8))
		return "", &arg.Refusal{Argument: ArgExport, Reason: fmt.Sprintf(
			"%s is not text in %s. Set %s in the jobs file to the one that it has, such as GBK or UTF-16.", ArgExport, name, keyEncoding)}
	}
	// Terraform has normalised the jobs file in this way, and the names must match.
	return samples.Text(norm.NFC.String(text.String())), nil
}

// split gives the samples of each job, as yet unread.
func (f *file) split(ctx context.Context, encoded string) (samples.Jobs, error) {
	text, refusal := f.decode(encoded)
	if refusal != nil {
		return samples.Jobs{}, refusal
	}
	listed := map[string]samples.Options{}
	for _, j := range f.jobs {
		listed[j.name] = j.options.Value().Reading
	}
	jobs, err := samples.JobsInput{
		Text: text, JobColumn: f.jobColumn.Or(defaultJobColumn), TextArg: ArgExport, JobColumnArg: keyJobColumn, Listed: listed,
	}.Split(ctx)
	if errors.As(err, &refusal) {
		refusal.Argument = ArgExport
	}
	return jobs, err
}

// period runs from one sample to another. The zero period has none.
type period struct{ first, last time.Time }

func (p period) joined(other period) period {
	if p.first.IsZero() || other.first.Before(p.first) {
		p.first = other.first
	}
	if other.last.After(p.last) {
		p.last = other.last
	}
	return p
}

// rows are the samples of one job, or why they could not be read. Skipped dates count here.
type rows struct {
	samples.Export
	period
	err error
}

// export is the rows of all jobs, whether or not the jobs file has them.
type export struct {
	byJob map[string]rows
	// period has the dates on which some job has over four hours covered, so that neither a stray row nor many stopped jobs move it.
	period
	unreadColumns string
}

// read empties jobs as it goes, so that the text and the samples of a large export are not in memory together.
func (f *file) read(ctx context.Context, jobs samples.Jobs) *export {
	e := &export{byJob: map[string]rows{}, unreadColumns: jobs.Unread}
	ofAllRows, fullDates := period{}, map[string]period{}
	for _, name := range slices.Sorted(maps.Keys(jobs.ByName)) {
		j, isListed := f.job(name)
		if !isListed {
			j = f.defaults
		}
		var r rows
		r.Export, r.err = samples.Read(ctx, jobs.ByName[name], j.options.Value().Reading)
		delete(jobs.ByName, name)
		if r.err == nil {
			first, last := r.Span()
			r.period = period{first.In(r.Zone), last.In(r.Zone)}
			ofAllRows = ofAllRows.joined(r.period)
			if first, last, ok := traffic.Extent(r.Export); ok {
				fullDates[name] = period{first.In(r.Zone), last.In(r.Zone)}
				e.period = e.joined(fullDates[name])
			}
		}
		e.byJob[name] = r
	}
	e.period = cmp.Or(e.period, ofAllRows)
	// A stray row days after the rest does not hide that a job has stopped.
	for name, full := range fullDates {
		if r := e.byJob[name]; min(r.last.Sub(full.last), e.last.Sub(full.last)) > stoppedAfter {
			r.last = full.last
			e.byJob[name] = r
		}
	}
	return e
}

// rowsOf works on a nil export too, which has no job.
func (e *export) rowsOf(name string) (r rows, isExported bool) {
	if e != nil {
		r, isExported = e.byJob[name]
	}
	return r, isExported
}
