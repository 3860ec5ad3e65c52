package tuning

import (
	"fmt"
	"slices"
	"strings"

	"github.com/dwcu/terraform-provider-dwcu/internal/arg"
	"github.com/dwcu/terraform-provider-dwcu/internal/scaling"
)

// remedy is one change that clears a finding.
type remedy struct {
	// clause is an instruction: "set workers = 2".
	clause  string
	remarks []string
	// apply makes the change. It is nil for one that is not to the configuration.
	apply func(*Input)
}

var accept = remedy{clause: "accept it with ignore_findings"}

func (r remedy) String() string {
	if r.remarks == nil {
		return r.clause
	}
	return r.clause + " (" + strings.Join(r.remarks, "; ") + ")"
}

// noting adds a cost, a figure or a condition.
func (r remedy) noting(remark string) remedy {
	r.remarks = append(slices.Clone(r.remarks), remark)
	return r
}

// and is both changes together.
func (r remedy) and(other remedy) remedy {
	if strings.HasPrefix(r.clause, "set ") {
		other.clause = strings.TrimPrefix(other.clause, "set ")
	}
	return remedy{
		clause:  r.clause + " and " + other.clause,
		remarks: slices.Concat(r.remarks, other.remarks),
		apply:   func(in *Input) { r.apply(in); other.apply(in) },
	}
}

func setter[T int | bool | ~string](name arg.Name, field func(*Input) *arg.Maybe[T]) func(T) remedy {
	return func(value T) remedy {
		return remedy{clause: fmt.Sprintf("set %s = %#v", name, value), apply: func(in *Input) { *field(in) = arg.Some(value) }}
	}
}

var (
	setAutomatic     = setter(AutoRuntimeConfig.Name, func(in *Input) *arg.Maybe[bool] { return &in.Given.AutoRuntimeConfig })
	setWorkers       = setter(Workers.Name, func(in *Input) *arg.Maybe[int] { return &in.Given.Workers })
	setThreads       = setter(ConcurrencyPerWorker.Name, func(in *Input) *arg.Maybe[int] { return &in.Given.ConcurrencyPerWorker })
	setFailures      = setter(FailoverThreshold.Name, func(in *Input) *arg.Maybe[int] { return &in.Given.FailoverThreshold })
	setQueueSize     = setter(QueueSize.Name, func(in *Input) *arg.Maybe[int] { return &in.Given.QueueSize })
	setAsyncPoolSize = setter(AsyncPoolSize.Name, func(in *Input) *arg.Maybe[int] { return &in.Given.AsyncPoolSize })
	setFieldRule     = setter(OversizedFieldRule.Name, func(in *Input) *arg.Maybe[FieldRule] { return &in.Given.OversizedFieldRule })
	setSessionCache  = setter(SessionCache.Name, func(in *Input) *arg.Maybe[int] { return &in.Given.SessionCache })
	setBucketCache   = setter(BucketCache.Name, func(in *Input) *arg.Maybe[int] { return &in.Given.BucketCache })
	setDiskThreshold = setter(DiskThreshold.Name, func(in *Input) *arg.Maybe[int] { return &in.Given.DiskThreshold })
	setStrategy      = setter(PartitioningStrategy.Name, func(in *Input) *arg.Maybe[Strategy] { return &in.Given.PartitioningStrategy })
	setFieldLimit    = setter(FieldLimit.Name, func(in *Input) *arg.Maybe[int] { return &in.FieldLimit })
	setOutOfMemory   = setter(OutOfMemory.Name, func(in *Input) *arg.Maybe[bool] { return &in.OutOfMemory })
	setBudgetPercent = setter(ArgBudgetPercent, func(in *Input) *arg.Maybe[int] { return &in.BudgetPercent })
	setDynamic       = setter(ArgDynamicScaling, func(in *Input) *arg.Maybe[bool] { return &in.DynamicScaling })
)

// scalesWithLadder reports whether we can tell what scaling does to the layout.
//
// Assumption: a hand-set worker count equal to the formula's scales like the automatic one.
func (a *analysis) scalesWithLadder() bool {
	return a.dynamic && (!a.hasLayout() || a.layout.Workers == a.rung.Workers)
}

// scaleTo names initial_cu too, since by default it would follow cu.
func (a *analysis) scaleTo(rung scaling.Rung) remedy {
	initial := a.ladder.Initial().CU
	return remedy{
		clause: fmt.Sprintf("scale to %s CU with %s = %s", rung.CU, scaling.ArgInitialCU, initial),
		apply: func(in *Input) {
			in.CU, in.InitialCU, in.Given.Workers = arg.Some(rung.CU), arg.Some(initial), arg.Maybe[int]{}
		},
	}
}

// restartAt keeps the layout, which would otherwise be chosen anew.
func (a *analysis) restartAt(rung scaling.Rung) remedy {
	restart := remedy{
		clause: fmt.Sprintf("restart at %s CU", rung.CU),
		apply:  func(in *Input) { in.CU, in.InitialCU = arg.Some(rung.CU), arg.Some(rung.CU) },
	}
	if a.hasLayout() {
		return restart.and(a.setLayout(a.layout))
	}
	return restart
}

// setLayout fixes the workers too, unless the ladder does.
func (a *analysis) setLayout(layout Layout) remedy {
	if a.scalesWithLadder() && layout.Workers == a.rung.Workers {
		return setThreads(layout.Threads)
	}
	return setWorkers(layout.Workers).and(setThreads(layout.Threads))
}

// limitThreads keeps the workers, and gives them the threads up to most that suit the shards best.
func (a *analysis) limitThreads(most int) remedy {
	layout := Layout{Workers: a.layout.Workers, Threads: most}
	if a.hasShards() && most <= MaxThreads {
		layout.Threads = fitThreads(a.shards, layout.Workers, interval{1, most})
	}
	return a.setLayout(layout)
}
