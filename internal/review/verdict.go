package review

import (
	"context"
	"math"

	"github.com/dwcu/terraform-provider-dwcu/internal/arg"
	"github.com/dwcu/terraform-provider-dwcu/internal/demand"
	"github.com/dwcu/terraform-provider-dwcu/internal/replay"
	"github.com/dwcu/terraform-provider-dwcu/internal/samples"
	"github.com/dwcu/terraform-provider-dwcu/internal/scaling"
	"github.com/dwcu/terraform-provider-dwcu/internal/timetable"
	"github.com/dwcu/terraform-provider-dwcu/internal/traffic"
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

// Decision is a review as plain values.
type Decision struct {
	Verdict Verdict
	// Holds is the plan from now on.
	Holds Plan
	// Measured is nil if the samples gave no plan, and refusal then says why.
	Measured *Measured

	refusal *arg.Refusal
	faults  faults
	cutFrom scaling.CU
}

// Measured is how the plans fare on the samples.
type Measured struct {
	Evidence
	// Demand is nil where the samples have gaps.
	Demand Triggers
	// Current is the replay of the new plan, too, where there is no other.
	Current, New replay.Outcome
	// SavingPercent is what the new plan saves on the current one, if there is one.
	SavingPercent arg.Maybe[float64]

	proposal
}

// decide fails only if it is cancelled, or if an invalid plan cannot be made valid.
func (j job) decide(ctx context.Context, export samples.Export) (Decision, error) {
	m, err := j.measure(ctx, export)
	if err != nil {
		return j.decideWithoutSamples(ctx, err)
	}
	d := Decision{Holds: m.Plan, Measured: m, faults: j.faults(), cutFrom: m.cutFrom}
	if d.Verdict = j.verdict(d.faults, m); d.stays() {
		d.Holds = j.currentPlan()
	}
	return d, ctx.Err()
}

func (j job) decideWithoutSamples(ctx context.Context, cause error) (Decision, error) {
	refusal, isRefusal := asRefusal(cause)
	if !isRefusal {
		return Decision{}, cause
	}
	if f := j.faults(); f.exist() {
		raised, err := j.raise(ctx, nil)
		return Decision{Verdict: Invalid, Holds: raised.Plan, refusal: refusal, faults: f, cutFrom: raised.cutFrom}, err
	}
	return Decision{Verdict: Failed, Holds: j.currentPlan(), refusal: refusal}, nil
}

func (d Decision) stays() bool { return d.Verdict == Keep || d.Verdict == Late || d.Verdict == Failed }

func (j job) currentPlan() Plan {
	if j.current == nil {
		return Plan{}
	}
	return Plan{j.InitialCU, timetable.Changes(j.stretches())}
}

func (j job) measure(ctx context.Context, export samples.Export) (m *Measured, err error) {
	read, refusal := traffic.Of(export, j.options)
	if refusal != nil {
		return nil, refusal
	}
	runs, refusal := read.Runs()
	if refusal != nil {
		return nil, refusal
	}
	// It refuses only what Runs does.
	loads, _ := demand.LoadsOf(read, j.options)
	m = &Measured{Evidence: weigh(read, runs, loads)}
	// A current plan can be raised without a demand.
	if m.gap == nil || j.current == nil {
		if m.Demand, err = loads.Demand(ctx); err != nil {
			return nil, err
		}
	}
	if m.proposal, err = j.newPlan(ctx, m, loads); err != nil {
		return nil, err
	}

	m.New = replay.On(ctx, runs, m.Triggers, j.options)
	if m.Current = m.New; j.current != nil {
		m.Current = replay.On(ctx, runs, j.stretches(), j.options)
		m.SavingPercent = arg.Some(roundHalfUp(savingOn(m.Current.CUHours, m.New.CUHours)))
	}
	return m, nil
}

func (j job) newPlan(ctx context.Context, m *Measured, loads demand.Loads) (proposal, error) {
	if m.Doubt == NoDoubt || j.current == nil {
		return j.propose(ctx, m.Demand, j.MinSavingPercent)
	}
	needs, refusal := loads.Needs(j.current.Cycle())
	if refusal != nil {
		return proposal{}, refusal
	}
	return j.raise(ctx, needs)
}

func (j job) verdict(f faults, m *Measured) Verdict {
	switch {
	case f.exist():
		return Invalid
	case j.current == nil:
		return New
	case !j.hasHeadroom(m.Current) && m.Current.HeadroomPercent < m.New.HeadroomPercent && m.New.LateMinutes <= m.Current.LateMinutes:
		return Grow
	case m.Current.LateMinutes > 0:
		return Late
	case m.Doubt == NoDoubt && j.savesEnough(m.Current, m.New) && j.hasHeadroom(m.New):
		return Shrink
	default:
		return Keep
	}
}

func (j job) hasHeadroom(o replay.Outcome) bool {
	return float64(o.HeadroomPercent) >= j.MinHeadroomPercent-arg.Tolerance
}

func (j job) savesEnough(before, after replay.Outcome) bool {
	saving := savingOn(before.CUHours, after.CUHours)
	return saving > 0 && saving >= j.MinSavingPercent-arg.Tolerance
}

// savingOn is in percent of the cost before.
func savingOn(before, after scaling.Fraction) float64 {
	was, is := before.Numerator*after.Denominator, after.Numerator*before.Denominator
	return float64(100*(was-is)) / float64(was)
}

// roundHalfUp keeps 4 decimals. The tolerance holds a tie that binary rounding has moved down.
func roundHalfUp(percent float64) float64 { return math.Floor(percent*1e4+0.5+arg.Tolerance) / 1e4 }
