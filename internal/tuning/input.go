package tuning

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/dwcu/terraform-provider-dwcu/internal/arg"
	"github.com/dwcu/terraform-provider-dwcu/internal/scaling"
)

// MaxLevels is a CU for every half hour of a week.
const MaxLevels = 336

// ParseLevels keeps a list whose elements are not all known, so that the known ones can be checked.
func ParseLevels(_ arg.Path, levels []arg.Maybe[scaling.CU]) (arg.Maybe[[]arg.Maybe[scaling.CU]], *arg.Refusal) {
	return arg.Some(levels), nil
}

// Input is a task as the user wrote it.
type Input struct {
	CU, InitialCU  arg.Maybe[scaling.CU]
	Levels         arg.Maybe[[]arg.Maybe[scaling.CU]]
	DynamicScaling arg.Maybe[bool]
	Constants      arg.Maybe[scaling.Constants]
	Shards         arg.Maybe[Shards]

	Destination               arg.Maybe[Destination]
	PartitionsPerFlush        arg.Maybe[int]
	LargestField, FieldLimit  arg.Maybe[int]
	OutOfMemory, HotPartition arg.Maybe[bool]
	BudgetPercent             arg.Maybe[int]

	// The vendor's 14 parameters.
	AutoRuntimeConfig                 arg.Maybe[bool]
	Workers, Threads                  arg.Maybe[int]
	FlushInterval                     arg.Maybe[int]
	FailoverWindow, FailoverThreshold arg.Maybe[int]
	QueueSize, AsyncPoolSize          arg.Maybe[int]
	OversizedFieldRule                arg.Maybe[FieldRule]
	SessionCache, BucketCache         arg.Maybe[int]
	DiskThreshold, FlushConcurrency   arg.Maybe[int]
	Strategy                          arg.Maybe[Strategy]

	// Record is what is in the console now.
	Record arg.Maybe[Record]
}

// Check applies every rule whose inputs are known.
func (in Input) Check() arg.Refusals {
	return arg.Collect(
		cmp.Or(in.checkNeverScaled(), in.checkRungs()),
		in.checkLevelsCanBeReached(),
		in.checkNotAutomatic(Workers, in.Workers),
		in.checkNotAutomatic(ConcurrencyPerWorker, in.Threads),
		in.checkThreadsCanBeChosen(),
		in.checkPartitionsGiven(),
	)
}

// Task fills in the defaults of an input that is known and has passed Check.
func (in Input) Task() Task {
	maybeLadder, _ := in.ladder()
	ladder := maybeLadder.Value()
	rung, _ := ladder.AtOrBelow(in.CU.Value())
	return Task{
		Ladder: ladder, Rung: rung, Planned: in.plannedRungs(ladder),
		Dynamic: in.DynamicScaling.Or(true), Shards: in.Shards.Value(), RecordedThreads: in.Record.Value().threads(),
		Destination: in.Destination.Or(Other), BudgetPercent: in.BudgetPercent.Or(DefaultBudgetPercent),
		Data: Data{
			Partitions: in.PartitionsPerFlush.Value(), LargestField: in.LargestField.Value(), FieldLimit: in.FieldLimit.Value(),
			OutOfMemory: in.OutOfMemory.Value(), HotPartition: in.HotPartition.Value(),
		},
		Given: Settings{
			Automatic: in.automatic(), Workers: in.Workers.Value(), Threads: in.Threads.Value(),
			FlushInterval: in.FlushInterval.Value(), FailoverWindow: in.FailoverWindow.Value(), FailoverThreshold: in.FailoverThreshold.Value(),
			QueueSize: in.QueueSize.Value(), AsyncPoolSize: in.AsyncPoolSize.Value(), OversizedFieldRule: in.OversizedFieldRule.Value(),
			SessionCache: in.SessionCache.Value(), BucketCache: in.BucketCache.Value(), DiskThreshold: in.DiskThreshold.Value(),
			FlushConcurrency: in.FlushConcurrency.Value(), Strategy: in.Strategy.Value(),
		},
	}
}

func (in Input) ladder() (arg.Maybe[scaling.Ladder], *arg.Refusal) {
	if in.InitialCU.IsUnset() {
		return scaling.LadderOf(ArgCU, in.CU, in.Constants)
	}
	return scaling.LadderOf(scaling.ArgInitialCU, in.InitialCU, in.Constants)
}

func (in Input) plannedRungs(ladder scaling.Ladder) []scaling.Rung {
	// A task that ran out of memory is started again with its initial CU, so the remedy must fit there too.
	startsAgain := in.OutOfMemory.Value() && in.Destination.Value() == Delta && in.CU.Value() != ladder.Initial().CU && in.Workers.IsUnset()
	if in.Levels.IsUnset() && !startsAgain {
		return nil
	}
	cus := append(arg.All(in.Levels.Value()).Value(), in.CU.Value(), ladder.Initial().CU)
	slices.Sort(cus)
	var rungs []scaling.Rung
	for _, cu := range slices.Compact(cus) {
		rung, _ := ladder.AtOrBelow(cu)
		rungs = append(rungs, rung)
	}
	return rungs
}

