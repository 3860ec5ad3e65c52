package schedule

import (
	"github.com/dwcu/terraform-provider-dwcu/internal/finding"
	"github.com/dwcu/terraform-provider-dwcu/internal/scaling"
	"github.com/dwcu/terraform-provider-dwcu/internal/timetable"
)

// Step is a demand, and the level at which the task meets it.
type Step struct {
	At     timetable.Moment
	Demand scaling.Amount
	Level  scaling.Rung
}

// Plan is the cheapest way through the day or the week.
type Plan struct {
	Cycle     timetable.Cycle
	InitialCU scaling.CU
	Steps     []Step
	// Triggers are the steps that change the level.
	Triggers timetable.Timetable[scaling.CU]
	Peak     scaling.CU
	// CUHours is what the plan costs on a mean day, and FlatCUHours what never scaling would.
	CUHours, FlatCUHours scaling.Fraction
	// RestartSafe is whether the plan stays valid wherever the task is started again.
	RestartSafe bool
	Findings    []finding.Finding

	// stranded is the first move that keeps the plan from being restart safe.
	stranded move
}

func (p problem) planOf(s solution) Plan {
	cycle := p.demand.Cycle()
	plan := Plan{
		Cycle:       cycle,
		InitialCU:   s.ladder.Initial().CU,
		Peak:        s.peak(),
		CUHours:     cycle.PerDay(s.cost),
		FlatCUHours: cycle.PerDay(int(p.topNeed) * int(cycle)),
	}
	for i, step := range p.demand {
		level, _ := s.ladder.AtOrBelow(s.levels[i])
		plan.Steps = append(plan.Steps, Step{At: step.At, Demand: step.Value, Level: level})
		plan.Triggers = append(plan.Triggers, timetable.Step[scaling.CU]{At: step.At, Value: level.CU})
	}
	plan.Triggers = timetable.Changes(plan.Triggers)
	stranded, isStranded := firstStrandedMove(plan.Triggers, p.constants)
	plan.RestartSafe, plan.stranded = !isStranded, stranded
	return plan
}

// move is a change of level.
type move struct{ from, to timetable.Step[scaling.CU] }

// IsRestartSafe reports whether a plan stays valid wherever the task is started again.
func IsRestartSafe(triggers timetable.Timetable[scaling.CU], constants scaling.Constants) bool {
	_, isStranded := firstStrandedMove(triggers, constants)
	return !isStranded
}

// firstStrandedMove finds a move that is not valid once the task has been started again.
func firstStrandedMove(triggers timetable.Timetable[scaling.CU], constants scaling.Constants) (move, bool) {
	for _, from := range triggers {
		for _, to := range triggers {
			if from.Value != to.Value && !scaling.ReachableAfterRestart(from.Value, to.Value, constants) {
				return move{from: from, to: to}, true
			}
		}
	}
	return move{}, false
}

// Chart has a line for each step. In its bar, # is demand and . is spare.
func (p Plan) Chart() string {
	lines := make([]timetable.Line, len(p.Steps))
	for i, step := range p.Steps {
		demand, level := step.Demand.Float(), step.Level.CU.Float()
		lines[i] = timetable.Line{
			Label: step.At.String(), Figures: []float64{demand, level, level - demand},
			Bar: []timetable.Segment{{Mark: "#", UpTo: demand}, {Mark: ".", UpTo: level}},
		}
	}
	return timetable.Chart(lines, p.Peak.Float(), "demand", "CU", "spare")
}

// ChartWithoutDemand is for a plan whose CU values were not chosen from its demand.
func (p Plan) ChartWithoutDemand() string {
	lines := make([]timetable.Line, len(p.Triggers))
	for i, step := range p.Triggers {
		cu := step.Value.Float()
		lines[i] = timetable.Line{Label: step.At.String(), Figures: []float64{cu}, Bar: []timetable.Segment{{Mark: "#", UpTo: cu}}}
	}
	return timetable.Chart(lines, p.Peak.Float(), "CU")
}
