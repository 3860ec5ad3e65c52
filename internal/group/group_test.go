package group

import (
	"fmt"
	"maps"
	"math"
	"math/big"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"unicode/utf8"

	"github.com/dwcu/terraform-provider-dwcu/internal/arg"
	"github.com/dwcu/terraform-provider-dwcu/internal/arg/argtest"
	"github.com/dwcu/terraform-provider-dwcu/internal/finding"
	"github.com/dwcu/terraform-provider-dwcu/internal/scaling"
	"github.com/dwcu/terraform-provider-dwcu/internal/timetable"
	"github.com/dwcu/terraform-provider-dwcu/internal/timetable/timetabletest"
)

type (
	levels = map[string]float64
	fleet  = map[string]levels
)

func inputOf(t *testing.T, jobs fleet, quota float64) Input {
	t.Helper()
	var named []Job
	for _, name := range slices.Sorted(maps.Keys(jobs)) {
		named = append(named, Job{name, timetabletest.Must(t, jobs[name], func(cu float64) scaling.CU { return scaling.CU(2 * cu) })})
	}
	in := Input{Jobs: arg.Some(named)}
	if quota > 0 {
		in.Quota = arg.Some(scaling.NewAmount(big.NewFloat(quota)))
	}
	return in
}

var (
	dayJob   = levels{"08:00": 20, "20:00": 6}
	crossing = fleet{"a": dayJob, "b": {"08:00": 6, "20:00": 17}}
)

func TestAddUp(t *testing.T) {
	for want, jobs := range map[string]fleet{
		"day [{08:00 26} {20:00 23}]: 26 at 08:00, 37, 37, 47, 588": crossing,
		"day [{07:55 12} {08:00 26} {20:00 12} {20:05 23}]: 26 at 08:00, 26, 37, 33, 586.1667": {"a": dayJob,
			"b": {"07:55": 6, "20:05": 17}},
		// Three minutes apart is enough, and two is not, across midnight too.
		"day [{00:01 10} {12:00 2} {12:30 10} {23:58 2}]: 10 at 00:01, 10, 18, 13, 235.6": {"a": {"00:01": 9, "12:00": 1},
			"b": {"23:58": 1, "12:30": 9}},
		"day [{00:01 10} {12:00 2} {12:30 10} {23:59 2}]: 10 at 00:01, 18, 18, 23, 235.7333": {"a": {"00:01": 9, "12:00": 1},
			"b": {"23:59": 1, "12:30": 9}},
		"week [{Mon 00:00 1}]: 1 at Mon 00:00, 1, 1, 2, 24": {"a": {"Wed 08:00": 1}},
		"week [{Mon 08:00 3} {Sat 00:00 6}]: 6 at Mon 00:00, 6, 6, 8, 96": {"a": {"Mon 08:00": 1, "Sat 00:00": 4},
			"b": {"00:00": 2}},
		"day [{00:00 0}]: 0 at 00:00, 0, 0, 2, 0": {},
	} {
		l := inputOf(t, jobs, 0).AddUp()
		if got := fmt.Sprintf("%s %v: %s at %s, %s, %s, %s, %s", l.Cycle, l.Timeline, l.Peak, l.PeakAt, l.TransitionPeak, l.SumOfPeaks,
			l.RequiredQuota, l.CUHours); got != want || l.Findings != nil {
			t.Errorf("got  %s\nwant %s", got, want)
		}
	}
}

func TestFindings(t *testing.T) {
	three := fleet{"a": dayJob, "b": {"07:00": 6, "21:00": 17}, "c": {"00:00": 1, "12:00": 9}}
	for _, test := range []struct {
		jobs        fleet
		quota       float64
		code, facts string
	}{
		{crossing, 25.9, "over_quota", `08:00 26 0.1 "a" 20 "b" 6 47`},
		{three, 26, "over_quota", `08:00 27 1 35 12:00`},
		{crossing, 26, "quota_race", `08:00 "a" 14 "b" 11 37 47`},
		{crossing, 36.9, "quota_race", "37"},
		{crossing, 37, "little_failover_room", "37 80% 47"},
		{crossing, 46.2, "little_failover_room", "46.2"},
		{crossing, 46.25, "", ""},
	} {
		found := slices.Concat(inputOf(t, test.jobs, test.quota).AddUp().Findings, []finding.Finding{{}})
		if test.code == "" && len(found) > 1 || test.code != "" && (len(found) != 2 || found[0].Kind.String() != test.code) ||
			argtest.Lacks(found[0].Message, strings.Fields(test.facts)...) != nil {
			t.Errorf("%v: got %v", test.quota, found)
		}
	}
}

