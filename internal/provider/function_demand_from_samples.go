package provider

import (
	"context"

	"github.com/dwcu/terraform-provider-dwcu/internal/demand"
	"github.com/dwcu/terraform-provider-dwcu/internal/samples"
	"github.com/dwcu/terraform-provider-dwcu/internal/traffic"
)

var demandFromSamples = providerFunction[demand.Input, demand.Measured]{
	name:        "demand_from_samples",
	summary:     "Turn measured traffic into the demand of a scaling plan",
	description: "Reads a metrics export, and returns the cheapest `demand` for `dwcu_scale_plan` that covers every half hour with a given number of steps.",
	parameters: func(in *demand.Input) []attribute {
		return []attribute{
			required(samples.Arg, readSamples, &in.Samples, "The export."),
			required(traffic.ArgOptions, readOptions, &in.Options, "How to read it, and how traffic becomes CU."),
		}
	},
	compute: func(ctx context.Context, in demand.Input) (demand.Measured, error) { return in.Measure(ctx) },
	result: objectWriter(func(m *demand.Measured) []attribute {
		return []attribute{
			resultField("demand", writeTimetable, &m.Demand),
			resultField("max_shortfall_cu", writeDecimal, &m.MaxShortfallCU),
			resultField("unusual_dates", writeUnusualDates, &m.UnusualDates),
			resultField("sample_count", writeCount, &m.SampleCount),
			resultField("first_time", writeMinute, &m.First),
			resultField("last_time", writeMinute, &m.Last),
			resultField("peak_value", writeDecimal, &m.Peak),
			resultField("peak_time", writeMinute, &m.PeakAt),
		}
	}),
}

var writeUnusualDates = listWriter(objectWriter(func(d *demand.UnusualDate) []attribute {
	return []attribute{resultField("date", writeDate, &d.Date), resultField("extra_cu_hours", writeDecimal, &d.ExtraCUHours)}
}))
