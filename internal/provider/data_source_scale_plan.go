package provider

import (
	"fmt"

	"github.com/dwcu/terraform-provider-dwcu/internal/arg"
	"github.com/dwcu/terraform-provider-dwcu/internal/finding"
	"github.com/dwcu/terraform-provider-dwcu/internal/scaling"
	"github.com/dwcu/terraform-provider-dwcu/internal/schedule"
)

var scalePlan = dataSource[schedule.Input, schedule.Plan]{
	name:        "scale_plan",
	description: "Finds the cheapest daily scaling plan whose every step fits the scaling rule, and the CU to start the task with.",
	attributes:  scalePlanAttributes,
	compute:     ignoringNothing(checked(schedule.Input.Solve)),
	findings:    func(plan schedule.Plan) []finding.Finding { return plan.Findings },
}

func scalePlanAttributes(in *schedule.Input, out *schedule.Plan) []attribute {
	return []attribute{
		required(schedule.ArgDemand, readDay, &in.Day, demandMeaning),
		inOut(optional(scaling.ArgInitialCU, readCU, &in.InitialCU,
			"The CU that the task is started with. Set it for a task that already runs: it then need not be a level, nor within `max_cu`.",
			"the level that gives the cheapest plan"), writeCU, &out.InitialCU),
		optional("require_restart_safe", readBool, &in.RequireRestartSafe,
			"Whether every level must be a rung of every other level, so that the plan stays valid wherever the task is started again.", "false"),
		optional(scaling.ArgMaxCU, readDemand, &in.MaxCU, "A quota that no level may pass.", "none"),
		constants(&in.Constants),

		output("schedule", writeSteps, &out.Steps, "The steps, in time order."),
		output("restart_safe", writeBool, &out.RestartSafe, "Whether every level is a rung of every other level. A single level always is."),
		output("peak_cu", writeCU, &out.Peak, "The highest level."),
		output("cu_hours_per_day", writeRounded, &out.CUHours, "What the plan costs, rounded half up to 4 decimals."),
		output("flat_cu_hours_per_day", writeRounded, &out.FlatCUHours, "What it costs to stay all day at the highest demand, rounded up to 0.5 CU."),
		output("chart", writeText, &out.Chart, "The day as a bar chart within 80 columns, a line for each step: `#` is demand and `.` is waste. Its layout may change between releases."),
	}
}

var (
	demandMeaning = fmt.Sprintf(`The CU needed from each time of day on, such as `+code(`{ "08:00" = 20, "22:00" = 6 }`)+
		`. It needs one time or more, any two at least %d minutes apart, across midnight too.`, schedule.MinGapMinutes)

	readDay = mapReader(readDemand, "a map from "+schedule.AllowedTimes+", to "+readDemand.allowed, parseDay)

	writeSteps = listWriter(objectWriter(func(step *schedule.Step) []attribute {
		return []attribute{
			output("at", textWriter(schedule.TimeOfDay.String), &step.At, "When the step begins, as `HH:MM`."),
			output("demand_cu", writeAmount, &step.Demand, "The CU needed."),
			output("cu", writeCU, &step.Level.CU, "The level to scale to."),
			output("workers", writeCount, &step.Level.Workers, "The workers at that level."),
		}
	}))
)

func parseDay(at arg.Path, keys []string, demands []arg.Maybe[scaling.Amount]) (arg.Maybe[schedule.Day], *arg.Refusal) {
	entries := make([]schedule.Entry, len(keys))
	for i, key := range keys {
		entries[i] = schedule.Entry{Time: key, Demand: demands[i]}
	}
	return schedule.NewDay(at, entries)
}
