package review

import (
	"fmt"
	"maps"
	"math"
	"math/rand/v2"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/dwcu/terraform-provider-dwcu/internal/arg"
	"github.com/dwcu/terraform-provider-dwcu/internal/arg/argtest"
	"github.com/dwcu/terraform-provider-dwcu/internal/replay"
	"github.com/dwcu/terraform-provider-dwcu/internal/scaling"
	"github.com/dwcu/terraform-provider-dwcu/internal/timetable"
	"github.com/dwcu/terraform-provider-dwcu/internal/timetable/timetabletest"
	"github.com/dwcu/terraform-provider-dwcu/internal/traffic"
	"github.com/dwcu/terraform-provider-dwcu/internal/traffic/traffictest"
)

// randomRequest has traffic with a rhythm and perhaps a burst, exported well or badly, and a plan that may or may not suit it.
func randomRequest(r *rand.Rand) (req request, maxCU float64) {
	pick := func(choices ...string) string { return choices[r.IntN(len(choices))] }
	level, swing, phase := 1000+r.Float64()*9000, r.Float64(), r.Float64()*7
	rate := func(m int) float64 {
		return math.Round(level * (1 + swing*math.Sin(phase+float64(m)*2*math.Pi/day)) * (0.9 + 0.1*r.Float64()))
	}
	days, every := []int{2, 15, 16, 19, 19}[r.IntN(5)], []int{5, 5, 5, 5, 5, 30}[r.IntN(6)]
	for range r.IntN(4) {
		from := r.IntN(min(days, 2+r.IntN(3)*r.IntN(12)) * day)
		rate = but(rate, from, from+20+r.IntN(4*hour), math.Round(level*(2+2*r.Float64())))
	}
	switch whole := rate; r.IntN(12) {
	case 0:
		rate = func(m int) float64 { return but(flat(whole(m)), 0, 4*hour, -1)(m % day) }
	case 1:
		rate = but(whole, 14*day, days*day, 0)
	}
	req.text = export(0, days*day, every, rate)
	req.options = pick("", "", "cycle=week") + pick(" ", " ", " percentile=70", " max_lag_minutes=10") + pick(" ", " ", " utilization_percent=100") + pick(" ", " ", " skip_dates=2026-01-09")
	req.policy = pick("", "", "", "require_restart_safe=true") + pick(" ", " min_saving_percent=0", " min_saving_percent=15") + pick(" ", " min_headroom_percent=0")
	if maxCU = 2000; r.IntN(4) == 0 {
		maxCU = float64(4 + r.IntN(25))
		req.policy += fmt.Sprint(" max_cu=", maxCU)
	}
	if r.IntN(8) > 0 {
		req.current = levels{}
		weekdays := pick("", "", "Mon-Fri ")
		for minute := r.IntN(9 * hour); minute < day-30; minute += 30 + r.IntN(day) {
			req.current[weekdays+timetable.Day.At(minute).String()] = []float64{3.5, 6, 6, 9, 9, 11.5, 11.5, 14.5, 17, 20, 25.5, 31, 8.3}[r.IntN(13)]
		}
	}
	return req, maxCU
}

// byMinute spells a plan out over a week.
func byMinute(t *testing.T, plan levels) (cus []float64, total float64) {
	t.Helper()
	steps := timetabletest.Must(t, plan, func(cu float64) float64 { return cu })
	for minute := range week {
		cu := steps[len(steps)-1].Value
		for _, step := range steps {
			if step.At.Minute <= minute%int(steps.Cycle()) {
				cu = step.Value
			}
		}
		cus, total = append(cus, cu), total+cu
	}
	return cus, total
}

// lateMinutes asks the function replay, as a user would.
func (r request) lateMinutes(t *testing.T) int {
	t.Helper()
	triggers := timetabletest.Must(t, r.current, func(cu float64) scaling.CU { return scaling.CU(math.Ceil(2 * cu)) })
	outcome, err := replay.Input{Triggers: arg.Some(triggers), Samples: traffictest.Text(r.text), Options: traffictest.Options(t, "per_cu=1000 "+r.options)}.Run(t.Context())
	if err != nil {
		t.Fatal(err)
	}
	return outcome.LateMinutes
}

// property tells what kind of case a review is, and what is wrong with it.
type property func(t *testing.T, req request, maxCU float64, r Review) (kind, fault string)

