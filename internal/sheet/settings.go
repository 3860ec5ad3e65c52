package sheet

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/dwcu/terraform-provider-dwcu/internal/advice"
	"github.com/dwcu/terraform-provider-dwcu/internal/arg"
	"github.com/dwcu/terraform-provider-dwcu/internal/finding"
	"github.com/dwcu/terraform-provider-dwcu/internal/tuning"
)

// OfSettings lists the parameters to type in, what they come to at each CU, the warnings, and where the result is weak.
func OfSettings(r advice.Report, recorded arg.Maybe[tuning.Record]) Sheet {
	var s Sheet
	toType := recorded.Value().DifferencesTo(r.SheetSettings())
	if recorded.IsSet() {
		s = s.differences(toType)
	} else {
		s = s.allSettings(toType)
	}
	if toType != nil && r.HasLayout() {
		s = s.levels(r.Sizing)
	}
	for _, f := range r.Findings {
		if f.Kind.Severity() == finding.Warning {
			s = s.say(fmt.Sprintf("Warning (%s): %s", f.Kind, f.Message))
		} else if advice.CallsForAction(f.Kind) || f.Kind == finding.UnevenWorkers {
			s = s.say(fmt.Sprintf("Note (%s): %s", f.Kind, f.Message))
		}
	}
	if lacksAMemoryRule(r.Task) {
		s = s.leftToTry(r.Settings)
	}
	return s.weaknesses(r.Sizing)
}

// IsSettled reports whether the sheet has nothing to type in and nothing to try.
func IsSettled(r advice.Report, recorded arg.Maybe[tuning.Record]) bool {
	callsForAction := func(f finding.Finding) bool { return advice.CallsForAction(f.Kind) }
	return recorded.IsSet() && recorded.Value().DifferencesTo(r.SheetSettings()) == nil &&
		!slices.ContainsFunc(r.Findings, callsForAction) && !lacksAMemoryRule(r.Task)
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

// levels are not indented, as only what is to be typed in is.
func (s Sheet) levels(t tuning.Sizing) Sheet {
	levels := t.Levels()
	if len(levels) == 1 {
		return s
	}
	s = s.say(wrap(chosenFor(t)))
	for _, at := range levels {
		text := fmt.Sprintf("At %s CU: %s, and a total concurrency of %d", at.CU, arg.Count(at.Layout.Workers, "worker"), at.Layout.Total())
		if at.Load.Busiest > 0 {
			text += ". The busiest thread reads " + arg.Count(at.Load.Busiest, "shard")
		}
		s = s.say(text + ".")
	}
	return s
}

// chosenFor says which CU the number of workers and the concurrency of a scaled task are meant for.
func chosenFor(t tuning.Sizing) string {
	initial := t.Ladder.Initial().CU
	workers := fmt.Sprintf("%s is for the initial %s CU. Scaling changes the workers by itself.", tuning.Workers.Console, initial)
	if t.Given.Workers != 0 {
		workers = fmt.Sprintf("%s is the one that you set for %s CU.", tuning.Workers.Console, t.Rung.CU)
	}
	threads := workers + " " + tuning.ConcurrencyPerWorker.Console
	switch {
	case t.Given.Threads != 0:
		return workers
	case t.Planned != nil:
		return fmt.Sprintf("%s was chosen for the highest CU, %s, and checked at the others.", threads, t.Highest().CU)
	case t.Settings.Workers != t.Rung.Workers:
		return threads + " was chosen for that number."
	case t.Given.Workers != 0 || t.Rung.CU < initial:
		return fmt.Sprintf("%s was chosen for the initial %s CU.", threads, initial)
	default:
		return fmt.Sprintf("%s was chosen for the initial %s CU. To have it chosen for %s CU, set %s = [%[2]s].",
			threads, initial, t.Rung.CU, tuning.ArgLevels)
	}
}

func lacksAMemoryRule(t tuning.Task) bool { return t.Data.OutOfMemory && t.Destination == tuning.Other }

// leftToTry is an assumption: the vendor gives no remedy for memory with these destinations.
func (s Sheet) leftToTry(now tuning.Settings) Sheet {
	var remedies []string
	if now.FlushInterval > tuning.FlushIntervalRange.Min {
		remedies = append(remedies, fmt.Sprintf("Cache less data: set %s = %d.",
			tuning.FlushInterval.Name, tuning.FlushIntervalRange.Clamp(now.FlushInterval/2)))
	}
	if now.Threads != 1 {
		remedies = append(remedies, fmt.Sprintf("Run fewer threads, with a lower %s.", tuning.ConcurrencyPerWorker.Name))
	}
	return s.say(wrap(fmt.Sprintf("The task has run out of memory, but the provider has no memory rule for the %s %q, "+
		"so no setting was changed. For a MaxCompute table, set %[1]s. Otherwise we suggest these, one at a time. %[3]s "+
		"Start the task again with more CU for each worker: scaling out adds workers, but makes none larger.",
		tuning.ArgDestination, tuning.Other, strings.Join(remedies, " "))))
}

func (s Sheet) weaknesses(t tuning.Sizing) Sheet {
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
