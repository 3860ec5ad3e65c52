package review

import (
	"context"
	"errors"
	"fmt"
	"strings"
	"testing"

	"github.com/dwcu/terraform-provider-dwcu/internal/arg"
	"github.com/dwcu/terraform-provider-dwcu/internal/arg/argtest"
	"github.com/dwcu/terraform-provider-dwcu/internal/scaling"
)

// At 80% full, the office needs 11.5 and 6 CU of a task started with 6: 210 CU-hours.
// With C CU by day, traffic times f is on time while 720 × 9000f ≤ 717 × 1000C + 2 × 6000: the day
// loses 3 minutes to its pause, and 2 of the 5 allowed are left after the evening's. So 11.5 has 27% headroom, and 9 has -1%.
var (
	officeWeeks = export(0, 2*week, 5, office)
	fitted      = levels{"08:00": 11.5, "20:00": 6}
	// On Thursday, 9000 for three hours.
	oneBurst = export(0, 3*week, 5, burst(steady, 3, 12))
	always6  = levels{"00:00": 6}
	always17 = levels{"00:00": 17}
)

const fittedPlan = "[08:00:11.5 20:00:6]"

type row struct {
	request
	// facts are what the reason must give, parted by |. One after a ! it must not.
	want, facts string
}

func expect(t *testing.T, rows map[string]row) {
	t.Helper()
	t.Parallel()
	for name, test := range rows {
		r := test.run(t)
		if got := spell(r); got != test.want {
			t.Errorf("%s: got %s, want %s\n%s", name, got, test.want, r.Reason)
		}
		for fact := range strings.SplitSeq(test.facts, "|") {
			if word, isUnwanted := strings.CutPrefix(fact, "!"); fact != "" && (argtest.Lacks(r.Reason, word) == nil) == isUnwanted {
				t.Errorf("%s: want %s of\n%s", name, fact, r.Reason)
			}
		}
	}
}

