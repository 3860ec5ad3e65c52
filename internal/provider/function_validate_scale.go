package provider

import "github.com/dwcu/terraform-provider-dwcu/internal/scaling"

var validateScale = ladderFunction[scaling.VerdictInput, scaling.Verdict]{
	name:    "validate_scale",
	summary: "Say whether a CU value fits the scaling rule of a task",
	description: "Says whether `target_cu` is a rung of a task started with `initial_cu`, and names the nearest rungs. " +
		"A target that is no rung, such as 8.3 or -1, gives `valid = false` and no error." +
		referenceMark + fieldsSection("Result", writeVerdict.fields),
	parameters: func(in *scaling.VerdictInput) []attribute {
		return []attribute{
			initialCU(&in.InitialCU),
			required("target_cu", numberReader(scaling.AllowedAmounts, scaling.ParseAmount), &in.TargetCU, "The CU to scale to."),
			constants(&in.Constants),
		}
	},
	compute: scaling.VerdictInput.Judge,
	result:  writeVerdict,
}

var writeVerdict = objectWriter(func(verdict *scaling.Verdict) []attribute {
	return []attribute{
		output("valid", writeBool, &verdict.Valid, "Whether the target is a rung."),
		output("message", writeText, &verdict.Message, "Text fit for `error_message`. For a target that is no rung, it names the neighbours."),
		output("workers", orNull(writeCount), &verdict.Workers, "The workers at the target. Null unless it is valid."),
		output("lower_cu", orNull(writeCU), &verdict.Lower, "The nearest rung at or below the target. Null if there is none."),
		output("upper_cu", orNull(writeCU), &verdict.Upper, "The nearest rung at or above the target. Null if there is none."),
	}
})
