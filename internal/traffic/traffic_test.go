package traffic_test

import (
	"fmt"
	"maps"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/dwcu/terraform-provider-dwcu/internal/arg/argtest"
	"github.com/dwcu/terraform-provider-dwcu/internal/samples"
	"github.com/dwcu/terraform-provider-dwcu/internal/timetable"
	"github.com/dwcu/terraform-provider-dwcu/internal/traffic"
	"github.com/dwcu/terraform-provider-dwcu/internal/traffic/traffictest"
)

var monday = traffic.MinuteOf(time.Date(2026, 1, 5, 0, 0, 0, 0, time.UTC))

// rows writes "0=5 10=7,a" as a file with the value 5 at minute 0, and 7 of the series a at minute 10.
func rows(written string) (text string) {
	for sample := range strings.FieldsSeq(written) {
		when, value, _ := strings.Cut(sample, "=")
		minute, _ := strconv.Atoi(when)
		text += traffictest.Time(minute) + "," + value + "\n"
	}
	return text
}

func runs(t *testing.T, text, options string) ([]traffic.Run, error) {
	t.Helper()
	read, err := traffic.Read(t.Context(), samples.Text(text), traffictest.Options(t, "per_cu=1 "+options).Value())
	if err != nil {
		return nil, err
	}
	all, refusal := read.Runs()
	if refusal != nil {
		return nil, refusal
	}
	return all, nil
}

// spell writes "0-10=5" for the minutes from 0 to before 10 with traffic of 5.
func spell(all []traffic.Run) string {
	var parts []string
	for _, run := range all {
		for from, to := 0, 1; from < len(run.Rates); to++ {
			if to == len(run.Rates) || run.Rates[to] != run.Rates[from] {
				parts, from = append(parts, fmt.Sprintf("%d-%d=%v", int(run.From-monday)+from, int(run.From-monday)+to, run.Rates[from])), to
			}
		}
	}
	return strings.Join(parts, " ")
}

func TestTrafficByTheMinute(t *testing.T) {
	for _, test := range []struct{ text, options, want string }{
		{rows("7=1"), "", "7-8=1"},
		{"2026-01-05 00:00:10,3\n2026-01-05 00:00:40,2", "", "0-1=3"},
		// One missing sample is bridged, and a longer gap is not.
		{rows("0=1 5=2 10=3 20=4 31=5"), "", "0-5=1 5-10=2 10-20=3 20-25=4 31-36=5"},
		{rows("0=1 240=2 600=3"), "", "0-240=1 240-480=2 600-840=3"},
		// A shard is not counted beside the two that took its place.
		{rows("0=8,a 5=8,a 10=4,b 10=5,c 15=4,b 15=5,c"), "series_column=3", "0-10=8 10-20=9"},
		{rows("0=1,a 10=1,a 5=2,b 15=2,b"), "series_column=3", "0-5=1 5-20=3 20-25=2"},
		// A large value leaves no rounding error behind.
		{rows("0=1e20,a 0=1,b 1=1,b 2=0,b"), "series_column=3", "0-1=1e+20 1-2=1 2-3=0"},
		{rows("1320=1 1410=2 1500=9 2880=3 2970=4"), "skip_dates=2026-01-06", "1320-1410=1 1410-1440=2 2880-2970=3 2970-3060=4"},
		{"2026-01-04T15:59:00Z,1\n2026-01-04T16:00:00Z,2", "time_zone=+08:00 skip_dates=2026-01-04", "0-1=2"},

		{rows("0=0 1=60 2=60 3=180 4=30 5=90"), "counter=true", "0-1=1 1-2=0 2-4=2 4-5=1"},
		{rows("1437=0 1438=60 1439=180 1440=6000 2879=9000 2880=9600 2881=9780"), "counter=true skip_dates=2026-01-06", "1437-1438=1 1438-1439=2 2880-2881=3"},
		// When summer time ends the clock shows 02:00 twice, and the larger counts.
		{"2026-10-25T00:00:00Z,5\n2026-10-25T00:30:00Z,1\n2026-10-25T01:00:00Z,2\n2026-10-25T01:30:00Z,3", "time_zone=Europe/Berlin", "422040-422070=5 422070-422100=3"},
	} {
		if all, _ := runs(t, test.text, test.options); spell(all) != test.want {
			t.Errorf("%s%s\ngot %s, want %s", test.text, test.options, spell(all), test.want)
		}
	}
}

