// Package review says whether to keep a scaling plan or change it, from an export of its traffic.
//
// A little evidence is enough to grow a plan, but shrinking needs good evidence.
// A plan that is too large only costs money. A plan that is too small starves the task.
package review

import (
	"fmt"

	"github.com/dwcu/terraform-provider-dwcu/internal/arg"
	"github.com/dwcu/terraform-provider-dwcu/internal/samples"
	"github.com/dwcu/terraform-provider-dwcu/internal/scaling"
	"github.com/dwcu/terraform-provider-dwcu/internal/timetable"
	"github.com/dwcu/terraform-provider-dwcu/internal/traffic"
	"github.com/dwcu/terraform-provider-dwcu/internal/tuning"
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
	// EndsEarly says that the job's rows end days before those of the other jobs in its export.
	EndsEarly bool
}

// Check refuses a policy under which no samples could give a review.
func (in Input) Check() arg.Refusals {
	if in.Policy.IsSet() && in.Current.IsSet() && in.Policy.Value().InitialCU().IsUnset() {
		return arg.Collect(&arg.Refusal{Argument: ArgPolicy, Reason: fmt.Sprintf(
			"%s needs %s in %s: the CU that the task was started with.", ArgCurrent, scaling.ArgInitialCU, ArgPolicy)})
	}
	refusals := in.CheckKeys(func(key arg.Name) arg.Path { return arg.Key(ArgPolicy, string(key)) })
	for i, refusal := range refusals {
		if refusal.Argument.Root() != ArgPolicy {
			refusals[i] = arg.Refusal{Argument: ArgPolicy, Reason: fmt.Sprintf("In %s, %s", ArgPolicy, refusal.Reason)}
		}
	}
	return refusals
}

// CheckKeys refuses keys of the policy that do not fit each other. placeOf says where the user wrote a key.
func (in Input) CheckKeys(placeOf func(arg.Name) arg.Path) arg.Refusals {
	policy := in.Policy.Value()
	ladder, refusal := scaling.LadderOf(placeOf(scaling.ArgInitialCU), policy.InitialCU(), in.Constants)
	if refusal != nil {
		return arg.Collect(refusal)
	}
	if maxCU, isSet := policy.maxCU.Get(); isSet && ladder.IsSet() && in.Current.IsSet() {
		if lowest, _ := ladder.Value().AtOrAbove(scaling.HalfCU); lowest.CU > maxCU.Floor() {
			at := placeOf(scaling.ArgMaxCU)
			refusal = arg.Refusal{Argument: at, Reason: fmt.Sprintf(
				"%s is %s, which is below every valid CU of %s.", at, maxCU, ladder.Value())}.Suggest(arg.Set(at, lowest.CU))
		}
	}
	var shardsSet []arg.Name
	for i, shards := range policy.shards {
		if shards.IsSet() {
			shardsSet = append(shardsSet, shardKeys[i])
		}
	}
	return append(arg.Collect(refusal, arg.AtMostOne(shardsSet)), in.task().Check()...)
}

// task is the task at its start. That CU is unknown for one that has not started.
func (in Input) task() tuning.Input {
	task := in.Policy.Value().task
	if task.InitialCU.IsUnset() {
		task.InitialCU = arg.Unknown[scaling.CU]()
	}
	task.CU, task.Constants = task.InitialCU, in.Constants
	for _, shards := range in.Policy.Value().shards {
		if !shards.IsUnset() {
			task.Shards = shards
		}
	}
	return task
}

// TaskWith is the task at the start of a plan, with parameters that suit every CU of that plan.
func (in Input) TaskWith(p Plan) tuning.Input {
	task := in.task()
	task.InitialCU, task.CU = arg.Some(p.InitialCU), arg.Some(p.InitialCU)
	return withLevels(task, levelsAnd(task, p.Triggers.Values()...)...)
}

// levelsAnd are the task's own cu_levels, and some more.
func levelsAnd(task tuning.Input, more ...scaling.CU) []scaling.CU {
	return append(arg.All(task.Levels.Value()).Value(), more...)
}

func withLevels(task tuning.Input, cus ...scaling.CU) tuning.Input {
	levels := make([]arg.Maybe[scaling.CU], len(cus))
	for i, cu := range cus {
		levels[i] = arg.Some(cu)
	}
	task.Levels = arg.Some(levels)
	return task
}
