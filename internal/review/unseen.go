package review

import (
	"context"
	"iter"
	"slices"

	"github.com/dwcu/terraform-provider-dwcu/internal/replay"
)

// Every plan fits the samples that it was made from, so a replay on them proves nothing about next month.
// Instead, the dates are split into parts. Each part is replayed with a plan that was made from the other parts.

// trial is a part, with what the other dates made of it.
type trial struct {
	part
	// needs are those of the other dates.
	needs Triggers
	// isMiss says that their plan is later on this part than the plan of all dates. The outcome is of their plan.
	isMiss bool
	replay.Outcome
}

// trials judge the plan of all dates, one part at a time. Any miss makes the traffic unsteady.
func (j job) trials(ctx context.Context, parts []part, ofAllDates Plan) iter.Seq[trial] {
	return func(yield func(trial) bool) {
		// One CU all day does not depend on when the bursts came.
		if j.options.MaxSteps == 1 {
			return
		}
		seen := j.replayed(ofAllDates)
		for _, p := range parts {
			if p.rest() == nil {
				continue
			}
			f, err := j.fitTo(ctx, p.rest())
			if err != nil {
				continue
			}
			t := trial{part: p, needs: f.needs}
			if unseen := j.replayed(f.Plan); !slices.Equal(unseen, seen) && p.own() != nil {
				t.Outcome = replay.LagsOn(p.own(), unseen, j.options)
				t.isMiss = t.LateMinutes > 0 && t.LateMinutes > replay.LagsOn(p.own(), seen, j.options).LateMinutes
			}
			if !yield(t) {
				return
			}
		}
	}
}

// isSteadyOn stops at the first miss. It is false if the traffic gives no plan.
func (j job) isSteadyOn(ctx context.Context, h *history) bool {
	f, err := j.fitTo(ctx, h.read)
	if err != nil {
		return false
	}
	for t := range j.trials(ctx, h.parts, f.Plan) {
		if t.isMiss {
			return false
		}
	}
	return true
}
