package tuning

import (
	"fmt"
	"math/big"

	"github.com/dwcu/terraform-provider-dwcu/internal/arg"
	"github.com/dwcu/terraform-provider-dwcu/internal/scaling"
)

// Input is a task, its data, and the parameters that the user has fixed.
type Input struct {
	CU, InitialCU  arg.Maybe[scaling.CU]
	DynamicScaling arg.Maybe[bool]
	Constants      arg.Maybe[scaling.Constants]
	Shards         arg.Maybe[Shards]

	Destination               arg.Maybe[Destination]
	PartitionsPerFlush        arg.Maybe[int]
	LargestField, FieldLimit  arg.Maybe[int]
	OutOfMemory, HotPartition arg.Maybe[bool]
	BudgetPercent             arg.Maybe[int]

	Given Settings
}

// Check applies every rule whose inputs are known.
func (in Input) Check() arg.Refusals {
	_, placement := in.task()
	return arg.Collect(
		placement,
		in.checkNotAutomatic(Workers, in.Given.Workers),
		in.checkNotAutomatic(ConcurrencyPerWorker, in.Given.ConcurrencyPerWorker),
		in.checkThreadsCanBeChosen(),
		in.checkPartitionsGiven(),
	)
}

// ParseCU reads cu, after InitialCU and Constants. Where it can, its refusal
// names rungs, since the nearest multiples of 0.5 would be refused in turn.
func (in *Input) ParseCU(name arg.Path, x *big.Float) (scaling.CU, *arg.Refusal) {
	cu, refusal := scaling.CURange.Parse(name, x)
	maybeLadder, _ := scaling.LadderOf(scaling.ArgInitialCU, in.InitialCU, in.Constants)
	if ladder, known := maybeLadder.Get(); known && refusal != nil {
		refusal = arg.MustBe(name, arg.Show(x), scaling.CURange.String()).Hint(ladder.Judge(scaling.NewAmount(x)).Message)
	}
	return cu, refusal
}

// task places the task on its ladder. The result counts only if all is known.
func (in Input) task() (task, *arg.Refusal) {
	cu, cuKnown := in.CU.Get()
	if initial, isSet := in.InitialCU.Get(); isSet && cuKnown && initial != cu && in.DynamicScaling == arg.Some(false) {
		return task{}, &arg.Refusal{Argument: scaling.ArgInitialCU, Reason: fmt.Sprintf(
			"%[1]s is %[2]s and %[3]s is %[4]s, but with %[5]s = false the task is never scaled, so they must be equal. Set %[3]s = %[2]s, or remove %[5]s.",
			scaling.ArgInitialCU, initial, ArgCU, cu, ArgDynamicScaling)}
	}

	name, initial := scaling.ArgInitialCU, in.InitialCU
	if initial.IsUnset() {
		name, initial = ArgCU, in.CU
	}
	maybeLadder, refusal := scaling.LadderOf(name, initial, in.Constants)
	ladder, ladderKnown := maybeLadder.Get()
	if !ladderKnown || !cuKnown {
		return task{}, refusal
	}
	if !ladder.Has(cu) {
		return task{}, &arg.Refusal{Argument: ArgCU, Reason: ladder.Judge(cu.Amount()).Message}
	}
	rung, _ := ladder.AtOrBelow(cu)
	return task{ladder: ladder, rung: rung, dynamic: in.DynamicScaling.Or(true)}, nil
}

// automatic is whether DataWorks is left to set the layout.
func (in Input) automatic() bool {
	return in.Given.AutoRuntimeConfig.Or(!in.Shards.IsSet() && !in.Given.Workers.IsSet() && !in.Given.ConcurrencyPerWorker.IsSet())
}

func (in Input) checkNotAutomatic(parameter Parameter, value arg.Maybe[int]) *arg.Refusal {
	count, isSet := value.Get()
	if !isSet || in.Given.AutoRuntimeConfig != arg.Some(true) {
		return nil
	}
	return &arg.Refusal{Argument: parameter.Name, Reason: fmt.Sprintf(
		"%s is %d, but with %s = true DataWorks sets it. Remove one of the two.", parameter.Name, count, AutoRuntimeConfig.Name)}
}

func (in Input) checkThreadsCanBeChosen() *arg.Refusal {
	if in.automatic() || !in.Shards.IsUnset() || !in.Given.ConcurrencyPerWorker.IsUnset() {
		return nil
	}
	name, cause := AutoRuntimeConfig.Name, "false"
	if workers, isSet := in.Given.Workers.Get(); isSet {
		name, cause = Workers.Name, fmt.Sprint(workers)
	}
	return &arg.Refusal{Argument: name, Reason: fmt.Sprintf(
		"%s is %s, so the layout is set by hand, but there are no shards to choose its threads by. Set %s, or one of %s, %s and %s.",
		name, cause, ConcurrencyPerWorker.Name, ArgShardCount, ArgShardIDs, ArgLogstoreShards)}
}

func (in Input) checkPartitionsGiven() *arg.Refusal {
	if in.Destination != arg.Some(Delta) || !in.OutOfMemory.Or(false) || !in.PartitionsPerFlush.IsUnset() {
		return nil
	}
	return &arg.Refusal{Argument: OutOfMemory.Name, Reason: fmt.Sprintf(
		"%s is true, but the remedy depends on how many partitions the task writes. Set %s to the most that it writes within one flush interval.",
		OutOfMemory.Name, PartitionsPerFlush.Name)}
}
