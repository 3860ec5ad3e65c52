package review

import (
	"cmp"
	"fmt"
	"strconv"
	"strings"
	"testing"

	"github.com/dwcu/terraform-provider-dwcu/internal/arg"
	"github.com/dwcu/terraform-provider-dwcu/internal/scaling"
	"github.com/dwcu/terraform-provider-dwcu/internal/timetable"
	"github.com/dwcu/terraform-provider-dwcu/internal/timetable/timetabletest"
	"github.com/dwcu/terraform-provider-dwcu/internal/traffic/traffictest"
)

const hour, day, week = 60, 1440, 10080

type levels = map[string]float64

// request is a call. Unless it says otherwise, per_cu is 1000, and a task with a plan was started with 6 CU.
type request struct {
	current               levels
	text, options, policy string
}

func (r request) input(tb testing.TB) (Input, *arg.Refusal) {
	tb.Helper()
	in := Input{Samples: traffictest.Text(r.text), Options: traffictest.Options(tb, "per_cu=1000 "+r.options)}
	if r.current != nil {
		in.Current, r.policy = arg.Some(timetabletest.Must(tb, r.current, scaling.AmountOf)), "initial_cu=6 "+r.policy
	}
	keys, texts := traffictest.Entries(r.policy)
	policy, refusal := ParsePolicy(ArgPolicy, keys, texts)
	if in.Policy = policy; refusal == nil && in.Check() != nil {
		refusal = &in.Check()[0]
	}
	return in, refusal
}

func (r request) run(tb testing.TB) Review {
	tb.Helper()
	in, refusal := r.input(tb)
	if refusal != nil {
		tb.Fatal(refusal)
	}
	review, err := in.Run(tb.Context())
	if err != nil {
		tb.Fatal(err)
	}
	return review
}

// committing is the request once the plan of its review is in the console.
func (r request) committing(review Review) request {
	r.current, r.policy = timetable.Map(review.Holds.Triggers, scaling.CU.Float).ByKey(), r.policy+" initial_cu="+review.Holds.InitialCU.String()
	return r
}

// following makes a change as it is spelt in a reason, as "max_cu=9 percentile=".
func (r request) following(offer string) request {
	for edit := range strings.FieldsSeq(offer) {
		if key, value, _ := strings.Cut(edit, "="); key == "max_cu" {
			r.policy += " " + edit
		} else {
			r.options += " " + key + "=" + cmp.Or(value, "null")
		}
	}
	return r
}

// export has a row every so many minutes, counted from Monday 5 January. A negative rate leaves one out.
func export(from, to, every int, rate func(minute int) float64) string {
	var text strings.Builder
	for minute := from; minute < to; minute += every {
		if value := rate(minute); value >= 0 {
			text.WriteString(traffictest.Time(minute) + "," + strconv.FormatFloat(value, 'f', -1, 64) + "\n")
		}
	}
	return text.String()
}

func flat(rate float64) func(int) float64 { return func(int) float64 { return rate } }

// office needs 11.5 CU from 08:00 to 20:00, and else 5.
func office(minute int) float64 {
	if minute%day >= 8*hour && minute%day < 20*hour {
		return 9000
	}
	return 4000
}

// but has another rate from one minute to before another.
func but(usual func(int) float64, from, to int, rate float64) func(int) float64 {
	return func(minute int) float64 {
		if minute >= from && minute < to {
			return rate
		}
		return usual(minute)
	}
}

// on has the usual rate on the dates that count from 0, and another rate on the rest.
func on(isUsual func(date int) bool, usual func(int) float64, otherwise float64) func(int) float64 {
	return func(minute int) float64 {
		if isUsual(minute / day) {
			return usual(minute)
		}
		return otherwise
	}
}

func isWeekday(date int) bool { return date%7 < 5 }

// burst raises the traffic to 9000, which needs 11.5 CU, for three hours of a date.
func burst(usual func(int) float64, date, fromHour int) func(int) float64 {
	return but(usual, date*day+fromHour*hour, date*day+(fromHour+3)*hour, 9000)
}

func spell(r Review) string {
	parts := []string{string(r.Verdict)}
	if r.Measured != nil && r.Measured.Doubt != NoDoubt {
		parts = append(parts, string(r.Measured.Doubt))
	}
	if r.Holds.Triggers != nil {
		parts = append(parts, strings.TrimPrefix(fmt.Sprint(r.Holds.Triggers.ByKey()), "map"))
	}
	return strings.Join(parts, " ")
}
