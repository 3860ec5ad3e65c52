package review

import (
	"errors"
	"math"
	"slices"

	"github.com/dwcu/terraform-provider-dwcu/internal/arg"
	"github.com/dwcu/terraform-provider-dwcu/internal/scaling"
	"github.com/dwcu/terraform-provider-dwcu/internal/schedule"
	"github.com/dwcu/terraform-provider-dwcu/internal/timetable"
	"github.com/dwcu/terraform-provider-dwcu/internal/traffic"
)

// Triggers are the moments at which a plan changes its CU.
type Triggers = timetable.Timetable[scaling.CU]

// Plan is what the console holds. The zero Plan is none.
type Plan struct {
	InitialCU scaling.CU
	Triggers  Triggers
}

// job is an Input in which all is known, without its samples.
type job struct {
	Policy
	Circumstances
	// current is nil for a job with no plan yet. Each step changes the level.
	current   timetable.Timetable[float64]
	options   traffic.Options
	constants scaling.Constants
}

func (in Input) job() job {
	j := job{Policy: in.Policy.Value(), options: in.Options.Value(), constants: in.Constants.Or(scaling.Published)}
	if in.Current.IsSet() {
		j.current = timetable.Changes(timetable.Map(in.Current.Value(), scaling.Amount.Float))
	}
	// One CU all week is the same on every day.
	if len(j.current) == 1 {
		j.current[0].At = timetable.Day.At(0)
	}
	return j
}

// ladder and ceiling need a current plan. Check has then made sure that both exist.
func (j job) ladder() scaling.Ladder {
	ladder, _ := scaling.NewLadder(j.InitialCU, j.constants)
	return ladder
}

func (j job) ceiling() scaling.CU {
	highest, _ := j.ladder().AtOrBelow(j.MaxCU.Floor())
	return highest.CU
}

// shardCap is the most CU that is of use, since a worker without a shard reads nothing. It is never below the current plan.
func (j job) shardCap() scaling.CU {
	if j.ActiveShards == 0 || j.current == nil {
		return math.MaxInt
	}
	useful := peakOf(j.stretches())
	for rung := range j.ladder().Rungs(useful, scaling.MaxCU) {
		if rung.Workers > j.ActiveShards {
			return useful
		}
		useful = rung.CU
	}
	return math.MaxInt
}

// stretches are the current plan, with each CU rounded up to 0.5. Two neighbours may then have the same CU.
func (j job) stretches() Triggers {
	return timetable.Map(j.current, func(level float64) scaling.CU { return scaling.AmountOf(level).Ceil() })
}

// faults are what makes a current plan invalid.
type faults struct {
	// levels are no rungs, or above max_cu. They ascend.
	levels         []float64
	notRestartSafe bool
}

func (f faults) exist() bool { return f.levels != nil || f.notRestartSafe }

func (j job) faults() (f faults) {
	for _, step := range j.current {
		if step.Value > j.MaxCU.Float() || !j.ladder().Judge(scaling.AmountOf(step.Value)).Valid {
			f.levels = append(f.levels, step.Value)
		}
	}
	slices.Sort(f.levels)
	f.levels = slices.Compact(f.levels)
	f.notRestartSafe = j.current != nil && f.levels == nil && j.RequireRestartSafe.Value() && !schedule.IsRestartSafe(j.stretches(), j.constants)
	return f
}

func asRefusal(err error) (refusal *arg.Refusal, isRefusal bool) {
	isRefusal = errors.As(err, &refusal)
	return refusal, isRefusal
}

func peakOf(triggers Triggers) scaling.CU { return slices.Max(triggers.Values()) }

func (j job) currentPlan() Plan {
	if j.current == nil {
		return Plan{}
	}
	return Plan{j.InitialCU, timetable.Changes(j.stretches())}
}