// Triggers follow the traffic, so one that is moved makes its job late every day.
func TestAQuotaRaceIsEndedByTheQuotaAlone(t *testing.T) {
	message := inputOf(t, crossing, 26).AddUp().Findings[0].Message
	if !slices.Equal(argtest.Offers(message), []string{"quota_cu=47"}) || strings.Contains(message, "earlier") {
		t.Error(message)
	}
	if found := inputOf(t, crossing, 47).AddUp().Findings; found != nil {
		t.Errorf("got %v", found)
	}
}

func randomFleet(r *rand.Rand) fleet {
	jobs := fleet{}
	for job := range r.IntN(1 + r.IntN(12)) {
		cycle, steps := []timetable.Cycle{timetable.Day, timetable.Day, timetable.Week}[r.IntN(3)], levels{}
		// Jobs cross on a few whole hours, give or take some minutes.
		for range 1 + r.IntN(8) {
			steps[cycle.At(240*r.IntN(42)+1438+job%5).String()] = float64(1+r.IntN(4000)) / 2
		}
		jobs[fmt.Sprint(job, strings.Repeat("\x00long", r.IntN(20)))] = steps
	}
	return jobs
}

// levelByHand looks back for the job's last trigger.
func levelByHand(job Job, minute int) (level scaling.CU) {
	cycle, nearest := int(job.Levels.Cycle()), math.MaxInt
	for _, step := range job.Levels {
		if since := (minute + cycle - step.At.Minute) % cycle; since < nearest {
			level, nearest = step.Value, since
		}
	}
	return level
}

func TestAddUpMatchesAddingEveryMinute(t *testing.T) {
	r := rand.New(rand.NewPCG(12, 12))
	seen := map[finding.Kind]bool{}
	for range 120 {
		in := inputOf(t, randomFleet(r), 0)
		percent := 1 + r.IntN(100)
		in.UsagePercent = arg.Some(percent)
		got := in.AddUp()

		var totals []scaling.CU
		var transitionPeak scaling.CU
		cost := 0
		for minute := range int(got.Cycle) {
			var total, held scaling.CU
			for _, job := range in.Jobs.Value() {
				now := levelByHand(job, minute)
				total, held = total+now, held+max(now, levelByHand(job, minute+10080-3))
			}
			if levelByHand(Job{Levels: got.Timeline}, minute) != total {
				t.Fatalf("%v: the total at %d is %s, not as in %v", in, minute, total, got.Timeline)
			}
			totals, transitionPeak, cost = append(totals, total), max(transitionPeak, held), cost+int(total)
		}
		required := 2
		for required*2*percent < int(transitionPeak)*100 {
			required++
		}
		if peak := slices.Max(totals); got.Peak != peak || got.PeakAt.Minute != slices.Index(totals, peak) ||
			got.TransitionPeak != transitionPeak ||
			got.RequiredQuota.Float() != float64(required) || got.CUHours.Numerator != cost {
			t.Fatalf("%v\ngot %s at %s, %s, %s", in, got.Peak, got.PeakAt, got.TransitionPeak, got.RequiredQuota)
		}

		for _, quota := range []float64{got.Peak.Float()/3 + 0.01, got.Peak.Float() + 0.01, got.TransitionPeak.Float() + 0.01,
			999999999.99} {
			in.Quota = arg.Some(scaling.NewAmount(big.NewFloat(quota)))
			checkText(t, in, seen)
		}
		if in.Quota = arg.Some(got.RequiredQuota.Amount()); in.AddUp().Findings != nil {
			t.Fatalf("%v: the required quota has findings", in)
		}
	}
	if len(seen) != 3 {
		t.Errorf("only %v came up", seen)
	}
}

