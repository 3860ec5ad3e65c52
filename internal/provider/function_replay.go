package provider

import (
	"context"

	"github.com/dwcu/terraform-provider-dwcu/internal/replay"
	"github.com/dwcu/terraform-provider-dwcu/internal/samples"
	"github.com/dwcu/terraform-provider-dwcu/internal/traffic"
)

var replayPlan = providerFunction[replay.Input, replay.Outcome]{
	name:        "replay",
	summary:     "Show how far a plan would have fallen behind on measured traffic",
	description: "Runs a scaling plan against a metrics export, minute by minute, and returns its lag and how much more traffic it could take. A replay only estimates the lag.",
	parameters: func(in *replay.Input) []attribute {
		return []attribute{
			required("triggers", readTriggers, &in.Triggers, "The plan. Its CU values need not be valid for any start."),
			required(samples.Arg, readSamples, &in.Samples, "The export."),
			required(traffic.ArgOptions, readOptions, &in.Options, "The options of `demand_from_samples`."),
		}
	},
	compute: func(ctx context.Context, in replay.Input) (replay.Outcome, error) { return in.Run(ctx) },
	result: objectWriter(func(o *replay.Outcome) []attribute {
		return []attribute{
			resultField("max_lag_minutes", writeCount, &o.MaxLag),
			resultField("max_lag_at", writeMinute, &o.MaxLagAt),
			resultField("covered_minutes", writeCount, &o.CoveredMinutes),
			resultField("late_minutes", writeCount, &o.LateMinutes),
			resultField("late_dates", through(listWriter(writeDate), replay.Outcome.LateDates), o),
			resultField("headroom_percent", writeCount, &o.HeadroomPercent),
			resultField("cu_hours_per_day", writeRounded, &o.CUHours),
			resultField("message", textWriter(replay.Outcome.Message), o),
			resultField("chart", textWriter(replay.Outcome.Chart), o),
		}
	}),
}