// automatic is whether DataWorks is left to set the layout.
func (in Input) automatic() bool {
	return in.AutoRuntimeConfig.Or(!in.Shards.IsSet() && !in.Workers.IsSet() && !in.Threads.IsSet())
}

// checkNeverScaled suggests initial_cu first: a task that is never scaled was most likely started with what it has.
func (in Input) checkNeverScaled() *arg.Refusal {
	initial, cu := in.InitialCU.Value(), in.CU.Value()
	if !in.InitialCU.IsSet() || !in.CU.IsSet() || initial == cu || in.DynamicScaling.Or(true) {
		return nil
	}
	return arg.Refusal{Argument: ArgCU, Reason: fmt.Sprintf(
		"%s is %s and %s is %s, but with %s = false the task is never scaled, so they must be equal.",
		ArgCU, cu, scaling.ArgInitialCU, initial, ArgDynamicScaling)}.
		Suggest(arg.Set(scaling.ArgInitialCU, cu).If("the task was started with that")).Suggest(arg.Set(ArgCU, initial)).Suggest(arg.Remove(ArgDynamicScaling))
}

func (in Input) checkRungs() *arg.Refusal {
	maybeLadder, refusal := in.ladder()
	ladder, known := maybeLadder.Get()
	if !known {
		return refusal
	}
	if cu, known := in.CU.Get(); known && !ladder.Has(cu) {
		return ladder.RefuseMisfit(ArgCU, cu.Amount())
	}
	for i, level := range in.Levels.Value() {
		if cu, known := level.Get(); known && !ladder.Has(cu) {
			refusal := ladder.RefuseMisfit(arg.Index(ArgLevels, i), cu.Amount())
			if in.InitialCU.IsUnset() {
				return refusal.Hint(fmt.Sprintf("Without %s, the task counts as started with %s.", scaling.ArgInitialCU, ArgCU))
			}
			return refusal
		}
	}
	return nil
}

func (in Input) checkLevelsCanBeReached() *arg.Refusal {
	refuse := func(conflict string, other arg.Name) *arg.Refusal {
		return arg.Refusal{Argument: ArgLevels, Reason: fmt.Sprintf("%s is set, but %s.", ArgLevels, conflict)}.
			Suggest(arg.Remove(other)).Suggest(arg.Remove(ArgLevels))
	}
	switch {
	case !in.Levels.IsSet():
		return nil
	case !in.DynamicScaling.Or(true):
		return refuse(fmt.Sprintf("with %s = false the task is never scaled", ArgDynamicScaling), ArgDynamicScaling)
	case in.Workers.IsSet():
		return refuse(fmt.Sprintf("%s is %d, and the number of workers changes with the CU", Workers.Name, in.Workers.Value()), Workers.Name)
	default:
		return nil
	}
}

func (in Input) checkNotAutomatic(parameter Parameter, value arg.Maybe[int]) *arg.Refusal {
	if !value.IsSet() || !in.AutoRuntimeConfig.Value() {
		return nil
	}
	return arg.Refusal{Argument: parameter.Name, Reason: fmt.Sprintf(
		"%s is %d, but with %s = true DataWorks sets it.", parameter.Name, value.Value(), AutoRuntimeConfig.Name)}.
		Suggest(arg.Remove(parameter.Name)).Suggest(arg.Remove(AutoRuntimeConfig.Name))
}

func (in Input) checkThreadsCanBeChosen() *arg.Refusal {
	if in.automatic() || !in.Shards.IsUnset() || !in.Threads.IsUnset() {
		return nil
	}
	name, cause := AutoRuntimeConfig.Name, "false"
	if workers, isSet := in.Workers.Get(); isSet {
		name, cause = Workers.Name, fmt.Sprint(workers)
	}
	return &arg.Refusal{Argument: name, Reason: fmt.Sprintf(
		"%s is %s, so the concurrency is set by hand, but there are no shards to choose it by. It needs %s, or one of %s, %s and %s.",
		name, cause, ConcurrencyPerWorker.Name, scaling.ArgShardCount, ArgShardIDs, ArgLogstoreShards)}
}

func (in Input) checkPartitionsGiven() *arg.Refusal {
	if in.Destination.Value() != Delta || !in.OutOfMemory.Value() || !in.PartitionsPerFlush.IsUnset() {
		return nil
	}
	return &arg.Refusal{Argument: OutOfMemory.Name, Reason: fmt.Sprintf(
		"%s is true, but the remedy depends on how many partitions the task writes. Set %s to the most that it writes within one flush interval.",
		OutOfMemory.Name, PartitionsPerFlush.Name)}
}
