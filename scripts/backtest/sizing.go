package main

import (
	"context"
	"fmt"

	"github.com/dwcu/terraform-provider-dwcu/internal/arg"
	"github.com/dwcu/terraform-provider-dwcu/internal/demand"
	"github.com/dwcu/terraform-provider-dwcu/internal/replay"
	"github.com/dwcu/terraform-provider-dwcu/internal/samples"
	"github.com/dwcu/terraform-provider-dwcu/internal/scaling"
	"github.com/dwcu/terraform-provider-dwcu/internal/schedule"
	"github.com/dwcu/terraform-provider-dwcu/internal/timetable"
)

// trace is sized on the dates but for notSized, and replayed on those but for notReplayed.
type trace struct{ name, file, notSized, notReplayed string }

var traces = []trace{
	{"Load balancer", "elb_request_count_8c0756.csv", "2014-04-17..2014-04-24", "2014-04-10..2014-04-16"},
	{"Taxis", "nyc_taxi.csv", "2014-07-01..2014-09-07, 2014-10-06..2015-01-31", "2014-07-01..2014-10-05, 2014-11-03..2015-01-31"},
}

const allowance = "15"

func printSizing(folder string) {
	fmt.Println("| Traffic | Cycle | `max_lag_minutes` | CU-hours a day | Highest lag later |\n| --- | --- | --- | --- | --- |")
	for _, t := range traces {
		export := readExport(folder, t.file)
		for _, cycle := range []string{"day", "week"} {
			t.printRow(export, cycle, "")
			t.printRow(export, cycle, allowance)
		}
	}
}

func (t trace) printRow(export arg.Maybe[samples.Source], cycle, maxLag string) {
	ctx, sizing := context.Background(), map[string]string{"per_cu": "1000", "cycle": cycle, "skip_dates": t.notSized}
	measure := func() demand.Measured {
		return must(demand.Input{Samples: export, Options: options(sizing)}.Measure(ctx))
	}
	sizing["per_cu"] = fmt.Sprint(measure().Peak / peakCU)
	if maxLag != "" {
		sizing["max_lag_minutes"] = maxLag
	}
	plan := must(schedule.Input{Demand: arg.Some(timetable.Map(measure().Demand, scaling.CU.Amount))}.Solve(ctx))
	later := must(replay.Input{Triggers: arg.Some(plan.Triggers), Samples: export, Options: options(
		map[string]string{"per_cu": sizing["per_cu"], "max_lag_minutes": allowance, "skip_dates": t.notReplayed},
	)}.Run(ctx))
	fmt.Printf("| %s | %s | %s | %s | %d |\n", t.name, cycle, maxLag, plan.CUHours.Rounded().Text('f', 0), later.MaxLag)
}
