package demand

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"
	"time"

	"github.com/dwcu/terraform-provider-dwcu/internal/arg/argtest"
	"github.com/dwcu/terraform-provider-dwcu/internal/traffic/traffictest"
)

func measure(t *testing.T, text, options string) (Measured, error) {
	t.Helper()
	return Input{Samples: traffictest.Text(text), Options: traffictest.Options(t, options)}.Measure(t.Context())
}

// halfHours makes a row for each from Monday 5 January on. An empty value leaves one out.
func halfHours(count int, value func(slot int) string) string {
	var text strings.Builder
	for slot := range count {
		text.WriteString(time.Date(2026, 1, 5, 0, 30*slot, 0, 0, time.UTC).Format("2006-01-02 15:04,") + value(slot) + "\n")
	}
	return text.String()
}

// between has one value for some half hours of each day, and another for the rest.
func between(from, to int, inside, outside string) func(int) string {
	return func(slot int) string {
		if slot%48 >= from && slot%48 < to {
			return inside
		}
		return outside
	}
}

func TestMeasure(t *testing.T) {
	office := halfHours(48, between(16, 40, "8000", "2000"))
	spikeOnTheTenthDay := halfHours(480, func(slot int) string { return map[bool]string{true: "80", false: "8"}[slot == 9*48+20] })
	for _, test := range []struct{ text, options, want string }{
		{office, "per_cu=2500", "map[08:00:4 20:00:1] 0"},
		{office, "per_cu=2500 utilization_percent=100 base_cu=0.3", "map[08:00:3.5 20:00:1.5] 0"},
		{office, "per_cu=2500 max_steps=1", "map[00:00:4] 0"},
		{office, "per_cu=5", "map[08:00:2000 20:00:500] 0"},
		{strings.ReplaceAll(office, ",", "Z,"), "per_cu=2500 time_zone=Asia/Shanghai", "map[04:00:1 16:00:4] 0"},
		{office, "per_cu=2500 time_zone=Asia/Shanghai", "map[08:00:4 20:00:1] 0"},
		{halfHours(48, between(0, 0, "", "0")), "per_cu=1", "map[00:00:0.5] 0"},
		// 0.1 + 0.14 / 0.35 is 0.5, whatever binary fractions make of it.
		{halfHours(48, between(0, 0, "", "0.14")), "per_cu=0.35 utilization_percent=100 base_cu=0.1", "map[00:00:0.5] 0"},
		{spikeOnTheTenthDay, "per_cu=10 percentile=90", "map[00:00:1] 9"},
		{spikeOnTheTenthDay, "per_cu=10 percentile=90.1", "map[10:00:10 10:30:1] 0"},
		{spikeOnTheTenthDay, "per_cu=10 cycle=WEEK", "map[Wed 10:00:10 Wed 10:30:1] 0"},
		{spikeOnTheTenthDay, "per_cu=0.01 percentile=1.001", "map[00:00:1000] 9000"},
		{spikeOnTheTenthDay, "per_cu=10 skip_dates=2026-01-14", "map[00:00:1] 0"},
		// Any traffic needs more than base_cu.
		{halfHours(48, between(16, 40, "1e-12", "0")), "per_cu=1 base_cu=2", "map[08:00:2.5 20:00:2] 0"},
		// 1,800 more each half hour is 1 a second.
		{halfHours(49, func(slot int) string { return fmt.Sprint(1800 * (slot + 9*min(24, slot))) }), "per_cu=1 counter=true", "map[00:00:12.5 12:00:1.5] 0"},
		// The 10 minutes that end at 12:04 and at 12:09 have five of 100 and five of 10.
		{traffictest.Minutes(1440, func(m int) float64 { return map[bool]float64{true: 100, false: 10}[m >= 720 && m < 725] }),
			"per_cu=10 utilization_percent=100 max_lag_minutes=13", "map[12:00:5.5 12:30:1] 0"},
		// The window reaches into the next half hour: at 12:30 it has 9 minutes of 100.
		{halfHours(48, between(24, 25, "100", "0")), "per_cu=10 utilization_percent=100 max_lag_minutes=13", "map[12:00:10 12:30:9 13:00:0.5] 0"},
		// The window leaves out what came before a gap: at 14:00 it has one minute of 60, and no minutes of 0.
		{traffictest.Minutes(780, func(int) float64 { return 0 }) + traffictest.Time(840) + ",60\n" + strings.SplitAfterN(traffictest.Minutes(1440, func(int) float64 { return 0 }), "\n", 842)[841],
			"per_cu=10 utilization_percent=100 max_lag_minutes=13", "map[13:00:6 14:30:0.5] 0"},
		// Where one series ends between two samples of another, nothing is sized for: the median at 00:00 is of 16 alone, and not of 8 too.
		{halfHours(48, between(0, 0, "", "8,a")) + traffictest.Time(0) + ",8,b\n", "per_cu=10 series_column=3 percentile=50", "map[00:00:2 00:30:1] 0"},
		// Six half hours without a sample, across midnight, take the higher neighbour.
		{halfHours(48, func(slot int) string { return between(3, 24, "8", between(24, 45, "16", "")(slot))(slot) }), "per_cu=10", "map[01:30:1 12:00:2] 0"},
		{halfHours(48, func(slot int) string { return between(3, 24, "16", between(24, 45, "8", "")(slot))(slot) }), "per_cu=10", "map[12:00:1 22:30:2] 0"},
		{halfHours(48, between(0, 24, "8,a", "16,a")) + halfHours(12, between(0, 0, "", "24,b")), "per_cu=10 series_column=3", "map[00:00:4 06:00:1 12:00:2] 0"},
	} {
		m, err := measure(t, test.text, test.options)
		if got := fmt.Sprint(m.Demand.ByKey(), m.MaxShortfallCU); err != nil || got != test.want {
			t.Errorf("%s: got %s, %v; want %s", test.options, got, err, test.want)
		}
	}
}

