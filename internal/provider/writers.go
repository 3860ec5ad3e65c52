package provider

import (
	"math/big"

	"github.com/hashicorp/terraform-plugin-framework/attr"
	"github.com/hashicorp/terraform-plugin-framework/types"

	"github.com/dwcu/terraform-provider-dwcu/internal/arg"
	"github.com/dwcu/terraform-provider-dwcu/internal/scaling"
)

// writer turns a Go value into a Terraform value.
type writer[T any] struct {
	valueType attr.Type
	null      attr.Value
	write     func(T) attr.Value
	// fields describes the objects, if it writes a list of them.
	fields []attribute
}

func numberWriter[T any](convert func(T) *big.Float) writer[T] {
	return writer[T]{valueType: types.NumberType, null: types.NumberNull(), write: func(value T) attr.Value {
		return types.NumberValue(convert(value))
	}}
}

func textWriter[T any](convert func(T) string) writer[T] {
	return writer[T]{valueType: types.StringType, null: types.StringNull(), write: func(value T) attr.Value {
		return types.StringValue(convert(value))
	}}
}

func wordWriter[T ~string]() writer[T] {
	return textWriter(func(word T) string { return string(word) })
}

// orNull writes an unset value as null.
func orNull[T any](w writer[T]) writer[arg.Maybe[T]] {
	return writer[arg.Maybe[T]]{valueType: w.valueType, null: w.null, write: func(value arg.Maybe[T]) attr.Value {
		return arg.Map(value, w.write).Or(w.null)
	}}
}

// listWriter writes a nil slice as an empty list.
func listWriter[T any](element writer[T]) writer[[]T] {
	return writer[[]T]{
		valueType: types.ListType{ElemType: element.valueType}, null: types.ListNull(element.valueType), fields: element.fields,
		write: func(values []T) attr.Value {
			elements := make([]attr.Value, len(values))
			for i, value := range values {
				elements[i] = element.write(value)
			}
			return types.ListValueMust(element.valueType, elements)
		},
	}
}

// objectWriter writes a T as an object of the outputs that fieldsOf binds to it.
func objectWriter[T any](fieldsOf func(*T) []attribute) writer[T] {
	fields := fieldsOf(new(T))
	fieldTypes := typesOf(fields)
	return writer[T]{
		valueType: types.ObjectType{AttrTypes: fieldTypes}, null: types.ObjectNull(fieldTypes), fields: fields,
		write: func(value T) attr.Value {
			values := make(map[string]attr.Value, len(fields))
			for _, field := range fieldsOf(&value) {
				values[string(field.name)] = field.write()
			}
			return types.ObjectValueMust(fieldTypes, values)
		},
	}
}

var (
	writeCU      = numberWriter(func(cu scaling.CU) *big.Float { return big.NewFloat(cu.Float()) })
	writeAmount  = numberWriter(scaling.Amount.Exact)
	writeRounded = numberWriter(scaling.Fraction.Rounded)
	writeCount   = numberWriter(func(n int) *big.Float { return new(big.Float).SetInt64(int64(n)) })
	// At a lower precision the protocol would round the last digits of a number past int64.
	writeBigCount = numberWriter(func(n *big.Int) *big.Float { return new(big.Float).SetPrec(arg.Precision).SetInt(n) })
	writeText     = wordWriter[string]()

	writeBool = writer[bool]{valueType: types.BoolType, null: types.BoolNull(), write: func(value bool) attr.Value {
		return types.BoolValue(value)
	}}
	writeTextMap = writer[map[string]string]{
		valueType: types.MapType{ElemType: types.StringType}, null: types.MapNull(types.StringType),
		write: func(values map[string]string) attr.Value {
			elements := make(map[string]attr.Value, len(values))
			for key, value := range values {
				elements[key] = types.StringValue(value)
			}
			return types.MapValueMust(types.StringType, elements)
		},
	}
)