func TestVerdicts(t *testing.T) {
	early := levels{"07:00": 11.5, "20:00": 6}
	expect(t, map[string]row{
		"no plan yet":         {request{nil, officeWeeks, "", "initial_cu=6"}, "new " + fittedPlan, "210|27%"},
		"no start yet":        {request{nil, export(0, 2*week, 5, flat(4000)), "", ""}, "new [00:00:5]", "120"},
		"no rung":             {request{levels{"08:00": 12, "20:00": 6}, officeWeeks, "", ""}, "invalid " + fittedPlan, "12|11.5 or 14.5"},
		"a wrong CU twice":    {request{levels{"02:00": 12, "04:00": 6, "08:00": 12, "20:00": 6}, officeWeeks, "", ""}, "invalid " + fittedPlan, "not valid. 12 CU|!14.5. 12 CU"},
		"six wrong CUs":       {request{levels{"01:00": 7, "02:00": 8, "03:00": 7, "04:00": 10, "05:00": 12, "06:00": 13, "07:00": 15}, officeWeeks, "", ""}, "invalid " + fittedPlan, "13 CU|1 more|!15 CU"},
		"no CU amount":        {request{levels{"00:00": 8.3}, officeWeeks, "", ""}, "invalid " + fittedPlan, "8.3|6 or 9|204"},
		"a hair off a rung":   {request{levels{"08:00": 11.5 + 1e-12, "20:00": 6}, officeWeeks, "", ""}, "keep " + fittedPlan, ""},
		"above max_cu":        {request{fitted, officeWeeks, "", "max_cu=11.4"}, "invalid [08:00:9 20:00:6]", "11.4|capped at 9|max_cu = 11.5"},
		"at max_cu":           {request{fitted, officeWeeks, "", "max_cu=11.5"}, "keep " + fittedPlan, "!max_cu"},
		"no rung near max_cu": {request{levels{"00:00": 10}, officeWeeks, "", "max_cu=11"}, "invalid [08:00:9 20:00:6]", "!9 or 11.5"},
		"not restart-safe":    {request{fitted, officeWeeks, "", "require_restart_safe=true"}, "invalid [00:00:11.5]", "require_restart_safe"},
		"restart-safe":        {request{levels{"00:00": 11.5}, officeWeeks, "", "require_restart_safe=true"}, "keep [00:00:11.5]", ""},
		"late every day":      {request{levels{"08:00": 9, "20:00": 6}, officeWeeks, "", ""}, "grow " + fittedPlan, "-1%|10%|27%|210|180|14 dates"},
		"under the headroom":  {request{levels{"08:00": 9, "20:00": 6}, export(0, 2*week, 5, func(m int) float64 { return 0.95 * office(m) }), "", "min_headroom_percent=6"}, "grow " + fittedPlan, "5%|6%"},
		"at the headroom":     {request{levels{"08:00": 9, "20:00": 6}, export(0, 2*week, 5, func(m int) float64 { return 0.95 * office(m) }), "", "min_headroom_percent=5"}, "keep [08:00:9 20:00:6]", "5%"},
		"no more to be had":   {request{fitted, officeWeeks, "", "min_headroom_percent=50"}, "keep " + fittedPlan, "27%|50%"},
		"capped":              {request{always6, oneBurst, "", "max_cu=8"}, "late [00:00:6]", "90|2026-01-08|set max_cu = 11.5 and max_steps = 1|276"},
		// The 36,001 of one minute take 6000 a minute, so 1 is left after the sixth minute, and none after the seventh.
		"one late minute":       {request{always6, export(0, 2*week, 1, but(flat(1), day, day+1, 36_001)) + export(2*week, 4*week, 1, flat(100)), "max_steps=1", "max_cu=6"}, "late [00:00:6]", "late for 1 minute"},
		"no late minute":        {request{always6, export(0, 2*week, 1, but(flat(1), day, day+1, 36_000)) + export(2*week, 4*week, 1, flat(100)), "max_steps=1", "max_cu=6"}, "keep [00:00:6]", "on time"},
		"too full for the lag":  {request{levels{"08:00": 9, "20:00": 6}, export(0, 2*week, 5, func(m int) float64 { return min(1.5*office(m), 9000) }), "utilization_percent=100 max_lag_minutes=5", ""}, "late [08:00:9 20:00:6]", "set utilization_percent = 90"},
		"a low percentile":      {request{always6, oneBurst, "percentile=50", ""}, "late [00:00:6]", "max_lag_minutes = 5 and max_steps = 1|remove percentile|!max_cu"},
		"past the limit":        {request{levels{"00:00": 1998}, export(0, 2*week, 5, flat(2e6)), "utilization_percent=100", "initial_cu=9"}, "late [00:00:1998]", "capped at 1998|split|!max_cu"},
		"too dear":              {request{always17, officeWeeks, "", ""}, "shrink " + fittedPlan, "48.52%|210|408|27%"},
		"out of memory":         {request{always17, officeWeeks, "", "out_of_memory=true"}, "keep [00:00:17]", "out_of_memory"},
		"so with no plan yet":   {request{nil, officeWeeks, "", "initial_cu=9 out_of_memory=true"}, "new [08:00:12 20:00:9]", "out_of_memory"},
		"nor a start":           {request{nil, export(0, 2*week, 5, flat(4000)), "", "out_of_memory=true"}, "new [00:00:5]", "!out_of_memory"},
		"just enough headroom":  {request{always17, officeWeeks, "", "min_headroom_percent=27"}, "shrink " + fittedPlan, ""},
		"too little headroom":   {request{always17, officeWeeks, "", "min_headroom_percent=27.5"}, "keep [00:00:17]", "27%|27.5%"},
		"a small saving":        {request{early, officeWeeks, "", ""}, "keep [07:00:11.5 20:00:6]", "2.55%|5%"},
		"just enough saving":    {request{early, officeWeeks, "", fmt.Sprint("min_saving_percent=", 550/215.5)}, "shrink " + fittedPlan, ""},
		"no saving is no cut":   {request{fitted, officeWeeks, "", "min_saving_percent=0"}, "keep " + fittedPlan, "210"},
		"scaling saves too few": {request{always17, officeWeeks, "", "min_saving_percent=25"}, "shrink [00:00:11.5]", ""},
		// The new plan has more headroom than the 3.5 CU of one hour, but is sized for the median, and so is late through a long rise.
		"more headroom, but later": {
			request{levels{"00:00": 3.5, "00:30": 11.5}, export(0, 2*week, 5, but(func(m int) float64 { return map[bool]float64{true: 4700, false: 4000}[m%day < 30] }, 2*hour, 23*hour, 6500)), "percentile=50", ""},
			"late [00:00:3.5 00:30:11.5]", "",
		},
	})
}

