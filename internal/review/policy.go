package review

import (
	"math/big"
	"slices"

	"github.com/dwcu/terraform-provider-dwcu/internal/arg"
	"github.com/dwcu/terraform-provider-dwcu/internal/finding"
	"github.com/dwcu/terraform-provider-dwcu/internal/scaling"
	"github.com/dwcu/terraform-provider-dwcu/internal/schedule"
	"github.com/dwcu/terraform-provider-dwcu/internal/tuning"
)

// ArgMinHeadroom is the key of the policy that no other package has.
const ArgMinHeadroom arg.Name = "min_headroom_percent"

// AllowedHeadrooms is what ParseHeadroom accepts.
const AllowedHeadrooms = "a number from 0 to 1000"

// ParseHeadroom accepts a headroom in percent.
func ParseHeadroom(at arg.Path, x *big.Float) (float64, *arg.Refusal) {
	percent, _ := x.Float64()
	if percent < 0 || percent > 1000 {
		return 0, arg.MustBe(at, arg.Show(x), AllowedHeadrooms)
	}
	return percent, nil
}

// Policy is what a plan must be, and what a change must be worth.
type Policy struct {
	// InitialCU is 0 for a task that has not started.
	InitialCU scaling.CU
	// MaxCU is the provider's own limit unless it is set.
	MaxCU                                scaling.Amount
	RequireRestartSafe                   arg.Maybe[bool]
	MinSavingPercent, MinHeadroomPercent float64
	// ShardCount is 0 if the shards are not known.
	ShardCount scaling.Shards
	// OutOfMemory says that the task has run out of memory, so that no minute's CU may fall.
	OutOfMemory arg.Maybe[bool]
	Ignored     finding.Set
}

// DefaultPolicy has two assumptions: its percentages are ours.
var DefaultPolicy = Policy{MaxCU: scaling.MaxCU.Amount(), MinSavingPercent: 5, MinHeadroomPercent: 10}

// validitySetters are the keys that matter without samples.
func (p *Policy) validitySetters() arg.Setters {
	return arg.Setters{
		string(scaling.ArgInitialCU):    arg.RangeSetter(&p.InitialCU, scaling.CURange),
		string(scaling.ArgMaxCU):        arg.NumberSetter(&p.MaxCU, scaling.AllowedDemands, scaling.ParseDemand),
		string(schedule.ArgRestartSafe): arg.BoolSetter(&p.RequireRestartSafe),
		string(finding.ArgIgnored): func(at arg.Path, text string) *arg.Refusal {
			codes, refusal := finding.CodeWords().ParseList(at, text)
			p.Ignored = finding.Named(codes)
			return refusal
		},
	}
}

// Setters are all the keys.
func (p *Policy) Setters() arg.Setters {
	setters := p.validitySetters()
	setters[string(schedule.ArgMinSaving)] = arg.NumberSetter(&p.MinSavingPercent, schedule.AllowedSavings, schedule.ParseSaving)
	setters[string(ArgMinHeadroom)] = arg.NumberSetter(&p.MinHeadroomPercent, AllowedHeadrooms, ParseHeadroom)
	setters[string(scaling.ArgShardCount)] = arg.RangeSetter(&p.ShardCount, scaling.ShardRange)
	setters[string(tuning.OutOfMemory.Name)] = arg.BoolSetter(&p.OutOfMemory)
	return setters
}

// ParsePolicy checks the keys, and the values that are known. A null value is unset.
func ParsePolicy(at arg.Path, keys []string, texts []arg.Maybe[string]) (arg.Maybe[Policy], *arg.Refusal) {
	return parsePolicy((*Policy).Setters, at, keys, texts)
}

// ParseValidityPolicy is ParsePolicy without the keys that need samples.
func ParseValidityPolicy(at arg.Path, keys []string, texts []arg.Maybe[string]) (arg.Maybe[Policy], *arg.Refusal) {
	return parsePolicy((*Policy).validitySetters, at, keys, texts)
}

func parsePolicy(
	settersOf func(*Policy) arg.Setters, at arg.Path, keys []string, texts []arg.Maybe[string],
) (arg.Maybe[Policy], *arg.Refusal) {
	p := DefaultPolicy
	if refusal := settersOf(&p).Apply(at, keys, texts); refusal != nil || slices.ContainsFunc(texts, arg.Maybe[string].IsUnknown) {
		return arg.Unknown[Policy](), refusal
	}
	return arg.Some(p), nil
}

// shards are those that set the pace. A user who ignores what they cost is sized by CU alone.
func (p Policy) shards() scaling.Shards {
	if p.Ignored.Has(finding.UnevenWorkers) {
		return 0
	}
	return p.ShardCount
}

func (p Policy) initialCU() (cu arg.Maybe[scaling.CU]) {
	if p.InitialCU == 0 {
		return cu
	}
	return arg.Some(p.InitialCU)
}
