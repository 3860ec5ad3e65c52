package provider

import (
	"cmp"
	"slices"
	"strings"

	"github.com/hashicorp/terraform-plugin-framework/types"

	"github.com/dwcu/terraform-provider-dwcu/internal/arg"
	"github.com/dwcu/terraform-provider-dwcu/internal/finding"
	"github.com/dwcu/terraform-provider-dwcu/internal/tuning"
)

// referenceMark parts a description's opening from its tables. The templates
// split there, to put the example in between.
const referenceMark = "\n\n<!-- reference -->\n\n"

func (a attribute) description() string {
	sentences := []string{a.meaning}
	if a.parameter.Scope != nil {
		sentences = append(sentences, "Applies to "+destinations(a.parameter.Scope)+".")
	}
	if a.read != nil && a.valueType != types.BoolType {
		sentences = append(sentences, "Must be "+a.allowed+".")
	}
	if a.byDefault != "" {
		sentences = append(sentences, "Default: "+a.byDefault+".")
	}
	return strings.Join(sentences, " ")
}

func code[T ~string](text T) string { return "`" + string(text) + "`" }

func destinations(scope tuning.Scope) string {
	names := make([]string, len(scope))
	for i, destination := range scope {
		names[i] = code(destination)
	}
	return cmp.Or(arg.Join(names, "and"), "all")
}

// section is a Markdown table under a heading.
func section(heading string, columns []string, rows [][]string) string {
	lines := []string{"## " + heading, ""}
	for _, row := range slices.Concat([][]string{columns, slices.Repeat([]string{"---"}, len(columns))}, rows) {
		lines = append(lines, "| "+strings.Join(row, " | ")+" |")
	}
	return strings.Join(lines, "\n")
}

func findingsSection[Subject any](rules []finding.Rule[Subject]) string {
	var rows [][]string
	for _, rule := range rules {
		rows = append(rows, []string{code(rule.Kind.Code), string(rule.Kind.Severity), rule.When, rule.Remedy})
	}
	slices.SortFunc(rows, slices.Compare)
	return section("Findings", []string{"Code", "Severity", "Cause", "Remedy"}, rows)
}

func parametersSection(attributes []attribute) string {
	var rows [][]string
	for _, a := range attributes {
		if a.parameter.Console == "" {
			continue
		}
		where := "console: " + a.parameter.Console
		if a.parameter.RuntimeKey != "" {
			where += "; or the job's " + code(a.parameter.RuntimeKey)
		}
		if a.name == tuning.Workers.Name || a.name == tuning.ConcurrencyPerWorker.Name {
			where += "; the job takes workers × threads as " + code(tuning.ConcurrencyKey)
		}
		rows = append(rows, []string{code(a.name), destinations(a.parameter.Scope), a.allowed, a.byDefault, where})
	}
	return section("Parameters", []string{"Attribute", "Destinations", "Range", "Default", "Where it is set"}, rows)
}

func fieldsSection(heading string, fields []attribute) string {
	var rows [][]string
	for _, field := range fields {
		rows = append(rows, []string{code(field.name), field.meaning})
	}
	return section(heading, []string{"Attribute", "Meaning"}, rows)
}
