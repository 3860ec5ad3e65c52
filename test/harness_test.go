package test

import (
	"fmt"
	"regexp"
	"strings"
	"testing"

	"github.com/hashicorp/hcl/v2"
	"github.com/hashicorp/hcl/v2/hclsyntax"
	"github.com/hashicorp/terraform-plugin-go/tfprotov6"
	"github.com/hashicorp/terraform-plugin-testing/config"
	"github.com/hashicorp/terraform-plugin-testing/helper/resource"
	"github.com/hashicorp/terraform-plugin-testing/knownvalue"
	"github.com/hashicorp/terraform-plugin-testing/plancheck"
	"github.com/zclconf/go-cty/cty"

	"github.com/dwcu/terraform-provider-dwcu/internal/provider"
)

// accept runs steps on terraform-plugin-testing, which applies a saved plan and fails unless the next is empty.
func accept(t *testing.T, steps ...resource.TestStep) {
	t.Helper()
	t.Parallel()
	run(t, resource.TestCase{Steps: steps})
}

// run uses UnitTest, which never skips, whereas Test waits for TF_ACC.
func run(t *testing.T, test resource.TestCase) {
	t.Helper()
	// With providers of its own, a step also installs its modules.
	for i := range test.Steps {
		test.Steps[i].ProtoV6ProviderFactories = map[string]func() (tfprotov6.ProviderServer, error){
			"dwcu": func() (tfprotov6.ProviderServer, error) { return provider.NewServer("test"), nil }, //nolint:unparam // The harness sets the signature.
		}
	}
	resource.UnitTest(t, test)
}

// errorsOf returns all that a step's errors say, for what one pattern of ExpectError cannot check.
func errorsOf(t *testing.T, step resource.TestStep) (said string) {
	t.Helper()
	run(t, resource.TestCase{Steps: []resource.TestStep{step}, ErrorCheck: func(err error) error { said = err.Error(); return nil }})
	return said
}

// saying matches the phrases in their order, however the CLI wrapped them.
func saying(phrases ...string) *regexp.Regexp {
	return regexp.MustCompile("(?s)" + strings.NewReplacer(" ", `\s+`, "\x00", ".*").Replace(regexp.QuoteMeta(strings.Join(phrases, "\x00"))))
}

// folderWith is an example's folder, with some files added or replaced.
func folderWith(t *testing.T, example string, files map[string]string) config.TestStepConfigFunc {
	t.Helper()
	w := copyWorkspace(t, "../examples/"+example)
	for name, content := range files {
		w.write(name, content)
	}
	return config.StaticDirectory(w.dir)
}

// withModules is a configuration as a folder, since the harness installs modules only for one.
func withModules(t *testing.T, main string) config.TestStepConfigFunc {
	t.Helper()
	w := emptyWorkspace(t)
	w.write("main.tf", main)
	return config.StaticDirectory(w.dir)
}

// planned checks outputs at plan, against HCL.
func planned(t *testing.T, wants map[string]string) (checks resource.ConfigPlanChecks) {
	t.Helper()
	for name, want := range wants {
		checks.PreApply = append(checks.PreApply, plancheck.ExpectKnownOutputValue(name, exactly(evaluate(t, want))))
	}
	return checks
}

// onlyPlanned is for a configuration with for_each, whose state the harness cannot read.
func onlyPlanned(t *testing.T, step resource.TestStep, wants map[string]string) resource.TestStep {
	t.Helper()
	step.PlanOnly, step.ExpectNonEmptyPlan, step.ConfigPlanChecks.PostApplyPreRefresh = true, true, planned(t, wants).PreApply
	return step
}

// result is an expression, or the body of a data source, and the HCL of its value.
type result struct{ given, want string }

// expectResults checks every result in one plan, then applies it.
func expectResults(t *testing.T, results []result, block func(name, given string) string, check func(cty.Value) knownvalue.Check) {
	t.Helper()
	step := resource.TestStep{Config: requireDWCU}
	for i, r := range results {
		name := fmt.Sprintf("row_%d", i)
		step.Config += block(name, r.given)
		step.ConfigPlanChecks.PreApply = append(step.ConfigPlanChecks.PreApply, plancheck.ExpectKnownOutputValue(name, check(evaluate(t, r.want))))
	}
	accept(t, step)
}

func expression(name, given string) string {
	return fmt.Sprintf("output %q {\n  value = %s\n}\n", name, given)
}

// dataBlock writes a data source from arguments that are parted by semicolons.
func dataBlock(source, name, arguments string) string {
	return fmt.Sprintf("data %q %q {\n%s\n}\n", source, name, strings.ReplaceAll(arguments, ";", "\n"))
}

// dataResult outputs all that is not null in a data source but its sheet, with each finding as
// "severity code" and a chart as its number of lines.
func dataResult(source string) func(name, given string) string {
	return func(name, given string) string {
		return dataBlock(source, name, given) + expression(name, fmt.Sprintf(
			`merge({ for k, v in data.%[1]s.%[2]s : k => v if v != null && !startswith(k, "sheet") }, { for k, v in data.%[1]s.%[2]s : k => length(split("\n", v)) if k == "chart" }, { findings = [for f in data.%[1]s.%[2]s.findings : "${f.severity} ${f.code}"] })`, source, name))
	}
}

func evaluate(tb testing.TB, source string) cty.Value {
	tb.Helper()
	parsed, problems := hclsyntax.ParseExpression([]byte(source), "want", hcl.InitialPos)
	if problems.HasErrors() {
		tb.Fatal(problems)
	}
	value, problems := parsed.Value(nil)
	if problems.HasErrors() {
		tb.Fatal(problems)
	}
	return value
}

// exactly matches the whole of a value.
func exactly(want cty.Value) knownvalue.Check {
	switch valueType := want.Type(); {
	case want.IsNull():
		return knownvalue.Null()
	case valueType == cty.Bool:
		return knownvalue.Bool(want.True())
	case valueType == cty.Number:
		return knownvalue.NumberExact(want.AsBigFloat())
	case valueType == cty.String:
		return knownvalue.StringExact(want.AsString())
	case valueType.IsObjectType():
		return knownvalue.ObjectExact(fieldChecks(want))
	default:
		elements := []knownvalue.Check{}
		for _, element := range want.AsValueSlice() {
			elements = append(elements, exactly(element))
		}
		return knownvalue.ListExact(elements)
	}
}

// including matches the attributes of an object that want names.
func including(want cty.Value) knownvalue.Check { return knownvalue.ObjectPartial(fieldChecks(want)) }

func fieldChecks(want cty.Value) map[string]knownvalue.Check {
	checks := map[string]knownvalue.Check{}
	for name, field := range want.AsValueMap() {
		checks[name] = exactly(field)
	}
	return checks
}
