package provider

import (
	"context"

	"github.com/dwcu/terraform-provider-dwcu/internal/arg"
	"github.com/dwcu/terraform-provider-dwcu/internal/finding"
	"github.com/dwcu/terraform-provider-dwcu/internal/scaling"
)

var scaleTarget = dataSource[scaling.TargetInput, scaling.Target]{
	name:        "scale_target",
	description: "Finds a valid CU for a running task, from a change in workers, a worker count or a demand.",
	attributes:  scaleTargetAttributes,
	exclusive:   []arg.Name{scaling.ArgWorkerDelta, scaling.ArgWorkers, scaling.ArgDesiredCU},
	compute: func(_ context.Context, in scaling.TargetInput, _ finding.Set) (scaling.Target, error) {
		return in.Resolve(), nil
	},
	findings: func(target scaling.Target) []finding.Finding { return target.Findings },
}

var (
	readWorkerDelta = rangeReader(scaling.WorkerDeltaRange)
	readShards      = rangeReader(scaling.ShardRange)
	readRounding    = wordReader(scaling.Roundings)
)

func initialCU(into *arg.Maybe[scaling.CU]) attribute {
	return required(scaling.ArgInitialCU, readCU, into, "The CU that the task was started with, which may not be what it runs with now.")
}

func scaleTargetAttributes(in *scaling.TargetInput, out *scaling.Target) []attribute {
	return []attribute{
		initialCU(&in.InitialCU),
		inOut(optional(scaling.ArgWorkerDelta, readWorkerDelta, &in.WorkerDelta,
			"The target as the number of workers added since the start, or removed if negative.", "computed"), writeCount, &out.WorkerDelta),
		inOut(optional(scaling.ArgWorkers, readCount, &in.Workers,
			"The target as a number of workers.", "computed"), writeCount, &out.Rung.Workers),
		optional(scaling.ArgDesiredCU, readDemand, &in.DesiredCU,
			"The CU that you need. It is rounded up to a valid CU, unless `rounding` says otherwise.", ""),
		optional(scaling.ArgRounding, readRounding, &in.Rounding,
			"How `desired_cu` becomes a valid CU. With `nearest` a tie goes up. `exact` refuses a CU that is not valid.", code(scaling.DefaultRounding)),
		optional(scaling.ArgShardCount, readShards, &in.ShardCount,
			"The active shards or Kafka partitions, for `useful_cus`. With `desired_cu`, the target is then "+
				"the lowest valid CU whose useful CU reaches it, and `rounding` must be `up`.", ""),
		optional(scaling.ArgMaxCU, readDemand, &in.MaxCU, "The most CU that the task may have. A higher target is refused, and never lowered.", ""),
		constants(&in.Constants),

		output("target_cu", writeCU, &out.Rung.CU, "The valid CU to scale the task to."),
		output("initial_workers", writeCount, &out.InitialWorkers, "The number of workers that the task started with."),
		output("control_cu", writeRounded, &out.Control, "The CU that the control process takes."),
		output("cu_per_worker", writeRounded, &out.CUPerWorker,
			"The CU that each worker adds. It is rounded to 4 decimals, so do not compute a CU from it."),
		output("nearby_cus", listWriter(writeCU), &out.Nearby,
			"The valid CU values in ascending order, up to `max_cu`, or else up to twice the larger of `initial_cu` and `target_cu`."),
		output("useful_cus", listWriter(writeCU), &out.Useful,
			"The useful CU of each of `nearby_cus`, in the same order. Without `shard_count`, the two lists are equal."),
		output("restart_safe", writeBool, &out.RestartSafe,
			"Whether `initial_cu` is still a valid CU if the task is started again at `target_cu`."),
	}
}

// constants is a map, since Terraform drops a misspelt key of an object in silence.
func constants(into *arg.Maybe[scaling.Constants]) attribute {
	return optional(scaling.ArgConstants, readConstants, into, "Overrides the published constants of the scaling formula.", "")
}

var readConstants = mapReader(numberReader("a number", arg.AnyNumber), scaling.AllowedConstants, scaling.ParseConstants)
