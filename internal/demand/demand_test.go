package demand

import (
	"fmt"
	"math"
	"math/big"
	"strings"
	"testing"
	"time"

	"github.com/dwcu/terraform-provider-dwcu/internal/arg"
	"github.com/dwcu/terraform-provider-dwcu/internal/arg/argtest"
	"github.com/dwcu/terraform-provider-dwcu/internal/samples"
	"github.com/dwcu/terraform-provider-dwcu/internal/scaling"
)

// parse reads options written as "per_cu=10 cycle=week", where ? is unknown and null is null.
func parse(written string) (arg.Maybe[Options], *arg.Refusal) {
	var keys []string
	var texts []arg.Maybe[string]
	for option := range strings.FieldsSeq(written) {
		key, text, _ := strings.Cut(option, "=")
		value, isSpecial := map[string]arg.Maybe[string]{"?": arg.Unknown[string](), "null": {}}[text]
		if !isSpecial {
			value = arg.Some(text)
		}
		keys, texts = append(keys, key), append(texts, value)
	}
	return ParseOptions(ArgOptions, keys, texts)
}

func measure(t *testing.T, text, options string) (Measured, error) {
	t.Helper()
	parsed, refusal := parse(options)
	if refusal != nil {
		t.Fatal(refusal)
	}
	return Input{Samples: arg.Some[samples.Source](samples.Text(text)), Options: parsed}.Measure(t.Context())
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
		{spikeOnTheTenthDay, "per_cu=0.01 percentile=1e-20", "map[00:00:1000] 9000"},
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

func TestMeasureShowsWhatWasRead(t *testing.T) {
	m, err := measure(t, "2026-01-06 03:00,7,c\n2026-01-04 23:59,0.1,b\n2026-01-04 23:59,9.5,b\n"+halfHours(48, between(0, 1, ",a", "2,a")), "per_cu=1 series_column=3")
	if got := fmt.Sprint(m.SampleCount, " ", Minute(m.First), " ", Minute(m.Last), " ", m.Peak); err != nil || got != "49 2026-01-04 23:59 2026-01-06 03:00 9.5" {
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
	} {
		if _, err := measure(t, test.text, test.options); err == nil || argtest.Lacks(err.Error(), strings.Split(test.facts, "|")...) != nil {
			t.Errorf("got %v, want %s", err, test.facts)
		}
	}
}

func TestParseOptions(t *testing.T) {
	for written, want := range map[string]string{
		"per_cu=1 max_steps=null cycle=null base_cu=0 percentile=100":                       "{1 0 100 80 6 day {UTC    false  }}",
		"per_cu=2.5e3 cycle=week base_cu=2000 series_column= date_order=MDY decimal_mark=,": "{2500 2000 100 80 28 week {UTC    true mdy ,}}",
		"per_cu=1 cycle=week max_steps=336 time_column=a value_column=2 series_column=c":    "{1 0 100 80 336 week {UTC a 2 c false  }}",
	} {
		if got, refusal := parse(written); refusal != nil || fmt.Sprint(got.Value()) != want {
			t.Errorf("%s: got %v, %v", written, got.Value(), refusal)
		}
	}
	if got, refusal := parse("per_cu=? cycle=week"); !got.IsUnknown() || refusal != nil {
		t.Errorf("got %v, %v", got, refusal)
	}
	for _, written := range []string{"", "per_cu=null", "cycle=?"} {
		if _, refusal := parse(written); refusal == nil || argtest.Lacks(refusal.Reason, "per_cu") != nil {
			t.Errorf("%q: got %v", written, refusal)
		}
	}
	for bad := range strings.FieldsSeq(`per_cu=0 per_cu=+Inf per_cu=NaN per_cu=2,500 per_cu=0x10 per_cu=1e999 base_cu=-1 base_cu=2000.1 percentile=0 percentile=100.1
		utilization_percent=80.5 utilization_percent=80% utilization_percent=101 max_steps=0 max_steps=337 cycle=month time_zone=Local
		date_order=ymd decimal_mark=; time_column= value_column= Per_CU=1 steps=?`) {
		key, _, _ := strings.Cut(bad, "=")
		if _, refusal := parse("per_cu=? " + bad); refusal == nil || refusal.Argument != arg.Key(ArgOptions, key) {
			t.Errorf("%s: got %v", bad, refusal)
		}
	}
}

func TestEstimateKafkaCU(t *testing.T) {
	estimate := func(topics int, traffic float64, payload Payload) KafkaInput {
		return KafkaInput{arg.Some(topics), arg.Some(scaling.NewAmount(big.NewFloat(traffic))), arg.Some(payload)}
	}
	for want, in := range map[float64]KafkaInput{
		1: estimate(1, 0, CompressedJSON), 3: estimate(1, 20, Uncompressed), 6: estimate(2, 20, Compressed), 9: estimate(3, 20, CompressedJSON),
		1.5: estimate(1, 0.01, Uncompressed), 11: estimate(1, 100.0/3, CompressedJSON), 2000: estimate(1, 19990, Uncompressed),
	} {
		if got := in.Estimate().Float(); got != want || in.Check() != nil {
			t.Errorf("got %v, want %v", got, want)
		}
	}
	for _, test := range []struct {
		in   KafkaInput
		want string
	}{
		{estimate(1, 19990.1, Uncompressed), "mb_per_second:"},
		{estimate(2000, 1e300, Compressed), "mb_per_second:"},
		{KafkaInput{arg.Some(2001), arg.Unknown[scaling.Amount](), arg.Unknown[Payload]()}, "topics:"},
		{KafkaInput{arg.Unknown[int](), estimate(1, 19990, "").Traffic, arg.Unknown[Payload]()}, ""},
	} {
		if got := argtest.Outline(test.in.Check()); got != test.want {
			t.Errorf("%v: got %s", test.in, got)
		}
	}
	for traffic, accepted := range map[float64]bool{0: true, -0.01: false, math.Inf(1): false} {
		if _, refusal := ParseTraffic(ArgTraffic, big.NewFloat(traffic)); (refusal == nil) != accepted {
			t.Errorf("%v: got %v", traffic, refusal)
		}
	}
}
