package provider

import (
	"strings"

	"github.com/hashicorp/terraform-plugin-go/tftypes"

	"github.com/dwcu/terraform-provider-dwcu/internal/arg"
)

// shape is the Terraform type of a value.
type shape struct {
	valueType tftypes.Type
	// fields describes the object, or the objects of the list.
	fields []attribute
}

// attribute ties a name in Terraform to a field in Go. The schema, the checks,
// the state and the docs all come from it, so that each name is stated once.
type attribute struct {
	name arg.Name
	shape
	// A parameter that is required may still be nullable.
	required, nullable bool

	// meaning is whole sentences. allowed and byDefault are phrases, for inputs only.
	meaning, allowed, byDefault string

	// read stores an input in its Go field, and write fetches an output from its own.
	read  func(tftypes.Value) *arg.Refusal
	write func() tftypes.Value
}

func required[T any](name arg.Name, r reader[T], into *arg.Maybe[T], meaning string) attribute {
	return attribute{
		name: name, shape: r.shape, required: true, nullable: r.nullable, meaning: meaning, allowed: r.allowed,
		read: func(value tftypes.Value) (refusal *arg.Refusal) {
			*into, refusal = r.read(name, value)
			return refusal
		},
	}
}

func optional[T any](name arg.Name, r reader[T], into *arg.Maybe[T], meaning, byDefault string) attribute {
	a := required(name, r, into, meaning)
	a.required, a.byDefault = false, byDefault
	return a
}

func output[T any](name arg.Name, w writer[T], from *T, meaning string) attribute {
	return inOut(attribute{name: name, shape: w.shape, meaning: meaning}, w, from)
}

// resultField is an output of a function. Terraform has no place for its meaning, so the page's template gives it.
func resultField[T any](name arg.Name, w writer[T], from *T) attribute {
	return output(name, w, from, "")
}

// inOut makes an optional input hold the computed value when it is not set.
func inOut[T any](input attribute, w writer[T], from *T) attribute {
	input.write = func() tftypes.Value { return w.write(*from) }
	return input
}

func (a attribute) description() string {
	sentences := []string{a.meaning}
	if a.read != nil && !a.valueType.Is(tftypes.Bool) {
		sentences = append(sentences, "Must be "+a.allowed+".")
	}
	if a.byDefault != "" {
		sentences = append(sentences, "Default: "+a.byDefault+".")
	}
	return strings.Join(sentences, " ")
}

func code[T ~string](text T) string { return "`" + string(text) + "`" }

func objectOf(fields []attribute) shape {
	byName := make(map[string]tftypes.Type, len(fields))
	for _, field := range fields {
		byName[string(field.name)] = field.valueType
	}
	return shape{tftypes.Object{AttributeTypes: byName}, fields}
}

func listOf(element shape) shape {
	return shape{tftypes.List{ElementType: element.valueType}, element.fields}
}

func mapOf(element shape) shape { return shape{valueType: tftypes.Map{ElementType: element.valueType}} }
