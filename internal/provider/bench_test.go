package provider

import (
	"math/big"
	"math/rand/v2"
	"runtime"
	"testing"
	"time"

	"github.com/hashicorp/terraform-plugin-go/tfprotov6"
	"github.com/hashicorp/terraform-plugin-go/tftypes"

	"github.com/dwcu/terraform-provider-dwcu/internal/arg"
	"github.com/dwcu/terraform-provider-dwcu/internal/scaling"
	"github.com/dwcu/terraform-provider-dwcu/internal/schedule"
)

// BenchmarkSmallPlan gives the search's cost as a share of the rest of the same read.
func BenchmarkSmallPlan(b *testing.B) {
	demand := map[string]float64{"08:00": 16, "18:00": 24, "23:00": 5}
	for name, restartSafe := range map[string]bool{"cheapest": false, "restart_safe": true} {
		b.Run(name, func(b *testing.B) {
			var entries []schedule.Entry
			values := config{}
			for at, cu := range demand {
				entries = append(entries, schedule.Entry{Time: at, Demand: arg.Some(scaling.NewAmount(big.NewFloat(cu)))})
				values[at] = number(cu)
			}
			c := newClient(b, "dwcu_scale_plan")
			encoded := c.encode(b, config{"demand": numberMap(values), "require_restart_safe": tftypes.NewValue(tftypes.Bool, restartSafe)})

			var planning, reading time.Duration
			for b.Loop() {
				planning += timed(100, func() {
					day, _ := schedule.NewDay(schedule.ArgDemand, entries)
					if _, refusals := (schedule.Input{Day: day, RequireRestartSafe: arg.Some(restartSafe)}).Solve(); refusals != nil {
						b.Fatal(refusals)
					}
				})
				reading += timed(100, func() { c.read(b, encoded) })
			}
			b.ReportMetric(float64(planning)/float64(reading-planning), "x-framework")
		})
	}
}

// BenchmarkLargestPlan holds the slowest of many restart-safe plans of 48 steps
// against 1,000 dwcu_scale_target reads. Neither pays for a CLI.
func BenchmarkLargestPlan(b *testing.B) {
	targets, plans := newClient(b, "dwcu_scale_target"), newClient(b, "dwcu_scale_plan")
	target := targets.encode(b, config{"initial_cu": number(6), "desired_cu": number(11)})
	var fleet, slowest time.Duration
	var mostBytes uint64
	for b.Loop() {
		fleet = timed(1000, func() { targets.plan(b, target) })
		for _, hard := range hardPlans() {
			encoded := plans.encode(b, hard)
			var before, after runtime.MemStats
			runtime.ReadMemStats(&before)
			slowest = max(slowest, timed(1, func() { plans.plan(b, encoded) }))
			runtime.ReadMemStats(&after)
			mostBytes = max(mostBytes, after.TotalAlloc-before.TotalAlloc)
		}
	}
	b.ReportMetric(float64(slowest)/float64(fleet), "x-1000-targets")
	b.ReportMetric(float64(mostBytes)/(1<<20), "MB-allocated")
}

// hardPlans favours what costs the search most: small divisors, which make many
// rungs, and demands spread evenly from 0.5 CU, which few ladders can serve.
func hardPlans() []config {
	r := rand.New(rand.NewPCG(1, 1))
	var plans []config
	for _, divisor := range []float64{1, 1.5, 3, 100} {
		for _, control := range []string{"0", "0.49", "0.75", "2"} {
			for _, peak := range []int{100, 400, 1200, 2000} {
				even, random := config{}, config{}
				for step := range 48 {
					at := schedule.TimeOfDay(30 * step).String()
					even[at], random[at] = number(float64(1+(2*peak-1)*step/47)/2), number(float64(1+r.IntN(2*peak))/2)
				}
				for _, demand := range []config{even, random} {
					plans = append(plans, config{
						"demand": numberMap(demand), "require_restart_safe": tftypes.NewValue(tftypes.Bool, true),
						"constants": numberMap(config{
							"worker_divisor": number(divisor), "control_cu_small": decimal(control), "control_cu_medium": decimal(control), "control_cu_large": decimal(control),
						}),
					})
				}
			}
		}
	}
	return plans
}

// plan makes the calls that Terraform makes to plan one instance.
func (c client) plan(b *testing.B, encoded *tfprotov6.DynamicValue) {
	b.Helper()
	if hasError(c.validate(b, encoded)) || hasError(c.read(b, encoded).Diagnostics) {
		b.Fatal("refused")
	}
}

func timed(times int, work func()) time.Duration {
	start := time.Now()
	for range times {
		work()
	}
	return time.Since(start)
}
