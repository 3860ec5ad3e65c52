// Package advice turns the conditions of a sized task into findings and fixes.
//
// Each kind of finding has a topic, with its words and its ideas for a fix. An idea
// is some candidates, and a candidate is moves on the user's own input. The search
// sizes the task again after each, so nothing is offered that was not tried.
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

// PlannedFootprints are those of a plan, if there is one, without the conditions that are ignored.
func (r Report) PlannedFootprints() []tuning.Footprint {
	planned := slices.Clone(r.Footprints[:len(r.Planned)])
	for i := range planned {
		planned[i].Conditions &^= r.ignored
	}
	return planned
}

// Fix is a change that clears a warning.
type Fix struct {
	Kind   finding.Kind
	Change arg.Change
	// Raises are the warnings that it brings, but for those that are ignored.
	Raises finding.Set
}

// topic is all that is particular to one kind of finding. Only explain is required.
type topic struct {
	explain func(subject) explanation
	// lastResorts are tried if each idea fails or needs more CU.
	ideas, lastResorts func(subject) []idea
	// loadLimit takes the place of atMostDoubled.
	loadLimit func(subject) loadRule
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
	// at has the figures for the message: those at the present CU, if the finding holds there.
	at         tuning.Footprint
	allowsLoad loadRule
}

// Review sizes an input that is known and has passed its Check. It fails only if it is cancelled.
func Review(ctx context.Context, in tuning.Input, ignored finding.Set) (Report, error) {
	report := Report{Sizing: in.Task().Size(), ignored: ignored}
	for _, kind := range (report.Conditions &^ ignored).Kinds() {
		s := subject{Sizing: &report.Sizing, ctx: ctx, in: &in, ignored: ignored, kind: kind, at: report.Now}
		if !s.at.Conditions.Has(kind) {
			s.at = s.Footprints[slices.IndexFunc(s.Footprints, func(f tuning.Footprint) bool { return f.Conditions.Has(kind) })]
		}
		t := topics[kind]
		if s.allowsLoad = atMostDoubled(s); t.loadLimit != nil {
			s.allowsLoad = t.loadLimit(s)
		}
		fixes := s.findFixes(t)
		report.Findings = append(report.Findings, finding.Finding{Kind: kind, Message: s.message(t.explain(s), fixes)})
		if kind.Severity() == finding.Warning {
			report.Fixes = append(report.Fixes, fixes...)
		}
	}
	return report, ctx.Err()
}
