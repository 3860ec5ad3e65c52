package provider

import (
	"context"
	"fmt"

	"github.com/dwcu/terraform-provider-dwcu/internal/advice"
	"github.com/dwcu/terraform-provider-dwcu/internal/arg"
	"github.com/dwcu/terraform-provider-dwcu/internal/fleet"
	"github.com/dwcu/terraform-provider-dwcu/internal/group"
	"github.com/dwcu/terraform-provider-dwcu/internal/scaling"
	"github.com/dwcu/terraform-provider-dwcu/internal/traffic"
)

var reviewJobs = providerFunction[fleet.Input, fleet.Result]{
	name:        "review_jobs",
	summary:     "Check a file of jobs, or review them on one export",
	description: "Checks each job of a YAML file, or reviews it on a metrics export. It gives a summary, the sheets to type in, and the next jobs file.",
	parameters: func(in *fleet.Input) []attribute {
		return []attribute{
			required(fleet.ArgJobsFile, textReader(fmt.Sprintf("YAML text with up to %d jobs and 4 MiB", group.MaxJobs)), &in.JobsFile, "The jobs file."),
			required(fleet.ArgExport, nullAsUnset(textReader("the filebase64() of a CSV file")), &in.Export, "The export of all jobs. With null, each job is checked as it runs now."),
			required(traffic.ArgOptions, nullAsUnset(readFleetOptions), &in.Options, "The options of this run."),
		}
	},
	compute: func(ctx context.Context, in fleet.Input) (fleet.Result, error) { return in.Run(ctx) },
	result: objectWriter(func(r *fleet.Result) []attribute {
		return []attribute{
			resultField("jobs", writeOutcomes, &r.Jobs),
			resultField("summary", writeText, &r.Summary),
			resultField("sheets", writeText, &r.Sheets),
			resultField("jobs_yaml", writeText, &r.JobsFile),
			resultField("errors", writeTexts, &r.Errors),
			resultField("warnings", writeTexts, &r.Warnings),
		}
	}),
}

var (
	readFleetOptions = mapReader(nullAsUnset(textReader("text")), "a map with any of the keys traffic_factor and fail_on", fleet.ParseOptions)

	writeTexts       = listWriter(writeText)
	writeSomeReview  = pointerWriter(writeReview)
	writeSomeText    = nullWhere(arg.Maybe[string].IsUnset, through(writeText, arg.Maybe[string].Value))
	writeSomeAmounts = nullWhere(func(byKey map[string]scaling.Amount) bool { return byKey == nil }, mapWriter(through(writeDecimal, scaling.Amount.Float)))
	writeSomeRuntime = pointerWriter(through(writeTextMap, advice.Report.RuntimeSettings))
	writeSomeConsole = pointerWriter(through(writeTextMap, advice.Report.ConsoleSettings))

	writeOutcomes = mapWriter(objectWriter(func(o *fleet.Outcome) []attribute {
		return []attribute{
			resultField("review", writeSomeReview, &o.Review),
			resultField("initial_cu", zeroAsNull(writeCU), &o.InitialCU),
			resultField("triggers", writeSomeAmounts, &o.Triggers),
			resultField("requested_cu", zeroAsNull(writeCU), &o.InitialCU),
			resultField("runtime_settings", writeSomeRuntime, &o.Settings),
			resultField("console_settings", writeSomeConsole, &o.Settings),
			resultField("findings", writeFindings, &o.Findings),
			resultField("started_on", writeSomeText, &o.StartedOn),
		}
	}))
)
