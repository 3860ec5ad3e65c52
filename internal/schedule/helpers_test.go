package schedule

import (
	"math/big"
	"testing"

	"github.com/dwcu/terraform-provider-dwcu/internal/arg"
	"github.com/dwcu/terraform-provider-dwcu/internal/finding"
	"github.com/dwcu/terraform-provider-dwcu/internal/scaling"
	"github.com/dwcu/terraform-provider-dwcu/internal/timetable"
	"github.com/dwcu/terraform-provider-dwcu/internal/timetable/timetabletest"
)

type demands map[string]float64

func cu(amount float64) arg.Maybe[scaling.CU] { return arg.Some(scaling.CU(amount * 2)) }

func shards(count scaling.Shards) arg.Maybe[scaling.Shards] { return arg.Some(count) }

func newAmount(x float64) scaling.Amount { return scaling.NewAmount(big.NewFloat(x)) }

func amount(x float64) arg.Maybe[scaling.Amount] { return arg.Some(newAmount(x)) }

func (d demands) read(t *testing.T) arg.Maybe[Demand] {
	t.Helper()
	return arg.Some(timetabletest.Must(t, d, newAmount))
}

// evenly spreads n demands over a cycle.
func evenly(cycle timetable.Cycle, n int, demand func(step int) float64) arg.Maybe[Demand] {
	amounts := make([]scaling.Amount, n)
	for i := range amounts {
		amounts[i] = newAmount(demand(i))
	}
	return arg.Some(timetable.Evenly(cycle, amounts))
}

func solve(t *testing.T, in Input) Plan {
	t.Helper()
	if refusals := in.Check(); refusals != nil {
		t.Fatal(refusals)
	}
	plan, err := in.Solve(t.Context())
	if err != nil {
		t.Fatal(err)
	}
	return plan
}

func levelsOf(plan Plan) []scaling.CU {
	var levels []scaling.CU
	for _, step := range plan.Steps {
		levels = append(levels, step.Level.CU)
	}
	return levels
}

func kindsOf(plan Plan) (kinds finding.Set) {
	for _, f := range plan.Findings {
		kinds = kinds.With(f.Kind, true)
	}
	return kinds
}