func TestRefusedSamplesGiveAVerdict(t *testing.T) {
	const broken = "time,value\n2026-01-05 08:00,lots"
	expect(t, map[string]row{
		"with a plan":            {request{levels{"8:00": 11.5, "12:00": 11.5, "8:00 PM": 6}, broken, "", ""}, "failed " + fittedPlan, `"lots"|2`},
		"without":                {request{nil, broken, "", "initial_cu=6 require_restart_safe=true"}, "failed", `"lots"`},
		"with a wrong one":       {request{levels{"08:00": 12, "20:00": 6}, broken, "", ""}, "invalid [08:00:14.5 20:00:6]", `11.5 or 14.5|"lots"`},
		"and above max_cu":       {request{always17, broken, "", "max_cu=10"}, "invalid [00:00:9]", "17|9"},
		"too few for a first":    {request{nil, export(0, 6*hour, 5, flat(1)), "", ""}, "failed", "06:00|00:00"},
		"no first within max":    {request{nil, officeWeeks, "", "initial_cu=6 max_cu=10"}, "failed", "max_cu|11.5"},
		"advice that is a guess": {request{nil, export(0, 2*week, 5, flat(2e6)), "utilization_percent=100", "initial_cu=9"}, "failed", "1998|!remove"},
		"a wrong unit":           {request{always6, officeWeeks, "per_cu=1", ""}, "failed [00:00:6]", "per_cu"},
		"the same, with gaps":    {request{always6, export(0, hour, 5, office), "per_cu=1", ""}, "failed [00:00:6]", "per_cu"},
		"too far apart":          {request{always6, export(0, 4*week, day, office), "", ""}, "failed [00:00:6]", "1440"},
		"every date skipped":     {request{always6, officeWeeks, "skip_dates=2026-01-01..2026-02-01", ""}, "failed [00:00:6]", "skip_dates"},
	})
}

func TestUnderADoubtAPlanIsOnlyRaised(t *testing.T) {
	weekend := func(from, to int) string { return export(5*day, week, 5, but(flat(2000), from, to, 7000)) }
	const weekdays = "Mon 08:00:25.5 Mon 20:00:6 Thu 08:00:25.5 Thu 20:00:6 Tue 08:00:25.5 Tue 20:00:6 Wed 08:00:25.5 Wed 20:00:6"
	offHalfHours := levels{"08:10": 3.5, "12:00": 6, "20:10": 3.5, "22:00": 17}
	expect(t, map[string]row{
		"one weekend": {
			request{levels{"Mon-Fri 08:00": 25.5, "20:00": 6}, weekend(6*day+3*hour, 6*day+4*hour), "", ""},
			"grow short [Fri 08:00:25.5 Fri 20:00:9 " + weekdays + "]", "2880|seems|!has -14% headroom",
		},
		"a half hour that two stretches overlap": {request{offHalfHours, weekend(5*day+20*hour+15, 5*day+20*hour+30), "", ""}, "grow short [08:10:3.5 12:00:9 22:00:17]", ""},
		"one that begins as a stretch ends":      {request{offHalfHours, weekend(5*day+12*hour, 5*day+13*hour), "", ""}, "grow short [08:10:3.5 12:00:9 20:10:3.5 22:00:17]", ""},
		"no saving is asked for":                 {request{levels{"08:00": 6, "09:00": 11.5}, weekend(5*day+8*hour, 5*day+9*hour), "", "min_saving_percent=50"}, "grow short [08:00:9 09:00:11.5]", ""},
		"an overload in thinned data":            {request{always6, export(0, 2*day, 5, but(flat(2000), 8*hour, 12*hour, 18_000)) + export(2*day, 3*day, 1, flat(2000)), "", ""}, "grow short [00:00:22.5]", ""},
		"within max_cu":                          {request{levels{"08:00": 17, "20:00": 3.5}, weekend(6*day, 6*day+hour), "", "max_cu=12"}, "invalid short [08:00:11.5 20:00:9]", "17|capped at 11.5"},
		"a wrong level goes up":                  {request{levels{"00:00": 8.3}, export(0, 2*week, hour, flat(1000)), "", ""}, "invalid coarse [00:00:9]", "6 or 9"},
	})
}

