package provider

import (
	"math/big"

	"github.com/hashicorp/terraform-plugin-go/tftypes"

	"github.com/dwcu/terraform-provider-dwcu/internal/arg"
	"github.com/dwcu/terraform-provider-dwcu/internal/scaling"
)

// writer turns a Go value into a Terraform value.
type writer[T any] struct {
	shape
	write func(T) tftypes.Value
}

func newWriter[T any, V contents](s shape, convert func(T) V) writer[T] {
	return writer[T]{s, func(value T) tftypes.Value { return tftypes.NewValue(s.valueType, convert(value)) }}
}

func numberWriter[T any](convert func(T) *big.Float) writer[T] {
	return newWriter(shape{valueType: tftypes.Number}, convert)
}

func textWriter[T any](convert func(T) string) writer[T] {
	return newWriter(shape{valueType: tftypes.String}, convert)
}

func wordWriter[T ~string]() writer[T] {
	return textWriter(func(word T) string { return string(word) })
}

// through writes a T by way of a U.
func through[T, U any](w writer[U], convert func(T) U) writer[T] {
	return writer[T]{w.shape, func(value T) tftypes.Value { return w.write(convert(value)) }}
}

func nullWhere[T any](isNone func(T) bool, w writer[T]) writer[T] {
	null := tftypes.NewValue(w.valueType, nil)
	return writer[T]{w.shape, func(value T) tftypes.Value {
		if isNone(value) {
			return null
		}
		return w.write(value)
	}}
}

// zeroAsNull writes the zero value, which stands for none, as null.
func zeroAsNull[T comparable](w writer[T]) writer[T] {
	return nullWhere(func(value T) bool { return value == *new(T) }, w)
}

// nilAsNull writes a nil slice, which stands for none, as null.
func nilAsNull[S ~[]E, E any](w writer[S]) writer[S] {
	return nullWhere(func(values S) bool { return values == nil }, w)
}

// pointerWriter writes a nil pointer as null.
func pointerWriter[T any](w writer[T]) writer[*T] {
	return zeroAsNull(through(w, func(value *T) T { return *value }))
}

// nullUnless writes some outputs only where they have a meaning.
func nullUnless(haveMeaning bool, outputs ...attribute) []attribute {
	for i, a := range outputs {
		if !haveMeaning {
			outputs[i].write = func() tftypes.Value { return tftypes.NewValue(a.valueType, nil) }
		}
	}
	return outputs
}

// listWriter writes a nil slice as an empty list.
func listWriter[T any](element writer[T]) writer[[]T] {
	return newWriter(listOf(element.shape), func(values []T) []tftypes.Value {
		elements := make([]tftypes.Value, len(values))
		for i, value := range values {
			elements[i] = element.write(value)
		}
		return elements
	})
}

// mapWriter writes a nil map as an empty one.
func mapWriter[T any](element writer[T]) writer[map[string]T] {
	return newWriter(mapOf(element.shape), func(values map[string]T) map[string]tftypes.Value {
		elements := make(map[string]tftypes.Value, len(values))
		for key, value := range values {
			elements[key] = element.write(value)
		}
		return elements
	})
}

// objectWriter writes a T as an object of the outputs that fieldsOf binds to it.
func objectWriter[T any](fieldsOf func(*T) []attribute) writer[T] {
	return newWriter(objectOf(fieldsOf(new(T))), func(value T) map[string]tftypes.Value {
		values := map[string]tftypes.Value{}
		for _, field := range fieldsOf(&value) {
			values[string(field.name)] = field.write()
		}
		return values
	})
}

var (
	writeCU        = numberWriter(func(cu scaling.CU) *big.Float { return big.NewFloat(cu.Float()) })
	writeAmount    = numberWriter(scaling.Amount.Exact)
	writeRounded   = numberWriter(scaling.Fraction.Rounded)
	writeCount     = numberWriter(func(n int) *big.Float { return new(big.Float).SetInt64(int64(n)) })
	writeSomeCount = zeroAsNull(writeCount)
	// At a lower precision the protocol would round the last digits of a number past int64.
	writeBigCount = numberWriter(func(n *big.Int) *big.Float { return new(big.Float).SetPrec(arg.Precision).SetInt(n) })
	writeText     = wordWriter[string]()
	writeTextMap  = mapWriter(writeText)
	writeBool     = newWriter(shape{valueType: tftypes.Bool}, func(value bool) bool { return value })
)
