// Package review says whether to keep a scaling plan or change it, from an export of its traffic.
//
// Growing needs little evidence, and cutting needs good evidence: a plan that is too dear costs money, but one that is too small starves the task.
package review

import (
	"fmt"
	"slices"

	"github.com/dwcu/terraform-provider-dwcu/internal/arg"
	"github.com/dwcu/terraform-provider-dwcu/internal/samples"
	"github.com/dwcu/terraform-provider-dwcu/internal/scaling"
	"github.com/dwcu/terraform-provider-dwcu/internal/schedule"
	"github.com/dwcu/terraform-provider-dwcu/internal/timetable"
	"github.com/dwcu/terraform-provider-dwcu/internal/traffic"
)

// The arguments, and the key of the policy, that no other package names.
const (
	ArgCurrent     arg.Name = "current_triggers"
	ArgPolicy      arg.Name = "policy"
	argMinHeadroom arg.Name = "min_headroom_percent"
)

// Assumptions: the defaults are ours.
const (
	defaultMinSaving   = 5
	defaultMinHeadroom = 10
)

// Input asks for a review.
type Input struct {
	// Current is unset for a job with no plan yet.
	Current   arg.Maybe[timetable.Timetable[scaling.Amount]]
	Samples   arg.Maybe[samples.Source]
	Options   arg.Maybe[traffic.Options]
	Policy    arg.Maybe[Policy]
	Constants arg.Maybe[scaling.Constants]
}

// Policy is what a plan must be, and what a change must be worth.
type Policy struct {
	// InitialCU is 0 for a task that has not started.
	InitialCU scaling.CU
	// MaxCU is the provider's own limit unless it is set.
	MaxCU                                scaling.Amount
	RequireRestartSafe                   arg.Maybe[bool]
	MinSavingPercent, MinHeadroomPercent float64
}

func (p *Policy) setters() arg.Setters {
	return arg.Setters{
		string(scaling.ArgInitialCU):    arg.RangeSetter(&p.InitialCU, scaling.CURange),
		string(scaling.ArgMaxCU):        arg.NumberSetter(&p.MaxCU, scaling.AllowedDemands, scaling.ParseDemand),
		string(schedule.ArgRestartSafe): arg.BoolSetter(&p.RequireRestartSafe),
		string(schedule.ArgMinSaving):   arg.NumberSetter(&p.MinSavingPercent, schedule.AllowedSavings, schedule.ParseSaving),
		string(argMinHeadroom):          arg.FloatSetter(&p.MinHeadroomPercent, "a number from 0 to 1000", func(x float64) bool { return x >= 0 && x <= 1000 }),
	}
}

// PolicyKeys are all the keys, sorted.
func PolicyKeys() []string { return new(Policy).setters().Keys() }

// ParsePolicy checks the keys, and the values that are known. A null value is unset.
func ParsePolicy(at arg.Path, keys []string, texts []arg.Maybe[string]) (arg.Maybe[Policy], *arg.Refusal) {
	p := Policy{MaxCU: scaling.MaxCU.Amount(), MinSavingPercent: defaultMinSaving, MinHeadroomPercent: defaultMinHeadroom}
	if refusal := p.setters().Apply(at, keys, texts); refusal != nil || slices.ContainsFunc(texts, arg.Maybe[string].IsUnknown) {
		return arg.Unknown[Policy](), refusal
	}
	return arg.Some(p), nil
}

func (p Policy) initialCU() (cu arg.Maybe[scaling.CU]) {
	if p.InitialCU == 0 {
		return cu
	}
	return arg.Some(p.InitialCU)
}

// Check refuses a policy under which no samples could give a review.
func (in Input) Check() arg.Refusals {
	policy, isKnown := in.Policy.Get()
	if isKnown && in.Current.IsSet() && policy.InitialCU == 0 {
		return arg.Collect(&arg.Refusal{Argument: ArgPolicy, Reason: fmt.Sprintf(
			"%s needs %s in %s: the CU that the task was started with.", ArgCurrent, scaling.ArgInitialCU, ArgPolicy)})
	}
	ladder, refusal := scaling.LadderOf(arg.Key(ArgPolicy, string(scaling.ArgInitialCU)), policy.initialCU(), in.Constants)
	if !ladder.IsSet() || !in.Current.IsSet() {
		return arg.Collect(refusal)
	}
	if lowest, _ := ladder.Value().AtOrAbove(scaling.HalfCU); lowest.CU > policy.MaxCU.Floor() {
		at := arg.Key(ArgPolicy, string(scaling.ArgMaxCU))
		return arg.Collect(arg.Refusal{Argument: at, Reason: fmt.Sprintf(
			"%s is %s, which is below every valid CU of %s.", at, policy.MaxCU, ladder.Value())}.Suggest(arg.Set(at, lowest.CU)))
	}
	return nil
}
