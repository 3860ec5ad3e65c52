package provider

import (
	"fmt"

	"github.com/hashicorp/terraform-plugin-framework/diag"

	"github.com/dwcu/terraform-provider-dwcu/internal/arg"
	"github.com/dwcu/terraform-provider-dwcu/internal/finding"
)

// report is findings, ignore_findings and strict, which every data source has.
type report struct {
	ignored  arg.Maybe[finding.Set]
	strict   arg.Maybe[bool]
	findings []finding.Finding
}

var (
	readCodes = listReader(wordReader(finding.CodeWords()), "a list of codes", finding.ParseSet)

	writeCode = textWriter(finding.Kind.String)

	writeFindings = listWriter(objectWriter(func(f *finding.Finding) []attribute {
		return []attribute{
			output("code", writeCode, &f.Kind, "The finding's name, for `ignore_findings`."),
			output("severity", through(wordWriter[finding.Severity](), finding.Kind.Severity), &f.Kind,
				"`warning` or `note`."),
			output("message", writeText, &f.Message, "What was found, and what to change."),
		}
	}))
)

func (r *report) attributes() []attribute {
	return []attribute{
		optional(finding.ArgIgnored, readCodes, &r.ignored, "The codes of the findings to leave out.", ""),
		optional(finding.ArgStrict, readBool, &r.strict, "Whether warnings become errors.", "false"),
		output("findings", writeFindings, &r.findings, "The warnings and notes, sorted by code."),
	}
}

// file keeps the findings that are not ignored, and returns their warnings or errors.
func (r *report) file(findings []finding.Finding) diag.Diagnostics {
	r.findings = finding.Listed(findings, r.ignored.Or(0))
	var diagnostics diag.Diagnostics
	for _, f := range r.findings {
		if f.Kind.Severity() != finding.Warning {
			continue
		}
		summary := fmt.Sprintf("%s (%s)", f.Kind.Summary(), f.Kind)
		if r.strict.Or(false) {
			diagnostics.AddError(summary, f.Message+"\n\n"+f.Kind.WhyAnError())
		} else {
			diagnostics.AddWarning(summary, f.Message)
		}
	}
	return diagnostics
}
