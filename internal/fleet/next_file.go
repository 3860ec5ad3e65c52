package fleet

import (
	"github.com/dwcu/terraform-provider-dwcu/internal/arg"
	"github.com/dwcu/terraform-provider-dwcu/internal/fleet/yamldoc"
	"github.com/dwcu/terraform-provider-dwcu/internal/review"
	"github.com/dwcu/terraform-provider-dwcu/internal/scaling"
	"github.com/dwcu/terraform-provider-dwcu/internal/timetable"
	"github.com/dwcu/terraform-provider-dwcu/internal/tuning"
)

// changes are what the jobs file must say once the sheets are typed in.
func (r run) changes() []yamldoc.Change {
	var jobs []yamldoc.Change
	for _, o := range r.outcomes {
		if keys := o.changedKeys(); keys != nil {
			jobs = append(jobs, yamldoc.Change{Key: o.name, Within: keys})
		}
	}
	if jobs == nil {
		return nil
	}
	return []yamldoc.Change{{Key: string(keyJobs), Within: jobs}}
}

func (o Outcome) changedKeys() (changes []yamldoc.Change) {
	set := func(key arg.Name, value *yamldoc.Value) {
		if !value.Equals(o.own.Get(string(key)).Value) {
			changes = append(changes, yamldoc.Change{Key: string(key), To: value})
		}
	}
	if o.changes() {
		var triggers []yamldoc.Entry
		for _, step := range o.levels {
			if len(o.levels) == 1 {
				step.At = timetable.Day.At(0)
			}
			triggers = append(triggers, yamldoc.Entry{Key: step.At.String(), Value: yamldoc.Number(step.Value.String())})
		}
		set(scaling.ArgInitialCU, yamldoc.Number(o.InitialCU.String()))
		set(review.ArgCurrent, yamldoc.MappingOf(triggers))
	}
	if o.Settings != nil {
		var settings []yamldoc.Entry
		for _, d := range (tuning.Record{}).DifferencesTo(o.Settings.SheetSettings()) {
			settings = append(settings, yamldoc.Entry{Key: d.Label, Value: yamldoc.Text(d.New)})
		}
		set(tuning.ArgRecord, yamldoc.MappingOf(settings))
	}
	return changes
}
