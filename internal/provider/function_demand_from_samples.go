package provider

import (
	"context"
	"math/big"
	"strconv"

	"github.com/dwcu/terraform-provider-dwcu/internal/demand"
	"github.com/dwcu/terraform-provider-dwcu/internal/samples"
)

var demandFromSamples = providerFunction[demand.Input, demand.Measured]{
	name:        "demand_from_samples",
	summary:     "Turn measured traffic into the demand of a scaling plan",
	description: "Reads a metrics export, and returns the cheapest `demand` for `dwcu_scale_plan` that covers every half hour with a given number of steps.",
	parameters: func(in *demand.Input) []attribute {
		return []attribute{
			required(samples.Arg, readSamples, &in.Samples, "The export."),
			required(demand.ArgOptions, readOptions, &in.Options, "How to read it, and how traffic becomes CU."),
		}
	},
	compute: func(ctx context.Context, in demand.Input) (demand.Measured, error) { return in.Measure(ctx) },
	result: objectWriter(func(m *demand.Measured) []attribute {
		return []attribute{
			resultField("demand", writeTimetable, &m.Demand),
			resultField("max_shortfall_cu", writeDecimal, &m.MaxShortfallCU),
			resultField("sample_count", writeCount, &m.SampleCount),
			resultField("first_time", writeMinute, &m.First),
			resultField("last_time", writeMinute, &m.Last),
			resultField("peak_value", writeDecimal, &m.Peak),
		}
	}),
}

var (
	readOptions = mapReader(nullAsUnset(readText), "a map with per_cu, and any other option of those listed", demand.ParseOptions)
	writeMinute = textWriter(demand.Minute)
	// By way of its digits, so that a sample of 0.1 equals the 0.1 of a configuration.
	writeDecimal = numberWriter(func(x float64) *big.Float { return parseDecimal(strconv.FormatFloat(x, 'g', -1, 64)) })
)
