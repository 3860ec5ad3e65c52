package tuning

import (
	"fmt"

	"github.com/dwcu/terraform-provider-dwcu/internal/arg"
	"github.com/dwcu/terraform-provider-dwcu/internal/finding"
)

// settingRules judge the parameters that have no part in the layout or the memory.
var settingRules = []rule{
	{
		Kind: finding.EndlessRestarts,
		// Assumption: a failed task needs about a minute to restart and fail again.
		Applies: func(a *analysis) bool { return a.settings.FailoverThreshold.Or(0) > a.settings.FailoverWindow.Or(0) },
		Message: func(a *analysis) string {
			window := a.settings.FailoverWindow.Or(0)
			return a.advise(
				fmt.Sprintf("Assuming a minute to restart and fail again, the task cannot fail %d times within %s, so a lasting fault may never stop it.",
					a.settings.FailoverThreshold.Or(0), arg.Count(window, "minute")),
				setFailures(window))
		},
	},
	{
		Kind: finding.OversizedFieldFails,
		Applies: func(a *analysis) bool {
			return a.settings.OversizedFieldRule == arg.Some(DoNotProcess) && a.largestField() > a.fieldLimit()
		},
		Message: func(a *analysis) string {
			return a.advise(
				fmt.Sprintf("A field of %d bytes is above the limit of %d, so the task fails when it meets one. The other rules would keep it running but lose data.", a.largestField(), a.fieldLimit()),
				a.raiseFieldLimit(), remedy{clause: "shorten the field at its source"})
		},
	},
	{
		Kind: finding.OversizedFieldLosesData,
		Applies: func(a *analysis) bool {
			return a.settings.OversizedFieldRule.Or(DoNotProcess) != DoNotProcess && a.largestField() > DefaultFieldLimit
		},
		Message: func(a *analysis) string {
			keep := setFieldRule(DoNotProcess)
			if a.largestField() > a.fieldLimit() {
				keep = keep.and(a.raiseFieldLimit())
			}
			return a.advise(
				fmt.Sprintf("The rule %s loses data from every field above %d bytes, and the largest has %d.", a.settings.OversizedFieldRule.Or(""), DefaultFieldLimit, a.largestField()),
				keep, accept)
		},
	},
	{
		Kind:    finding.NotApplicable,
		Applies: func(a *analysis) bool { return a.inapplicableTo(a.destination) != nil },
		Message: func(a *analysis) string {
			remedies := []remedy{{clause: "remove what does not apply"}}
			// The likely mistake is to leave the destination out.
			for _, destination := range Destinations {
				if a.destination == Other && a.inapplicableTo(destination) == nil {
					remedies = append(remedies, remedy{clause: fmt.Sprintf("set %s = %q if that is what the task writes to", ArgDestination, destination)})
				}
			}
			return a.advise(
				fmt.Sprintf("The %s is %q, so it has no effect to set %s.", ArgDestination, a.destination, arg.Join(a.inapplicableTo(a.destination), "or")),
				remedies...)
		},
	},
}

func (a *analysis) largestField() int { return a.in.LargestField.Or(0) }

func (a *analysis) fieldLimit() int { return a.in.FieldLimit.Or(DefaultFieldLimit) }

func (a *analysis) raiseFieldLimit() remedy {
	return setFieldLimit(a.largestField()).noting("once the MaxCompute project's limit is raised to that")
}

// inapplicableTo names what the user set for another destination.
func (a *analysis) inapplicableTo(destination Destination) []string {
	var names []string
	check := func(parameter Parameter, isSet bool) {
		if isSet && !parameter.Scope.includes(destination) {
			names = append(names, string(parameter.Name))
		}
	}
	check(PartitionsPerFlush, a.in.PartitionsPerFlush.IsSet())
	check(LargestField, a.in.LargestField.IsSet())
	check(FieldLimit, a.in.FieldLimit.IsSet())
	check(OutOfMemory, a.in.OutOfMemory.Or(false))
	check(HotPartition, a.in.HotPartition.Or(false))
	for _, entry := range a.in.Given.list() {
		check(entry.Parameter, entry.text.IsSet())
	}
	return names
}
