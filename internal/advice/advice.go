// Package advice turns the conditions of a sized task into findings and fixes.
//
// A fix is data: a change to the user's own input, which is sized again to see
// what it does. Nothing is offered that was not tried.
package advice

import (
	"context"
	"maps"
	"slices"

	"github.com/dwcu/terraform-provider-dwcu/internal/arg"
	"github.com/dwcu/terraform-provider-dwcu/internal/finding"
	"github.com/dwcu/terraform-provider-dwcu/internal/tuning"
)

// Report is a task's parameters, and what there is to say about them.
type Report struct {
	tuning.Sizing
	Findings []finding.Finding
	Fixes    []Fix
	ignored  finding.Set
}

// PlannedLevels are those of a plan, if there is one, without the conditions that are ignored.
func (r Report) PlannedLevels() []tuning.Level {
	levels := slices.Clone(r.Levels[:len(r.Planned)])
	for i := range levels {
		levels[i].Conditions &^= r.ignored
	}
	return levels
}

// Fix is a change that clears a warning.
type Fix struct {
	Kind   finding.Kind
	Change arg.Change
	// Raises are the warnings that it brings, but for those that are ignored.
	Raises finding.Set
}

// topic is all that is particular to one kind of finding.
type topic struct {
	explain func(subject) account
	// options is nil where no change to the parameters can help.
	options func(subject) []option
}

var topics = merge(loadTopics, workerTopics, memoryTopics, deltaTopics, settingTopics)

func merge(groups ...map[finding.Kind]topic) map[finding.Kind]topic {
	all := map[finding.Kind]topic{}
	for _, group := range groups {
		maps.Copy(all, group)
	}
	return all
}

// subject is one finding on one input.
type subject struct {
	*tuning.Sizing
	ctx     context.Context
	in      *tuning.Input
	ignored finding.Set
	kind    finding.Kind
	// at is the level whose figures the message gives: the present one if it has the finding.
	at tuning.Level
	// bestBusiest is fewestOnBusiest, which every trial for too_many_threads is held to.
	bestBusiest int
}

// Review sizes an input that is known and has passed its Check. It fails only if it is cancelled.
func Review(ctx context.Context, in tuning.Input, ignored finding.Set) (Report, error) {
	report := Report{Sizing: in.Task().Size(), ignored: ignored}
	for _, kind := range (report.Conditions &^ ignored).Kinds() {
		s := subject{Sizing: &report.Sizing, ctx: ctx, in: &in, ignored: ignored, kind: kind, at: report.Now}
		if !s.at.Conditions.Has(kind) {
			s.at = s.Levels[slices.IndexFunc(s.Levels, func(l tuning.Level) bool { return l.Conditions.Has(kind) })]
		}
		if kind == finding.TooManyThreads {
			s.bestBusiest = s.fewestOnBusiest()
		}
		fixes := s.findFixes(topics[kind])
		report.Findings = append(report.Findings, s.tell(topics[kind].explain(s), fixes))
		if kind.Severity() == finding.Warning {
			report.Fixes = append(report.Fixes, fixes...)
		}
	}
	return report, ctx.Err()
}
