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
		{rows("0=1 5=2 10=3 20=4 25=5 36=6 41=7"), "", "0-5=1 5-10=2 10-20=3 20-25=4 25-30=5 36-41=6 41-46=7"},
		// Older data is thinned. A step counts as such up to twice the shorter of those beside it.
		{rows("0=1 5=2 15=3 20=4 25=5 26=5 27=5 28=5 29=5 30=5"), "", "0-5=1 5-15=2 15-20=3 20-21=4 25-31=5"},
		{rows("0=1 5=2 16=3 21=4 26=5 27=5 28=5 29=5 30=5 31=5"), "", "0-5=1 5-6=2 16-21=3 21-22=4 26-32=5"},
		{rows("0=1 1=1 2=1 3=1 4=1 5=2 10=3 15=4"), "", "0-5=1 5-6=2 10-15=3 15-16=4"},
		{rows("0=1 240=2 600=3"), "", "0-240=1 240-480=2 600-840=3"},
		// A shard is not counted beside the two that took its place.
		{rows("0=8,a 5=8,a 10=4,b 10=5,c 15=4,b 15=5,c"), "series_column=3", "0-10=8 10-20=9"},
		{rows("0=1,a 10=1,a 5=2,b 15=2,b"), "series_column=3", "0-5=1 5-20=3 20-25=2"},
		// A large value leaves no rounding error behind.
		{rows("0=1e20,a 0=1,b 1=1,b 2=0,b"), "series_column=3", "0-1=1e+20 1-2=1 2-3=0"},
		{rows("1320=1 1410=2 1500=9 2880=3 2970=4"), "skip_dates=2026-01-06", "1320-1410=1 1410-1440=2 2880-2970=3 2970-3060=4"},
		{"2026-01-04T15:59:00Z,1\n2026-01-04T16:00:00Z,2", "time_zone=+08:00 skip_dates=2026-01-04", "0-1=2"},

		{rows("0=0 1=60 2=60 3=180 4=30 5=90"), "counter=true", "0-1=1 1-2=0 2-4=2 4-5=1"},
		// One low sample is no reset if the next is back at the one before it.
		{rows("0=600 1=660 2=0 3=900 4=1080"), "counter=true", "0-1=1 1-3=2 3-4=3"},
		{rows("0=600 1=660 2=659 3=660 4=840"), "counter=true", "0-1=1 1-3=0 3-4=3"},
		{rows("0=600 1=660 2=59 3=659 4=839"), "counter=true", "0-2=1 2-3=10 3-4=3"},
		{rows("0=600 1=0 2=720 3=0 4=960 5=0"), "counter=true", "0-2=1 2-4=2"},
		// A row that was saved twice is no repeated hour.
		{rows("0=0 1=60 2=120 2=180 3=360"), "counter=true series_column=", "0-1=1 1-2=2 2-3=3"},
		{rows("0=0 0=30 1=60 1=90 2=150 2=210"), "counter=true series_column=", "0-1=1 1-2=2"},
		{rows("1437=0 1438=60 1439=180 1440=6000 2879=9000 2880=9600 2881=9780"), "counter=true skip_dates=2026-01-06", "1437-1438=1 1438-1439=2 2880-2881=3"},
		// When summer time ends the clock shows 02:00 twice, and the larger counts.
		{"2026-10-25T00:00:00Z,5\n2026-10-25T00:30:00Z,1\n2026-10-25T01:00:00Z,2\n2026-10-25T01:30:00Z,3", "time_zone=Europe/Berlin", "422040-422070=5 422070-422100=3"},
	} {
		if all, _ := runs(t, test.text, test.options); spell(all) != test.want {
			t.Errorf("%s%s\ngot %s, want %s", test.text, test.options, spell(all), test.want)
		}
	}
}

func TestACounterHasNoSpikeAsSummerTimeEnds(t *testing.T) {
	for name, change := range map[string]time.Time{
		"America/New_York": time.Date(2025, 11, 2, 6, 0, 0, 0, time.UTC), "Europe/Berlin": time.Date(2040, 10, 28, 1, 0, 0, 0, time.UTC),
		"Australia/Lord_Howe": time.Date(2026, 4, 4, 15, 0, 0, 0, time.UTC),
	} {
		zone, _ := samples.ParseZone(name)
		for _, seconds := range []int{60, 61, 300, 420, 1800, 3600} {
			// A tool that keeps one row for each time leaves only the first passing, or the second.
			for _, kept := range []string{"both", "first", "last"} {
				var rows []string
				placeOf := map[string]int{}
				for second := -5 * 3600; second < 5*3600; second += seconds {
					at := change.Add(time.Duration(second) * time.Second).In(zone).Format(time.DateTime)
					row := fmt.Sprint(at, ",", 5_000_000+7*second)
					if place, isRepeat := placeOf[at]; !isRepeat || kept == "both" {
						placeOf[at], rows = len(rows), append(rows, row)
					} else if kept == "last" {
						rows[place] = row
					}
				}
				known := []string{"time_zone=" + name, "time_zone=+08:00 source_time_zone=" + name, "time_zone=" + name + " source_time_zone=" + name}
				if len(placeOf) < len(rows) && (name != "Australia/Lord_Howe" || seconds < 1800) {
					known = append(known, "")
				}
				for _, options := range known {
					read, err := traffic.Read(t.Context(), samples.Text(strings.Join(rows, "\n")), traffictest.Options(t, "per_cu=1 counter=true series_column= "+options).Value())
					if err != nil {
						t.Fatal(err)
					}
					// Little more than the repeated hour is lost.
					if rates := slices.Collect(maps.Values(maps.Collect(read.Samples))); slices.Min(rates) != 7 || slices.Max(rates) != 7 || read.SampleCount < 8*3600/seconds-3 {
						t.Errorf("%s, every %d s, %s, %s: %d rates from %v to %v", name, seconds, kept, options, read.SampleCount, slices.Min(rates), slices.Max(rates))
					}
				}
			}
		}
	}
}

func TestDatesAreSpeltOnceEach(t *testing.T) {
	skipped := traffictest.Options(t, "per_cu=1 skip_dates=2026-01-12..2026-01-20,2026/1/1,2026-01-10..2026-01-12,2026-01-01T00:00:00Z,2026-01-13").Value().SkipDates
	if got := skipped.With([]traffic.Date{monday.Date(), monday.Date() + 7}).String(); got != "2026-01-01, 2026-01-05, 2026-01-10..2026-01-20" {
		t.Error(got)
	}
}

// A replay starts each run with an empty queue, so even one missing minute parts two.
func TestAGapOfOneMinuteEndsARun(t *testing.T) {
	all, err := runs(t, rows("0=1,a 1=1,a 3=2,b 4=2,b 5=3,c"), "series_column=3")
	if err != nil || len(all) != 2 || spell(all) != "0-2=1 3-5=2 5-6=3" {
		t.Errorf("got %v, %v", all, err)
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
		if i+1 < len(minutes) {
			var beside []int
			if i > 0 {
				beside = append(beside, minute-minutes[i-1])
			}
			if i+2 < len(minutes) {
				beside = append(beside, minutes[i+2]-minutes[i+1])
			}
			if step := minutes[i+1] - minute; step <= 2*spacing || step <= 2*slices.Min(beside) {
				end = minutes[i+1]
			}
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
