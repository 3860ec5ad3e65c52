package provider

import (
	"flag"
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/hashicorp/terraform-plugin-go/tfprotov6"
	"github.com/hashicorp/terraform-plugin-go/tftypes"
)

const releasedSchema = "testdata/released_schema.txt"

var update = flag.Bool("update", false, "add what is new in the schema to "+releasedSchema)

// offers lists, a line each, everything in the schema that a configuration can rely on.
func offers(schema *tfprotov6.GetProviderSchemaResponse) []string {
	var lines []string
	for name, source := range schema.DataSourceSchemas {
		lines = append(lines, attributeOffers(name, source.Block.Attributes)...)
	}
	for name, function := range schema.Functions {
		for i, parameter := range function.Parameters {
			lines = append(lines, fmt.Sprintf("%s() requires %d: %s", name, i+1, parameter.Type))
		}
		if last := function.VariadicParameter; last != nil {
			lines = append(lines, fmt.Sprintf("%s() accepts last: %s, null %t", name, last.Type, last.AllowNullValue))
		}
		if object, ok := function.Return.Type.(tftypes.Object); ok {
			for field, fieldType := range object.AttributeTypes {
				lines = append(lines, fmt.Sprintf("%s() gives %s: %s", name, field, fieldType))
			}
		} else {
			lines = append(lines, fmt.Sprintf("%s() gives: %s", name, function.Return.Type))
		}
	}
	slices.Sort(lines)
	return lines
}

func attributeOffers(owner string, attributes []*tfprotov6.SchemaAttribute) []string {
	var lines []string
	for _, a := range attributes {
		valueType := fmt.Sprint(a.Type)
		if a.NestedType != nil {
			valueType = "nested " + a.NestedType.Nesting.String()
			lines = append(lines, attributeOffers(owner+"."+a.Name, a.NestedType.Attributes)...)
		}
		for verb, holds := range map[string]bool{"requires": a.Required, "accepts": a.Required || a.Optional, "gives": a.Computed} {
			if holds {
				lines = append(lines, fmt.Sprintf("%s %s %s: %s", owner, verb, a.Name, valueType))
			}
		}
	}
	return lines
}

// breaks lists what would stop a configuration that was written against released.
func breaks(released, current []string) []string {
	var problems []string
	for _, line := range released {
		// An attribute may stop being required. A parameter may not go, as the later ones would move up.
		mayGo := strings.Contains(line, " requires ") && !strings.Contains(line, "()")
		if !slices.Contains(current, line) && !mayGo {
			problems = append(problems, "removed or retyped: "+line)
		}
	}
	for _, line := range current {
		owner, _, isRequired := strings.Cut(line, " requires ")
		if isRequired && !slices.Contains(released, line) && slices.ContainsFunc(released, func(old string) bool { return strings.HasPrefix(old, owner+" ") }) {
			problems = append(problems, "newly required: "+line)
		}
	}
	return problems
}

func TestSchemaKeepsWhatWasReleased(t *testing.T) {
	golden, err := os.ReadFile(releasedSchema)
	if err != nil {
		t.Fatal(err)
	}
	current := offers(providerSchema(t, NewServer("test")))
	if problems := breaks(strings.FieldsFunc(string(golden), func(r rune) bool { return r == '\n' }), current); problems != nil {
		t.Fatal(strings.Join(problems, "\n"))
	}
	switch text := strings.Join(current, "\n") + "\n"; {
	case *update:
		if err := os.WriteFile(releasedSchema, []byte(text), 0o644); err != nil {
			t.Fatal(err)
		}
	case text != string(golden):
		t.Error("The schema offers something new. Record it with: go test ./internal/provider -run Released -update")
	}
}

func TestBreaks(t *testing.T) {
	released := []string{"d accepts a: Number", "f() gives: Number", "f() requires 1: Number"}
	for name, test := range map[string]struct {
		current []string
		breaks  int
	}{
		"additions":           {append(slices.Clone(released), "d accepts b: Bool", "e requires c: Bool"), 0},
		"attribute removed":   {released[1:], 1},
		"attribute retyped":   {append([]string{"d accepts a: String"}, released[1:]...), 1},
		"attribute required":  {append(slices.Clone(released), "d requires a: Number"), 1},
		"function removed":    {released[:1], 2},
		"parameter removed":   {released[:2], 1},
		"a further parameter": {append(slices.Clone(released), "f() requires 2: Number"), 1},
	} {
		if got := breaks(released, test.current); len(got) != test.breaks {
			t.Errorf("%s: got %v", name, got)
		}
	}
}

// A new attribute may have a shape that schema.go does not list yet.
func TestEveryAttributeKeepsItsType(t *testing.T) {
	for _, a := range slices.Concat(
		scaleTarget.newReading().table, syncParams.newReading().table, scalePlan.newReading().table, groupLoad.newReading().table,
	) {
		if got := a.schema().GetType(); !got.TerraformType(t.Context()).Equal(a.valueType) {
			t.Errorf("%s is %s, but became %s", a.name, a.valueType, got)
		}
	}
}
