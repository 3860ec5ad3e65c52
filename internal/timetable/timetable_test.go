package timetable_test

import (
	"fmt"
	"maps"
	"strings"
	"testing"

	"github.com/dwcu/terraform-provider-dwcu/internal/arg/argtest"
	"github.com/dwcu/terraform-provider-dwcu/internal/timetable"
	"github.com/dwcu/terraform-provider-dwcu/internal/timetable/timetabletest"
)

func TestChanges(t *testing.T) {
	for _, test := range []struct {
		given, want keys
		first       string
	}{
		{keys{"1:00": 6, "2:00": 9, "3:00": 9, "4:00": 6}, keys{"02:00": 9, "04:00": 6}, "02:00"},
		{keys{"1:00": 6, "2:00": 6}, keys{"00:00": 6}, "00:00"},
		{keys{"Tue,Fri 1:00": 6}, keys{"00:00": 6}, "Mon 00:00"},
		{keys{"Mon-Fri 8:00": 9, "Sat 0:00": 6}, keys{"Mon 08:00": 9, "Sat 00:00": 6}, "Mon 08:00"},
	} {
		if got := timetable.Changes(timetabletest.Must(t, test.given, same)); !maps.Equal(got.ByKey(), test.want) || got[0].At.String() != test.first {
			t.Errorf("%v: got %v", test.given, got)
		}
	}
}

func TestPerDay(t *testing.T) {
	// 6 CU is 12 halves.
	if day, week := timetable.Day.PerDay(12*1440), timetable.Week.PerDay(12*60); day.String() != "144" || week.String() != "0.8571" {
		t.Errorf("got %s and %s", day, week)
	}
}

func TestChartDrawsToScale(t *testing.T) {
	bar := func(solid, dotted float64) []timetable.Segment {
		return []timetable.Segment{{Mark: "#", UpTo: solid}, {Mark: ".", UpTo: dotted}}
	}
	lines := strings.Split(timetable.Chart([]timetable.Line{
		{Label: timetable.Week.At(0).String(), Bar: bar(12, 18), Figures: []float64{1.006}},
		{Label: timetable.Week.At(1500).String(), Bar: bar(0.01, 0.02), Figures: []float64{7}},
		{Label: timetable.Week.At(10079).String(), Bar: bar(0, 24), Figures: []float64{100}},
	}, 24, "x"), "\n")
	for i, want := range []struct {
		solid, dotted int
		facts         []string
	}{{12, 6, []string{"Mon 00:00", "1.01"}}, {1, 0, []string{"Tue 01:00", "7"}}, {0, 24, []string{"Sun 23:59", "100"}}} {
		drawn := strings.Split(lines[i], "|")[1]
		if strings.Count(drawn, "#") != want.solid || strings.Count(drawn, ".") != want.dotted || len(lines[i]) != len(lines[0]) || argtest.Lacks(lines[i], want.facts...) != nil {
			t.Errorf("line %d: %s", i, lines[i])
		}
	}
}

func TestEvenly(t *testing.T) {
	if week := timetable.Evenly(timetable.Week, []int{1, 2}); fmt.Sprint(week.Cycle(), week, timetable.Day) != "week [{Mon 00:00 1} {Thu 12:00 2}] day" {
		t.Errorf("got %v", week)
	}
}
