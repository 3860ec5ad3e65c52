package scaling

import (
	"fmt"

	"github.com/dwcu/terraform-provider-dwcu/internal/arg"
	"github.com/dwcu/terraform-provider-dwcu/internal/finding"
)

// The arguments that refusals name.
const (
	ArgInitialCU   arg.Name = "initial_cu"
	ArgWorkerDelta arg.Name = "worker_delta"
	ArgWorkers     arg.Name = "workers"
	ArgDesiredCU   arg.Name = "desired_cu"
	ArgRounding    arg.Name = "rounding"
	ArgMaxCU       arg.Name = "max_cu"
	ArgConstants   arg.Name = "constants"
)

// WorkerDeltaRange is the changes in workers that users may ask for.
var WorkerDeltaRange = arg.Whole(-arg.MaxCount, arg.MaxCount)

// TargetInput asks for a rung, by at most one of WorkerDelta, Workers and DesiredCU.
type TargetInput struct {
	InitialCU   arg.Maybe[CU]
	WorkerDelta arg.Maybe[int]
	Workers     arg.Maybe[int]
	DesiredCU   arg.Maybe[Amount]
	Rounding    arg.Maybe[Rounding]
	ShardCount  arg.Maybe[Shards]
	MaxCU       arg.Maybe[Amount]
	Constants   arg.Maybe[Constants]
}

// Target is the rung asked for, and the working behind it.
type Target struct {
	Rung        Rung
	WorkerDelta int
	// Useful has the useful CU of each of Nearby.
	Nearby, Useful []CU
	RestartSafe    bool
	Findings       []finding.Finding

	InitialWorkers       int
	Control, CUPerWorker Fraction
}

// Check applies every rule whose inputs are known.
func (in TargetInput) Check() arg.Refusals {
	_, _, refusals := in.locate()
	return refusals
}

// Resolve finds the target of an input that is known and has passed Check.
func (in TargetInput) Resolve() Target {
	ladder, rung, _ := in.locate()
	target := Target{
		Rung:        rung,
		WorkerDelta: rung.Workers - ladder.workers,
		RestartSafe: ReachableAfterRestart(rung.CU, ladder.initial, ladder.constants),
		Findings:    in.findings(ladder, rung.CU),

		InitialWorkers: ladder.workers,
		Control:        ladder.control.Fraction(),
		CUPerWorker:    ladder.CUPerWorker(),
	}
	if uneven, isUneven := ladder.UnevenWorkers(in.DesiredCU.Value(), "", in.ShardCount.Value()); isUneven {
		target.Findings = append(target.Findings, uneven)
	}
	highest := arg.Map(in.MaxCU, Amount.Floor).Or(2 * max(ladder.initial, rung.CU))
	for nearby := range ladder.Rungs(HalfCU, highest) {
		target.Nearby = append(target.Nearby, nearby.CU)
		target.Useful = append(target.Useful, ladder.UsefulCU(nearby.CU, in.ShardCount.Value()))
	}
	return target
}

// ResolveCU is Resolve for callers that need only the CU.
func (in TargetInput) ResolveCU() CU {
	_, rung, _ := in.locate()
	return rung.CU
}

func (in TargetInput) locate() (Ladder, Rung, arg.Refusals) {
	maybeLadder, refusal := LadderOf(ArgInitialCU, in.InitialCU, in.Constants)
	ladder, known := maybeLadder.Get()
	var rung Rung
	if known && in.knowsTarget() {
		rung, refusal = in.rungOn(ladder)
		if refusal == nil {
			refusal = in.checkQuota(ladder, rung)
		}
	}
	return ladder, rung, arg.Collect(refusal, in.checkRounding(), in.checkShardCount())
}

func (in TargetInput) knowsTarget() bool {
	if in.DesiredCU.IsSet() {
		return !in.Rounding.IsUnknown() && !in.ShardCount.IsUnknown()
	}
	return in.WorkerDelta.IsSet() || in.Workers.IsSet() ||
		in.WorkerDelta.IsUnset() && in.Workers.IsUnset() && in.DesiredCU.IsUnset()
}

func (in TargetInput) rungOn(ladder Ladder) (Rung, *arg.Refusal) {
	if desired, ok := in.DesiredCU.Get(); ok {
		rung, refusal := ladder.round(desired, in.Rounding.Or(DefaultRounding))
		if refusal != nil || !in.readsShards() {
			return rung, refusal
		}
		return in.meetWithShards(ladder, desired)
	}
	if workers, ok := in.Workers.Get(); ok {
		return ladder.countFrom(0, ArgWorkers, workers)
	}
	return ladder.countFrom(ladder.workers, ArgWorkerDelta, in.WorkerDelta.Or(0))
}

