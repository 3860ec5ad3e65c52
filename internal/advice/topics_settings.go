package advice

import (
	"fmt"

	"github.com/dwcu/terraform-provider-dwcu/internal/arg"
	"github.com/dwcu/terraform-provider-dwcu/internal/finding"
	"github.com/dwcu/terraform-provider-dwcu/internal/tuning"
)

// settingTopics are about the parameters that have no part in the layout or the memory.
var settingTopics = map[finding.Kind]topic{
	finding.EndlessRestarts: {
		explain: func(s subject) account {
			return account{problem: fmt.Sprintf("Assuming a minute to restart and fail again, the task cannot fail %d times within %s, so a lasting fault may never stop it.",
				s.Settings.FailoverThreshold, arg.Count(s.Settings.FailoverWindow, "minute"))}
		},
		options: func(s subject) []option { return []option{only(failures.to(s.Settings.FailoverWindow))} },
	},
	finding.OversizedFieldFails: {
		explain: func(s subject) account {
			return account{
				problem: fmt.Sprintf("A field of %d bytes is above the limit of %d, so the task fails when it meets one.", s.Data.LargestField, s.FieldLimit()),
				detail:  "The other rules would keep it running, but lose data.",
				action:  raiseTheLimit, then: change{fieldLimit.to(s.Data.LargestField)},
			}
		},
	},
	finding.OversizedFieldLosesData: {
		explain: func(s subject) account {
			a := account{
				problem: fmt.Sprintf("The rule %s loses data from every field above %d bytes, and the largest has %d.",
					s.Settings.OversizedFieldRule, tuning.DefaultFieldLimit, s.Data.LargestField),
				otherwise: acceptIt,
			}
			if s.Data.LargestField > s.FieldLimit() {
				a.action, a.then = raiseTheLimit, change{fieldLimit.to(s.Data.LargestField), fieldRule.to(tuning.DoNotProcess)}
			}
			return a
		},
		options: func(s subject) []option {
			// Above the limit, keeping the field would stop the task.
			if s.Data.LargestField > s.FieldLimit() {
				return nil
			}
			return []option{only(fieldRule.to(tuning.DoNotProcess))}
		},
	},
	finding.NotApplicable: {explain: explainNotApplicable},
}

const raiseTheLimit = "shorten the field at its source; or raise the MaxCompute project's limit, and then "

func explainNotApplicable(s subject) account {
	var names []arg.Name
	for _, parameter := range s.Inapplicable(s.Destination) {
		names = append(names, parameter.Name)
	}
	a := account{
		problem:   fmt.Sprintf("The %s is %q, so it has no effect to set %s.", tuning.ArgDestination, s.Destination, arg.Join(names, "or")),
		otherwise: "remove what does not apply",
	}
	// The likely mistake is to leave the destination out.
	switch fitsStandard, fitsDelta := s.Inapplicable(tuning.Standard) == nil, s.Inapplicable(tuning.Delta) == nil; {
	case s.Destination != tuning.Other || !fitsStandard && !fitsDelta:
	case fitsStandard:
		a.action, a.then = a.otherwise+"; or, for a MaxCompute table that is no Delta table, ", change{destination.to(tuning.Standard)}
	default:
		a.action, a.then = a.otherwise+"; or, for a Delta table, ", change{destination.to(tuning.Delta)}
	}
	return a
}
