package advice_test

import (
	"slices"
	"testing"

	"github.com/dwcu/terraform-provider-dwcu/internal/advice"
	"github.com/dwcu/terraform-provider-dwcu/internal/arg"
	"github.com/dwcu/terraform-provider-dwcu/internal/arg/argtest"
	"github.com/dwcu/terraform-provider-dwcu/internal/finding"
	"github.com/dwcu/terraform-provider-dwcu/internal/tuning"
	"github.com/dwcu/terraform-provider-dwcu/internal/tuning/tuningtest"
)

const six, standard, delta = tuningtest.Six, tuningtest.Standard, tuningtest.Delta

func review(t *testing.T, in tuning.Input, ignored finding.Set) advice.Report {
	t.Helper()
	if refusals := in.Check(); refusals != nil {
		t.Fatalf("%+v: %v", in, refusals)
	}
	report, err := advice.Review(t.Context(), in, ignored)
	if err != nil {
		t.Fatal(err)
	}
	return report
}

// follow types a change into the input by its names and values, as a user would.
func follow(t *testing.T, in tuning.Input, change arg.Change) tuning.Input {
	t.Helper()
	return tuningtest.With(t, in, argtest.Edits(change))
}

func fixesFor(report advice.Report, kind finding.Kind) []advice.Fix {
	return slices.DeleteFunc(slices.Clone(report.Fixes), func(fix advice.Fix) bool { return fix.Kind != kind })
}

func findingOf(t *testing.T, report advice.Report, kind finding.Kind) finding.Finding {
	t.Helper()
	i := slices.IndexFunc(report.Findings, func(f finding.Finding) bool { return f.Kind == kind })
	if i < 0 {
		t.Fatalf("no %s in %v", kind, report.Findings)
	}
	return report.Findings[i]
}
