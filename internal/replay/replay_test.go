package replay_test

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/dwcu/terraform-provider-dwcu/internal/arg"
	"github.com/dwcu/terraform-provider-dwcu/internal/arg/argtest"
	"github.com/dwcu/terraform-provider-dwcu/internal/demand"
	"github.com/dwcu/terraform-provider-dwcu/internal/replay"
	"github.com/dwcu/terraform-provider-dwcu/internal/scaling"
	"github.com/dwcu/terraform-provider-dwcu/internal/schedule"
	"github.com/dwcu/terraform-provider-dwcu/internal/timetable"
	"github.com/dwcu/terraform-provider-dwcu/internal/timetable/timetabletest"
	"github.com/dwcu/terraform-provider-dwcu/internal/traffic/traffictest"
)

type plan = timetable.Timetable[scaling.CU]

func triggers(tb testing.TB, given map[string]float64) plan {
	tb.Helper()
	return timetabletest.Must(tb, given, func(cu float64) scaling.CU { return scaling.CU(2 * cu) })
}

func run(tb testing.TB, triggers plan, text, options string) replay.Outcome {
	tb.Helper()
	outcome, err := replay.Input{Triggers: arg.Some(triggers), Samples: traffictest.Text(text), Options: traffictest.Options(tb, options)}.Run(tb.Context())
	if err != nil {
		tb.Fatal(err)
	}
	return outcome
}

func steady(rate float64) string { return traffictest.Minutes(1440, func(int) float64 { return rate }) }

var burstAtNoon = traffictest.Minutes(1440, func(m int) float64 { return map[bool]float64{true: 900, false: 500}[m >= 720 && m < 740] })

func TestReplay(t *testing.T) {
	six := map[string]float64{"00:00": 6}
	for _, test := range []struct {
		triggers            map[string]float64
		text, options, want string
	}{
		{six, burstAtNoon, "per_cu=100", "10 at 2026-01-05 12:27, 39 of 1440 late [2026-01-05], -17%, 144"},
		// The 6,000 that wait at 12:19 are the traffic of 10 minutes at 600.
		{six, burstAtNoon, "per_cu=100 max_lag_minutes=10 utilization_percent=1 cycle=week", "10 at 2026-01-05 12:27, 0 of 1440 late [], 0%, 144"},
		// 0.1 + 0.2 of traffic is no more than a capacity of 0.3. At 1% more, the 505th minute is late.
		{map[string]float64{"00:00": 1}, steady(0.30000000000000004), "per_cu=0.3", "0 at 2026-01-05 00:00, 0 of 1440 late [], 0%, 24"},
		// A step that changes nothing is no pause.
		{map[string]float64{"08:00": 6, "20:00": 6}, steady(0), "per_cu=1", "0 at 2026-01-05 00:00, 0 of 1440 late [], 1000%, 144"},
		// 1,435 minutes of traffic must fit the 1,440 of 600.
		{six, steady(300), "per_cu=100", "0 at 2026-01-05 00:00, 0 of 1440 late [], 100%, 144"},
		// The pause from Sunday 23:59 takes the first two minutes of the week.
		{map[string]float64{"Mon 23:59": 3, "Sun 23:59": 6}, steady(100), "per_cu=100", "2 at 2026-01-05 00:01, 0 of 1440 late [], 500%, 82.2857"},
		// Below base_cu a task takes nothing, and owes nothing either. At 12:03 it takes the 724 that wait, and has room for twice that.
		{map[string]float64{"00:00": 1, "12:00": 6}, steady(1), "per_cu=400 base_cu=2", "723 at 2026-01-05 12:02, 718 of 1440 late [2026-01-05], -100%, 84"},
		{six, steady(1), "per_cu=100 base_cu=6", "1440 at 2026-01-05 23:59, 1435 of 1440 late [2026-01-05], -100%, 144"},
	} {
		o := run(t, triggers(t, test.triggers), test.text, test.options)
		got := fmt.Sprintf("%d at %s, %d of %d late %v, %d%%, %s", o.MaxLag, o.MaxLagAt, o.LateMinutes, o.CoveredMinutes, o.LateDates(), o.HeadroomPercent, o.CUHours)
		if got != test.want || argtest.Lacks(o.Message(), "assumes", fmt.Sprint(o.HeadroomPercent, "%")) != nil {
			t.Errorf("%v %s\ngot  %s\nwant %s\n%s", test.triggers, test.options, got, test.want, o.Message())
		}
	}
}

