package review

import (
	"context"

	"github.com/dwcu/terraform-provider-dwcu/internal/arg"
	"github.com/dwcu/terraform-provider-dwcu/internal/replay"
	"github.com/dwcu/terraform-provider-dwcu/internal/scaling"
)

// Verdict says what to do with the current plan.
type Verdict string

// The verdicts, in the order in which they apply.
const (
	Invalid Verdict = "invalid"
	Failed  Verdict = "failed"
	New     Verdict = "new"
	Grow    Verdict = "grow"
	Late    Verdict = "late"
	Shrink  Verdict = "shrink"
	Keep    Verdict = "keep"
)

// Verdicts are all of them.
var Verdicts = []Verdict{Invalid, Failed, New, Grow, Late, Shrink, Keep}

// failure is why no plan could be made.
type failure struct {
	refusal *arg.Refusal
	// isOfParameters says that the samples gave a plan, but the job's parameters do not suit it.
	isOfParameters bool
}

// Decision is a review as plain values.
type Decision struct {
	Verdict Verdict
	// Holds is the plan from now on.
	Holds Plan
	// Measured is nil if no plan could be made. The failure then says why.
	Measured *Measured

	failure    failure
	faults     faults
	cappedFrom scaling.CU
}

// decide fails only if it is cancelled, or if an invalid plan cannot be made valid.
func (j job) decide(ctx context.Context, h *history) (Decision, error) {
	m, err := j.measure(ctx, h)
	if refusal, isRefusal := asRefusal(err); isRefusal {
		return j.decideAfter(ctx, failure{refusal: refusal})
	} else if err != nil {
		return Decision{}, err
	}
	f := j.faults()
	d := Decision{Verdict: j.verdict(f, m), Holds: m.Plan, Measured: m, faults: f, cappedFrom: m.cappedFrom}
	if d.Stays() {
		d.Holds = j.currentPlan()
	}
	return d, ctx.Err()
}

func (j job) decideAfter(ctx context.Context, cause failure) (Decision, error) {
	f := j.faults()
	if !f.exist() {
		return Decision{Verdict: Failed, Holds: j.currentPlan(), failure: cause}, nil
	}
	raised, err := j.raiseStretches(ctx, nil)
	return Decision{Verdict: Invalid, Holds: raised.Plan, failure: cause, faults: f, cappedFrom: raised.cappedFrom}, err
}

// Stays reports whether the plan in the console is left as it is.
func (d Decision) Stays() bool { return d.Verdict == Keep || d.Verdict == Late || d.Verdict == Failed }

func (j job) verdict(f faults, m *Measured) Verdict {
	switch {
	case f.exist():
		return Invalid
	case j.current == nil:
		return New
	case j.gainsHeadroom(m), m.Doubt != NoDoubt && m.New.LateMinutes < m.Current.LateMinutes:
		return Grow
	case j.becomesOneCU(m) && savingOn(m.Current.CUHours, m.New.CUHours) <= 0 && m.New.LateMinutes <= m.Current.LateMinutes:
		return Grow
	case m.Current.LateMinutes > 0:
		return Late
	case m.Doubt == NoDoubt && j.hasHeadroom(m.New) && (j.savesEnough(m.Current, m.New) || j.becomesOneCU(m)):
		return Shrink
	default:
		return Keep
	}
}

func (j job) gainsHeadroom(m *Measured) bool {
	return !j.hasHeadroom(m.Current) && m.Current.HeadroomPercent < m.New.HeadroomPercent && m.New.LateMinutes <= m.Current.LateMinutes
}

// becomesOneCU is true if the user asks for one CU all day and does not have it yet. That change need not save anything.
func (j job) becomesOneCU(m *Measured) bool {
	return j.options.MaxSteps == 1 && m.Doubt == NoDoubt && len(j.current) > 1 && len(m.Triggers) == 1
}

func (j job) hasHeadroom(o replay.Outcome) bool {
	return float64(o.HeadroomPercent) >= j.minHeadroomPercent-arg.Tolerance
}

func (j job) savesEnough(before, after replay.Outcome) bool {
	saving := savingOn(before.CUHours, after.CUHours)
	return saving > 0 && saving >= j.minSavingPercent-arg.Tolerance
}
