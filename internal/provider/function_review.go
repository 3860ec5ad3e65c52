package provider

import (
	"context"

	"github.com/hashicorp/terraform-plugin-go/tftypes"

	"github.com/dwcu/terraform-provider-dwcu/internal/arg"
	"github.com/dwcu/terraform-provider-dwcu/internal/review"
	"github.com/dwcu/terraform-provider-dwcu/internal/samples"
	"github.com/dwcu/terraform-provider-dwcu/internal/sheet"
	"github.com/dwcu/terraform-provider-dwcu/internal/traffic"
)

var reviewPlan = providerFunction[review.Input, review.Review]{
	name:        "review",
	summary:     "Say whether to keep a scaling plan or change it",
	description: "Replays the plan that is in the console on a metrics export, and says whether to keep it or change it, and why. A little evidence is enough to grow a plan. To shrink a plan, it needs good evidence.",
	parameters: func(in *review.Input) []attribute {
		return []attribute{
			required(review.ArgCurrent, nullAsUnset(readDemands), &in.Current, "The plan that is in the console, or null for a job with no plan yet."),
			required(samples.Arg, readSamplesOrTheirRefusal, &in.Samples, "The export."),
			required(traffic.ArgOptions, readOptions, &in.Options, "The options of `demand_from_samples`."),
			required(review.ArgPolicy, readPolicy, &in.Policy, "What a plan must be, and what a change must be worth."),
			constants(&in.Constants),
		}
	},
	compute: func(ctx context.Context, in review.Input) (review.Review, error) { return in.Run(ctx) },
	result:  writeReview,
}

var writeReview = objectWriter(func(r *review.Review) []attribute {
	measured := new(review.Measured)
	if r.Measured != nil {
		measured = r.Measured
	}
	return append([]attribute{
		resultField("verdict", wordWriter[review.Verdict](), &r.Verdict),
		resultField("reason", writeText, &r.Reason),
		resultField("triggers", nilAsNull(writeTimetable), &r.Holds.Triggers),
		resultField("initial_cu", zeroAsNull(writeCU), &r.Holds.InitialCU),
		resultField("sheet", through(writeSheet, sheet.OfReview), r),
		resultField("chart", zeroAsNull(writeText), &r.Chart),
		resultField("findings", writeFindings, &r.Findings),
	}, nullUnless(r.Measured != nil,
		resultField("doubt", zeroAsNull(wordWriter[review.Doubt]()), &measured.Doubt),
		resultField("demand", nilAsNull(writeTimetable), &measured.Demand),
		resultField("max_lag_minutes", writeCount, &measured.Current.MaxLag),
		resultField("headroom_percent", writeCount, &measured.Current.HeadroomPercent),
		resultField("saving_percent", nullWhere(arg.Maybe[float64].IsUnset, through(writeDecimal, arg.Maybe[float64].Value)), &measured.SavingPercent),
		resultField("skip_dates", nilAsNull(textWriter(traffic.Dates.String)), &r.SkipDates),
		resultField("first_time", writeMinute, &measured.First),
		resultField("last_time", writeMinute, &measured.Last),
	)...)
})

var readPolicy = mapReader(nullAsUnset(textReader("text")), review.AllowedPolicies, review.ParsePolicy)

// readSamplesOrTheirRefusal lets samples of a wrong shape give a verdict too, as they must not stop the review of other jobs.
var readSamplesOrTheirRefusal = reader[samples.Source]{
	shape: readSamples.shape, allowed: readSamples.allowed,
	parse: func(at arg.Path, value tftypes.Value) (arg.Maybe[samples.Source], *arg.Refusal) {
		source, refusal := readSamples.parse(at, value)
		if refusal != nil {
			source = arg.Some[samples.Source](samples.Refused{Refusal: refusal})
		}
		return source, nil
	},
}
