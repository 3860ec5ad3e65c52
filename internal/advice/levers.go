package advice

import (
	"slices"

	"github.com/dwcu/terraform-provider-dwcu/internal/arg"
	"github.com/dwcu/terraform-provider-dwcu/internal/scaling"
	"github.com/dwcu/terraform-provider-dwcu/internal/tuning"
)

type input = tuning.Input

// move is an edit that the user can be told, and the same thing done to the input.
type move struct {
	arg.Edit
	apply func(*input)
}

// candidate is moves that are made together.
type candidate []move

func (c candidate) and(more ...move) candidate { return slices.Concat(c, more) }

func (c candidate) change() (edits arg.Change) {
	for _, m := range c {
		edits = append(edits, m.Edit)
	}
	return edits
}

// lever is an argument that advice may change.
type lever[T any] struct {
	name  arg.Name
	spell func(arg.Path, T) arg.Edit
	field func(*input) *arg.Maybe[T]
}

func (l lever[T]) to(value T) move {
	return move{l.spell(l.name, value), func(in *input) { *l.field(in) = arg.Some(value) }}
}

func (l lever[T]) removed() move {
	return move{arg.Remove(l.name), func(in *input) { *l.field(in) = arg.Maybe[T]{} }}
}

func plain[T ~int | bool](name arg.Name, field func(*input) *arg.Maybe[T]) lever[T] {
	return lever[T]{name, arg.Set[T], field}
}

func word[T ~string](name arg.Name, field func(*input) *arg.Maybe[T]) lever[T] {
	return lever[T]{name, arg.SetWord[T], field}
}

// What a fix may change.
var (
	cu            = plain(tuning.ArgCU, func(in *input) *arg.Maybe[scaling.CU] { return &in.CU })
	initialCU     = plain(scaling.ArgInitialCU, func(in *input) *arg.Maybe[scaling.CU] { return &in.InitialCU })
	automatic     = plain(tuning.AutoRuntimeConfig.Name, func(in *input) *arg.Maybe[bool] { return &in.AutoRuntimeConfig })
	workers       = plain(tuning.Workers.Name, func(in *input) *arg.Maybe[int] { return &in.Workers })
	threads       = plain(tuning.ConcurrencyPerWorker.Name, func(in *input) *arg.Maybe[int] { return &in.Threads })
	failures      = plain(tuning.FailoverThreshold.Name, func(in *input) *arg.Maybe[int] { return &in.FailoverThreshold })
	queue         = plain(tuning.QueueSize.Name, func(in *input) *arg.Maybe[int] { return &in.QueueSize })
	pool          = plain(tuning.AsyncPoolSize.Name, func(in *input) *arg.Maybe[int] { return &in.AsyncPoolSize })
	fieldRule     = word(tuning.OversizedFieldRule.Name, func(in *input) *arg.Maybe[tuning.FieldRule] { return &in.OversizedFieldRule })
	sessionCache  = plain(tuning.SessionCache.Name, func(in *input) *arg.Maybe[int] { return &in.SessionCache })
	bucketCache   = plain(tuning.BucketCache.Name, func(in *input) *arg.Maybe[int] { return &in.BucketCache })
	diskThreshold = plain(tuning.DiskThreshold.Name, func(in *input) *arg.Maybe[int] { return &in.DiskThreshold })
	strategy      = word(tuning.PartitioningStrategy.Name, func(in *input) *arg.Maybe[tuning.Strategy] { return &in.Strategy })
)

// Facts about the task. They change only after an action outside Terraform, so no fix touches them.
var (
	dynamic     = plain(tuning.ArgDynamicScaling, func(in *input) *arg.Maybe[bool] { return &in.DynamicScaling })
	partitions  = plain(tuning.PartitionsPerFlush.Name, func(in *input) *arg.Maybe[int] { return &in.PartitionsPerFlush })
	fieldLimit  = plain(tuning.FieldLimit.Name, func(in *input) *arg.Maybe[int] { return &in.FieldLimit })
	outOfMemory = plain(tuning.OutOfMemory.Name, func(in *input) *arg.Maybe[bool] { return &in.OutOfMemory })
	destination = word(tuning.ArgDestination, func(in *input) *arg.Maybe[tuning.Destination] { return &in.Destination })
)
