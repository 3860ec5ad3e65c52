package samples

import (
	"fmt"
	"strings"
	"testing"

	"github.com/dwcu/terraform-provider-dwcu/internal/arg/argtest"
)

func TestATotalIsKnownByItsValues(t *testing.T) {
	// From minute 200 on there is no traffic, and those times do not count.
	with := func(usual, atFirst string, firstMinutes int) func(int) string {
		return func(minute int) string {
			switch {
			case minute < firstMinutes:
				return atFirst
			case minute < 200:
				return usual
			default:
				return "0,0,0"
			}
		}
	}
	always := func(cells string) func(int) string { return with(cells, "", 0) }
	for name, test := range map[string]struct {
		name    string
		cells   func(minute int) string
		isTotal bool
	}{
		"called Value":          {"Value", always("1000,400,600"), true},
		"with no name":          {"", always("1000,400,600"), true},
		"called as its query":   {"sum(rate(reads))", always("1000,400,600"), true},
		"1% above":              {"Value", always("1010,400,600"), true},
		"1% below":              {"Value", always("990,400,600"), true},
		"off at 2 of 200 times": {"Value", with("1000,400,600", "7,400,600", 2), true},
		"of shards in turn":     {"Value", with("500,500,", "300,,300", 100), true},

		"over 1% above":          {"Value", always("1011,400,600"), false},
		"over 1% below":          {"Value", always("989,400,600"), false},
		"off at 3 of 200 times":  {"Value", with("1000,400,600", "7,400,600", 3), false},
		"idle at 3 of 200 times": {"Value", with("1000,400,600", "0,400,600", 3), false},
		"numbered":               {"shard 2", always("1000,400,600"), false},
		"numbered in full width": {"分片２", always("1000,400,600"), false},
		"like one other":         {"Value", always("400,400,0"), false},
		"idle":                   {"Value", always("0,400,600"), false},
	} {
		names := []string{test.name, "shard 0", "shard 1"}
		inRows := "time,shard,value\n"
		for i, series := range names {
			inRows += minutes(400, func(minute int) string { return series + "," + strings.Split(test.cells(minute), ",")[i] })
		}
		for text, options := range map[string]Options{
			"time," + strings.Join(names, ",") + "\n" + minutes(400, test.cells): {ValueColumn: "*"},
			inRows: {SeriesColumn: "shard"},
		} {
			_, err := read(Text(text), options)
			if (err != nil) != test.isTotal || err != nil && argtest.Lacks(err.Error(), "2", "total") != nil {
				t.Errorf("%s, %+v: got %v", name, options, err)
			}
		}
	}
}

func TestTheAdviceOnATotalCanBeFollowed(t *testing.T) {
	rows := minutes(10, func(minute int) string { return fmt.Sprintf("%d,5,%d", minute%3, minute%3+5) })
	if _, err := read(Text("time,east,west,north\n"+rows), Options{ValueColumn: "*"}); err == nil ||
		!strings.Contains(err.Error(), `"north"`) {
		t.Errorf("got %v", err)
	}
	// East has 9 in all, and west 50.
	if all, err := read(Text("time,east,west,north 1\n"+rows), Options{ValueColumn: "*"}); err != nil || counted(all) != 2*59 {
		t.Errorf("with a number, got %v, %v", counted(all), err)
	}
}
