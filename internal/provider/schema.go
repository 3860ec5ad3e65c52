package provider

import (
	"github.com/hashicorp/terraform-plugin-framework/attr"
	"github.com/hashicorp/terraform-plugin-framework/datasource/schema"
	"github.com/hashicorp/terraform-plugin-framework/function"
	"github.com/hashicorp/terraform-plugin-framework/types"
	"github.com/hashicorp/terraform-plugin-framework/types/basetypes"
	"github.com/hashicorp/terraform-plugin-go/tftypes"
)

// The framework has a Go type of its own for each kind of attribute, parameter
// and result. Here a shape becomes the right one. Only the shapes in use are listed.

func frameworkType(valueType tftypes.Type) attr.Type {
	switch t := valueType.(type) {
	case tftypes.List:
		return types.ListType{ElemType: frameworkType(t.ElementType)}
	case tftypes.Map:
		return types.MapType{ElemType: frameworkType(t.ElementType)}
	case tftypes.Object:
		fields := make(map[string]attr.Type, len(t.AttributeTypes))
		for name, field := range t.AttributeTypes {
			fields[name] = frameworkType(field)
		}
		return types.ObjectType{AttrTypes: fields}
	}
	switch {
	case valueType.Is(tftypes.Bool):
		return types.BoolType
	case valueType.Is(tftypes.Number):
		return types.NumberType
	case valueType.Is(tftypes.String):
		return types.StringType
	default:
		return types.DynamicType
	}
}

func schemaOf(attributes []attribute) map[string]schema.Attribute {
	byName := make(map[string]schema.Attribute, len(attributes))
	for _, a := range attributes {
		byName[string(a.name)] = a.schema()
	}
	return byName
}

func (a attribute) schema() schema.Attribute {
	text, required, optional, computed := a.description(), a.required, a.read != nil && !a.required, a.write != nil
	switch t := frameworkType(a.valueType).(type) {
	case types.ListType:
		if a.fields != nil {
			nested := schema.NestedAttributeObject{Attributes: schemaOf(a.fields)}
			return schema.ListNestedAttribute{MarkdownDescription: text, Required: required, Optional: optional, Computed: computed, NestedObject: nested}
		}
		return schema.ListAttribute{MarkdownDescription: text, Required: required, Optional: optional, Computed: computed, ElementType: t.ElemType}
	case types.MapType:
		return schema.MapAttribute{MarkdownDescription: text, Required: required, Optional: optional, Computed: computed, ElementType: t.ElemType}
	case basetypes.BoolType:
		return schema.BoolAttribute{MarkdownDescription: text, Required: required, Optional: optional, Computed: computed}
	case basetypes.NumberType:
		return schema.NumberAttribute{MarkdownDescription: text, Required: required, Optional: optional, Computed: computed}
	default:
		return schema.StringAttribute{MarkdownDescription: text, Required: required, Optional: optional, Computed: computed}
	}
}

// parameter lets unknown arguments in, so that the known ones are checked at validate.
func (a attribute) parameter() function.Parameter {
	name, text, null := string(a.name), a.description(), !a.required || a.nullable
	switch t := frameworkType(a.valueType).(type) {
	case types.MapType:
		return function.MapParameter{Name: name, MarkdownDescription: text, AllowNullValue: null, AllowUnknownValues: true, ElementType: t.ElemType}
	case basetypes.NumberType:
		return function.NumberParameter{Name: name, MarkdownDescription: text, AllowNullValue: null, AllowUnknownValues: true}
	case basetypes.StringType:
		return function.StringParameter{Name: name, MarkdownDescription: text, AllowNullValue: null, AllowUnknownValues: true}
	default:
		// Null stays refused: OpenTofu would send a literal null as an unknown.
		return function.DynamicParameter{Name: name, MarkdownDescription: text, AllowUnknownValues: true}
	}
}

func (s shape) functionReturn() function.Return {
	switch t := frameworkType(s.valueType).(type) {
	case types.MapType:
		return function.MapReturn{ElementType: t.ElemType}
	case types.ObjectType:
		return function.ObjectReturn{AttributeTypes: t.AttrTypes}
	default:
		return function.NumberReturn{}
	}
}
