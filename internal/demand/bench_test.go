package demand

import (
	"fmt"
	"runtime"
	"runtime/debug"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/dwcu/terraform-provider-dwcu/internal/arg"
	"github.com/dwcu/terraform-provider-dwcu/internal/samples"
)

// BenchmarkTenTimesTheRows holds ten months of minutes against one, by the medians of their turns.
func BenchmarkTenTimesTheRows(b *testing.B) {
	// As in main.go.
	defer debug.SetGCPercent(debug.SetGCPercent(400))
	options, _ := parse("per_cu=2500 cycle=week")
	var inputs [2]Input
	for i, rows := range []int{44_640, 446_400} {
		var text strings.Builder
		for minute := range rows {
			fmt.Fprintf(&text, "%s,%d\n", time.Date(2026, 1, 1, 0, minute, 0, 0, time.UTC).Format(time.DateTime), 5000+minute%1440*20+minute*7919%5000)
		}
		inputs[i] = Input{Samples: arg.Some[samples.Source](samples.Text(text.String())), Options: options}
	}
	var seconds, allocated [2][]float64
	for b.Loop() {
		for turn := range 2 * 9 {
			var before, after runtime.MemStats
			runtime.GC()
			runtime.ReadMemStats(&before)
			start := time.Now()
			if _, err := inputs[turn%2].Measure(b.Context()); err != nil {
				b.Fatal(err)
			}
			seconds[turn%2] = append(seconds[turn%2], time.Since(start).Seconds())
			runtime.ReadMemStats(&after)
			allocated[turn%2] = append(allocated[turn%2], float64(after.TotalAlloc-before.TotalAlloc))
		}
	}
	median := func(values []float64) float64 { return slices.Sorted(slices.Values(values))[len(values)/2] }
	b.ReportMetric(median(seconds[1])/median(seconds[0]), "time-x")
	b.ReportMetric(median(allocated[1])/median(allocated[0]), "memory-x")
}