func TestProperties(t *testing.T) {
	t.Parallel()
	random := rand.New(rand.NewPCG(23, 23))
	var cases []randomCase
	for range 200 {
		req, maxCU := randomRequest(random)
		if r := req.run(t); r.Measured != nil {
			cases = append(cases, randomCase{req, maxCU, r})
		}
	}
	for name, p := range map[string]struct {
		property
		kinds string
	}{
		"under a doubt no minute's CU falls":        {noMinutesCUFalls, "short stopped coarse gaps unsteady"},
		"grow and shrink never add late minutes":    {noLateMinutesAreAdded, "grow shrink"},
		"a second review changes nothing":           {aSecondReviewChangesNothing, "new invalid grow late shrink keep"},
		"offered dates do what the reason says":     {offeredDatesDoWhatIsSaid, "verdict saving"},
		"a plan that stays late gets a true remedy": {theRemedyWorks, "max_cu max_lag_minutes bursts"},
		"the lag that is named ends a coarse doubt": {theNamedLagEndsTheDoubt, "coarse"},
		"the way out of unsteady ends the doubt":    {theWayOutEndsTheDoubt, "max_lag_minutes max_steps"},
		"unsteady is what the four replays show":    {unsteadyIsWhatReplaysShow, "true false"},
	} {
		t.Run(name, func(t *testing.T) { p.check(t, cases, p.kinds) })
	}
}

type randomCase struct {
	request
	maxCU  float64
	review Review
}

// check also fails unless each of the kinds comes up often enough to prove something.
func (p property) check(t *testing.T, cases []randomCase, kinds string) {
	t.Helper()
	seen := map[string]int{}
	for i, c := range cases {
		kind, fault := p(t, c.request, c.maxCU, c.review)
		if seen[kind]++; fault != "" {
			t.Fatalf("case %d, %v, %s, %s: %s\n%s\n%s", i, c.current, c.options, c.policy, fault, spell(c.review), c.review.Reason)
		}
	}
	for kind := range strings.FieldsSeq(kinds) {
		if seen[kind] < 3 {
			t.Errorf("too few of %s among %v", kind, seen)
		}
	}
}

func noMinutesCUFalls(t *testing.T, req request, maxCU float64, r Review) (kind, fault string) {
	if r.Measured.Doubt == NoDoubt || req.current == nil {
		return "", ""
	}
	// The highest rung of 6 CU within max_cu.
	ceiling := math.Ceil(2*(0.5+2.75*math.Floor((maxCU-0.5)/2.75))) / 2
	before, _ := byMinute(t, req.current)
	after, _ := byMinute(t, req.committing(r).current)
	for minute := range week {
		if after[minute] < min(before[minute], ceiling) || after[minute] > maxCU {
			fault = fmt.Sprint("minute ", minute, " has ", after[minute])
		}
	}
	return string(r.Measured.Doubt), fault
}

func noLateMinutesAreAdded(t *testing.T, req request, _ float64, r Review) (kind, fault string) {
	if (r.Verdict == Grow || r.Verdict == Shrink) && req.committing(r).lateMinutes(t) > req.lateMinutes(t) {
		fault = "it is later"
	}
	return string(r.Verdict), fault
}

func aSecondReviewChangesNothing(t *testing.T, req request, _ float64, r Review) (kind, fault string) {
	next := req.committing(r)
	if again := next.run(t); again.Verdict != Keep && again.Verdict != Late || !maps.Equal(next.committing(again).current, next.current) {
		fault = "then " + spell(again)
	}
	return string(r.Verdict), fault
}

var skipping = regexp.MustCompile(`skip_dates = "(.*)"\. (?:The verdict is then (\w+)|The plan then costs ([\d.]+)% less)`)

func offeredDatesDoWhatIsSaid(t *testing.T, req request, _ float64, r Review) (kind, fault string) {
	said := skipping.FindStringSubmatch(r.Reason)
	if (said == nil) != (r.SkipDates == nil) || said != nil && said[1] != r.SkipDates.String() {
		return "", "the reason does not offer " + r.SkipDates.String()
	} else if said == nil {
		return "", ""
	}
	followed := req.following("skip_dates=" + strings.ReplaceAll(said[1], " ", "")).run(t)
	allowedDoubts := []Doubt{NoDoubt, r.Measured.Doubt}
	if r.Measured.Doubt == Unsteady {
		allowedDoubts[1] = Short
	}
	if followed.Measured == nil || !slices.Contains(allowedDoubts, followed.Measured.Doubt) || strings.Contains(req.options, "2026-01-09") && !strings.Contains(said[1], "2026-01-09") {
		return "", "then " + spell(followed)
	}
	if said[2] != "" {
		return "verdict", map[bool]string{false: "then " + spell(followed)}[string(followed.Verdict) == said[2] && followed.Verdict != r.Verdict]
	}
	_, before := byMinute(t, req.committing(r).current)
	_, after := byMinute(t, req.committing(followed).current)
	saving := arg.Plain(math.Floor(1e4*(before-after)/before+1e-6) / 100)
	return "saving", map[bool]string{false: "it saves " + saving}[saving == said[3] && after < before]
}

