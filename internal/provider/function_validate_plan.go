package provider

import (
	"context"

	"github.com/dwcu/terraform-provider-dwcu/internal/review"
	"github.com/dwcu/terraform-provider-dwcu/internal/sheet"
)

var validatePlan = providerFunction[review.PlanInput, review.Validation]{
	name:        "validate_plan",
	summary:     "Say whether a hand-written scaling plan is valid",
	description: "A wrong CU in an Execution Plan, such as 8.3, gives `valid = false` and no error.",
	parameters: func(in *review.PlanInput) []attribute {
		return []attribute{
			required(review.ArgTriggers, readDemands, &in.Current, "The plan."),
			required(review.ArgPolicy, readValidityPolicy, &in.Policy, "What the plan must be."),
			constants(&in.Constants),
		}
	},
	compute: func(ctx context.Context, in review.PlanInput) (review.Validation, error) { return in.Validate(ctx) },
	result: objectWriter(func(v *review.Validation) []attribute {
		return []attribute{
			resultField("valid", writeBool, &v.Valid),
			resultField("message", writeText, &v.Message),
			resultField("triggers", nilAsNull(writeTimetable), &v.Triggers),
			resultField("sheet", through(writeSheet, sheet.OfValidation), v),
			resultField("chart", zeroAsNull(writeText), &v.Chart),
			resultField("findings", writeFindings, &v.Findings),
		}
	}),
}

var readValidityPolicy = mapReader(nullAsUnset(textReader("text")), review.AllowedValidityPolicies, review.ParseValidityPolicy)
