package samples

import (
	"fmt"
	"strings"
	"testing"

	"github.com/dwcu/terraform-provider-dwcu/internal/arg/argtest"
)

func TestATotalIsTheOddOneOut(t *testing.T) {
	with := func(usual, atFirst string, firstMinutes int) func(int) string {
		return func(minute int) string { return map[bool]string{true: atFirst, false: usual}[minute < firstMinutes] }
	}
	always := func(cells string) func(int) string { return with(cells, "", 0) }
	const shards, tables = ",shard 0,shard 1", ",east,west"
	for name, test := range map[string]struct {
		names   string
		cells   func(minute int) string
		isTotal bool
	}{
		"called Value":          {"Value" + shards, always("1000,400,600"), true},
		"with no name":          {shards, always("1000,400,600"), true},
		"with a digit":          {"rate(records[5m])" + shards, always("1000,400,600"), true},
		"with no number":        {"shard" + shards, always("1000,400,600"), true},
		"beside names":          {"north" + tables, always("1000,400,600"), true},
		"3% below the others":   {"Value" + shards, always("1000,430,600"), true},
		"3% above the others":   {"Value" + shards, always("1000,370,600"), true},
		"beside 15 blank cells": {"Value" + shards, with("1000,400,600", "1000,,600", 15), true},
		"blank half the time":   {"Value" + shards, with("1000,400,600", ",400,600", 100), true},
		"of rounded values":     {"Value" + shards, with("10,4,6", "11,4,6", 50), true},
		"of shards in turn":     {"Value" + shards, with("500,500,", "300,,300", 100), true},

		"over 3% below":          {"Value" + shards, always("100000,43001,60000"), false},
		"over 3% above":          {"Value" + shards, always("1000,369,600"), false},
		"beside 16 blank cells":  {"Value" + shards, with("1000,400,600", "1000,,600", 16), false},
		"numbered":               {"Shard_2" + shards, always("1000,400,600"), false},
		"like one with a number": {"west,west 2,east", always("1000,400,600"), false},
		"in full width":          {"分片２,分片0,分片1", always("1000,400,600"), false},
		"like one other":         {"Value" + shards, always("400,400,0"), false},
		"idle":                   {"Value" + shards, always("0,400,600"), false},
		"for three minutes":      {"Value" + shards, func(m int) string { return map[bool]string{true: "9"}[m < 3] + ",4,5" }, true},
		"for two minutes":        {"Value" + shards, func(m int) string { return map[bool]string{true: "9"}[m < 2] + ",4,5" }, false},

		"beside an idle shard":   {"ods_v2 total,ods_v2 s0,ods_v2 s1", always("600,0,600"), true},
		"a maximum":              {"ods_v2_MAX,ods_v2_s0,ods_v2_s1", always("600,400,600"), true},
		"beside one shard":       {"Grand Total,shard 0", always("7,600"), true},
		"beside one of a job":    {"ods_v2 all,ods_v2 s0", always("7,600"), true},
		"in camel case":          {"recordsSum" + shards, always("7,400,600"), true},
		"in Chinese":             {"流量汇总" + shards, always("7,400,600"), true},
		"beside a second total":  {"shard avg,shard max" + shards, always("500,600,400,600"), true},
		"of a job called total":  {"a max 1,order_total 0,order_total 1", always("7,400,600"), true},
		"a table":                {"order_total" + tables, always("7,400,600"), false},
		"beside a mix":           {"order_total,east 0,west 1", always("7,400,600"), false},
		"a word that all have":   {"order_total x,order_total 0,order_total 1", always("7,400,600"), false},
		"only a part of a word":  {"small summer admin" + shards, always("7,400,600"), false},
		"numbered like a second": {"all 0,all 1,all x" + shards, always("7,8,9,400,600"), false},
	} {
		inRows := "time,shard,value\n"
		for i, series := range strings.Split(test.names, ",") {
			inRows += minutes(200, func(minute int) string { return series + "," + strings.Split(test.cells(minute), ",")[i] })
		}
		for text, options := range map[string]Options{
			"time," + test.names + "\n" + minutes(200, test.cells): {ValueColumn: "*"},
			inRows: {SeriesColumn: "shard"},
		} {
			_, err := read(Text(text), options)
			if (err != nil) != test.isTotal || err != nil && argtest.Lacks(err.Error(), "total") != nil {
				t.Errorf("%s, %+v: got %v", name, options, err)
			}
		}
	}
}

func TestATotalMayBeSecondsFromItsParts(t *testing.T) {
	text := "time,shard,value\n"
	for minute := range 5 {
		text += fmt.Sprintf("2026-01-05 08:0%d:01,0,4\n2026-01-05 08:0%[1]d:02,1,5\n2026-01-05 08:0%[1]d:59,job,9\n", minute)
	}
	if _, err := read(Text(text), Options{SeriesColumn: "shard"}); err == nil || !strings.Contains(err.Error(), `"job"`) {
		t.Errorf("got %v", err)
	}
}

func TestTheAdviceOnATotalCanBeFollowed(t *testing.T) {
	rows := minutes(10, func(minute int) string { return fmt.Sprintf("%d,5,%d", minute%3, minute%3+5) })
	if _, err := read(Text("time,east,west,north\n"+rows), Options{ValueColumn: "*"}); err == nil ||
		argtest.Lacks(err.Error(), `"north"`, "name of one of them, with a new number") != nil {
		t.Errorf("got %v", err)
	}
	// East has 9 in all, and west 50.
	for _, name := range []string{"west 2", "east2"} {
		if all, err := read(Text("time,east,west,"+name+"\n"+rows), Options{ValueColumn: "*"}); err != nil || counted(all) != 2*59 {
			t.Errorf("%s: got %v, %v", name, counted(all), err)
		}
	}
}

func TestTwoMetricsAreNotToBeAdded(t *testing.T) {
	const advice = "keep only the rows of one metric"
	both := minutes(10, func(int) string { return "0,records,8" }) + minutes(10, func(int) string { return "0,bytes,1200" })
	for header, options := range map[string]Options{
		"time,shard,metric,value": {}, "time,shard,series,value": {}, "time,SHARD,metric,value": {SeriesColumn: "shard"},
	} {
		if _, err := read(Text(header+"\n"+both), options); err == nil || !strings.Contains(err.Error(), advice) {
			t.Errorf("%s: got %v", header, err)
		}
	}
	// With no column of text, there is no metric to choose by.
	if _, err := read(Text(minutes(10, constant)+minutes(10, constant)), Options{}); err == nil || strings.Contains(err.Error(), advice) {
		t.Errorf("got %v", err)
	}
}

func TestARefusalNamesOnlySomeOfManyColumns(t *testing.T) {
	for cell, wayOut := range map[string]string{",%d": "pattern", ",x%d": "series_column"} {
		text := "time" + strings.Repeat(",shard", 400) + "\n" + minutes(3, func(m int) string { return strings.Repeat(fmt.Sprintf(cell, m), 400)[1:] })
		_, err := read(Text(text), Options{})
		if err == nil || len(err.Error()) > 700 || argtest.Lacks(err.Error(), wayOut) != nil {
			t.Errorf("got %v", err)
		}
	}
}
