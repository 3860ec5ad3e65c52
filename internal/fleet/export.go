package fleet

import (
	"bytes"
	"context"
	"encoding/base64"
	"errors"
	"fmt"
	"maps"
	"slices"
	"time"
	"unicode/utf8"

	"golang.org/x/text/encoding/ianaindex"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/unicode/norm"

	"github.com/dwcu/terraform-provider-dwcu/internal/arg"
	"github.com/dwcu/terraform-provider-dwcu/internal/samples"
)

// ArgExport is the argument that holds the export.
const ArgExport arg.Name = "export"

const defaultJobColumn = "job"

// Assumptions: a job whose rows end more than stoppedAfter before the export has stopped. The summary names any job that differs by more than aDay.
const (
	aDay         = 24 * time.Hour
	stoppedAfter = 4 * aDay
)

// split decodes the export, and gives the rows of each job.
func (f *file) split(ctx context.Context, encoded string) (map[string]*samples.Part, error) {
	raw, err := base64.StdEncoding.DecodeString(encoded)
	if err != nil {
		return nil, &arg.Refusal{Argument: ArgExport, Reason: fmt.Sprintf("%s is not Base64. Pass the CSV file with filebase64().", ArgExport)}
	}
	decoded, err := f.encoding.Or(unicode.UTF8).NewDecoder().Bytes(raw)
	// A decoder puts that rune in the place of bytes that it cannot read.
	if err != nil || bytes.ContainsRune(decoded, utf8.RuneError) {
		name, _ := ianaindex.IANA.Name(f.encoding.Or(unicode.UTF8))
		return nil, &arg.Refusal{Argument: ArgExport, Reason: fmt.Sprintf(
			"%s is not text in %s. Set %s in the jobs file to the one that it has, such as GBK or UTF-16.", ArgExport, name, keyEncoding)}
	}
	// Terraform has normalised the jobs file in this way, and the names must match.
	parts, err := samples.Text(norm.NFC.Bytes(decoded)).Parts(ctx, ArgExport, keyJobColumn, f.jobColumn.Or(defaultJobColumn))
	if refusal := (*arg.Refusal)(nil); errors.As(err, &refusal) {
		refusal.Argument = ArgExport
	}
	return parts, err
}

// rows are the samples of one job, or why they could not be read. Skipped dates count here.
type rows struct {
	samples.Export
	err         error
	first, last time.Time
}

// export is the rows of all jobs, whether or not the jobs file has them.
type export struct {
	byJob map[string]rows
	// first and last are medians over the jobs, so that one stray row does not move them.
	first, last time.Time
}

func (f *file) read(ctx context.Context, parts map[string]*samples.Part) *export {
	e := &export{byJob: map[string]rows{}}
	var firsts, lasts []time.Time
	for _, name := range slices.Sorted(maps.Keys(parts)) {
		j, isListed := f.job(name)
		if !isListed {
			j = f.defaults
		}
		var r rows
		r.Export, r.err = samples.Read(ctx, parts[name], j.options.Value().Reading)
		if r.err == nil {
			first, last := r.Span()
			r.first, r.last = first.In(r.Zone), last.In(r.Zone)
			firsts, lasts = append(firsts, r.first), append(lasts, r.last)
		}
		e.byJob[name] = r
	}
	if firsts != nil {
		slices.SortStableFunc(firsts, time.Time.Compare)
		slices.SortStableFunc(lasts, time.Time.Compare)
		e.first, e.last = firsts[(len(firsts)-1)/2], lasts[len(lasts)/2]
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