func TestFigures(t *testing.T) {
	for want, r := range map[string]request{
		"3 27 null map[08:00:11.5 20:00:5]": {nil, officeWeeks, "", "initial_cu=6"},
		// 27,000 wait all day. After the pause at 20:00 they take 4.5 minutes.
		"8 -1 -16.6667 map[08:00:11.5 20:00:5]": {levels{"08:00": 9, "20:00": 6}, officeWeeks, "max_lag_minutes=null", "max_cu=null"},
		// 720 × 9000f ≤ 725 × 17,000.
		"0 90 48.5294 map[08:00:11.5 20:00:5]": {always17, officeWeeks, "", ""},
		// The demand is before the cut, and 8.3 is replayed as 8.5. At 20:00, 360,000 wait, which take 42.4 minutes.
		"43 -5 11.7647 map[08:00:11.5 20:00:5]": {levels{"00:00": 8.3}, officeWeeks, "", "max_cu=9"},
	} {
		m := r.run(t).Measured
		saving := arg.Map(m.SavingPercent, arg.Plain).Or("null")
		if got := fmt.Sprint(m.Current.MaxLag, " ", m.Current.HeadroomPercent, " ", saving, " ", m.Demand.ByKey()); got != want || m.First.String() != "2026-01-05 00:00" || m.Last.String() != "2026-01-18 23:55" {
			t.Errorf("got %s from %s to %s, want %s", got, m.First, m.Last, want)
		}
	}
}

func TestConstantsGiveTheRungs(t *testing.T) {
	in, _ := request{levels{"00:00": 8}, export(0, 2*week, 5, flat(6000)), "", ""}.input(t)
	constants := scaling.Published
	constants.WorkerDivisor = 2 * scaling.OneCU
	in.Constants = arg.Some(constants)
	// 6 CU are then three workers, and a fourth makes 7.83.
	if r, err := in.Run(t.Context()); err != nil || spell(r) != "keep [00:00:8]" || r.Measured.SavingPercent.Value() != 0 {
		t.Errorf("got %s, %v", spell(r), err)
	}
}

func TestAWrongPolicyIsRefused(t *testing.T) {
	for policy, facts := range map[string]string{
		"initial_cu=null": "current_triggers initial_cu", "initial_cu=6.3": "6.3 0.5", "initial_cu=six": `"six"`, "max_cu=0": "max_cu", "max_cu=3.4": "max_cu 3.5", "max_cu=3.5": "",
		"min_saving_percent=100": "", "min_saving_percent=101": "100", "min_headroom_percent=1000": "", "min_headroom_percent=1001": "1000",
		"shard_count=1000000": "", "shard_count=1000001": "1000000", "shard_count=0": "1",
		"shard_ids=0,2,3": "", "shard_ids=[0,2]": "", "shard_ids=0,0": "distinct", "shard_ids=0,x": `"x"`, "shard_ids=[0": `"[0"`,
		`logstore_shards=[{"id":null,"status":"readonly"},{"id":1,"status":"readwrite"}]`: "", "logstore_shards=1,2": "status",
		"shard_count=2 shard_ids=0,1": "policy shard_count shard_ids", "cu_levels=9,11.5": "", "cu_levels=9,8": "policy cu_levels 8",
		"destination=maxcompute_delta out_of_memory=true": "partitions_per_flush", "destination=s3": "other", "workers=2": `"workers"`,
		"min_headroom_percent=0": "", "min_headroom_percent=-1": "-1", "require_restart_safe=maybe": "true", "headroom=5": "min_headroom_percent", "initial_cu=? max_cu=1": "",
		"ignore_findings=Idle-Threads,,many_triggers": "", "ignore_findings=idle_threads,idle": `"idle"`,
	} {
		if _, refusal := (request{current: always6, policy: policy}).input(t); (refusal == nil) != (facts == "") || refusal != nil && argtest.Lacks(refusal.Error(), strings.Fields(facts)...) != nil {
			t.Errorf("%s: got %v", policy, refusal)
		}
	}
}

func TestACancelledReviewGivesNoVerdict(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	in, _ := request{current: always6, text: officeWeeks}.input(t)
	if _, err := in.Run(ctx); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
}

// The glue could not try a change to a part of a text.
func TestAWrongElementOfAListIsBlamedOnItsKey(t *testing.T) {
	_, refusal := request{current: always6, policy: "cu_levels=9,6.3"}.input(t)
	if got := argtest.Outline(arg.Collect(refusal)); got != `policy["cu_levels"]:` {
		t.Errorf("got %s", got)
	}
}
