package review

import "testing"

func TestUnusualDates(t *testing.T) {
	weeks := func(count int, rate func(int) float64) string { return export(0, count*week, 5, rate) }
	// The same hours on two weekdays of two parts, the later one higher. So they are unusual, but not unsteady.
	twoBursts := weeks(4, but(burst(steady, 9, 12), day+12*hour, day+15*hour, 8800))
	fitsTheBursts := levels{"12:00": 11.5, "15:00": 6}
	const bursty, lateInABurst = " [12:00:11.5 15:00:6]", "late unsteady [00:00:6]"
	expect(t, map[string]row{
		"another verdict": {request{always6, oneBurst, "skip_dates=2026-01-30,2026-01-01", ""}, lateInABurst, `skip_dates = "2026-01-01, 2026-01-08, 2026-01-30"|keep, with no doubt|!max_steps`},
		"skipped":         {request{always6, oneBurst, "skip_dates=2026-01-08", ""}, "keep [00:00:6]", "!2026-01-08"},
		"in date order":   {request{fitsTheBursts, twoBursts, "", ""}, "keep" + bursty, "unusual on 2026-01-06 and 2026-01-14|skip_dates|shrink"},
		// 16.5 of 160.5 CU-hours.
		"a cheaper plan":       {request{always17, twoBursts, "", "min_saving_percent=10.28"}, "shrink" + bursty, "skip_dates|10.28%"},
		"not cheaper enough":   {request{always17, twoBursts, "", "min_saving_percent=10.29"}, "shrink" + bursty, "2026-01-06|!skip_dates"},
		"all is well":          {request{fitsTheBursts, twoBursts, "", "min_saving_percent=11"}, "keep" + bursty, "!2026-01-06"},
		"unsteady, then short": {request{always6, weeks(2, burst(steady, 3, 12)), "", ""}, lateInABurst, "skip_dates|keep, with the doubt short"},
		"no doubt, then short": {request{always6, weeks(2, burst(burst(steady, 1, 12), 5, 12)), "", ""}, "grow" + bursty, "2026-01-06|!skip_dates|!last"},
		"short, then short":    {request{always6, export(0, 10*day, 5, burst(steady, 1, 12)), "", ""}, "grow short [00:00:11.5]", "skip_dates|keep"},
		// Two Wednesdays with a burst are not unusual.
		"unsteady even so":     {request{always6, weeks(4, burst(burst(burst(steady, 1, 12), 9, 0), 16, 6)), "", ""}, lateInABurst, "unusual on 2026-01-06|!skip_dates|max_steps"},
		"the eighth date back": {request{always6, weeks(3, burst(steady, 13, 12)), "", ""}, lateInABurst, "skip_dates|!last"},
		"the seventh":          {request{always6, weeks(3, burst(steady, 14, 12)), "", ""}, lateInABurst, "2026-01-19|may last|!skip_dates|!in a week"},
		"dates, not days":      {request{always6, weeks(3, burst(steady, 13, 12)), "skip_dates=2026-01-22", ""}, lateInABurst, "may last"},
		"a rise of six dates":  {request{always17, weeks(4, but(steady, 22*day, 4*week, 9000)), "", ""}, "keep unsteady [00:00:17]", "unusual on 6 dates from 2026-01-27 to 2026-02-01|may last"},
		"two runs of dates":    {request{always17, weeks(4, burst(burst(burst(steady, 1, 0), 2, 6), 11, 12)), "", ""}, "keep unsteady [00:00:17]", "skip_dates|shrink"},
		"three runs":           {request{always17, weeks(4, burst(burst(burst(steady, 1, 0), 3, 6), 11, 12)), "", ""}, "keep unsteady [00:00:17]", "unusual on 2026-01-06|!skip_dates|max_steps"},
		"busy Saturdays":       {request{always6, weeks(4, func(m int) float64 { return burst(steady, 5, 12)(m % week) }), "", ""}, "grow" + bursty, "!unusual"},
	})
}

// 3.5 CU is late from the first date on, but the plans of the test are late only on the last dates.
func TestTheReasonSaysWhichReplayWasLate(t *testing.T) {
	expect(t, map[string]row{"a new rise": {
		request{levels{"00:00": 3.5}, export(0, 4*week, 5, but(steady, 24*day, 4*week, 9000)), "", ""}, "grow unsteady [00:00:11.5]",
		"test plans were late only in the last part|in a week|replay of all dates, the current plan is late on 28 dates",
	}})
}
