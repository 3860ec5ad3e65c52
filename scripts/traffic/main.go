// Command traffic prints the made-up metrics export of an example, in January 2026.
//
//	go run ./scripts/traffic quickstart|monthly-review
package main

import (
	"fmt"
	"log"
	"math/rand/v2"
	"os"
	"strings"
	"time"
)

const layout = "2006-01-02 15:04"

var noise = rand.New(rand.NewPCG(1, 1))

func main() {
	switch strings.Join(os.Args[1:], " ") {
	case "quickstart":
		fmt.Println("time,records_per_second")
		for _, at := range days(5, 18, 15*time.Minute) {
			fmt.Printf("%s,%d\n", at.Format(layout), measured(officeHours(at)))
		}
	case "monthly-review":
		fmt.Println("time,job,records_per_second")
		for _, at := range days(17, 31, 5*time.Minute) {
			for _, job := range reviewedJobs {
				if at.Day() >= job.firstDay {
					fmt.Printf("%s,%s,%d\n", at.Format(layout), job.name, measured(job.rate(at)))
				}
			}
		}
	default:
		log.Fatal("Name the example: quickstart or monthly-review.")
	}
}

func days(first, last int, step time.Duration) (times []time.Time) {
	for at := time.Date(2026, time.January, first, 0, 0, 0, 0, time.UTC); at.YearDay() <= last; at = at.Add(step) {
		times = append(times, at)
	}
	return times
}

func measured(rate int) int { return rate * (92 + noise.IntN(9)) / 100 }

func officeHours(at time.Time) int {
	isWeekend := at.Weekday() == time.Saturday || at.Weekday() == time.Sunday
	switch hour := at.Hour(); {
	case hour < 8 || hour >= 23:
		return 7_000
	case isWeekend || hour >= 19:
		return 18_000
	default:
		return 35_000
	}
}

// job is busy from one hour until another, on every date or on one day of the month.
type job struct {
	name                 string
	quiet, busy          int
	from, until, onlyDay int
	// firstDay is that of its first sample.
	firstDay int
}

// Against examples/monthly-review/jobs.yaml, each has another verdict, and the last a doubt.
var reviewedJobs = []job{
	{name: "billing", quiet: 7_500, busy: 27_000, from: 1, until: 5},
	{name: "clicks", quiet: 6_000, busy: 22_500, from: 18, until: 23},
	{name: "logs", quiet: 10_000, busy: 22_000, from: 14, until: 17, onlyDay: 20},
	{name: "orders", quiet: 11_000, busy: 22_000, from: 8, until: 20},
	{name: "search", quiet: 2_500, busy: 7_000, from: 10, until: 22},
	{name: "stock", quiet: 9_000, busy: 15_000, from: 9, until: 18},
	{name: "trial", quiet: 3_000, firstDay: 30},
}

func (j job) rate(at time.Time) int {
	if at.Hour() >= j.from && at.Hour() < j.until && (j.onlyDay == 0 || at.Day() == j.onlyDay) {
		return j.busy
	}
	return j.quiet
}
