package fleet

import (
	"fmt"
	"maps"
	"slices"

	"github.com/dwcu/terraform-provider-dwcu/internal/arg"
	"github.com/dwcu/terraform-provider-dwcu/internal/review"
	"github.com/dwcu/terraform-provider-dwcu/internal/scaling"
	"github.com/dwcu/terraform-provider-dwcu/internal/timetable"
	"github.com/dwcu/terraform-provider-dwcu/internal/traffic"
	"github.com/dwcu/terraform-provider-dwcu/internal/yamldoc"
)

// job is one job of the file, with the defaults filled in.
type job struct {
	name string
	// own is the job's entry in the file, without the defaults.
	own yamldoc.Entry
	// entries are the keys that hold for the job, and refused has those of them whose value is wrong in itself.
	entries map[arg.Name]yamldoc.Entry
	refused map[arg.Name]*arg.Refusal

	jobValues
}

// with gives a copy in which the entries are set.
func (j job) with(entries []yamldoc.Entry) job {
	inherited := j
	j.entries, j.refused = map[arg.Name]yamldoc.Entry{}, map[arg.Name]*arg.Refusal{}
	maps.Copy(j.entries, inherited.entries)
	maps.Copy(j.refused, inherited.refused)
	fields := j.fields()
	for _, e := range entries {
		key := arg.Name(e.Key)
		read, isKnown := fields[key]
		if !isKnown {
			read = func(arg.Path, *yamldoc.Value) *arg.Refusal { return refuseJobKey(e.Key) }
		}
		// Unknown keys past the number of faults that are told would only cost time.
		if isKnown || len(j.entries) < len(fields)+mostFaults {
			j.entries[key], j.refused[key] = e, read(key, e.Value)
		}
	}
	return j
}

// jobOf takes the defaults as a job with no name.
func jobOf(defaults job, own yamldoc.Entry) job {
	entries := slices.Clone(own.Entries)
	for i, e := range entries {
		if shared, isSet := defaults.entries[keyOptions]; isSet && arg.Name(e.Key) == keyOptions {
			entries[i].Value = mergedOptions(shared.Value, e.Value)
		}
	}
	j := defaults.with(entries)
	j.name, j.own = own.Key, own
	return j
}

// check applies every rule that the job's keys allow, whether or not the job has started.
func (j job) check() (refusals arg.Refusals) {
	for _, key := range slices.Sorted(maps.Keys(j.refused)) {
		refusals = append(refusals, arg.Collect(j.refused[key])...)
	}
	return append(refusals, j.reviewInput().CheckKeys(func(key arg.Name) arg.Path { return key })...)
}

// running is the job's plan now: its current_triggers, or else its initial CU all day. It is unset for a job that has not started.
func (j job) running() arg.Maybe[plan] {
	if !j.current.IsUnset() {
		return j.current
	}
	return arg.Map(j.policy.InitialCU(), func(cu scaling.CU) plan {
		steps := timetable.Evenly(timetable.Day, []scaling.Amount{cu.Amount()})
		return plan{steps, steps.ByKey()}
	})
}

func (j job) reviewInput() review.Input {
	return review.Input{
		Current: arg.Map(j.running(), func(p plan) timetable.Timetable[scaling.Amount] { return p.steps }),
		Options: arg.Some(j.options.Value()), Policy: arg.Some(j.policy), Constants: j.constants,
	}
}

// checkForUse is not for a job that the export lacks. Such a job only counts in the group, so it needs fewer keys.
func (j job) checkForUse(isExported bool) (refusals arg.Refusals) {
	if j.current.IsSet() && j.policy.InitialCU().IsUnset() {
		refusals = append(refusals, arg.Refusal{Argument: review.ArgCurrent, Reason: fmt.Sprintf(
			"%s needs %s: the CU that the task was started with.", review.ArgCurrent, scaling.ArgInitialCU)})
	}
	if isExported && !j.options.IsUnknown() && j.options.Value().PerCU == 0 {
		refusals = append(refusals, arg.Refusal{Argument: keyOptions, Reason: fmt.Sprintf(
			"%s, of the job or of %s, needs %s: how much of the metric one fully used CU handles.",
			keyOptions, keyDefaults, traffic.KeyPerCU)})
	}
	return refusals
}
