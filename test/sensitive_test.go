package test

import (
	"testing"

	"github.com/hashicorp/terraform-plugin-testing/helper/resource"
)

func sensitiveCU(value string) string {
	return requireDWCU + "variable \"cu\" {\n  sensitive = true\n  default = " + value + "\n}\n"
}

// The docs warn of this: the CLI does not tell a provider which values are sensitive.
func TestAccDataSourceRefusalShowsASensitiveValue(t *testing.T) {
	source := dataRow("a", `scale_target initial_cu = var.cu`) + expression("computed", "data.dwcu_scale_target.a.target_cu")
	accept(t,
		resource.TestStep{Config: sensitiveCU("123.4") + source, ExpectError: saying("initial_cu is 123.4")},
		resource.TestStep{Config: sensitiveCU("123.5") + source, ConfigPlanChecks: planned(t, map[string]string{"computed": "123.5"})},
	)
}

func TestAccFunctionsAndSensitiveValues(t *testing.T) {
	call := callRow("message", "validate_scale(var.cu, 9).message")
	accept(t,
		resource.TestStep{Config: sensitiveCU("123.4") + "locals {\n  verdict = provider::dwcu::validate_scale(var.cu, 9)\n}\n", ExpectError: saying("initial_cu is 123.4")},
		resource.TestStep{Config: sensitiveCU("123.5") + call, ExpectError: saying("Output refers to sensitive values")},
	)
}
