package provider

import (
	"github.com/hashicorp/terraform-plugin-framework/attr"
	"github.com/hashicorp/terraform-plugin-framework/datasource/schema"
	"github.com/hashicorp/terraform-plugin-framework/types"

	"github.com/dwcu/terraform-provider-dwcu/internal/arg"
	"github.com/dwcu/terraform-provider-dwcu/internal/tuning"
)

// attribute ties a name in Terraform to a field in Go. The schema, the checks,
// the state and the docs all come from it, so that each name is stated once.
type attribute struct {
	name      arg.Name
	valueType attr.Type
	required  bool

	// meaning is whole sentences. allowed and byDefault are phrases, for inputs only.
	meaning, allowed, byDefault string
	// parameter is set if the attribute is one of tuning's.
	parameter tuning.Parameter
	// fields describes the objects of a list.
	fields []attribute

	// read stores an input in its Go field, and write fetches an output from its own.
	read  func(attr.Value) *arg.Refusal
	write func() attr.Value
}

func required[T any](name arg.Name, r reader[T], into *arg.Maybe[T], meaning string) attribute {
	return attribute{
		name: name, valueType: r.valueType, required: true, meaning: meaning, allowed: r.allowed, fields: r.fields,
		read: func(value attr.Value) (refusal *arg.Refusal) {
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
	return attribute{
		name: name, valueType: w.valueType, meaning: meaning, fields: w.fields,
		write: func() attr.Value { return w.write(*from) },
	}
}

// inOut makes an optional input hold the computed value when it is not set.
func inOut[T any](input attribute, w writer[T], from *T) attribute {
	input.write = func() attr.Value { return w.write(*from) }
	return input
}

// load reads a configured value. A null that is allowed leaves the field alone,
// so that attributes which exclude each other can share one.
func (a attribute) load(value attr.Value) *arg.Refusal {
	if a.read == nil || value.IsNull() && !a.required {
		return nil
	}
	return a.read(value)
}

func typesOf(attributes []attribute) map[string]attr.Type {
	byName := make(map[string]attr.Type, len(attributes))
	for _, a := range attributes {
		byName[string(a.name)] = a.valueType
	}
	return byName
}

func schemaOf(attributes []attribute) map[string]schema.Attribute {
	byName := make(map[string]schema.Attribute, len(attributes))
	for _, a := range attributes {
		byName[string(a.name)] = a.schema()
	}
	return byName
}

func (a attribute) schema() schema.Attribute {
	description, optional, computed := a.description(), a.read != nil && !a.required, a.write != nil
	if a.fields != nil {
		return schema.ListNestedAttribute{
			MarkdownDescription: description, Required: a.required, Optional: optional, Computed: computed,
			NestedObject: schema.NestedAttributeObject{Attributes: schemaOf(a.fields)},
		}
	}
	switch collection := a.valueType.(type) {
	case types.ListType:
		return schema.ListAttribute{MarkdownDescription: description, Required: a.required, Optional: optional, Computed: computed, ElementType: collection.ElemType}
	case types.MapType:
		return schema.MapAttribute{MarkdownDescription: description, Required: a.required, Optional: optional, Computed: computed, ElementType: collection.ElemType}
	}
	switch a.valueType {
	case types.BoolType:
		return schema.BoolAttribute{MarkdownDescription: description, Required: a.required, Optional: optional, Computed: computed}
	case types.StringType:
		return schema.StringAttribute{MarkdownDescription: description, Required: a.required, Optional: optional, Computed: computed}
	default:
		return schema.NumberAttribute{MarkdownDescription: description, Required: a.required, Optional: optional, Computed: computed}
	}
}
