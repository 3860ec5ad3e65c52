// Package review says whether to keep a scaling plan or change it, from an export of its traffic.
//
// A little evidence is enough to grow a plan, but shrinking needs good evidence.
// A plan that is too large only costs money. A plan that is too small starves the task.
package review

import (
	"fmt"

	"github.com/dwcu/terraform-provider-dwcu/internal/arg"
	"github.com/dwcu/terraform-provider-dwcu/internal/finding"
	"github.com/dwcu/terraform-provider-dwcu/internal/samples"
	"github.com/dwcu/terraform-provider-dwcu/internal/scaling"
	"github.com/dwcu/terraform-provider-dwcu/internal/timetable"
	"github.com/dwcu/terraform-provider-dwcu/internal/traffic"
)

// The arguments that no other package names.
const (
	ArgCurrent arg.Name = "current_triggers"
	ArgPolicy  arg.Name = "policy"
)

// Triggers are the moments at which a plan changes its CU.
type Triggers = timetable.Timetable[scaling.CU]

// Plan is what the console holds. The zero Plan is none.
type Plan struct {
	InitialCU scaling.CU
	Triggers  Triggers
}

// Input asks for a review.
type Input struct {
	// Current is unset for a job with no plan yet.
	Current   arg.Maybe[timetable.Timetable[scaling.Amount]]
	Samples   arg.Maybe[samples.Source]
	Options   arg.Maybe[traffic.Options]
	Policy    arg.Maybe[Policy]
	Constants arg.Maybe[scaling.Constants]
}

// Check refuses a policy under which no samples could give a review.
func (in Input) Check() arg.Refusals {
	if policy, isKnown := in.Policy.Get(); isKnown && in.Current.IsSet() && policy.InitialCU == 0 {
		return arg.Collect(&arg.Refusal{Argument: ArgPolicy, Reason: fmt.Sprintf(
			"%s needs %s in %s: the CU that the task was started with.", ArgCurrent, scaling.ArgInitialCU, ArgPolicy)})
	}
	return arg.Collect(in.CheckLadder(func(key arg.Name) arg.Path { return arg.Key(ArgPolicy, string(key)) }))
}

// CheckLadder refuses a start that has no valid CU, or none within max_cu. placeOf says where the user wrote a key of the policy.
func (in Input) CheckLadder(placeOf func(arg.Name) arg.Path) *arg.Refusal {
	policy := in.Policy.Value()
	ladder, refusal := scaling.LadderOf(placeOf(scaling.ArgInitialCU), policy.initialCU(), in.Constants)
	if !ladder.IsSet() || !in.Current.IsSet() {
		return refusal
	}
	if lowest, _ := ladder.Value().AtOrAbove(scaling.HalfCU); lowest.CU > policy.MaxCU.Floor() {
		at := placeOf(scaling.ArgMaxCU)
		return arg.Refusal{Argument: at, Reason: fmt.Sprintf(
			"%s is %s, which is below every valid CU of %s.", at, policy.MaxCU, ladder.Value())}.Suggest(arg.Set(at, lowest.CU))
	}
	return nil
}

// Circumstances are what a jobs file and its export show about one job, besides its own samples.
type Circumstances struct {
	// RunsWithoutAPlan says that Current is only the initial CU. Good samples then give the job its first plan.
	RunsWithoutAPlan bool
	// EndsEarly says that the job's rows end days before those of the other jobs.
	EndsEarly bool
	// MemoryFaults gives the memory warnings of the parameters that a plan would get. It is nil if they are not known.
	MemoryFaults func(Plan) finding.Set
}
