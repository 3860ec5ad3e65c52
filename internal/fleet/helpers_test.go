package fleet

import (
	"encoding/base64"
	"fmt"
	"strings"
	"testing"

	"github.com/dwcu/terraform-provider-dwcu/internal/arg"
	"github.com/dwcu/terraform-provider-dwcu/internal/traffic"
	"github.com/dwcu/terraform-provider-dwcu/internal/traffic/traffictest"
)

const hour, day = 60, 1440

// usual makes each job one that was started with 6 CU, runs with 17 and handles 1000 with each.
const usual = "quota_cu: 1000\ndefaults: { sample_options: { per_cu: 1000 }, initial_cu: 6, current_triggers: { '00:00': 17 } }\njobs:\n"

// rowsOf has a row for every 5 minutes from one minute to before another, counted from Monday 5 January.
func rowsOf(name string, from, to int, rate func(minute int) int) string {
	var text strings.Builder
	for minute := from; minute < to; minute += 5 {
		fmt.Fprintf(&text, "%s,%s,%d\n", traffictest.Time(minute), name, rate(minute))
	}
	return text.String()
}

// steady needs 5 CU, which is 6 for a task started with 6.
func steady(int) int { return 4000 }

// office needs 11.5 CU from 08:00 to 20:00, which are 4 workers, and 2.5 CU at night.
func office(minute int) int {
	if minute%day >= 8*hour && minute%day < 20*hour {
		return 9000
	}
	return 2000
}

// call has no export if rows is empty.
type call struct{ jobs, rows, options string }

func (c call) input(tb testing.TB) Input {
	tb.Helper()
	keys, texts := traffictest.Entries(c.options)
	options, refusal := ParseOptions(traffic.ArgOptions, keys, texts)
	if refusal != nil {
		tb.Fatal(refusal)
	}
	in := Input{JobsFile: arg.Some(c.jobs), Options: options}
	if c.rows != "" {
		in.Export = arg.Some(base64.StdEncoding.EncodeToString([]byte("time,job,value\n" + c.rows)))
	}
	return in
}

func (c call) run(tb testing.TB) Result {
	tb.Helper()
	result, err := c.input(tb).Run(tb.Context())
	if err != nil {
		tb.Fatal(err)
	}
	return result
}

// spell is like "keep short [00:00:17]".
func spell(o Outcome) string {
	verdict := ""
	if o.Review != nil {
		verdict = fmt.Sprint(o.Review.Verdict, " ", o.doubt())
	}
	return strings.Join(strings.Fields(verdict+" "+strings.TrimPrefix(fmt.Sprint(o.Triggers), "map")), " ")
}

func expectJobs(t *testing.T, r Result, want map[string]string) {
	t.Helper()
	for name, o := range r.Jobs {
		if spell(o) != want[name] {
			t.Errorf("%s: got %s, want %s\n%s", name, spell(o), want[name], o.sheet)
		}
	}
	if len(r.Jobs) != len(want) {
		t.Errorf("got %d jobs, want %d", len(r.Jobs), len(want))
	}
}

// expectFacts ignores line breaks. A fact after a ! must not be there.
func expectFacts(t *testing.T, text string, facts ...string) {
	t.Helper()
	for _, fact := range facts {
		if phrase, isUnwanted := strings.CutPrefix(fact, "!"); strings.Contains(strings.Join(strings.Fields(text), " "), phrase) == isUnwanted {
			t.Errorf("want %s of:\n%s", fact, text)
		}
	}
}