func TestMessageAndChart(t *testing.T) {
	six := triggers(t, map[string]float64{"00:00": 6})
	o := run(t, six, burstAtNoon, "per_cu=100")
	if argtest.Lacks(o.Message(), "10", "2026-01-05 12:27", "-17%", "5") != nil || argtest.Lacks(o.Chart(), "2026-01-05", "10") != nil || !strings.Contains(o.Chart(), "!") {
		t.Errorf("%s\n%s", o.Message(), o.Chart())
	}
	var longest strings.Builder
	for minute := 0; minute <= 800*1440; minute += 240 {
		longest.WriteString(traffictest.Time(minute) + ",1\n")
	}
	lines := strings.Split(run(t, six, longest.String(), "per_cu=1 base_cu=6").Chart(), "\n")
	if last := lines[len(lines)-1]; len(lines) > 60 || len(last) > 80 || argtest.Lacks(last, "1152240") != nil {
		t.Errorf("got %d lines, the last %q", len(lines), last)
	}
}

func TestMessageSaysWhichWayTheHeadroomGoes(t *testing.T) {
	six := triggers(t, map[string]float64{"00:00": 6})
	for rate, want := range map[float64]string{300: "could grow", 600: "could grow", 606: "would have to be 1% lower", 1: "at least that much", 1e6: "even a hundredth"} {
		if said := run(t, six, steady(rate), "per_cu=100").Message(); !strings.Contains(said, want) {
			t.Errorf("%v: %s", rate, said)
		}
	}
}

func TestChartMarksOnlyTheLateDates(t *testing.T) {
	// The burst of the second day lags by 10 minutes, and that of the third by 15.
	text := traffictest.Minutes(3*1440, func(m int) float64 {
		return map[bool]float64{true: 900, false: 500}[m%1440 >= 720 && m%1440 < 720+[]int{0, 20, 30}[m/1440]]
	})
	var marks []string
	for line := range strings.Lines(run(t, triggers(t, map[string]float64{"00:00": 6}), text, "per_cu=100 max_lag_minutes=10").Chart()) {
		marks = append(marks, strings.Split(line, "|")[1][:1])
	}
	if !slices.Equal(marks, []string{" ", "#", "!"}) {
		t.Errorf("got %q", marks)
	}
}

func TestReplayStopsWhenCancelled(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	in := replay.Input{Triggers: arg.Some(triggers(t, map[string]float64{"00:00": 6})), Samples: traffictest.Text(burstAtNoon), Options: traffictest.Options(t, "per_cu=1")}
	if _, err := in.Run(ctx); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
}

// queueLags is a literal queue, in whole numbers. A rate of -1 is a minute that is not covered, and so is its lag.
func queueLags(rates []int, capacity func(minute int) int, percent int) []int {
	type arrival struct{ minute, amount int }
	var queue []arrival
	lags := make([]int, len(rates))
	for minute, rate := range rates {
		if rate < 0 {
			queue, lags[minute] = nil, -1
			continue
		}
		if rate*percent > 0 {
			queue = append(queue, arrival{minute, rate * percent})
		}
		for left := 100 * capacity(minute); left > 0 && len(queue) > 0; {
			taken := min(left, queue[0].amount)
			if left, queue[0].amount = left-taken, queue[0].amount-taken; queue[0].amount == 0 {
				queue = queue[1:]
			}
		}
		if len(queue) > 0 {
			lags[minute] = minute - queue[0].minute + 1
		}
	}
	return lags
}

