package review

import (
	"errors"
	"slices"

	"github.com/dwcu/terraform-provider-dwcu/internal/arg"
	"github.com/dwcu/terraform-provider-dwcu/internal/replay"
	"github.com/dwcu/terraform-provider-dwcu/internal/scaling"
	"github.com/dwcu/terraform-provider-dwcu/internal/schedule"
	"github.com/dwcu/terraform-provider-dwcu/internal/timetable"
	"github.com/dwcu/terraform-provider-dwcu/internal/traffic"
)

// job is an Input in which all is known, without its samples.
type job struct {
	Policy
	Circumstances
	// current is nil for a job with no plan yet. Each step changes the level.
	current timetable.Timetable[float64]
	// running is the current plan with each CU rounded up to 0.5, so two neighbours may have the same CU.
	// A job that runs without a plan keeps it while it is reviewed as a new one.
	running   Triggers
	options   traffic.Options
	constants scaling.Constants
}

func (in Input) job(c Circumstances) job {
	j := job{Policy: in.Policy.Value(), Circumstances: c, options: in.Options.Value(), constants: in.Constants.Or(scaling.Published)}
	if in.Current.IsSet() {
		j.current = timetable.Changes(timetable.Map(in.Current.Value(), scaling.Amount.Float))
	}
	// One CU all week is the same on every day.
	if len(j.current) == 1 {
		j.current[0].At = timetable.Day.At(0)
	}
	if j.current != nil {
		j.running = timetable.Map(j.current, func(level float64) scaling.CU { return scaling.AmountOf(level).Ceil() })
	} else if j.InitialCU != 0 && j.OutOfMemory.Value() {
		j.running = timetable.Evenly(timetable.Day, []scaling.CU{j.InitialCU})
	}
	return j
}

// ladder and ceiling are for a running job. Check has then made sure that both exist.
func (j job) ladder() scaling.Ladder {
	ladder, _ := scaling.NewLadder(j.InitialCU, j.constants)
	return ladder
}

func (j job) ceiling() scaling.CU {
	highest, _ := j.ladder().AtOrBelow(j.MaxCU.Floor())
	return highest.CU
}

// replayed is a plan at its useful CU.
func (j job) replayed(p Plan) replay.Plan {
	ladder, _ := scaling.NewLadder(p.InitialCU, j.constants)
	return timetable.Map(p.Triggers, func(cu scaling.CU) replay.Level {
		return replay.Level{Paid: cu, Useful: ladder.UsefulCU(cu, j.shards())}
	})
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
	f.notRestartSafe = j.current != nil && f.levels == nil && j.RequireRestartSafe.Value() &&
		!schedule.IsRestartSafe(j.running, j.constants)
	return f
}

func asRefusal(err error) (refusal *arg.Refusal, isRefusal bool) {
	isRefusal = errors.As(err, &refusal)
	return refusal, isRefusal
}

func peakOf(triggers Triggers) scaling.CU { return slices.Max(triggers.Values()) }

func lowestOf(triggers Triggers) scaling.CU { return slices.Min(triggers.Values()) }

func (j job) currentPlan() Plan {
	if j.current == nil {
		return Plan{}
	}
	return Plan{j.InitialCU, timetable.Changes(j.running)}
}
