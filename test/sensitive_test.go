package test

import (
	"strings"
	"testing"
)

const sensitiveCU = `
variable "cu" {
  type      = number
  sensitive = true
}
`

// The docs warn of this: the CLI does not tell a provider which values are sensitive.
func TestAccDataSourceRefusalShowsASensitiveValue(t *testing.T) {
	t.Parallel()
	w := newWorkspace(t, sensitiveCU+dataRow("a", `scale_target initial_cu = var.cu`))
	w.expectExit(1, []string{"plan", "-var=cu=123.4"}, "initial_cu is 123.4")

	w.write("outputs.tf", expression("computed", "data.dwcu_scale_target.a.target_cu"))
	w.expectExit(0, []string{"plan", "-var=cu=123.5"}, "computed = 123.5")
}

func TestAccFunctionsAndSensitiveValues(t *testing.T) {
	t.Parallel()
	w := newWorkspace(t, sensitiveCU+"locals {\n  verdict = provider::dwcu::validate_scale(var.cu, 9)\n}\n")
	w.expectExit(1, []string{"plan", "-var=cu=123.4"}, "initial_cu is 123.4")

	w.write("outputs.tf", expression("message", "local.verdict.message"))
	if printed, _ := w.run("plan", "-var=cu=123.5"); strings.Contains(printed, "123.5") || !strings.Contains(printed, "Output refers to sensitive values") {
		t.Errorf("the result is not sensitive:\n%s", printed)
	}
}