func TestReplayMatchesALiteralQueue(t *testing.T) {
	t.Parallel()
	r := rand.New(rand.NewPCG(17, 17))
	for range 150 {
		cycle, steps := []timetable.Cycle{timetable.Day, timetable.Week}[r.IntN(2)], plan{}
		for minute := r.IntN(30); minute < int(cycle)-30; minute += 30 + r.IntN(600) {
			steps = append(steps, timetable.Step[scaling.CU]{At: cycle.At(minute), Value: scaling.CU(4 + 2*r.IntN(4))})
		}
		base, allowed := r.IntN(3), 5+r.IntN(30)
		halves := make([]int, cycle)
		for minute := range halves {
			halves[minute] = int(steps[len(steps)-1].Value)
			for _, step := range steps {
				if step.At.Minute <= minute {
					halves[minute] = int(step.Value)
				}
			}
		}
		capacity := func(minute int) int {
			if halves[minute%len(halves)] != halves[(minute+len(halves)-3)%len(halves)] {
				return 0
			}
			return (halves[minute%len(halves)] - 2*base) * 5
		}

		// A gap is two minutes or more, as a shorter one would be bridged.
		rates, text, highest := []int{}, "", 1+r.IntN(60)
		for range 1 + r.IntN(4) {
			rates = append(rates, slices.Repeat([]int{-1}, 2+r.IntN(2000))...)
			for range 5 + r.IntN(400) {
				rate := r.IntN(highest) * r.IntN(3) / 2
				text, rates = text+fmt.Sprint(traffictest.Time(len(rates)), ",", rate, "\n"), append(rates, rate)
			}
		}
		o := run(t, steps, text, fmt.Sprintf("per_cu=10 base_cu=%d max_lag_minutes=%d", base, allowed))

		lags, covered, late, lateDates := queueLags(rates, capacity, 100), 0, 0, []string{}
		for minute, lag := range lags {
			if covered += min(1, lag+1); lag > allowed {
				late, lateDates = late+1, append(lateDates, traffictest.Time(minute)[:10])
			}
		}
		want := fmt.Sprint(slices.Max(lags), " ", traffictest.Time(slices.Index(lags, slices.Max(lags))), " ", covered, late, slices.Compact(lateDates))
		if got := fmt.Sprint(o.MaxLag, " ", o.MaxLagAt.String(), " ", o.CoveredMinutes, o.LateMinutes, o.LateDates()); got != want {
			t.Fatalf("got  %s\nwant %s", got, want)
		}
		isLate := func(growth int) bool { return slices.Max(queueLags(rates, capacity, 100+growth)) > allowed }
		if isLate(o.HeadroomPercent) || o.HeadroomPercent < 1000 && !isLate(o.HeadroomPercent+1) {
			t.Fatalf("the headroom is not %d", o.HeadroomPercent)
		}
	}
}

// burstyExport has up to three series, each with its own interval and gaps. The first covers every half hour of a week.
func burstyExport(r *rand.Rand) string {
	var text strings.Builder
	for series := range 1 + r.IntN(3) {
		every, level := []int{1, 3, 5, 17, 30, 60}[r.IntN(6)], r.Float64()*100
		for minute := 0; minute < 9*1440; minute += every {
			if r.IntN(200/every+2) == 0 {
				level = r.Float64() * r.Float64() * 300 * float64(r.IntN(2))
			}
			if r.IntN(600/every) == 0 && (series > 0 || every < 30) {
				minute += r.IntN(90)
			}
			fmt.Fprintf(&text, "%s,%v,s%d\n", traffictest.Time(minute), level*[]float64{1, 1, 1, 1, 1, 0, 4}[r.IntN(7)], series)
		}
	}
	return text.String()
}

func TestNoPlanFromADemandLagsByMoreThanItsAllowance(t *testing.T) {
	t.Parallel()
	r := rand.New(rand.NewPCG(17, 2))
	closest := 0.0
	for range 80 {
		text, allowed := burstyExport(r), 5+r.IntN(1+r.IntN(236))
		options := fmt.Sprintf("series_column=3 counter=false per_cu=%v base_cu=%v max_lag_minutes=%d utilization_percent=%d cycle=%s max_steps=%d skip_dates=%s",
			3+r.Float64()*30, r.Float64()*3*float64(r.IntN(2)), allowed, 90-r.IntN(2)*r.IntN(20), []string{"day", "week"}[r.IntN(2)], 336-r.IntN(2)*r.IntN(336), []string{"", "2026-01-06"}[r.IntN(2)])
		measured, err := demand.Input{Samples: traffictest.Text(text), Options: traffictest.Options(t, options)}.Measure(t.Context())
		if err != nil {
			t.Fatal(err)
		}
		solved, err := schedule.Input{Demand: arg.Some(timetable.Map(measured.Demand, scaling.CU.Amount))}.Solve(t.Context())
		if err != nil {
			t.Fatal(err)
		}
		// The demand itself is the tightest plan that there could be.
		for _, p := range []plan{measured.Demand, solved.Triggers} {
			o := run(t, p, text, options)
			if closest = max(closest, float64(o.MaxLag)/float64(allowed)); o.MaxLag > allowed || o.HeadroomPercent < 0 {
				t.Fatalf("%s: %s", options, o.Message())
			}
		}
	}
	if closest < 0.7 {
		t.Errorf("no lag came nearer than %v of its allowance, so the test proves little", closest)
	}
}