func (in TargetInput) readsShards() bool {
	return in.ShardCount.IsSet() && in.DesiredCU.IsSet() && in.Rounding.Or(DefaultRounding) == Up
}

func (in TargetInput) meetWithShards(ladder Ladder, desired Amount) (Rung, *arg.Refusal) {
	need, shards := desired.Ceil(), in.ShardCount.Value()
	if rung, exists := ladder.Meeting(need, shards); exists {
		return rung, nil
	}
	quota := arg.Map(in.MaxCU, Amount.Floor).Or(MaxCU)
	enough := PreferringQuota(quota, func(limit CU) Shards { return ladder.MoreShardsFor(need, limit, shards) })
	reason := fmt.Sprintf("%s is %s, but %s.", ArgDesiredCU, desired, ladder.ReadingLimit(shards))
	return Rung{}, WaysPastShards(&arg.Refusal{Argument: ArgDesiredCU, Reason: reason}, enough)
}

// countFrom returns the rung with base + count workers, where count is the named argument.
func (l Ladder) countFrom(base int, name arg.Path, count int) (Rung, *arg.Refusal) {
	if rung, ok := l.WithWorkers(base + count); ok {
		return rung, nil
	}
	allowed := arg.Whole(1-base, l.workersWithin(MaxCU)-base)
	return Rung{}, arg.Refusal{Argument: name, Reason: fmt.Sprintf(
		"%s is %d, but %s has %s at first, must keep one worker, and cannot pass %s CU.",
		name, count, l, arg.Count(l.workers, "worker"), MaxCU)}.Suggest(arg.Set(name, allowed.Clamp(count)))
}

func (in TargetInput) checkRounding() *arg.Refusal {
	rounding, isSet := in.Rounding.Get()
	if !isSet || !in.DesiredCU.IsUnset() {
		return nil
	}
	return arg.Refusal{Argument: ArgRounding, Reason: fmt.Sprintf(
		"%s is %q, but there is no %s to round.", ArgRounding, rounding, ArgDesiredCU)}.Suggest(arg.Remove(ArgRounding))
}

func (in TargetInput) checkShardCount() *arg.Refusal {
	rounding := in.Rounding.Or(DefaultRounding)
	if !in.ShardCount.IsSet() || !in.DesiredCU.IsSet() || rounding == Up {
		return nil
	}
	return arg.Refusal{Argument: ArgShardCount, Reason: fmt.Sprintf(
		"%s is %s, so %s must be rounded up, but %s is %q.", ArgShardCount, in.ShardCount.Value(), ArgDesiredCU, ArgRounding, rounding)}.
		Suggest(arg.Remove(ArgShardCount)).Suggest(arg.Remove(ArgRounding))
}

func (in TargetInput) checkQuota(ladder Ladder, target Rung) *arg.Refusal {
	quota, isSet := in.MaxCU.Get()
	if !isSet || target.CU <= quota.Floor() {
		return nil
	}
	refusal := arg.Refusal{Argument: ArgMaxCU, Reason: fmt.Sprintf(
		"%s is %s, but the target of %s CU is above it.", ArgMaxCU, quota, target.CU)}.Suggest(arg.Set(ArgMaxCU, target.CU))
	switch within, ok := ladder.AtOrBelow(quota.Floor()); {
	case !ok:
		return refusal
	case in.WorkerDelta.IsSet():
		return refusal.Suggest(arg.Set(ArgWorkerDelta, within.Workers-ladder.workers))
	case in.Workers.IsSet():
		return refusal.Suggest(arg.Set(ArgWorkers, within.Workers))
	case in.readsShards() && in.DesiredCU.Value().Ceil() <= within.CU:
		desired, shards := in.DesiredCU.Value(), in.ShardCount.Value()
		enough := ladder.MoreShardsFor(desired.Ceil(), within.CU, shards)
		return WaysPastShards(refusal.Hint(fmt.Sprintf(
			"With %s, the need of %s CU takes that much, because %s.", shards.Counted(), desired, SlowestWorker)), enough)
	default:
		return refusal.Suggest(arg.Set(ArgDesiredCU, within.CU))
	}
}
