package provider

import (
	"context"
	"strconv"

	"github.com/dwcu/terraform-provider-dwcu/internal/finding"
	"github.com/dwcu/terraform-provider-dwcu/internal/scaling"
	"github.com/dwcu/terraform-provider-dwcu/internal/schedule"
	"github.com/dwcu/terraform-provider-dwcu/internal/sheet"
	"github.com/dwcu/terraform-provider-dwcu/internal/timetable"
)

var scalePlan = dataSource[schedule.Input, schedule.Plan]{
	name:        "scale_plan",
	description: "Finds the cheapest daily or weekly scaling plan in which every CU value is valid, and the CU to start the task with.",
	attributes:  scalePlanAttributes,
	compute: func(ctx context.Context, in schedule.Input, ignored finding.Set) (schedule.Plan, error) {
		plan, err := in.Solve(ctx)
		// The sheet shows a note, so it must not see one that is ignored.
		plan.Findings = finding.Listed(plan.Findings, ignored)
		return plan, err
	},
	findings: func(plan schedule.Plan) []finding.Finding { return plan.Findings },
}

func scalePlanAttributes(in *schedule.Input, out *schedule.Plan) []attribute {
	return []attribute{
		required(schedule.ArgDemand, readDemands, &in.Demand,
			"The CU needed from each moment on, such as `{ \"08:00\" = 20, \"22:00\" = 6 }` or the `demand` of `demand_from_samples`."),
		inOut(optional(scaling.ArgInitialCU, readCU, &in.InitialCU,
			"The CU that the task is started with. Set it once the task runs. It may then be outside the plan, or above `max_cu`.",
			"the one that gives the cheapest plan"), writeCU, &out.InitialCU),
		optional(schedule.ArgRestartSafe, readBool, &in.RequireRestartSafe,
			"Whether the plan must stay valid if the task is started again at any of its CU values. "+
				"It allows up to "+strconv.Itoa(schedule.MaxSafeNeeds)+" different demands.", "false"),
		optional(scaling.ArgMaxCU, readDemand, &in.MaxCU, "A quota that the plan may not pass.", ""),
		optional(scaling.ArgShardCount, readShards, &in.ShardCount,
			"The active shards or Kafka partitions. The useful CU of each step must then meet its demand.", ""),
		optional(schedule.ArgMinSaving, numberReader(schedule.AllowedSavings, schedule.ParseSaving), &in.MinSavingPercent,
			"What scaling must save. If it saves less, the plan has the same CU all day.", ""),
		constants(&in.Constants),

		output("cycle", writeCycle, &out.Cycle,
			"`day`, or `week` if any key of `demand` has a day."),
		output("triggers", writeTimetable, &out.Triggers,
			"What to type into the console: the moments at which the CU changes, each with the new CU. "+
				"`{ \"00:00\" = cu }` if it never does."),
		output("schedule", writeSteps, &out.Steps, "A row for each moment of `demand`, in time order."),
		output("restart_safe", writeBool, &out.RestartSafe,
			"Whether the plan stays valid if the task is started again at any of its CU values."),
		output("peak_cu", writeCU, &out.Peak, "The highest CU of the plan."),
		output("cu_hours_per_day", writeRounded, &out.CUHours,
			"The CU-hours that the plan uses on an average day, to 4 decimals."),
		output("flat_cu_hours_per_day", writeRounded, &out.FlatCUHours,
			"The CU-hours of staying all day at the highest demand, rounded up to 0.5 CU."),
		output("chart", writePlanChart, out,
			"The plan as a bar chart within 80 columns, a line for each step: `#` is demand and `.` is spare CU."),
		output("sheet", writePlanSheet, out, "Text for the operator: the CU to start with, and the triggers in time order."),
	}
}

var (
	readDemands    = timetableReader(readDemand)
	writePlanChart = textWriter(schedule.Plan.Chart)
	writePlanSheet = through(writeSheet, sheet.OfPlan)

	writeSteps = listWriter(objectWriter(func(step *schedule.Step) []attribute {
		return []attribute{
			output("at", writeMoment, &step.At, "When the step begins: `08:00`, or `Mon 08:00` in a week."),
			output("demand_cu", writeAmount, &step.Demand, "The CU needed from this moment on."),
			output("cu", writeCU, &step.Level.CU, "The valid CU that meets the demand."),
			output("workers", writeCount, &step.Level.Workers, "The number of workers during this step."),
		}
	}))
)

func timetableReader[T any](value reader[T]) reader[timetable.Timetable[T]] {
	return limited(mapReader(value, "a map in which each key is "+timetable.AllowedKeys+", and each value "+value.allowed, timetable.Parse[T]), timetable.MaxKeys, "key", keyCount)
}

var (
	readTriggers   = timetableReader(readCU)
	writeCycle     = textWriter(timetable.Cycle.String)
	writeMoment    = textWriter(timetable.Moment.String)
	writeTimetable = through(mapWriter(writeCU), timetable.Timetable[scaling.CU].ByKey)
)
