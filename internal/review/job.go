package review

import (
	"errors"
	"slices"

	"github.com/dwcu/terraform-provider-dwcu/internal/arg"
	"github.com/dwcu/terraform-provider-dwcu/internal/finding"
	"github.com/dwcu/terraform-provider-dwcu/internal/replay"
	"github.com/dwcu/terraform-provider-dwcu/internal/scaling"
	"github.com/dwcu/terraform-provider-dwcu/internal/schedule"
	"github.com/dwcu/terraform-provider-dwcu/internal/timetable"
	"github.com/dwcu/terraform-provider-dwcu/internal/traffic"
	"github.com/dwcu/terraform-provider-dwcu/internal/tuning"
)

// The defaults of a policy are assumptions: they are ours.
const (
	defaultMinSavingPercent   = 5
	defaultMinHeadroomPercent = 10
)

// job is an Input in which all is known, without its samples.
type job struct {
	task tuning.Input
	// current is nil for a job with no plan yet. Each step changes the level.
	current timetable.Timetable[float64]
	// running is the current plan with each CU rounded up to 0.5, so two neighbours may have the same CU.
	// A task that has started without a plan runs with its initial CU.
	running   Triggers
	options   traffic.Options
	constants scaling.Constants

	// initialCU is 0 for a task that has not started.
	initialCU scaling.CU
	// maxCU is the provider's own limit unless it is set.
	maxCU                                scaling.Amount
	minSavingPercent, minHeadroomPercent float64
	restartSafe, endsEarly               bool
	ignored                              finding.Set
}

func (in Input) job() job {
	p := in.Policy.Value()
	j := job{
		task: in.task(), options: in.Options.Value(), constants: in.Constants.Or(scaling.Published),
		initialCU: p.InitialCU().Value(), maxCU: p.maxCU.Or(scaling.MaxCU.Amount()), ignored: p.Ignored(),
		minSavingPercent: p.minSaving.Or(defaultMinSavingPercent), minHeadroomPercent: p.minHeadroom.Or(defaultMinHeadroomPercent),
		restartSafe: p.restartSafe.Value(), endsEarly: in.EndsEarly,
	}
	if in.Current.IsSet() {
		j.current = timetable.Changes(timetable.Map(in.Current.Value(), scaling.Amount.Float))
	}
	// One CU all week is the same on every day.
	if len(j.current) == 1 {
		j.current[0].At = timetable.Day.At(0)
	}
	if j.current != nil {
		j.running = timetable.Map(j.current, func(level float64) scaling.CU { return scaling.AmountOf(level).Ceil() })
	} else if j.initialCU != 0 {
		j.running = timetable.Evenly(timetable.Day, []scaling.CU{j.initialCU})
	}
	return j
}

// shards are those that set the pace. A user who ignores what they cost is sized by CU alone.
func (j job) shards() scaling.Shards {
	if j.ignored.Has(finding.UnevenWorkers) {
		return 0
	}
	return scaling.Shards(j.task.Shards.Value().Count)
}

// ladder and ceiling are for a running job. Check has then made sure that both exist.
func (j job) ladder() scaling.Ladder {
	ladder, _ := scaling.NewLadder(j.initialCU, j.constants)
	return ladder
}

func (j job) ceiling() scaling.CU {
	highest, _ := j.ladder().AtOrBelow(j.maxCU.Floor())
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
		if step.Value > j.maxCU.Float() || !j.ladder().Judge(scaling.AmountOf(step.Value)).Valid {
			f.levels = append(f.levels, step.Value)
		}
	}
	slices.Sort(f.levels)
	f.levels = slices.Compact(f.levels)
	f.notRestartSafe = j.current != nil && f.levels == nil && j.restartSafe &&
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
	return Plan{j.initialCU, timetable.Changes(j.running)}
}
