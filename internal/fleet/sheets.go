package fleet

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/dwcu/terraform-provider-dwcu/internal/arg"
	"github.com/dwcu/terraform-provider-dwcu/internal/review"
	"github.com/dwcu/terraform-provider-dwcu/internal/sheet"
)

// needsASheet is false for a job with nothing to type in and nothing to try.
func (o Outcome) needsASheet() bool {
	if o.Settings == nil {
		return false
	}
	isWell := o.Review == nil || o.Review.Verdict == review.Keep && o.doubt() == review.NoDoubt && o.Review.SkipDates == nil
	return !isWell || !sheet.IsSettled(*o.Settings, o.record)
}

// wholeSheet has the job's name, and the verdict if there is one.
func (o Outcome) wholeSheet(without []sheet.Caution) string {
	heading := arg.OneLine(o.name) + ": "
	// A review that gave no plan has no sheet of its own.
	if o.Review != nil && o.Review.Holds.Triggers == nil {
		heading += fmt.Sprintf("%s\n%s\n", o.Review.Verdict, o.Review.Reason)
	}
	return strings.TrimSpace(heading + o.sheet.Without(without).String())
}

func (r run) sheets() string {
	var inSummary []sheet.Caution
	for _, c := range r.sharedCautions() {
		inSummary = append(inSummary, c.caution)
	}
	var sheets []string
	for _, o := range r.outcomes {
		if o.needsASheet() {
			sheets = append(sheets, o.wholeSheet(inSummary))
		}
	}
	return cmp.Or(strings.Join(sheets, "\n\n"), "Every plan stays.")
}

type sharedCaution struct {
	caution sheet.Caution
	jobs    []string
}

// sharedCautions are those for the summary: each holds for several jobs, or for one job that has no sheet.
func (r run) sharedCautions() (shared []sharedCaution) {
	for _, c := range sheet.Cautions {
		var jobs []string
		allHaveSheets := true
		for _, o := range r.outcomes {
			if o.sheet.Has(c) {
				jobs, allHaveSheets = append(jobs, arg.OneLine(o.name)), allHaveSheets && o.needsASheet()
			}
		}
		if len(jobs) > 1 || !allHaveSheets {
			shared = append(shared, sharedCaution{c, jobs})
		}
	}
	return shared
}
