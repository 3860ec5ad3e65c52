package traffic_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/dwcu/terraform-provider-dwcu/internal/arg"
	"github.com/dwcu/terraform-provider-dwcu/internal/arg/argtest"
	"github.com/dwcu/terraform-provider-dwcu/internal/traffic"
	"github.com/dwcu/terraform-provider-dwcu/internal/traffic/traffictest"
)

func TestParseOptions(t *testing.T) {
	for written, want := range map[string]string{
		"per_cu=1 max_steps=null cycle=null base_cu=0 percentile=100 max_lag_minutes=5":     "1 0 100 80 6 5 day {UTC UTC    false   }",
		"per_cu=2.5e3 cycle=week base_cu=2000 series_column= date_order=MDY decimal_mark=,": "2500 2000 100 80 28 0 week {UTC UTC    true  mdy ,}",
		"per_cu=1 cycle=week max_steps=336 time_column=a value_column=2 series_column=c":    "1 0 100 80 336 0 week {UTC UTC a 2 c false   }",
		"per_cu=1 max_lag_minutes=240 unit=MB/s time_zone=+08:00 source_time_zone=-05:00":   "1 0 100 80 6 240 day {+08:00 -05:00    false MB/s  }",
	} {
		o := traffictest.Options(t, written).Value()
		if got := fmt.Sprint(o.PerCU, o.BaseCU, o.Percentile, o.UtilizationPercent, o.MaxSteps, o.MaxLagMinutes, o.Cycle,
			o.Reading); got != want {
			t.Errorf("%s: got %s", written, got)
		}
	}
}

func TestOptionsWaitForUnknowns(t *testing.T) {
	for _, written := range []string{"per_cu=? cycle=week", "per_cu=1 source_time_zone=UTC time_zone=?",
		"per_cu=1 max_lag_minutes=5 percentile=?"} {
		if got, refusal := traffictest.Parse(written); !got.IsUnknown() || refusal != nil {
			t.Errorf("%s: got %v, %v", written, got, refusal)
		}
	}
}

func TestOptionsAreRefusedByName(t *testing.T) {
	for written, facts := range map[string]string{
		"": "per_cu", "per_cu=null": "per_cu", "cycle=?": "per_cu",
		"per_cu=? source_time_zone=UTC time_zone=null": "source_time_zone time_zone",
		"per_cu=? max_lag_minutes=15 percentile=99.9":  "max_lag_minutes percentile 99.9",
		"per_cu=1 skip_dates=2026-01-05,11-11":         `"11-11"`,
	} {
		if _, refusal := traffictest.Parse(written); refusal == nil || argtest.Lacks(refusal.Reason, strings.Fields(facts)...) != nil {
			t.Errorf("%q: got %v", written, refusal)
		}
	}
	for bad := range strings.FieldsSeq(`per_cu=0 per_cu=+Inf per_cu=NaN per_cu=2,500 per_cu=0x1p4 per_cu=2500_ per_cu=2__500 per_cu=1e999 base_cu=-1 base_cu=2000.1 percentile=0 percentile=1 percentile=100.1
		utilization_percent=80.5 utilization_percent=80% utilization_percent=101 max_steps=0 max_steps=337 cycle=month time_zone=Local
		date_order=ymd decimal_mark=; time_column= value_column= Per_CU=1 steps=? max_lag_minutes=4 max_lag_minutes=241 max_lag_minutes=7.5 counter=yes
		source_time_zone=CST skip_dates=2026-02-29 skip_dates=2026-01-06..2026-01-05 skip_dates=2026-01-05.. skip_dates=1/5/2026 skip_dates=2026-01-05T08:00:00Z`) {
		key, _, _ := strings.Cut(bad, "=")
		if _, refusal := traffictest.Parse("per_cu=? " + bad); refusal == nil || refusal.Argument != arg.Key(traffic.ArgOptions, key) {
			t.Errorf("%s: got %v", bad, refusal)
		}
	}
}

func TestAPercentileIsNoFraction(t *testing.T) {
	for text, meant := range map[string]string{"0.95": "95", "0.07": "7", "0.999": "99.9", "1": "100", "0.01": "", "-0.5": "", "101": ""} {
		_, refusal := traffictest.Parse("per_cu=1 percentile=" + text)
		if refusal == nil || strings.Contains(refusal.Error(), meant+"%") != (meant != "") {
			t.Errorf("%s: got %v", text, refusal)
		}
	}
	if got := traffictest.Options(t, "per_cu=1 percentile=1.001").Value().Percentile; got != 1.001 {
		t.Errorf("got %v", got)
	}
}

func TestSkipDatesAsTheyAreTyped(t *testing.T) {
	for text, want := range map[string]string{
		"": "", "2026-01-07": "7", "2026/1/7": "7", "2026-01-07T00:00:00Z": "7", "２０２６－０１－０７，2026-01-05、2026-01-09;": "5 7 9",
		"2026-01-09 2026-01-05 .. 2026-01-07,\n2026-01-06": "5 6 7 9", "2026-01-06..2026-01-08, 2026-01-05..2026-01-07": "5 6 7 8",
	} {
		options, refusal := traffic.ParseOptions(traffic.ArgOptions, []string{"per_cu", "skip_dates"},
			[]arg.Maybe[string]{arg.Some("1"), arg.Some(text)})
		var skipped []string
		for day := range traffic.Date(10) {
			if options.Value().SkipDates.Has(monday.Date() - 4 + day) {
				skipped = append(skipped, fmt.Sprint(int(day)+1))
			}
		}
		if got := strings.Join(skipped, " "); refusal != nil || got != want {
			t.Errorf("%q: got %s, %v", text, got, refusal)
		}
	}
}
