package sheet

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/dwcu/terraform-provider-dwcu/internal/advice"
	"github.com/dwcu/terraform-provider-dwcu/internal/arg"
	"github.com/dwcu/terraform-provider-dwcu/internal/finding"
	"github.com/dwcu/terraform-provider-dwcu/internal/tuning"
)

// OfSettings lists the parameters to type in, the warnings, and where the result is weak.
func OfSettings(r advice.Report, recorded arg.Maybe[tuning.Record]) Sheet {
	var s Sheet
	if record, isOnRecord := recorded.Get(); isOnRecord {
		s = s.differences(record.DifferencesTo(r.SheetSettings()))
	} else {
		s = s.allSettings(tuning.Record{}.DifferencesTo(r.SheetSettings()))
	}
	// Only a list of parameters has more than one line.
	if len(s) > 1 && r.ScalesItsWorkers() {
		s = s.say(fmt.Sprintf("%s is for the initial %s CU. Scaling changes the workers by itself:\nat %s CU, the task has %s and a total concurrency of %d.",
			tuning.Workers.Console, r.Ladder.Initial().CU, r.Rung.CU, arg.Count(r.Settings.Workers, "worker"), r.Now.Layout.Total()))
	}
	for _, f := range r.Findings {
		if f.Kind.Severity() == finding.Warning {
			s = s.say(fmt.Sprintf("Warning (%s): %s", f.Kind, f.Message))
		} else if isWorthAttention(f) {
			s = s.say(fmt.Sprintf("Note (%s): %s", f.Kind, f.Message))
		}
	}
	return s.weaknesses(r.Sizing)
}

// IsSettled reports whether the sheet has nothing to type in and nothing to try.
func IsSettled(r advice.Report, recorded arg.Maybe[tuning.Record]) bool {
	return recorded.IsSet() && recorded.Value().DifferencesTo(r.SheetSettings()) == nil && !slices.ContainsFunc(r.Findings, isWorthAttention)
}

// isWorthAttention includes the one note that has the remedy for a standard table that ran out of memory.
func isWorthAttention(f finding.Finding) bool {
	return f.Kind.Severity() == finding.Warning || f.Kind == finding.CachesToShrink
}

func (s Sheet) allSettings(fromDefaults []tuning.Difference) Sheet {
	if fromDefaults == nil {
		return s.say("Advanced parameters to check: all have the console's defaults.")
	}
	s = s.say("Advanced parameters to check or set (the rest keep the console's defaults):")
	for _, d := range fromDefaults {
		s = s.say(fmt.Sprintf("  %s: %s", d.Label, d.New))
	}
	return s
}

func (s Sheet) differences(differences []tuning.Difference) Sheet {
	if differences == nil {
		return s.say("The advanced parameters stay.")
	}
	const unpublished = "the console's default"
	s = s.say("Advanced parameters to change:")
	for _, d := range differences {
		s = s.say(fmt.Sprintf("  %s: %s -> %s", d.Label, cmp.Or(arg.OneLine(d.Old), unpublished), cmp.Or(d.New, unpublished)))
	}
	return s
}

func (s Sheet) weaknesses(t tuning.Sizing) Sheet {
	if threads := t.Highest().Layout.Total(); t.Shards.Count > 0 && threads > t.Shards.Count {
		s = append(s, line{fmt.Sprintf("Caution: At %s CU, %d threads outnumber the %s. %s",
			t.Highest().CU, threads, arg.Count(t.Shards.Count, "shard"), moreCUMayNotHelp), SpareThreads})
	}
	if t.Destination == tuning.Other {
		return s
	}
	// With PartitionValue, each partition is cached once, however many threads there are.
	if !t.HasLayout() && t.Settings.Strategy != tuning.PartitionValue {
		s = s.caution(OneThread)
	}
	if t.Data.Partitions == 0 {
		s = s.caution(AssumedPartitions)
	}
	return s
}
