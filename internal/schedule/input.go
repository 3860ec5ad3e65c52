package schedule

import (
	"fmt"
	"slices"

	"github.com/dwcu/terraform-provider-dwcu/internal/arg"
	"github.com/dwcu/terraform-provider-dwcu/internal/scaling"
	"github.com/dwcu/terraform-provider-dwcu/internal/timetable"
)

// Input asks for a plan.
type Input struct {
	Demand             arg.Maybe[Demand]
	InitialCU          arg.Maybe[scaling.CU]
	RequireRestartSafe arg.Maybe[bool]
	MaxCU              arg.Maybe[scaling.Amount]
	ShardCount         arg.Maybe[scaling.Shards]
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
	if needs := len(p.distinctNeeds()); p.restartSafe && needs > MaxSafeNeeds {
		return arg.Collect(arg.Refusal{Argument: ArgRestartSafe, Reason: fmt.Sprintf(
			"%s is true, which allows %d different demands after rounding up to 0.5 CU, but %s has %d. "+
				"Use fewer steps, or round the demands to fewer values.",
			ArgRestartSafe, MaxSafeNeeds, ArgDemand, needs)}.Suggest(arg.Remove(ArgRestartSafe)))
	}
	safe := p
	safe.restartSafe = true
	// With odd constants or with shards, only a restart-safe plan may fit. So an unknown choice is refused only if both would be.
	if p.hasPlan() || in.RequireRestartSafe.IsUnknown() && safe.hasPlan() {
		return nil
	}
	return arg.Collect(p.refuse(in.MaxCU.Value()))
}

func (in Input) problem() problem {
	running, _ := scaling.LadderOf(scaling.ArgInitialCU, in.InitialCU, in.Constants)
	needs := timetable.Map(in.Demand.Value(), scaling.Amount.Ceil).Values()
	return problem{
		demand: in.Demand.Value(), needs: needs, topNeed: slices.Max(needs), shards: in.ShardCount.Value(),
		constants: in.Constants.Or(scaling.Published), running: running.Value(),
		restartSafe: in.RequireRestartSafe.Value(), ceiling: arg.Map(in.MaxCU, scaling.Amount.Floor).Or(scaling.MaxCU),
		minSavingPercent: in.MinSavingPercent.Value(),
	}
}

func (p problem) within(ceiling scaling.CU, shards scaling.Shards) problem {
	p.ceiling, p.shards = ceiling, shards
	return p
}

// moreShardsFor gives the least higher count with which there is a plan within a ceiling, or 0.
func (p problem) moreShardsFor(ceiling scaling.CU) scaling.Shards {
	if !p.within(ceiling, 0).hasPlan() {
		return 0
	}
	return p.shards.LeastAbove(func(more scaling.Shards) bool { return p.within(ceiling, more).hasPlan() })
}

// refuse explains why there is no plan.
func (p problem) refuse(maxCU scaling.Amount) *arg.Refusal {
	peak := p.peak()
	if peaks := slices.Collect(p.within(scaling.MaxCU, p.shards).peaks()); peaks != nil {
		refusal := arg.Refusal{Argument: scaling.ArgMaxCU, Reason: fmt.Sprintf(
			"%s is %s, and no plan within it meets the demand of %s CU at %s.", scaling.ArgMaxCU, maxCU, peak.Value, peak.At)}.
			Suggest(arg.Set(scaling.ArgMaxCU, slices.Min(peaks)))
		if p.shards != 0 && p.within(p.ceiling, 0).hasPlan() {
			return scaling.WaysPastShards(refusal.Hint("With "+p.shards.Counted()+", "+scaling.SlowestWorker+"."), p.moreShardsFor(p.ceiling))
		}
		return refusal
	}

	reason := fmt.Sprintf("No plan meets the %s of %s CU at %s.", ArgDemand, peak.Value, peak.At)
	refusal := &arg.Refusal{Argument: ArgDemand, Reason: reason}
	switch {
	case p.shards != 0 && p.within(scaling.MaxCU, 0).hasPlan():
		cause := fmt.Sprintf("%s cannot be read so fast, because %s", p.shards.Counted(), scaling.SlowestWorker)
		if p.isRunning() {
			cause = p.running.ReadingLimit(p.shards)
		}
		enough := scaling.PreferringQuota(p.ceiling, p.moreShardsFor)
		return scaling.WaysPastShards(refusal.Hint("The cause is that "+cause+"."), enough)
	case p.isRunning():
		highest, _ := p.running.AtOrBelow(scaling.MaxCU)
		return refusal.Hint(fmt.Sprintf("Up to the limit of %s CU, the highest valid CU of %s is %s.", scaling.MaxCU, p.running, highest.CU))
	default:
		return refusal.Hint(fmt.Sprintf("With these %s, a task cannot be started with so little CU.", scaling.ArgConstants)).
			Suggest(arg.Set(scaling.ArgInitialCU, peak.Value.Ceil())).Suggest(arg.Remove(scaling.ArgConstants))
	}
}
