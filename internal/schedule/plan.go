package schedule

import (
	"fmt"
	"slices"

	"github.com/dwcu/terraform-provider-dwcu/internal/arg"
	"github.com/dwcu/terraform-provider-dwcu/internal/finding"
	"github.com/dwcu/terraform-provider-dwcu/internal/scaling"
)

// ArgDemand is the argument that holds the Day.
const ArgDemand arg.Name = "demand"

// Input asks for a plan.
type Input struct {
	Day                arg.Maybe[Day]
	InitialCU          arg.Maybe[scaling.CU]
	RequireRestartSafe arg.Maybe[bool]
	MaxCU              arg.Maybe[scaling.Amount]
	Constants          arg.Maybe[scaling.Constants]
}

// Step is a period and the level at which the task runs through it.
type Step struct {
	Period
	Level scaling.Rung
}

// Plan is the cheapest way through the day.
type Plan struct {
	InitialCU scaling.CU
	Steps     []Step
	Peak      scaling.CU
	// CUHours is what the plan costs a day, and FlatCUHours what never scaling would.
	CUHours, FlatCUHours scaling.Fraction
	// RestartSafe is whether the plan stays valid wherever the task is started again.
	RestartSafe bool
	Chart       string
	Findings    []finding.Finding

	ladder   scaling.Ladder
	stranded arg.Maybe[move]
}

// move is a change of level.
type move struct{ from, to Step }

// Check applies every rule whose inputs are known.
func (in Input) Check() arg.Refusals {
	_, refusal := in.pose()
	return arg.Collect(refusal)
}

// Solve finds the plan. Day must be set, and nothing unknown.
func (in Input) Solve() (Plan, arg.Refusals) {
	p, refusal := in.pose()
	if refusal != nil {
		return Plan{}, arg.Collect(refusal)
	}
	best := p.solve(in.ceiling())
	plan := Plan{
		InitialCU:   best.ladder.Initial().CU,
		Steps:       make([]Step, len(p.day)),
		Peak:        slices.Max(best.levels),
		CUHours:     cuHours(best.cost),
		FlatCUHours: cuHours(int(p.day.peak().Demand.Ceil()) * minutesPerDay),
		ladder:      best.ladder,
	}
	for i, period := range p.day {
		level, _ := best.ladder.AtOrBelow(best.levels[i])
		plan.Steps[i] = Step{Period: period, Level: level}
	}
	plan.stranded = firstStrandedMove(plan.Steps, p.constants)
	plan.RestartSafe = plan.stranded.IsUnset()
	plan.Chart = plan.draw()
	plan.Findings = plan.findings()
	return plan, nil
}

func (in Input) ceiling() scaling.CU {
	return arg.Map(in.MaxCU, scaling.Amount.Floor).Or(scaling.MaxCU)
}

// pose states the problem, and refuses one that is known to have no solution.
func (in Input) pose() (problem, *arg.Refusal) {
	running, refusal := scaling.LadderOf(scaling.ArgInitialCU, in.InitialCU, in.Constants)
	day, known := in.Day.Get()
	if refusal != nil || !known || in.InitialCU.IsUnknown() || in.Constants.IsUnknown() {
		return problem{}, refusal
	}
	p := problem{day: day, constants: in.Constants.Or(scaling.Published), running: running, restartSafe: in.RequireRestartSafe.Or(false)}
	if in.RequireRestartSafe.IsUnknown() {
		// Take whichever can have the lower peak, so as to refuse only what both would.
		p.restartSafe = !running.IsSet()
	}

	lowest, exists := p.lowestPeak()
	if !exists {
		return p, p.refuseDemand()
	}
	if quota, isSet := in.MaxCU.Get(); isSet && lowest > quota.Floor() {
		peak := day.peak()
		return p, &arg.Refusal{Argument: scaling.ArgMaxCU, Reason: fmt.Sprintf(
			"%[1]s is %[2]s, and no plan within it meets the demand of %[3]s CU at %[4]s. The lowest %[1]s that fits is %[5]s.",
			scaling.ArgMaxCU, quota, peak.Demand, peak.At, lowest)}
	}
	return p, nil
}

// refuseDemand explains why there is no plan at any max_cu.
func (p problem) refuseDemand() *arg.Refusal {
	peak := p.day.peak()
	refusal := &arg.Refusal{Argument: ArgDemand, Reason: fmt.Sprintf("No plan meets the %s of %s CU at %s.", ArgDemand, peak.Demand, peak.At)}
	if ladder, ok := p.running.Get(); ok {
		highest, _ := ladder.AtOrBelow(scaling.MaxCU)
		return refusal.Hint(fmt.Sprintf("Up to the limit of %s CU, the highest valid CU of %s is %s.", scaling.MaxCU, ladder, highest.CU))
	}
	return refusal.Hint(fmt.Sprintf("With these constants the task cannot be started at a level that small. Set %s, or lower the control shares.", scaling.ArgInitialCU))
}

func cuHours(cost int) scaling.Fraction {
	return scaling.Fraction{Numerator: cost, Denominator: int(scaling.OneCU) * minutesPerHour}
}

// firstStrandedMove finds a move that is not valid once the task has been started again.
func firstStrandedMove(steps []Step, constants scaling.Constants) arg.Maybe[move] {
	for _, from := range steps {
		for _, to := range steps {
			if from.Level.CU != to.Level.CU && !scaling.ReachableAfterRestart(from.Level.CU, to.Level.CU, constants) {
				return arg.Some(move{from: from, to: to})
			}
		}
	}
	return arg.Maybe[move]{}
}