func theRemedyWorks(t *testing.T, req request, _ float64, r Review) (kind, fault string) {
	_, advice, hasAdvice := strings.Cut(r.Reason, "To be on time")
	if strings.Contains(r.Reason, "does not cover the bursts") && !hasAdvice {
		return "bursts", ""
	}
	if isLate := req.committing(r).lateMinutes(t) > 0; isLate != hasAdvice {
		return "", fmt.Sprint("late: ", isLate)
	} else if !isLate {
		return "", ""
	}
	offer := argtest.Offers(strings.Split(advice, "\n")[0])[0]
	changed := req.following(offer)
	if changed.committing(changed.run(t)).lateMinutes(t) > 0 {
		fault = "still late after " + offer
	}
	return strings.Split(offer, "=")[0], fault
}

func theNamedLagEndsTheDoubt(t *testing.T, req request, _ float64, r Review) (kind, fault string) {
	if _, advice, isCoarse := strings.Cut(r.Reason, "(doubt: coarse)"); isCoarse {
		if followed := req.following(argtest.Offers(advice)[0]).run(t); followed.Measured.Doubt == Coarse {
			fault = "then " + spell(followed)
		}
	}
	return string(r.Measured.Doubt), fault
}

var steadying = regexp.MustCompile(`(?m)^(If the task may be|To size for a peak).*$`)

func theWayOutEndsTheDoubt(t *testing.T, req request, _ float64, r Review) (kind, fault string) {
	advice := steadying.FindString(r.Reason)
	if advice == "" {
		if r.Measured.Doubt == Unsteady && r.SkipDates == nil && !strings.Contains(r.Reason, "in a week") {
			fault = "no way out"
		}
		return "", fault
	}
	offer := argtest.Offers(advice)[0]
	kind, _, _ = strings.Cut(offer, "=")
	followed := req.following(offer).run(t)
	if followed.Measured.Doubt != NoDoubt || kind == "max_steps" && !strings.Contains(advice, "verdict is "+string(followed.Verdict)) {
		fault = "then " + spell(followed)
	}
	return kind, fault
}

// unsteadyIsWhatReplaysShow does by hand what the guide describes: it makes a first plan without each part, and replays that part.
func unsteadyIsWhatReplaysShow(t *testing.T, req request, maxCU float64, r Review) (kind, fault string) {
	if r.Measured.Doubt != NoDoubt && r.Measured.Doubt != Unsteady || maxCU < 2000 || strings.Contains(req.options, "skip_dates") {
		return "", ""
	}
	if req.current != nil {
		req.current, req.policy = nil, req.policy+" initial_cu=6"
	}
	ofAllDates, dates, isUnsteady := req.run(t), int(r.Measured.Last.Date()-r.Measured.First.Date())+1, false
	for part := range 4 {
		var own, rest traffic.Dates
		for i := range dates {
			date := []traffic.Date{r.Measured.First.Date() + traffic.Date(i)}
			if 4*i/dates == part {
				own = own.With(date)
			} else {
				rest = rest.With(date)
			}
		}
		skipping := func(dates traffic.Dates) request {
			return req.following("skip_dates=" + strings.ReplaceAll(dates.String(), " ", ""))
		}
		if unseen := skipping(own).run(t); unseen.Verdict == New {
			isUnsteady = isUnsteady || skipping(rest).committing(unseen).lateMinutes(t) > skipping(rest).committing(ofAllDates).lateMinutes(t)
		}
	}
	if isUnsteady != (r.Measured.Doubt == Unsteady) {
		fault = fmt.Sprint("by hand, unsteady is ", isUnsteady)
	}
	return fmt.Sprint(isUnsteady), fault
}

func TestSteadyTrafficHasNoDoubt(t *testing.T) {
	t.Parallel()
	r := rand.New(rand.NewPCG(28, 28))
	for i := range 150 {
		// An export that begins with idle dates is short without them, so that kind begins on a weekday.
		level, night, weekend, first := 2000+r.Float64()*40_000, r.Float64(), []float64{1, 0.3, 0}[r.IntN(3)], r.IntN(7)*day
		if weekend == 0 {
			first %= 5 * day
		}
		noise, growth, opens, days := 0.1*r.Float64(), 0.15*float64(r.IntN(2)), 7*hour+r.IntN(3*hour), 14+r.IntN(18)
		text := export(first, first+days*day, 5, func(m int) float64 {
			rate := level * (1 + noise*(2*r.Float64()-1)) * (1 + growth*float64(m-first)/(30*day))
			if m%day < opens || m%day >= opens+10*hour {
				rate *= night
			}
			return math.Round(on(isWeekday, flat(rate), weekend*rate)(m))
		})
		options := []string{"", "cycle=week", "max_lag_minutes=15"}[r.IntN(3)]
		if got := (request{always17, text, options, ""}).run(t); got.Measured.Doubt != NoDoubt {
			t.Errorf("case %d, %d days, %s: %s", i, days, options, got.Reason)
		}
	}
}
