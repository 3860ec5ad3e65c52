// Command backtest prints the table of the sizing guide: plans that are sized on
// public traffic, and replayed on what came after it.
//
//	go run ./scripts/backtest FOLDER
//
// The folder holds nyc_taxi.csv and elb_request_count_8c0756.csv, from numenta/NAB.
package main

import (
	"context"
	"fmt"
	"log"
	"maps"
	"os"
	"path/filepath"
	"slices"

	"github.com/dwcu/terraform-provider-dwcu/internal/arg"
	"github.com/dwcu/terraform-provider-dwcu/internal/demand"
	"github.com/dwcu/terraform-provider-dwcu/internal/replay"
	"github.com/dwcu/terraform-provider-dwcu/internal/samples"
	"github.com/dwcu/terraform-provider-dwcu/internal/scaling"
	"github.com/dwcu/terraform-provider-dwcu/internal/schedule"
	"github.com/dwcu/terraform-provider-dwcu/internal/timetable"
	"github.com/dwcu/terraform-provider-dwcu/internal/traffic"
)

// trace is sized on the dates but for notSized, and replayed on those but for notReplayed.
type trace struct{ name, file, notSized, notReplayed string }

var traces = []trace{
	{"Load balancer", "elb_request_count_8c0756.csv", "2014-04-17..2014-04-24", "2014-04-10..2014-04-16"},
	{"Taxis", "nyc_taxi.csv", "2014-07-01..2014-09-07, 2014-10-06..2015-01-31", "2014-07-01..2014-10-05, 2014-11-03..2015-01-31"},
}

const (
	allowance = "15"
	// peakCU is what the largest sample that is sized for would keep fully busy.
	peakCU = 16
)

func main() {
	if len(os.Args) != 2 {
		log.Fatal("Name the folder of the traces.")
	}
	fmt.Println("| Traffic | Cycle | `max_lag_minutes` | CU-hours a day | Triggers | Highest lag later | Minutes over 15 |\n| --- | --- | --- | --- | --- | --- | --- |")
	for _, t := range traces {
		export := arg.Some[samples.Source](samples.Text(must(os.ReadFile(filepath.Join(os.Args[1], t.file)))))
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
	fmt.Printf("| %s | %s | %s | %s | %d | %d | %d |\n", t.name, cycle, maxLag, plan.CUHours.Rounded().Text('f', 0), len(plan.Triggers), later.MaxLag, later.LateMinutes)
}

func options(byKey map[string]string) arg.Maybe[traffic.Options] {
	keys := slices.Sorted(maps.Keys(byKey))
	var texts []arg.Maybe[string]
	for _, key := range keys {
		texts = append(texts, arg.Some(byKey[key]))
	}
	parsed, refusal := traffic.ParseOptions(traffic.ArgOptions, keys, texts)
	if refusal != nil {
		log.Fatal(refusal)
	}
	return parsed
}

func must[T any](value T, err error) T {
	if err != nil {
		log.Fatal(err)
	}
	return value
}