func TestTrafficIsRefused(t *testing.T) {
	rising := func(count int) string {
		return traffictest.Minutes(count, func(m int) float64 { return float64(100 + m) })
	}
	fallingTo := func(count int, values ...float64) string {
		return traffictest.Minutes(count, func(m int) float64 {
			if m > 0 && m%10 == 0 && m/10 <= len(values) {
				return values[m/10-1]
			}
			return float64(101 + m)
		})
	}
	for _, test := range []struct{ text, options, facts string }{
		{rising(21), "", "counter 100"},
		{rising(20), "", ""},
		{rising(21), "counter=false", ""},
		{strings.ReplaceAll(rising(21), "\n", ",a\n") + rows("0=1,b"), "series_column=3", `counter "a"`},
		// Before its first fall the total is 110.
		{fallingTo(22, 54.9), "", "counter"},
		{fallingTo(22, 55), "", ""},
		{fallingTo(43, 0, 0), "", "counter"},
		{fallingTo(42, 0, 0), "", ""},
		{rising(21) + rows("1440=110"), "skip_dates=2026-01-06", "counter"},

		{rows("0=1"), "skip_dates=2026-01-05", "skip_dates"},
		{rows("0=2 1=1"), "counter=true", "counter"},
		{rows("0=1 1=1 1152000=1"), "", ""},
		{rows("0=1 1=1 1152001=1"), "", "800 skip_dates"},
		{rows("0=1 241=1"), "", "241 240"},
		{rows("0=1,a 241=1,a 0=1,b 1=1,b 2=1,b"), "series_column=3", ""},
		{rows("0=1e308,a 0=1e308,b"), "series_column=3", "00:00"},
	} {
		if _, err := runs(t, test.text, test.options); (err == nil) != (test.facts == "") || err != nil && argtest.Lacks(err.Error(), strings.Fields(test.facts)...) != nil {
			t.Errorf("%.60q %s: got %v", test.text, test.options, err)
		}
	}
}

// heldMinuteByMinute is the rule for one series as it is stated.
func heldMinuteByMinute(series map[int]float64) map[int]float64 {
	minutes, steps := slices.Sorted(maps.Keys(series)), []int{}
	for i := 1; i < len(minutes); i++ {
		steps = append(steps, minutes[i]-minutes[i-1])
	}
	spacing := 1
	if slices.Sort(steps); len(steps) > 0 {
		spacing = steps[(len(steps)+1)/2-1]
	}
	held := map[int]float64{}
	for i, minute := range minutes {
		end := minute + spacing
		if i+1 < len(minutes) && minutes[i+1] <= minute+2*spacing {
			end = minutes[i+1]
		}
		for m := minute; m < min(end, minute+240); m++ {
			held[m] = series[minute]
		}
	}
	return held
}

func TestSpansMatchAddingMinuteByMinute(t *testing.T) {
	r := rand.New(rand.NewPCG(16, 2))
	for range 300 {
		text, want, sampled := "", map[int]float64{}, map[int]bool{}
		isSkipped := func(minute int) bool { return minute/1440 == 1 }
		for name := range 1 + r.IntN(7) {
			series, every := map[int]float64{}, 1+r.IntN(1+r.IntN(400))
			for minute, left := r.IntN(1440), 1+r.IntN(30); left > 0; minute, left = minute+every+r.IntN(2)*r.IntN(2*every), left-1 {
				value := float64(r.IntN(100))
				if text += rows(fmt.Sprintf("%d=%v,s%d", minute, value, name)); !isSkipped(minute) {
					series[minute], sampled[minute] = value, true
				}
			}
			for minute, value := range heldMinuteByMinute(series) {
				if !isSkipped(minute) {
					want[minute] += value
				}
			}
		}
		read, err := traffic.Read(t.Context(), samples.Text(text), traffictest.Options(t, "per_cu=1 series_column=3 skip_dates=2026-01-06").Value())
		if err != nil {
			t.Fatal(err)
		}
		got, gotSampled := map[int]float64{}, map[int]bool{}
		for _, span := range read.Spans() {
			for minute := span.From; minute < span.To; minute++ {
				got[int(minute-monday)] += span.Rate
			}
			if span.HasSample {
				gotSampled[int(span.From-monday)] = true
			}
		}
		if !maps.Equal(got, want) || !maps.Equal(gotSampled, sampled) {
			t.Fatalf("%s\ngot %v", text, read.Spans())
		}
	}
}

func TestMinutesKeepTheirClockAndWeekday(t *testing.T) {
	for _, year := range []int{0, 1969, 2026, 9999} {
		at := time.Date(year, 3, 1, 8, 5, 59, 0, time.FixedZone("", -3*3600))
		minute := traffic.MinuteOf(at)
		if minute.String() != at.Format("2006-01-02 15:04") || minute.Date().String() != at.Format(time.DateOnly) || timetable.Week.At(minute.In(timetable.Week)).String() != at.Format("Mon 15:04") {
			t.Errorf("%s became %s", at, minute)
		}
	}
}
