package provider

import "github.com/dwcu/terraform-provider-dwcu/internal/scaling"

var validateScale = providerFunction[scaling.VerdictInput, scaling.Verdict]{
	name:    "validate_scale",
	summary: "Say whether a CU value is valid for a running task",
	description: "Says whether `target_cu` is a valid CU for a task started with `initial_cu`. " +
		"A target that is not valid, such as 8.3 or -1, gives `valid = false` and no error.",
	parameters: func(in *scaling.VerdictInput) []attribute {
		return []attribute{
			initialCU(&in.InitialCU),
			required("target_cu", numberReader(scaling.AllowedAmounts, scaling.ParseAmount), &in.TargetCU, "The CU to scale to."),
			constants(&in.Constants),
		}
	},
	compute: instant(scaling.VerdictInput.Judge),
	result:  writeVerdict,
}

var writeVerdict = objectWriter(func(verdict *scaling.Verdict) []attribute {
	return []attribute{
		resultField("valid", writeBool, &verdict.Valid),
		resultField("message", writeText, &verdict.Message),
		resultField("workers", writeSomeCount, &verdict.Workers),
		resultField("lower_cu", zeroAsNull(writeCU), &verdict.Lower),
		resultField("upper_cu", zeroAsNull(writeCU), &verdict.Upper),
	}
})
