package samples

import (
	"strings"
	"testing"
	"time"
)

// Each row is a time of day and a counter's value. want lists the steps whose rise is not trusted, each by its first time.
func TestTheStepsThatMayHideAnHour(t *testing.T) {
	zone := func(name string) *time.Location {
		found, _ := ParseZone(name)
		return found
	}
	// In New York, 01:00 to 02:00 repeats on 2 November 2025. In Berlin, 02:00 to 03:00 repeats on 26 October, from 01:00 UTC.
	newYork, berlin := Options{Zone: zone("America/New_York")}, Options{Zone: zone("Europe/Berlin")}
	const autumn, anyDay = "2025-11-02", "2026-01-05"
	for name, test := range map[string]struct {
		date, rows string
		options    Options
		want       string
	}{
		"the edges of the hour":         {autumn, "00:58=1 00:59=2 01:00=3 01:59=4 02:00=5 02:01=6", newYork, "00:59 01:00 01:59"},
		"a step across it":              {autumn, "00:00=1 03:00=2 04:00=3", newYork, "00:00"},
		"both passings, converted":      {autumn, "00:58=1 00:59=2 01:30=3 02:00=5 02:01=6", Options{Zone: time.UTC, SourceZone: newYork.Zone}, "04:59 05:30"},
		"converted to the second":       {"2025-10-26", "01:58=1 01:59=2 02:30=3 02:31=4 03:00=5 03:01=6", Options{Zone: time.UTC, SourceZone: berlin.Zone}, "23:59 01:30 01:31"},
		"a file that ends in the hour":  {autumn, "00:30=1 01:00=2 01:30=3", newYork, "00:30 01:00"},
		"a file that begins in it":      {"2025-10-26", "02:30=1 03:00=2 03:30=3", berlin, "02:30"},
		"summer time begins":            {"2025-03-09", "00:30=1 01:30=2 03:30=3 04:30=4", newYork, ""},
		"the end of a leap year":        {"2040-12-31", "00:00=1 23:00=2", berlin, ""},
		"a zone that never changes":     {autumn, "00:30=1 01:30=2 02:30=3", Options{Zone: shanghai}, ""},
		"no zone, and no time repeats":  {autumn, "00:30=1 01:30=2 02:30=3", Options{}, ""},
		"no zone, and the times repeat": {anyDay, "00:29=0 00:30=1 01:00=2 01:30=3 01:00=4 01:30=5 02:00=6 02:30=7", Options{}, "00:30 01:30"},
		"an idle second passing":        {anyDay, "00:30=1 01:00=2 01:30=3 01:00=3 01:30=5 02:00=6", Options{}, "00:30 01:30"},
		"two exports that interleave":   {anyDay, "00:30=1 01:00=2 01:30=4 01:00=3 01:30=5 02:00=6", Options{}, ""},
		"a whole hour and more repeats": {anyDay, "00:30=1 01:00=2 01:30=2.5 02:00=3 01:00=4 02:00=5 02:30=6", Options{}, ""},
		"a minute less":                 {anyDay, "00:30=1 01:00=2 01:59=3 01:00=4 01:59=5 02:30=6", Options{}, "00:30 01:59"},
		"hourly samples":                {anyDay, "00:00=1 01:00=2 01:00=3 02:00=4 03:00=5", Options{}, "00:00 01:00"},
		"a row saved twice":             {anyDay, "00:01=1 01:00=2 01:00=3 01:59=4", Options{}, ""},
		"the last row repeats":          {anyDay, "00:00=1 01:00=2 01:00=3", Options{}, "00:00"},
		"two repeats, far apart":        {anyDay, "00:00=1 01:00=2 01:00=3 03:00=4 04:00=5 05:00=6 05:00=7", Options{}, "00:00 01:00 04:00"},
		"times that carry their zone":   {anyDay, "00:00Z=1 01:00Z=2 01:00Z=3 02:00Z=4", Options{Zone: time.UTC}, ""},
	} {
		text := test.date + " " + strings.NewReplacer("=", ",", " ", "\n"+test.date+" ").Replace(test.rows)
		test.options.OneSeries = true
		all, err := read(Text(text), test.options)
		if err != nil {
			t.Fatalf("%s: %v", name, err)
		}
		var doubted []string
		series := all.Series[0]
		for i, next := range series.Samples[1:] {
			if from := series.Samples[i].Time; all.MayHideAnHour(series)(from, next.Time) {
				doubted = append(doubted, from.In(time.UTC).Format("15:04"))
			}
		}
		if got := strings.Join(doubted, " "); got != test.want {
			t.Errorf("%s: got %q, want %q", name, got, test.want)
		}
	}
}
