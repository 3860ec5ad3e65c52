package sheet

import (
	"fmt"

	"github.com/dwcu/terraform-provider-dwcu/internal/finding"
	"github.com/dwcu/terraform-provider-dwcu/internal/review"
	"github.com/dwcu/terraform-provider-dwcu/internal/scaling"
	"github.com/dwcu/terraform-provider-dwcu/internal/schedule"
)

// OfPlan is for a plan that is not in the console yet.
func OfPlan(p schedule.Plan) Sheet {
	return Sheet{}.cheaperWay(p.Findings).start(p.InitialCU).triggers(review.Plan{InitialCU: p.InitialCU, Triggers: p.Triggers})
}

const planStays = "The plan stays."

// OfValidation is for a plan that is in the console, and has no review. It is nil if the plan is not valid.
func OfValidation(v review.Validation) Sheet {
	if !v.Valid {
		return nil
	}
	return Sheet{}.say(planStays)
}

// OfReview begins with the verdict, so that a job's name can stand before it. It is nil if there is no plan.
func OfReview(r review.Review) Sheet {
	if r.Holds.Triggers == nil {
		return nil
	}
	s := Sheet{}.say(string(r.Verdict))
	if !r.Stays() {
		s = s.cheaperWay(r.Findings)
	}
	for _, paragraph := range r.Paragraphs {
		s = s.say(wrap(paragraph))
	}
	if r.LacksMonthEnd {
		s = append(s, line{wrap(review.NoMonthEnd), NoMonthEnd})
	}
	switch {
	case r.Stays():
		return s.say(planStays)
	case r.Verdict == review.New:
		return s.start(r.Holds.InitialCU).triggers(r.Holds)
	}
	s = s.say(fmt.Sprintf("Initial CU: %s. Use it whenever the task is started again.", r.Holds.InitialCU)).triggers(r.Holds)
	if r.Verdict == review.Grow || r.Verdict == review.Shrink {
		return s.caution(UnreadTraffic)
	}
	return s
}

// cheaperWay comes first, since the operator may split the shards and never type this plan.
func (s Sheet) cheaperWay(findings []finding.Finding) Sheet {
	for _, f := range findings {
		if f.Kind == finding.UnevenWorkers {
			s = s.say(wrap(fmt.Sprintf("Note (%s): %s", f.Kind, f.Message)))
		}
	}
	return s
}

func (s Sheet) start(initialCU scaling.CU) Sheet {
	return s.say(fmt.Sprintf("Start with %s CU whenever the task is started. That is its initial_cu.", initialCU))
}

func (s Sheet) triggers(p review.Plan) Sheet {
	if len(p.Triggers) == 1 {
		cu, when := p.Triggers[0].Value, ""
		// No trigger is left to bring the task back to that CU.
		if cu != p.InitialCU {
			when = " now, and again after each start"
		}
		return s.say(fmt.Sprintf("The same CU all day. Remove any Execution Plan, and scale the task to this CU%s:", when)).
			say(fmt.Sprintf("  00:00  %s CU", cu))
	}
	s = s.say("Replace the whole Execution Plan with:")
	for _, step := range p.Triggers {
		s = s.say(fmt.Sprintf("  %s  %s CU", step.At, step.Value))
	}
	return s
}
