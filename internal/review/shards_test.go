package review

import (
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/dwcu/terraform-provider-dwcu/internal/finding"
	"github.com/dwcu/terraform-provider-dwcu/internal/traffic/traffictest"
)

// Started with 6 CU and with 8 shards, the rungs 9, 11.5, 14.5, 17, 20 and 22.5 read as 8, 11.5, 11.5, 11.5, 11.5 and 22.5 CU.
func TestAPlanIsSizedByWhatItCanRead(t *testing.T) {
	weeks := func(rate func(int) float64) string { return export(0, 2*week, 5, rate) }
	byDay := func(rate float64) func(int) float64 {
		return func(m int) float64 { return but(flat(2000), 8*hour, 20*hour, rate)(m % day) }
	}
	always := func(cu float64) levels { return levels{"00:00": cu} }
	const eight = "shard_count=8"
	expect(t, map[string]row{
		"no cut to a rung that is too slow": {request{always(22.5), weeks(flat(13_000)), "", eight}, "keep [00:00:22.5]", "73%"},
		"no growth that reads no faster":    {request{always(9), weeks(flat(10_800)), "", "shard_count=6"}, "grow [00:00:17]", "57%"},
		"workers that add nothing go":       {request{always(20), weeks(flat(9000)), "", eight}, "shrink [00:00:11.5]", "27%"},
		"late at its useful CU":             {request{always(20), weeks(flat(13_000)), "", eight}, "grow [00:00:22.5]", "-12%"},
		"uneven_workers is ignored":         {request{always(22.5), weeks(flat(13_000)), "", eight + " ignore_findings=uneven_workers"}, "shrink [00:00:17]", "30%"},
		"idle_workers is ignored":           {request{always(22.5), weeks(flat(13_000)), "", eight + " ignore_findings=idle_workers"}, "keep [00:00:22.5]", "73%"},
		"no rung counts as the one below":   {request{always(22), weeks(flat(13_000)), "", eight}, "invalid [00:00:22.5]", "late on 14 dates"},
		"a first plan":                      {request{nil, weeks(flat(13_000)), "", eight}, "new [00:00:24]", "84%"},
		"no first plan":                     {request{nil, weeks(flat(20_000)), "", eight + " initial_cu=6"}, "failed", "22.5|until there are 9|add uneven_workers|!set initial_cu"},
		"under a doubt the CU itself stays": {request{levels{"08:00": 11.5, "20:00": 20}, export(0, day, 5, byDay(13_000)), "", eight}, "grow short [08:00:22.5 20:00:20]", ""},

		// 25 CU are needed by day. At night 11.5 CU would read as fast as 17, but only by our model.
		"the shards are the limit": {request{always(17), weeks(byDay(20_000)), "", eight}, "grow [08:00:22.5 20:00:17]", "into 9 shards|25 CU|!max_cu"},
		"a guess is no reason to cut": {
			request{levels{"08:00": 17, "20:00": 6}, weeks(byDay(12_000)), "", "shard_count=2"},
			"late [08:00:17 20:00:6]", "no such delay|add uneven_workers to ignore_findings",
		},
		"with the model off": {
			request{levels{"08:00": 17, "20:00": 6}, weeks(byDay(12_000)), "", "shard_count=2 ignore_findings=uneven_workers"},
			"shrink [08:00:17 20:00:3.5]", "!shards",
		},
		"at the limit, but on time":  {request{always(22.5), weeks(byDay(20_000)), "", eight}, "keep [00:00:22.5]", "into 9 shards|!no such delay"},
		"followed":                   {request{always(17), weeks(byDay(20_000)), "", "shard_count=9"}, "grow [08:00:25.5 20:00:3.5]", "!shards"},
		"at their limit":             {request{always(17), weeks(byDay(18_000)), "", eight}, "grow [08:00:22.5 20:00:3.5]", "!shards"},
		"within max_cu":              {request{always(9), weeks(byDay(13_000)), "", eight + " max_cu=20"}, "grow [08:00:11.5 20:00:9]", "within max_cu reads faster than 11.5|into 12 shards|set max_cu = 22.5|!max_lag_minutes"},
		"at the last rung within it": {request{always(6), weeks(byDay(7000)), "", eight + " max_cu=9"}, "grow [08:00:9 20:00:6]", "into 9 shards"},
		"max_cu alone":               {request{always(9), weeks(byDay(10_000)), "", eight + " max_cu=11.5"}, "grow [08:00:11.5 20:00:3.5]", "capped at 11.5|!shards"},
		"max_cu and the shards":      {request{always(9), weeks(byDay(13_000)), "", eight + " max_cu=14.5"}, "grow [08:00:11.5 20:00:9]", "capped at 14.5|faster than 11.5|max_cu of 22.5|!split"},
		"one CU for a weekly plan":   {request{levels{"Mon 00:00": 9, "Sat 00:00": 6}, weeks(byDay(20_000)), "max_steps=1", eight}, "grow [00:00:22.5]", ""},
	})
}

