package schedule

import (
	"math"
	"math/rand/v2"
	"testing"
	"time"

	"github.com/dwcu/terraform-provider-dwcu/internal/arg"
	"github.com/dwcu/terraform-provider-dwcu/internal/scaling"
	"github.com/dwcu/terraform-provider-dwcu/internal/timetable"
)

// BenchmarkHardestRestartSafeWeeks looks among random weeks for the slowest search, and holds
// it against the same week without require_restart_safe. Small demands beside large ones, a
// small divisor and unequal control shares make it longest.
func BenchmarkHardestRestartSafeWeeks(b *testing.B) {
	r := rand.New(rand.NewPCG(1, 1))
	share := func() scaling.Hundredths { return scaling.Hundredths(25 * r.IntN(9)) }
	for name, constants := range map[string]func() scaling.Constants{
		"published": func() scaling.Constants { return scaling.Published },
		"unequal": func() scaling.Constants {
			return scaling.Constants{WorkerDivisor: scaling.CU(2 + r.IntN(2)), ControlSmall: share(), ControlMedium: share(), ControlLarge: share()}
		},
	} {
		b.Run(name, func(b *testing.B) {
			var slowest, plain time.Duration
			refused := 0
			for b.Loop() {
				for range 100 {
					needs, power := make([]float64, 48), float64(1+r.IntN(3))
					for i := range needs {
						needs[i] = 0.5 + 1000*math.Pow(r.Float64(), power)
					}
					in := Input{Demand: evenly(timetable.Week, 336, func(int) float64 { return needs[r.IntN(48)] }), Constants: arg.Some(constants())}
					start := time.Now()
					_, _ = in.problem().solve(b.Context())
					middle := time.Now()
					in.RequireRestartSafe = yes
					if _, err := in.Solve(b.Context()); err != nil {
						refused++
					}
					slowest, plain = max(slowest, time.Since(middle)), max(plain, middle.Sub(start))
				}
			}
			b.ReportMetric(slowest.Seconds(), "slowest-s")
			b.ReportMetric(float64(slowest)/float64(plain), "safe/plain")
			b.ReportMetric(float64(refused), "refused")
		})
	}
}

// BenchmarkHardestWeeksWithShards holds the slowest search with shards, refusals included, against the slowest without.
func BenchmarkHardestWeeksWithShards(b *testing.B) {
	r := rand.New(rand.NewPCG(2, 2))
	took := func(in Input) time.Duration {
		start := time.Now()
		if in.Check() == nil {
			_, _ = in.Solve(b.Context())
		}
		return time.Since(start)
	}
	var with, without time.Duration
	for b.Loop() {
		for i := range 200 {
			needs, power, highest := make([]float64, 48), float64(1+r.IntN(3)), 1+1990*r.Float64()
			for i := range needs {
				needs[i] = 0.5 + highest*math.Pow(r.Float64(), power)
			}
			in := Input{Demand: evenly(timetable.Week, 336, func(int) float64 { return needs[r.IntN(48)] }), RequireRestartSafe: arg.Some(i%4 > 0)}
			if i%3 == 0 {
				in.MaxCU = amount(highest + 2)
			}
			without = max(without, took(in))
			in.ShardCount = shards(scaling.Shards(math.Pow(4096, math.Sqrt(r.Float64()))))
			with = max(with, took(in))
		}
	}
	b.ReportMetric(with.Seconds(), "slowest-s")
	b.ReportMetric(float64(with)/float64(without), "shards/none")
}
