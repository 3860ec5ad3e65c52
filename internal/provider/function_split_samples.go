package provider

import (
	"context"
	"fmt"

	"github.com/dwcu/terraform-provider-dwcu/internal/samples"
)

var splitSamples = providerFunction[samples.SplitInput, map[string]string]{
	name:        "split_samples",
	summary:     "Split an export of many jobs into one for each job",
	description: fmt.Sprintf("Reads an export of up to %d jobs once, and returns a map from each job's name to a CSV text with the header and that job's rows.", samples.MaxSeries),
	parameters: func(in *samples.SplitInput) []attribute {
		return []attribute{
			required(samples.ArgText, textReader(allowedText), &in.Text, "The export."),
			required(samples.ArgColumn, textReader(samples.AllowedColumns), &in.Column, "The column that names the job, in any letter case."),
		}
	},
	compute: func(ctx context.Context, in samples.SplitInput) (map[string]string, error) { return in.Split(ctx) },
	result:  writeTextMap,
}
