package fleet

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/dwcu/terraform-provider-dwcu/internal/arg"
	"github.com/dwcu/terraform-provider-dwcu/internal/finding"
	"github.com/dwcu/terraform-provider-dwcu/internal/review"
)

// errorsAndWarnings gives what must fail a plan, and what only needs attention.
func (r run) errorsAndWarnings() (errs, warnings []string) {
	tell := func(isError bool, message string) {
		if isError {
			errs = append(errs, message)
		} else {
			warnings = append(warnings, message)
		}
	}
	for _, o := range r.outcomes {
		name := arg.OneLine(o.name)
		// A job that the export lacks must not stop the review of the others.
		isStrict := o.strict.Value() && (r.export == nil || o.Review != nil)
		if o.planFault != "" {
			tell(r.export == nil || r.failsOn(offence(review.Invalid)), fmt.Sprintf("%s (%s): %s", name, review.Invalid, o.planFault))
		}
		if o.Review != nil && (r.failsOn(offence(o.Review.Verdict)) || r.failsOn(offence(o.doubt()))) {
			tell(true, fmt.Sprintf("%s (%s) is stopped by %s.\n%s", name, strings.TrimSuffix(fmt.Sprint(o.Review.Verdict, ", ", o.doubt()), ", "), keyFailOn, o.wholeSheet(nil)))
		} else if o.Review != nil && o.Review.Verdict == review.Failed {
			tell(isStrict, fmt.Sprintf("%s (%s): %s", name, review.Failed, o.Review.Reason))
		}
		for _, f := range o.warnings() {
			if isStrict {
				f = f.Say(f.Kind.WhyAnError())
			}
			tell(isStrict, fmt.Sprintf("%s (%s): %s", name, f.Kind, f.Message))
		}
	}
	warnings = append(warnings, r.jobsInOneFile()...)
	for _, f := range r.load.Findings {
		if isError := r.failsOn(offence(f.Kind.String())); isError || f.Kind.Severity() == finding.Warning {
			tell(isError, fmt.Sprintf("The group (%s): %s", f.Kind, f.Message))
		}
	}
	return errs, warnings
}

func (o Outcome) warnings() []finding.Finding { return finding.Listed(o.Findings, ^finding.Warnings) }

func (r run) jobsInOneFile() (lines []string) {
	if r.export == nil {
		return nil
	}
	for _, o := range r.outcomes {
		inGroup := "counts in the group as it runs now"
		if o.levels == nil {
			inGroup = "does not count in the group"
		}
		if o.Review == nil {
			lines = append(lines, fmt.Sprintf("%s is in the jobs file but not in the export. It is not reviewed, and %s. If the job is retired, remove it.", arg.OneLine(o.name), inGroup))
		}
	}
	for _, name := range slices.Sorted(maps.Keys(r.export.byJob)) {
		if _, isListed := r.job(name); !isListed {
			lines = append(lines, fmt.Sprintf("%s is in the export but not in the jobs file. It does not count in the group until you add it under %s.", arg.OneLine(name), keyJobs))
		}
	}
	return lines
}
