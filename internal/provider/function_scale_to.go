package provider

import "github.com/dwcu/terraform-provider-dwcu/internal/scaling"

var scaleTo = providerFunction[scaling.TargetInput, scaling.CU]{
	name:    "scale_to",
	summary: "Give the lowest valid CU that meets a demand",
	description: "Returns the lowest valid CU at or above `desired_cu`. " +
		"A demand with none up to " + scaling.MaxCU.String() + " CU is refused.",
	parameters: func(in *scaling.TargetInput) []attribute {
		return []attribute{
			initialCU(&in.InitialCU),
			required(scaling.ArgDesiredCU, readDemand, &in.DesiredCU, "The CU that the task needs."),
			constants(&in.Constants),
		}
	},
	compute: instant(scaling.TargetInput.ResolveCU),
	result:  writeCU,
}
