// Package schedule finds the cheapest daily or weekly scaling plan whose every step is valid.
package schedule

import (
	"fmt"

	"github.com/dwcu/terraform-provider-dwcu/internal/arg"
	"github.com/dwcu/terraform-provider-dwcu/internal/scaling"
	"github.com/dwcu/terraform-provider-dwcu/internal/timetable"
)

// The arguments that messages name.
const (
	ArgDemand      arg.Name = "demand"
	ArgRestartSafe arg.Name = "require_restart_safe"
	ArgMinSaving   arg.Name = "min_saving_percent"
)

// MaxSafeNeeds is the most different demands, rounded up to 0.5 CU, for which a restart-safe plan is sought.
const MaxSafeNeeds = 48

// Demand is the CU needed from each moment on.
type Demand = timetable.Timetable[scaling.Amount]

// Input asks for a plan.
type Input struct {
	Demand             arg.Maybe[Demand]
	InitialCU          arg.Maybe[scaling.CU]
	RequireRestartSafe arg.Maybe[bool]
	MaxCU              arg.Maybe[scaling.Amount]
	MinSavingPercent   arg.Maybe[float64]
	Constants          arg.Maybe[scaling.Constants]
}

// Check refuses an input that is known to have no plan.
func (in Input) Check() arg.Refusals {
	_, refusal := scaling.LadderOf(scaling.ArgInitialCU, in.InitialCU, in.Constants)
	if refusal != nil || !in.Demand.IsSet() || in.InitialCU.IsUnknown() || in.Constants.IsUnknown() {
		return arg.Collect(refusal)
	}
	p := in.problem()
	if in.RequireRestartSafe.IsUnknown() {
		// Take whichever can have the lower peak, so as to refuse only what both would.
		p.restartSafe = !p.isRunning()
	} else if p.restartSafe && len(p.bands) > MaxSafeNeeds {
		return arg.Collect(arg.Refusal{Argument: ArgRestartSafe, Reason: fmt.Sprintf(
			"%s is true, which allows %d different demands after rounding up to 0.5 CU, but %s has %d. Use fewer steps, or round the demands to fewer values.",
			ArgRestartSafe, MaxSafeNeeds, ArgDemand, len(p.bands))}.Suggest(arg.Remove(ArgRestartSafe)))
	}

	lowest, exists := p.lowestPeak()
	switch peak := p.peak(); {
	case !exists:
		return arg.Collect(p.refuseDemand())
	case lowest > p.ceiling:
		return arg.Collect(arg.Refusal{Argument: scaling.ArgMaxCU, Reason: fmt.Sprintf(
			"%s is %s, and no plan within it meets the demand of %s CU at %s.", scaling.ArgMaxCU, in.MaxCU.Value(), peak.Value, peak.At)}.
			Suggest(arg.Set(scaling.ArgMaxCU, lowest)))
	default:
		return nil
	}
}

func (in Input) problem() problem {
	running, _ := scaling.LadderOf(scaling.ArgInitialCU, in.InitialCU, in.Constants)
	p := problem{
		demand: in.Demand.Value(), constants: in.Constants.Or(scaling.Published), running: running.Value(),
		restartSafe: in.RequireRestartSafe.Value(), ceiling: arg.Map(in.MaxCU, scaling.Amount.Floor).Or(scaling.MaxCU),
		minSavingPercent: in.MinSavingPercent.Value(),
	}
	p.bands, p.bandOf = bandsOf(p.demand)
	return p
}

// refuseDemand explains why there is no plan at any max_cu.
func (p problem) refuseDemand() *arg.Refusal {
	peak := p.peak()
	refusal := &arg.Refusal{Argument: ArgDemand, Reason: fmt.Sprintf("No plan meets the %s of %s CU at %s.", ArgDemand, peak.Value, peak.At)}
	if p.isRunning() {
		highest, _ := p.running.AtOrBelow(scaling.MaxCU)
		return refusal.Hint(fmt.Sprintf("Up to the limit of %s CU, the highest valid CU of %s is %s.", scaling.MaxCU, p.running, highest.CU)).
			Suggest(arg.Remove(scaling.ArgInitialCU))
	}
	return refusal.Hint(fmt.Sprintf("With these %s, a task cannot be started with so little CU.", scaling.ArgConstants)).
		Suggest(arg.Set(scaling.ArgInitialCU, peak.Value.Ceil())).Suggest(arg.Remove(scaling.ArgConstants))
}
