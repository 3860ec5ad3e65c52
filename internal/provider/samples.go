package provider

import (
	"fmt"
	"math/big"
	"strconv"

	"github.com/hashicorp/terraform-plugin-go/tftypes"

	"github.com/dwcu/terraform-provider-dwcu/internal/arg"
	"github.com/dwcu/terraform-provider-dwcu/internal/samples"
	"github.com/dwcu/terraform-provider-dwcu/internal/traffic"
)

const allowedRow = "an object, or a pair of a time and a value"

var (
	allowedText = fmt.Sprintf("the text of a CSV file with up to %d rows and %d MiB", samples.MaxTextRows, samples.MaxTextMiB)
	readOptions = mapReader(nullAsUnset(textReader("text")),
		"a map with per_cu, and any other option of those listed", traffic.ParseOptions)
	writeMinute = textWriter(traffic.Minute.String)
	writeDate   = textWriter(traffic.Date.String)
	// By way of its digits, so that a sample of 0.1 equals the 0.1 of a configuration.
	writeDecimal = numberWriter(func(x float64) *big.Float { return parseDecimal(strconv.FormatFloat(x, 'g', -1, 64)) })
)

// The parameter is dynamic, since the CLI takes ten times as long to convert decoded JSON to a declared type.
var readSamples = reader[samples.Source]{
	shape:   shape{valueType: tftypes.DynamicPseudoType},
	allowed: fmt.Sprintf("%s, or a list of up to %d rows, each %s", allowedText, samples.MaxListRows, allowedRow),
	parse: func(at arg.Path, value tftypes.Value) (arg.Maybe[samples.Source], *arg.Refusal) {
		switch {
		case value.Type().Is(tftypes.String):
			return arg.Some[samples.Source](samples.Text(unwrap[string](value))), nil
		case isSequence(value):
			rows, refusal := readRows.parse(at, value)
			return arg.Map(rows, func(list []map[string]samples.Field) samples.Source { return samples.List(list) }), refusal
		default:
			refusal := arg.MustBe(at, describe(value), "the text of a CSV file, or a list of rows")
			return arg.Unknown[samples.Source](), refusal.Hint(samples.ListShape)
		}
	},
}

var (
	readRow  = reader[map[string]samples.Field]{shape: shape{valueType: tftypes.DynamicPseudoType}, allowed: allowedRow, parse: parseRow}
	readRows = limited(sliceReader(readRow, ""), samples.MaxListRows, "row", elementCount)
)

func parseRow(at arg.Path, row tftypes.Value) (arg.Maybe[map[string]samples.Field], *arg.Refusal) {
	var values map[string]tftypes.Value
	switch {
	case isRecord(row):
		values = unwrap[map[string]tftypes.Value](row)
	case isSequence(row) && elementCount(row) == 2:
		pair := unwrap[[]tftypes.Value](row)
		values = map[string]tftypes.Value{samples.TimeField: pair[0], samples.ValueField: pair[1]}
	default:
		return arg.Unknown[map[string]samples.Field](), arg.MustBe(at, describe(row), allowedRow).Hint(samples.ListShape)
	}
	fields := make(map[string]samples.Field, len(values))
	for name, value := range values {
		switch {
		case !value.IsKnown():
			return arg.Unknown[map[string]samples.Field](), nil
		case value.IsNull():
			fields[name] = samples.Field{}
		case value.Type().Is(tftypes.String):
			fields[name] = samples.Field{Text: unwrap[string](value)}
		default:
			isNested := isSequence(value) || isRecord(value)
			fields[name] = samples.Field{Text: describe(value), IsNumber: value.Type().Is(tftypes.Number), IsNested: isNested}
		}
	}
	return arg.Some(fields), nil
}

func isSequence(value tftypes.Value) bool {
	return value.Type().Is(tftypes.Tuple{}) || value.Type().Is(tftypes.List{}) || value.Type().Is(tftypes.Set{})
}

func isRecord(value tftypes.Value) bool {
	return value.Type().Is(tftypes.Object{}) || value.Type().Is(tftypes.Map{})
}

// describe writes a known value of any type briefly.
func describe(value tftypes.Value) string {
	switch {
	case value.Type().Is(tftypes.Number):
		return arg.Show(unwrap[*big.Float](value))
	case value.Type().Is(tftypes.String):
		return arg.Quote(unwrap[string](value))
	case value.Type().Is(tftypes.Bool):
		return strconv.FormatBool(unwrap[bool](value))
	case isSequence(value):
		return "a list of " + arg.Count(elementCount(value), "element")
	default:
		return "an object"
	}
}
