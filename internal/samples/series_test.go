package samples

import (
	"fmt"
	"regexp"
	"strconv"
	"strings"
	"testing"

	"github.com/dwcu/terraform-provider-dwcu/internal/arg/argtest"
)

// counted is all the traffic that was read.
func counted(all Export) (sum float64) {
	for _, series := range all.Series {
		for _, s := range series.Samples {
			sum += s.Value
		}
	}
	return sum
}

// oneTime makes a file whose rows all have the first time and the value 1, and one more row for each of so many other times.
func oneTime(header, rows string, otherTimes int) Text {
	text := "time," + header + ",value\n"
	for row := range strings.SplitSeq(rows, "|") {
		text += "@A," + row + ",1\n"
	}
	first, _, _ := strings.Cut(rows, "|")
	for minute := range otherTimes {
		text += fmt.Sprintf("2026-01-06 00:%02d,%s,0\n", minute, first)
	}
	return fill(text)
}

func TestRowsAreAddedOrTakenAsCopies(t *testing.T) {
	for name, test := range map[string]struct {
		text         Text
		seriesColumn string
		want         float64
	}{
		"two columns":                 {oneTime("table,worker", "a,x|a,y|b,x|b,y", 0), "table, worker", 4},
		"in any spelling":             {oneTime("table,worker", "a,x|a,y|b,x|b,y", 0), " 3 ，TABLE", 4},
		"a name with a comma":         {oneTime(`"table, worker",table,worker`, "a,x,y|b,x,y", 0), "table, worker", 2},
		"commas in the cells":         {oneTime("table,worker", `"a, b",c|a,"b, c"`, 0), "table,worker", 2},
		"a blank that is no subtotal": {oneTime("table,worker", "a,|b,x|b,y", 0), "table,worker", 3},
		"one statistic in every row":  {oneTime("stat,shard", "Average,0|Average,1", 0), "stat,shard", 2},
		"average and maximum":         {oneTime("shard,stat", "0,Average|0,Maximum|1,Average|1,Maximum", 0), "shard", 2},
		"a maximum beside a value":    {oneTime("shard,stat", "0,Maximum|0,raw", 0), "shard", 1},
		"another measure":             {oneTime("shard,lag", "0,3|0,4", 0), "shard", 1},
		"another measure with a unit": {oneTime("shard,lag", "0,3 ms|0,4 ms", 0), "shard", 1},
		"the time of the export":      {oneTime("shard,saved", "0,2026-02-01 08:00|0,2026-02-02 08:00", 1), "shard", 1},
		"a tenth of the rows differ":  {oneTime("table,node", "a,x|a,y", 8), "table", 1},
		"one series, as was said":     {oneTime("shard,node", "0,x|1,y", 0), "", 1},
	} {
		all, err := read(test.text, Options{TimeColumn: "time", SeriesColumn: test.seriesColumn, OneSeries: test.seriesColumn == ""})
		if err != nil || counted(all) != test.want {
			t.Errorf("%s: got %v, %v", name, counted(all), err)
		}
	}
}

var advisedColumns = regexp.MustCompile(`set series_column to ("[^"]+")`)

func TestHiddenSeriesAreRefusedAndTheAdviceAddsThem(t *testing.T) {
	for name, test := range map[string]struct {
		text                 Text
		seriesColumn, advice string
		want                 float64
	}{
		"workers of a table":      {oneTime("table,worker", "a,x|a,y|b,x|b,y", 0), "table", "table, worker", 4},
		"with no series_column":   {oneTime("table,worker", "a,x|a,y|b,x|b,y", 0), "", "table, worker", 4},
		"numbered workers":        {oneTime("table,Worker ID", "a,1|a,2", 0), "table", "table, Worker ID", 2},
		"addresses":               {oneTime("table,node", "a,10.0.0.1|a,10.0.0.2", 0), "table", "table, node", 2},
		"zones":                   {oneTime("table,zone", "a,1a|a,1b", 0), "table", "table, zone", 2},
		"over a tenth differ":     {oneTime("table,node", "a,x|a,y", 7), "table", "table, node", 2},
		"one row, in a shard":     {oneTime("table,shard", "a,0|a,1", 50), "table", "table, shard", 2},
		"a tenth over all series": {oneTime("table,node", "a,x|a,y|b,x|b,y", 15), "table", "table, node", 4},
		"two hidden columns":      {oneTime("table,node,lane", "a,x,p|a,x,q|a,y,p|a,y,q", 0), "table", "table, node, lane", 4},
		"one that adds nothing":   {oneTime("table,node,pod", "a,x,p|a,y,q", 0), "table", "table, pod", 2},
		"a column with no name":   {oneTime("table,", "a,x|a,y", 0), "table", "table, 3", 2},
		"two with the same name":  {oneTime("table,tag,tag", "a,x,p|a,y,p", 0), "table", "table, 3", 2},
	} {
		_, err := read(test.text, Options{SeriesColumn: test.seriesColumn})
		advice := advisedColumns.FindStringSubmatch(fmt.Sprint(err))
		if advice == nil || advice[1] != strconv.Quote(test.advice) || test.seriesColumn != "" && !strings.Contains(err.Error(), "copies") {
			t.Errorf("%s: got %v", name, err)
		}
		if all, err := read(test.text, Options{SeriesColumn: test.advice}); err != nil || counted(all) != test.want {
			t.Errorf("%s: then got %v, %v", name, counted(all), err)
		}
	}
}

func TestSeriesThatCannotBeAddedAreRefused(t *testing.T) {
	both := Options{SeriesColumn: "table, worker"}
	for name, test := range map[string]struct {
		text    Text
		options Options
		facts   string
	}{
		"a subtotal":              {oneTime("table,worker", "a,x|a,y|a,", 0), both, `4|"worker"|subtotal`},
		"a subtotal of a worker":  {oneTime("table,worker", ",x|a,x", 0), both, `2|"table"|subtotal`},
		"a grand total":           {oneTime("table,worker", "a,x|,", 0), both, `3|"table"|"worker"`},
		"a total in the second":   {oneTime("table,worker", "a,x|b,Total", 0), both, `3|"Total"`},
		"a total in the first":    {oneTime("table,worker", "a,x|合计,y", 0), both, `3|"合计"`},
		"workers around a total":  {oneTime("table,node", "a,x|a,avg|a,y", 0), Options{SeriesColumn: "table"}, `4|"x"|"y"`},
		"a column that is absent": {oneTime("table,node", "a,x", 0), both, `"table, worker"|"node"`},
		"a column named twice":    {oneTime("table,node", "a,x", 0), Options{SeriesColumn: "table,2"}, `"table,2"`},
		"a comma and no name":     {oneTime("table,", "a,x", 0), Options{SeriesColumn: "table,"}, `"table,"`},
		"hidden under a pattern":  {oneTime("node", "x|y", 0), Options{ValueColumn: "val*"}, `3|"node"|column for each`},
	} {
		_, err := read(test.text, test.options)
		if err == nil || argtest.Lacks(err.Error(), strings.Split(test.facts, "|")...) != nil {
			t.Errorf("%s: got %v", name, err)
		}
	}
}
