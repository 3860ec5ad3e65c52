// Package group adds up, minute by minute, what the jobs of one resource group need, and holds it against the quota.
package group

import (
	"cmp"
	"math/big"
	"slices"
	"strconv"

	"github.com/dwcu/terraform-provider-dwcu/internal/arg"
	"github.com/dwcu/terraform-provider-dwcu/internal/finding"
	"github.com/dwcu/terraform-provider-dwcu/internal/scaling"
	"github.com/dwcu/terraform-provider-dwcu/internal/timetable"
)

// The limits on a group. MaxKeys is for all its timetables together.
const (
	MaxJobs  = 4096
	MaxKeys  = 100_000
	maxQuota = 1_000_000_000
)

// The vendor's figures: how full a group should be at most, and its smallest size in CU.
const (
	DefaultUsagePercent = 80
	smallestQuota       = 2
)

// The arguments that messages name.
const (
	ArgQuota        arg.Name = "quota_cu"
	ArgUsagePercent arg.Name = "max_usage_percent"
)

// AllowedQuotas is what ParseQuota accepts.
var AllowedQuotas = "a number above 0 and up to " + strconv.Itoa(maxQuota)

// ParseQuota accepts a quota.
func ParseQuota(at arg.Path, x *big.Float) (scaling.Amount, *arg.Refusal) {
	quota := scaling.NewAmount(x)
	if quota.Float() <= 0 || quota.Float() > maxQuota {
		return quota, arg.MustBe(at, arg.Show(x), AllowedQuotas)
	}
	return quota, nil
}

// Job is a task and the CU that it runs with.
type Job struct {
	Name   string
	Levels timetable.Timetable[scaling.CU]
}

// Input asks for the load of a group.
type Input struct {
	Jobs         arg.Maybe[[]Job]
	Quota        arg.Maybe[scaling.Amount]
	UsagePercent arg.Maybe[int]
}

// Check has nothing to add: no rule ties one argument to another.
func (Input) Check() arg.Refusals { return nil }

// Load is what the jobs need together.
type Load struct {
	Cycle    timetable.Cycle
	Timeline timetable.Timetable[scaling.CU]
	Peak     scaling.CU
	PeakAt   timetable.Moment
	// TransitionPeak is the peak if a job that scales in holds its CU for as long as scaling can take.
	TransitionPeak, SumOfPeaks, RequiredQuota scaling.CU
	CUHours                                   scaling.Fraction
	Findings                                  []finding.Finding

	jobs []Job
	// quota is 0 if there is none.
	quota        float64
	usagePercent int
	// totals and inTransition have an entry for each minute.
	totals, inTransition []scaling.CU
}

// AddUp takes an input that is known.
func (in Input) AddUp() Load {
	l := Load{Cycle: timetable.Day, jobs: in.Jobs.Value(), quota: in.Quota.Value().Float(), usagePercent: in.UsagePercent.Or(DefaultUsagePercent)}
	for _, job := range l.jobs {
		l.Cycle = max(l.Cycle, job.Levels.Cycle())
		l.SumOfPeaks += slices.MaxFunc(job.Levels, func(a, b timetable.Step[scaling.CU]) int { return cmp.Compare(a.Value, b.Value) }).Value
	}
	l.totals, l.inTransition = byMinute(l.jobs, l.Cycle)
	l.Timeline = timetable.Changes(timetable.Evenly(l.Cycle, l.totals))
	l.Peak, l.TransitionPeak = slices.Max(l.totals), slices.Max(l.inTransition)
	l.PeakAt = l.Cycle.At(slices.Index(l.totals, l.Peak))
	l.RequiredQuota = scaling.OneCU * scaling.CU(max(smallestQuota, scaling.CeilDiv(int(l.TransitionPeak)*100, l.usagePercent*int(scaling.OneCU))))
	cost := 0
	for _, total := range l.totals {
		cost += int(total)
	}
	l.CUHours, l.Findings = l.Cycle.PerDay(cost), l.findings()
	return l
}

// byMinute notes each change of each job, and then runs through the cycle once.
//
// Assumption: a job that scales in holds its CU while it does, and one that scales out takes them at once.
func byMinute(jobs []Job, cycle timetable.Cycle) (totals, inTransition []scaling.CU) {
	totals, inTransition = make([]scaling.CU, cycle), make([]scaling.CU, cycle)
	var running scaling.CU
	for _, job := range jobs {
		running += job.Levels.Before(0)
		for i, step := range job.Levels {
			change := step.Value - job.Levels.Before(i)
			for minute := step.At.Minute; minute < int(cycle); minute += int(step.At.Cycle) {
				totals[minute] += change
				for held := range timetable.ScalingMinutes {
					inTransition[cycle.At(minute+held).Minute] += max(0, -change)
				}
			}
		}
	}
	for minute, change := range totals {
		running += change
		totals[minute] = running
		inTransition[minute] += running
	}
	return totals, inTransition
}