func TestAPercentileIsNotRoundedUpByBinaryFractions(t *testing.T) {
	values := make([]float64, 1000)
	for i := range values {
		values[i] = float64(i + 1)
	}
	// As floats, 1000 × 16.1 / 100 is a hair above 161.
	for percentile, want := range map[float64]float64{16.1: 161, 16.11: 162, 99.9: 999} {
		if got := nearestRank(values, percentile); got != want {
			t.Errorf("%v: got %v", percentile, got)
		}
	}
}

func TestMeasureShowsWhatWasRead(t *testing.T) {
	m, err := measure(t, "2026-01-06 03:00,9.5,a\n2026-01-04 23:59,0.1,b\n2026-01-04 23:59,9.5,b\n"+halfHours(48, between(0, 1, ",a", "2,a")), "per_cu=1 series_column=3")
	if got := fmt.Sprint(m.SampleCount, " ", m.First, " ", m.Last, " ", m.Peak, " ", m.PeakAt); err != nil || got != "49 2026-01-04 23:59 2026-01-06 03:00 9.5 2026-01-04 23:59" {
		t.Errorf("got %s, %v", got, err)
	}
}

func TestMeasureRefuses(t *testing.T) {
	for _, test := range []struct{ text, options, facts string }{
		{halfHours(48, between(10, 17, "", "1")), "per_cu=1", "05:00|08:30"},
		{halfHours(48, between(3, 44, "1", "")), "per_cu=1", "22:00|01:30"},
		{halfHours(96, between(0, 0, "", "1")), "per_cu=1 cycle=week", `Wed 00:00|Mon 00:00|cycle|"day"`},
		{halfHours(48, between(16, 17, "1600.1", "1")), "per_cu=1", "08:00|2000.5|per_cu"},
		{halfHours(96, func(slot int) string { return map[bool]string{true: "1e308", false: "0"}[slot == 50] }), "per_cu=1e-9 percentile=50", "01:00|infinity"},
		{halfHours(336, between(0, 0, "", "1")), "per_cu=1 cycle=week skip_dates=2026-01-07", "Wed 00:00|Thu 00:00|skipped"},
	} {
		if _, err := measure(t, test.text, test.options); err == nil || argtest.Lacks(err.Error(), strings.Split(test.facts, "|")...) != nil {
			t.Errorf("got %v, want %s", err, test.facts)
		}
	}
}

func TestADayIsOfferedOnlyWhereItWouldDo(t *testing.T) {
	if _, err := measure(t, halfHours(24, between(0, 0, "", "1")), "per_cu=1 cycle=week"); err == nil || argtest.Lacks(err.Error(), "cycle") == nil {
		t.Errorf("got %v", err)
	}
}

