package provider

import "github.com/dwcu/terraform-provider-dwcu/internal/scaling"

var scaleBy = providerFunction[scaling.TargetInput, scaling.CU]{
	name:    "scale_by",
	summary: "Give the CU with more or fewer workers",
	description: "Returns the valid CU with `worker_delta` workers more, or fewer, than the task started with. " +
		"A change that leaves no worker, or passes " + scaling.MaxCU.String() + " CU, is refused.",
	parameters: func(in *scaling.TargetInput) []attribute {
		return []attribute{
			initialCU(&in.InitialCU),
			required(scaling.ArgWorkerDelta, readWorkerDelta, &in.WorkerDelta, "The change in workers since the start."),
			constants(&in.Constants),
		}
	},
	compute: instant(scaling.TargetInput.ResolveCU),
	result:  writeCU,
}
