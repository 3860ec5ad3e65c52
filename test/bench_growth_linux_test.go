package test

import (
	"fmt"
	"os"
	"regexp"
	"strconv"
	"testing"
	"time"
)

// BenchmarkGrowth holds the provider's own CPU time for one plan of 10,000 jobs
// against ten plans of 1,000, half before and half after to even out drift.
func BenchmarkGrowth(b *testing.B) {
	for name, job := range map[string]string{"scale_target": targetOfEach, "sync_params": paramsOfEach} {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				before := fivePlansOfAThousand(b, job)
				atOnce, megabytes := providerUsage(b, newWorkspace(b, thousands(10, job)))
				after := fivePlansOfAThousand(b, job)
				b.ReportMetric(atOnce.Seconds()/(before+after).Seconds(), "cpu-per-job-x")
				b.ReportMetric(megabytes, "peak-MB")
			}
		})
	}
}

func fivePlansOfAThousand(b *testing.B, job string) (total time.Duration) {
	b.Helper()
	for range 5 {
		cpu, _ := providerUsage(b, newWorkspace(b, thousands(1, job)))
		total += cpu
	}
	return total
}

// thousands has a block for each, as the CLI slows down sharply on one huge block.
func thousands(count int, job string) string {
	config := ""
	for i := range count {
		config += dataRow(fmt.Sprint("job", i), job)
	}
	return config
}

// providerUsage starts the provider itself and has the CLI attach, so as to see its resource use alone.
func providerUsage(b *testing.B, w workspace) (cpu time.Duration, peakMB float64) {
	b.Helper()
	provider, reattach, err := startProvider()
	if err != nil {
		b.Fatal(err)
	}
	w.env = []string{reattach}
	w.must("plan")

	// The peak that wait(2) reports would include this test process, from which the provider was forked.
	status := readFile(b, fmt.Sprintf("/proc/%d/status", provider.Process.Pid))
	kilobytes, _ := strconv.Atoi(regexp.MustCompile(`VmHWM:\s*(\d+)`).FindStringSubmatch(status)[1])
	if err := provider.Process.Signal(os.Interrupt); err != nil {
		b.Fatal(err)
	}
	if err := provider.Wait(); err != nil {
		b.Fatal(err)
	}
	return provider.ProcessState.UserTime() + provider.ProcessState.SystemTime(), float64(kilobytes) / 1024
}