func TestUnusualDates(t *testing.T) {
	// A usual day needs 10 CU, so 5% of it is 12 CU-hours. Each date has an hour with that much more.
	withExtras := func(extras ...float64) string {
		return halfHours(48*len(extras), func(slot int) string { return between(20, 22, fmt.Sprint(10+extras[slot/48]), "10")(slot) })
	}
	// Each date has its own hour.
	scattered := func(extras ...float64) string {
		return halfHours(48*len(extras), func(slot int) string {
			return between(slot/48*2, slot/48*2+2, fmt.Sprint(10+extras[slot/48]), "10")(slot)
		})
	}
	for _, test := range []struct{ text, options, want string }{
		{withExtras(0, 0, 0), "", "[]"},
		{withExtras(0, 11.5, 0, 12, 0), "", "[{2026-01-08 12}]"},
		{withExtras(0, 40, 0), "percentile=50", "[{2026-01-06 40}]"},
		{withExtras(0, 40, 0), "skip_dates=2026-01-06", "[]"},
		// Of two, the lower is usual.
		{withExtras(40, 0), "", "[{2026-01-05 40}]"},
		// What every Monday has is usual in a week.
		{withExtras(40, 0, 0, 0, 0, 0, 0, 40), "cycle=week", "[]"},
		// A date is no one-off if another of its weekday has half as much.
		{withExtras(0, 40, 0, 0, 0, 0, 0, 0, 20), "", "[]"},
		{withExtras(0, 40, 0, 0, 0, 0, 0, 0, 19.5), "", "[{2026-01-06 40}]"},
		{withExtras(0, 40, 0, 0, 0, 0, 0, 40, 0), "", "[{2026-01-06 40} {2026-01-12 40}]"},
		// A half hour needs what its largest sample does, wherever that is in it.
		{withExtras(0, 0, 0) + "2026-01-06 03:10,40\n2026-01-06 03:20,10\n", "", "[{2026-01-06 15}]"},
		{scattered(10, 10, 10, 29.5, 30), "", "[{2026-01-09 30}]"},
		{scattered(20, 30, 20, 50, 20, 20, 0, 0, 0, 0, 0, 0, 0), "", "[{2026-01-08 50} {2026-01-06 30} {2026-01-05 20} {2026-01-07 20} {2026-01-09 20}]"},
	} {
		if m, err := measure(t, test.text, "per_cu=1 utilization_percent=100 "+test.options); err != nil || fmt.Sprint(m.UnusualDates) != test.want {
			t.Errorf("%s: got %v, %v; want %s", test.options, m.UnusualDates, err, test.want)
		}
	}
}

func TestShardsThatComeAndGoNeverChangeTheDemand(t *testing.T) {
	t.Parallel()
	r := rand.New(rand.NewPCG(16, 16))
	for range 60 {
		every := []int{5, 15, 30, 60}[r.IntN(4)]
		count := (1 + r.IntN(3)) * 1440 / every
		// parts[i][shard] is what a shard carries of sample i. Each lives for three samples or more.
		parts, shards := make([]map[int]int, count), 0
		for i := range parts {
			parts[i] = map[int]int{}
		}
		for range 1 + r.IntN(4) {
			for from := 0; from < count; shards++ {
				to := from + 3 + r.IntN(count)
				if to > count-3 {
					to = count
				}
				for ; from < to; from++ {
					parts[from][shards] = r.IntN(1000)
				}
			}
		}

		var whole, rows, columns strings.Builder
		rows.WriteString("time,shard,value\n")
		columns.WriteString("time")
		for shard := range shards {
			fmt.Fprint(&columns, ",shard ", shard)
		}
		for i, byShard := range parts {
			at, total := traffictest.Time(i*every), 0
			columns.WriteString("\n" + at)
			for shard := range shards {
				columns.WriteString(",")
				if part, isAlive := byShard[shard]; isAlive {
					total += part
					fmt.Fprint(&columns, part)
					fmt.Fprintf(&rows, "%s:%02d,%d,%d\n", at, r.IntN(60), shard, part)
				}
			}
			fmt.Fprintf(&whole, "%s,%d\n", at, total)
		}

		options := fmt.Sprint("per_cu=40 max_steps=", 1+r.IntN(48), []string{" ", " percentile=60 ", " max_lag_minutes=20 "}[r.IntN(3)])
		outcome := func(text, reading string) string {
			m, err := measure(t, text, options+reading)
			if err != nil {
				t.Fatal(err)
			}
			return fmt.Sprint(m.Demand, m.MaxShortfallCU, m.UnusualDates)
		}
		want := outcome(whole.String(), "")
		if inRows, inColumns := outcome(rows.String(), "series_column=shard"), outcome(columns.String(), "value_column=shard*"); inRows != want || inColumns != want {
			t.Fatalf("%s\n%s\nwhole   %s\nrows    %s\ncolumns %s", columns.String(), options, want, inRows, inColumns)
		}
	}
}
