package sheet

import (
	"strings"
	"testing"

	"github.com/dwcu/terraform-provider-dwcu/internal/finding"
	"github.com/dwcu/terraform-provider-dwcu/internal/review"
	"github.com/dwcu/terraform-provider-dwcu/internal/scaling"
	"github.com/dwcu/terraform-provider-dwcu/internal/schedule"
	"github.com/dwcu/terraform-provider-dwcu/internal/timetable"
)

var (
	allDay      = timetable.Evenly(timetable.Week, []scaling.CU{17 * scaling.OneCU})
	dayAndNight = timetable.Evenly(timetable.Day, []scaling.CU{6 * scaling.OneCU, 17 * scaling.OneCU})
	uneven      = []finding.Finding{{Kind: finding.NotRestartSafe, Message: "Unsafe."}, {Kind: finding.UnevenWorkers, Message: "Split."}}
)

func TestTheSameCUAllDayMustBeSetAfterEachStart(t *testing.T) {
	for initial, want := range map[scaling.CU]bool{6 * scaling.OneCU: true, 17 * scaling.OneCU: false} {
		text := OfPlan(schedule.Plan{InitialCU: initial, Triggers: allDay}).String()
		if strings.Contains(text, "after each start") != want || !strings.HasSuffix(text, "00:00  17 CU") || strings.Contains(text, "Mon") {
			t.Errorf("started with %s CU, got:\n%s", initial, text)
		}
	}
}

// expectInOrder takes what a sheet must have, in that order. It must not have what follows a !.
func expectInOrder(t *testing.T, s Sheet, facts string) {
	t.Helper()
	rest := s.String()
	for fact := range strings.SplitSeq(facts, "|") {
		unwanted, isUnwanted := strings.CutPrefix(fact, "!")
		_, after, has := strings.Cut(rest, fact)
		if isUnwanted && strings.Contains(s.String(), unwanted) || !isUnwanted && !has {
			t.Errorf("want %s of:\n%s", fact, s)
		} else if has {
			rest = after
		}
	}
}

func TestTheSheetOfAPlanLeadsWithMoreShards(t *testing.T) {
	plan := schedule.Plan{InitialCU: 9 * scaling.OneCU, Triggers: dayAndNight, Findings: uneven}
	expectInOrder(t, OfPlan(plan), "Split.|Start with 9 CU|00:00  6 CU|12:00  17 CU|!Unsafe")
}

func TestTheSheetOfEachVerdict(t *testing.T) {
	const typed = "|00:00  6 CU|12:00  17 CU|!stays"
	for _, test := range []struct {
		verdict review.Verdict
		facts   string
	}{
		{review.Keep, "stays|!CU"}, {review.Late, "stays|!CU"}, {review.Failed, "stays|!CU"},
		{review.New, "Start with 9 CU" + typed},
		{review.Invalid, "Initial CU: 9" + typed}, {review.Grow, "Initial CU: 9" + typed}, {review.Shrink, "Initial CU: 9" + typed},
	} {
		r := review.Review{Paragraphs: []string{"First.", "Second."}}
		r.Verdict, r.Findings = test.verdict, uneven
		r.Holds = review.Plan{InitialCU: 9 * scaling.OneCU, Triggers: dayAndNight}
		s := OfReview(r)
		expectInOrder(t, s, string(test.verdict)+map[bool]string{false: "|Split.", true: "|!Split."}[r.Stays()]+"|First.|Second.|"+test.facts)
		if s.Has(UnreadTraffic) != (test.verdict == review.Grow || test.verdict == review.Shrink) || s.Has(NoMonthEnd) {
			t.Errorf("%s has the wrong cautions:\n%s", test.verdict, s)
		}
		r.LacksMonthEnd = true
		expectInOrder(t, OfReview(r), "Second.|last day of a month")
		expectInOrder(t, OfReview(r).Without([]Caution{NoMonthEnd}), "Second.|!month")
	}
}

func TestThereIsNoSheetWithoutAValidPlan(t *testing.T) {
	failed := review.Review{Decision: review.Decision{Verdict: review.Failed}}
	if OfReview(failed) != nil || OfValidation(review.Validation{}) != nil {
		t.Error("got a sheet")
	}
	expectInOrder(t, OfValidation(review.Validation{Valid: true}), "stays")
}
