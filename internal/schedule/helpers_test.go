package schedule

import (
	"maps"
	"math/big"
	"slices"
	"testing"

	"github.com/dwcu/terraform-provider-dwcu/internal/arg"
	"github.com/dwcu/terraform-provider-dwcu/internal/scaling"
)

type demands map[string]float64

func cu(amount float64) arg.Maybe[scaling.CU] { return arg.Some(scaling.CU(amount * 2)) }

func amount(x float64) arg.Maybe[scaling.Amount] { return arg.Some(scaling.NewAmount(big.NewFloat(x))) }

func (d demands) entries() []Entry {
	var entries []Entry
	for _, time := range slices.Sorted(maps.Keys(d)) {
		entries = append(entries, Entry{Time: time, Demand: amount(d[time])})
	}
	return entries
}

func (d demands) day(t *testing.T) arg.Maybe[Day] {
	t.Helper()
	day, refusal := NewDay(ArgDemand, d.entries())
	if refusal != nil {
		t.Fatal(refusal.Reason)
	}
	return day
}

func solve(t *testing.T, in Input) Plan {
	t.Helper()
	plan, refusals := in.Solve()
	if refusals != nil {
		t.Fatal(refusals)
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
