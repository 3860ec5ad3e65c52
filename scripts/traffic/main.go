// Command traffic prints the made-up metrics export of examples/quickstart:
// two weeks of a task that is busy in office hours, and quieter at weekends.
package main

import (
	"fmt"
	"math/rand/v2"
	"time"
)

func main() {
	const days, everyMinutes = 14, 15
	noise := rand.New(rand.NewPCG(1, 1))
	fmt.Println("time,records_per_second")
	for minute := 0; minute < days*24*60; minute += everyMinutes {
		at := time.Date(2026, time.January, 5, 0, minute, 0, 0, time.UTC)
		fmt.Printf("%s,%d\n", at.Format("2006-01-02 15:04"), usual(at)*(92+noise.IntN(9))/100)
	}
}

func usual(at time.Time) int {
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