// 14.5 and 17 CU read alike, but the task still pauses between them: 3 minutes of 9000 take 11 minutes to read at 2500 more.
func TestATaskPausesWhereverItsCUChanges(t *testing.T) {
	r := request{levels{"08:00": 14.5, "20:00": 17}, export(0, 2*week, 5, flat(9000)), "", "shard_count=8"}.run(t)
	if lag := r.Measured.Current.MaxLag; lag != 3 {
		t.Errorf("got a lag of %d", lag)
	}
}

func TestTheNoteIsOfThePlanThatHolds(t *testing.T) {
	busy, eight := export(0, 2*week, 5, flat(13_000)), "shard_count=8"
	for name, test := range map[string]struct {
		request
		want bool
	}{
		"it grows":                {request{always17, busy, "", eight}, true},
		"it is that high":         {request{levels{"00:00": 22.5}, busy, "", eight}, true},
		"it is raised":            {request{always17, export(0, day, 5, flat(13_000)), "", eight}, true},
		"it cannot come down":     {request{levels{"00:00": 22.5}, export(0, day, 5, flat(13_000)), "", eight}, false},
		"a lower plan stays":      {request{levels{"00:00": 11.5}, export(0, 2*week, 5, flat(9500)), "", eight}, false},
		"the shards cost nothing": {request{always17, officeWeeks, "", eight}, false},
	} {
		r := test.run(t)
		if slices.ContainsFunc(r.Findings, func(f finding.Finding) bool { return f.Kind == finding.UnevenWorkers }) != test.want {
			t.Errorf("%s: got %s, %v", name, spell(r), r.Findings)
		}
	}
}

func TestAnExportThatLacksShardsHasGaps(t *testing.T) {
	twoOf := func(column string) string {
		var text strings.Builder
		text.WriteString("time," + column + ",value\n")
		for minute := 0; minute < 2*week; minute += 5 {
			fmt.Fprintf(&text, "%[1]s,0,2000\n%[1]s,1,2000\n", traffictest.Time(minute))
		}
		return text.String()
	}
	shards := twoOf("shard")
	expect(t, map[string]row{
		"two of three":    {request{always17, shards, "series_column=shard", "shard_count=3"}, "keep gaps" + stays, "2 shards|has 3|zeros"},
		"two of two":      {request{always17, shards, "series_column=shard", "shard_count=2"}, shrinks, ""},
		"by CU alone":     {request{always17, shards, "series_column=shard", "shard_count=4 ignore_findings=uneven_workers"}, "keep gaps" + stays, ""},
		"count not given": {request{always17, shards, "series_column=shard", ""}, shrinks, ""},
		"other series":    {request{always17, twoOf("host"), "series_column=host", "shard_count=4"}, shrinks, ""},
	})
}

// A task that was started with 6 CU and reads 1000 with each CU needs 1 CU for every 800.
func TestNoMinuteIsLoweredBelowItsNeedByCUAlone(t *testing.T) {
	t.Parallel()
	random, seen := rand.New(rand.NewPCG(38, 38)), map[string]int{}
	for i := range 250 {
		req, maxCU := randomRequest(random)
		if req.options = []string{"", "cycle=week", "max_steps=1"}[random.IntN(3)]; req.current == nil {
			continue
		}
		req.policy += fmt.Sprint(" shard_count=", 1+random.IntN(1+random.IntN(16)))
		r := req.run(t)
		before, _ := byMinute(t, req.current)
		after, _ := byMinute(t, req.committing(r).current)
		ceiling := math.Ceil(2*(0.5+2.75*math.Floor((maxCU-0.5)/2.75))) / 2
		for row := range strings.Lines(req.text) {
			written, value, _ := strings.Cut(strings.TrimSpace(row), ",")
			at, _ := time.Parse("2006-01-02 15:04", written)
			rate, _ := strconv.ParseFloat(value, 64)
			minute := (int(at.Weekday())+6)%7*day + at.Hour()*hour + at.Minute()
			if after[minute] < min(before[minute], rate/800, ceiling) {
				t.Fatalf("case %d, %v, %s: %s needs %v CU\n%s\n%s", i, req.current, req.policy, written, rate/800, spell(r), r.Reason)
			}
		}
		if seen[string(r.Verdict)]++; strings.Contains(r.Reason, "reads faster than") {
			seen["limit"]++
		}
	}
	for _, kind := range []string{"invalid", "grow", "late", "shrink", "limit"} {
		if seen[kind] < 3 {
			t.Errorf("too few of %s among %v", kind, seen)
		}
	}
}
