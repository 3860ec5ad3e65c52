package tuning

import (
	"math/big"
	"slices"
	"strconv"

	"github.com/dwcu/terraform-provider-dwcu/internal/arg"
	"github.com/dwcu/terraform-provider-dwcu/internal/finding"
	"github.com/dwcu/terraform-provider-dwcu/internal/scaling"
)

// Result is the parameters to use, and the figures behind them. A figure that
// cannot be known is unset.
type Result struct {
	// Settings holds only the parameters that apply to the destination.
	Settings Settings

	TotalConcurrency                arg.Maybe[int]
	CUPerWorker                     arg.Maybe[scaling.Fraction]
	ActiveShards, ShardIDSpan       arg.Maybe[int]
	MaxShardsPerThread, IdleThreads arg.Maybe[int]
	CacheMB                         arg.Maybe[*big.Int]
	BudgetMB                        int

	RuntimeSettings, ConsoleSettings map[string]string
	Findings                         []finding.Finding
}

// Rules raise the findings of a Result.
var Rules = slices.Concat(loadRules, workerRules, memoryRules, deltaRules, settingRules)

// analysis is all that the rules look at. Where a task has no shards, layout,
// load or cache, that field is zero.
type analysis struct {
	task
	in Input
	// rules lets a rule consult the others, which it cannot do through the variable that holds it.
	rules       []rule
	destination Destination
	partitions  int
	percent     int
	budgetMB    int

	shards   Shards
	layout   Layout
	load     Load
	cache    cache
	settings Settings
}

// Recommend chooses every parameter that is not given. CU must be set, and nothing unknown.
func (in Input) Recommend() (Result, arg.Refusals) {
	if refusals := in.Check(); refusals != nil {
		return Result{}, refusals
	}
	return analyse(in, Rules).result(), nil
}

func analyse(in Input, rules []rule) *analysis {
	a := newAnalysis(in, rules)
	if !in.automatic() {
		a.layOut()
	}
	if a.destination != Other {
		a.sizeMaxCompute()
	}
	return a
}

func newAnalysis(in Input, rules []rule) *analysis {
	running, _ := in.task()
	percent := in.BudgetPercent.Or(DefaultBudgetPercent)
	return &analysis{
		task:        running,
		in:          in,
		rules:       rules,
		destination: in.Destination.Or(Other),
		partitions:  in.PartitionsPerFlush.Or(DefaultPartitions),
		percent:     percent,
		budgetMB:    running.budgetMB(percent),
		shards:      in.Shards.Or(Shards{}),
		settings: Settings{
			AutoRuntimeConfig: arg.Some(in.automatic()),
			FlushInterval:     in.Given.FlushInterval.Default(DefaultFlushInterval),
			FailoverWindow:    in.Given.FailoverWindow.Default(DefaultFailoverWindow),
			FailoverThreshold: in.Given.FailoverThreshold.Default(DefaultFailoverThreshold),
		},
	}
}

func (a *analysis) layOut() {
	a.layout = a.chooseLayout(a.in.Shards, a.in.Given.Workers, a.in.Given.ConcurrencyPerWorker)
	a.settings.Workers = arg.Some(a.layout.Workers)
	a.settings.ConcurrencyPerWorker = arg.Some(a.layout.Threads)
	if a.hasShards() {
		a.load = a.shards.loadOn(a.layout.Total())
	}
}

func (a *analysis) sizeMaxCompute() {
	a.settings.AsyncPoolSize = a.in.Given.AsyncPoolSize
	// Assumption: this is the rule to recommend, since the others lose data.
	a.settings.OversizedFieldRule = a.in.Given.OversizedFieldRule.Default(DoNotProcess)
	if a.destination == Delta {
		a.sizeDelta()
	} else {
		a.sizeStandard()
	}
}

func (a *analysis) hasShards() bool { return a.in.Shards.IsSet() }

func (a *analysis) hasLayout() bool { return a.layout != Layout{} }

func (a *analysis) hasOneThread() bool { return a.layout.Total() == 1 }

// total is the concurrency. Without a layout it is 1, which makes estimates lower bounds.
func (a *analysis) total() int { return max(1, a.layout.Total()) }

func (a *analysis) cuPerWorker() scaling.Fraction { return a.workerCU().Over(a.layout.Workers) }

func (a *analysis) result() Result {
	result := Result{
		Settings:        a.settings,
		BudgetMB:        a.budgetMB,
		ConsoleSettings: a.settings.keyedBy(func(p Parameter) string { return p.Console }),
		// These keys rest on an assumption, so they are sent only if the user set them.
		RuntimeSettings: a.in.Given.keyedBy(func(p Parameter) string { return p.RuntimeKey }),
		Findings:        finding.Evaluate(a.rules, a),
	}
	if a.hasLayout() {
		result.TotalConcurrency = arg.Some(a.layout.Total())
		result.CUPerWorker = arg.Some(a.cuPerWorker())
		result.RuntimeSettings[ConcurrencyKey] = strconv.Itoa(a.layout.Total())
	}
	if a.hasShards() {
		result.ActiveShards, result.ShardIDSpan = arg.Some(a.shards.Count), arg.Some(a.shards.Span)
	}
	if a.hasLayout() && a.hasShards() {
		result.MaxShardsPerThread, result.IdleThreads = arg.Some(a.load.Busiest), arg.Some(a.load.Idle)
	}
	if a.destination != Other {
		result.CacheMB = arg.Some(a.cache.megabytes())
	}
	return result
}
