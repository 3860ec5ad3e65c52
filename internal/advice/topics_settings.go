package advice

import (
	"cmp"
	"fmt"

	"github.com/dwcu/terraform-provider-dwcu/internal/arg"
	"github.com/dwcu/terraform-provider-dwcu/internal/finding"
	"github.com/dwcu/terraform-provider-dwcu/internal/tuning"
)

// settingTopics are about the parameters that have no part in the layout or the memory.
var settingTopics = map[finding.Kind]topic{
	finding.EndlessRestarts: {
		explain: func(s subject) explanation {
			return explanation{problem: fmt.Sprintf("Assuming a minute to restart and fail again, "+
				"the task cannot fail %d times within %s, so a lasting fault may never stop it. "+
				"Alibaba Cloud advises a small threshold.",
				s.Settings.FailoverThreshold, arg.Count(s.Settings.FailoverWindow, "minute"))}
		},
		ideas: func(s subject) []idea {
			return []idea{only(failures.to(min(tuning.DefaultFailoverThreshold, s.Settings.FailoverWindow)))}
		},
	},
	finding.OversizedFieldFails: {
		explain: func(s subject) explanation {
			return explanation{
				problem: fmt.Sprintf("A field of %d bytes is above the limit of %d, so the task fails when it meets such a field. "+
					"The other rules would keep it running, but lose data.",
					s.Data.LargestField, s.FieldLimit()),
				otherwise: s.ifItClears(raiseTheLimit, fieldLimit.to(s.Data.LargestField)),
			}
		},
	},
	finding.OversizedFieldLosesData: {
		explain: func(s subject) explanation {
			return explanation{
				problem: fmt.Sprintf("The rule %s loses data from every field above %d bytes, and the largest has %d.",
					s.Settings.OversizedFieldRule, tuning.DefaultFieldLimit, s.Data.LargestField),
				besides:   orAccept,
				otherwise: s.ifItClears(raiseTheLimit, fieldLimit.to(s.Data.LargestField), fieldRule.to(tuning.DoNotProcess)),
			}
		},
		ideas: func(s subject) []idea {
			// Above the limit, keeping the field would stop the task.
			if s.Data.LargestField > s.FieldLimit() {
				return nil
			}
			return []idea{only(fieldRule.to(tuning.DoNotProcess))}
		},
	},
	finding.NotApplicable: {explain: explainNotApplicable},
}

const raiseTheLimit = "Shorten the field at its source. Or raise the MaxCompute project's limit, and then %s."

func explainNotApplicable(s subject) explanation {
	var names []arg.Name
	for _, parameter := range s.Inapplicable(s.Destination) {
		names = append(names, parameter.Name)
	}
	e := explanation{
		problem:   fmt.Sprintf("The %s is %q, so setting %s has no effect.", tuning.ArgDestination, s.Destination, arg.Join(names, "or")),
		otherwise: "Remove what does not apply.",
	}
	// The likely mistake is to leave the destination out.
	if s.Destination == tuning.Other {
		e.otherwise = cmp.Or(
			s.ifItClears(e.otherwise+" Or, for a MaxCompute table that is not a Delta table, %s.", destination.to(tuning.Standard)),
			s.ifItClears(e.otherwise+" Or, for a Delta table, %s.", destination.to(tuning.Delta)),
			e.otherwise,
		)
	}
	return e
}