func checkText(t *testing.T, in Input, seen map[finding.Kind]bool) {
	t.Helper()
	load := in.AddUp()
	for _, found := range load.Findings {
		if seen[found.Kind] = true; utf8.RuneCountInString(found.Message) > 500 ||
			argtest.Lacks(found.Message, load.RequiredQuota.String()) != nil {
			t.Fatal(found.Message)
		}
	}
	lines := strings.Split(load.Chart(), "\n")
	if len(lines) > 60 || len(lines[0]) > 80 || strings.Contains(load.Chart(), "!") != (load.Peak.Float() > in.Quota.Value().Float()) ||
		argtest.Lacks(load.Chart(), load.Peak.String()) != nil {
		t.Fatalf("a peak of %s, drawn as\n%s", load.Peak, load.Chart())
	}
}

func TestALongDayIsDrawnByHalfHours(t *testing.T) {
	jobs := fleet{}
	for minute := range 29 {
		jobs[fmt.Sprint(minute)] = levels{fmt.Sprintf("08:%02d", minute): 2, fmt.Sprintf("20:%02d", minute): 1}
	}
	lines := strings.Split(inputOf(t, jobs, 0).AddUp().Chart(), "\n")
	if len(lines) != 48 || argtest.Lacks(lines[16], "08:00", "58") != nil || argtest.Lacks(lines[40], "20:00", "57") != nil {
		t.Errorf("got %q", lines)
	}
}

func TestParseQuota(t *testing.T) {
	for given, accepted := range map[float64]bool{0.01: true, 1e9: true, 0: false, 1e-10: false, -1: false, 1e9 + 0.001: false,
		math.Inf(1): false} {
		if _, refusal := ParseQuota(ArgQuota, big.NewFloat(given)); (refusal == nil) != accepted {
			t.Errorf("%v: got %v", given, refusal)
		}
	}
}

func TestMessagesNameOnlyWhatCounts(t *testing.T) {
	many := fleet{}
	for job := range 20 {
		many[fmt.Sprintf("job%02d", job)] = levels{"0:00": 1}
	}
	for _, test := range []struct {
		jobs          fleet
		quota         float64
		given, absent string
	}{
		// At 08:00 the total is the quota itself.
		{fleet{"a": {"08:00": 20, "12:00": 21, "20:00": 6}}, 20, "12:00", "08:00"},
		{fleet{"in": {"01:00": 9, "12:00": 2, "20:00": 1}, "out": {"02:00": 1, "12:02": 6, "21:00": 1.5}, "still": {"0:00": 1}}, 12,
			`12:02 "in" 7 "out" 5 16`, `"still"`},
		// Four names fit.
		{many, 19, `"job00" "job03" 16`, `"job04"`},
	} {
		message := inputOf(t, test.jobs, test.quota).AddUp().Findings[0].Message
		if argtest.Lacks(message, strings.Fields(test.given)...) != nil || argtest.Lacks(message, test.absent) == nil {
			t.Error(message)
		}
	}
}

func TestChartShowsTheQuotaOnlyIfThereIsOne(t *testing.T) {
	flat := fleet{"a": {"0:00": 6}}
	none, full, roomy := inputOf(t, flat, 0).AddUp().Chart(), inputOf(t, flat, 6).AddUp().Chart(), inputOf(t, flat, 77).AddUp().Chart()
	if strings.Contains(none+full, "!") || argtest.Lacks(none, "0") == nil || argtest.Lacks(roomy, "77") != nil {
		t.Errorf("got\n%s\n%s\n%s", none, full, roomy)
	}
	jobs := fleet{}
	for minute := range 28 {
		jobs[fmt.Sprint(minute)] = levels{fmt.Sprintf("08:%02d", minute): 2, fmt.Sprintf("20:%02d", minute): 1}
	}
	if lines := strings.Split(inputOf(t, jobs, 0).AddUp().Chart(), "\n"); len(lines) != 56 {
		t.Errorf("56 changes are drawn in %d lines", len(lines))
	}
}
