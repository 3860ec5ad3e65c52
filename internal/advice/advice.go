// Package advice turns the conditions of a sized task into findings and fixes.
//
// Each kind of finding has a topic, with its words and its ideas for a fix. An idea
// is some candidates, and a candidate is moves on the user's own input. The search
// sizes the task again after each, so nothing is offered that was not tried.
//
// The files build on each other in this order: levers, subject, outcome, ideas, search, message, topics_*, advice.
package advice

import (
	"context"
	"maps"
	"slices"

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

var topics = merge(loadTopics, workerTopics, memoryTopics, deltaTopics, settingTopics)

func merge(groups ...map[finding.Kind]topic) map[finding.Kind]topic {
	all := map[finding.Kind]topic{}
	for _, group := range groups {
		maps.Copy(all, group)
	}
	return all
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
		s.allowsLoad = atMostDoubled(s)
		if t.loadLimit != nil {
			s.allowsLoad = t.loadLimit(s)
		}
		fixes := s.findFixes(t)
		report.Findings = append(report.Findings, finding.Finding{Kind: kind, Message: s.message(t.explain(s), fixes)})
		if CallsForAction(kind) {
			report.Fixes = append(report.Fixes, fixes...)
		}
	}
	return report, ctx.Err()
}
