package fleet

import (
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/dwcu/terraform-provider-dwcu/internal/arg"
	"github.com/dwcu/terraform-provider-dwcu/internal/field"
	"github.com/dwcu/terraform-provider-dwcu/internal/finding"
	"github.com/dwcu/terraform-provider-dwcu/internal/review"
	"github.com/dwcu/terraform-provider-dwcu/internal/scaling"
	"github.com/dwcu/terraform-provider-dwcu/internal/timetable"
	"github.com/dwcu/terraform-provider-dwcu/internal/traffic"
	"github.com/dwcu/terraform-provider-dwcu/internal/tuning"
	"github.com/dwcu/terraform-provider-dwcu/internal/yamldoc"
)

// The keys of a job that no other package names.
const (
	keyStartedOn arg.Name = "started_on"
	keyOptions   arg.Name = "sample_options"
)

// jobValues has a place for each key of a job.
type jobValues struct {
	policy    review.Policy
	startedOn arg.Maybe[string]
	current   arg.Maybe[plan]
	options   arg.Maybe[traffic.Options]
	record    arg.Maybe[tuning.Record]
	constants arg.Maybe[scaling.Constants]
	strict    arg.Maybe[bool]
}

// fields are the keys of a job: those of a review's policy, and these.
func (j *jobValues) fields() map[arg.Name]field.Field {
	fields := j.policy.Fields()
	maps.Copy(fields, map[arg.Name]field.Field{
		"note":       func(arg.Path, *yamldoc.Value) *arg.Refusal { return nil },
		keyStartedOn: field.Into(&j.startedOn, startedOn),
		keyOptions:   field.Into(&j.options, field.Mapping(field.OrNull(optionText), traffic.ParsePartialOptions)),

		review.ArgCurrent:    field.Into(&j.current, field.Mapping(field.Demand, parsePlan)),
		tuning.ArgRecord:     field.Into(&j.record, field.Mapping(setting, tuning.ParseRecord)),
		scaling.ArgConstants: field.Into(&j.constants, field.Mapping(field.Number("a number", arg.AnyNumber), scaling.ParseConstants)),
		finding.ArgStrict:    field.Into(&j.strict, field.Bool),
	})
	return fields
}

func refuseJobKey(key string) *arg.Refusal {
	if slices.Contains(traffic.OptionKeys(), key) {
		return &arg.Refusal{Argument: arg.Name(key), Reason: fmt.Sprintf(
			"%s is not a key of the job itself. Put it under the job's %s.", key, keyOptions)}
	}
	return refuseKey(key, slices.Sorted(maps.Keys(new(jobValues).fields())))
}

// plan is what is in the console. It may not be valid.
type plan struct {
	steps timetable.Timetable[scaling.Amount]
	// written has the keys as they were typed.
	written map[string]scaling.Amount
}

func parsePlan(at arg.Path, keys []string, values []arg.Maybe[scaling.Amount]) (arg.Maybe[plan], *arg.Refusal) {
	steps, refusal := timetable.Parse(at, keys, values)
	p := plan{steps.Value(), map[string]scaling.Amount{}}
	for i, key := range keys {
		p.written[key] = values[i].Value()
	}
	return arg.Some(p), refusal
}

// startedOn is the one value that is not as it was typed. A state holds it, and another spelling would pass for a new start.
func startedOn(at arg.Path, v *yamldoc.Value) (arg.Maybe[string], *arg.Refusal) {
	return v.AsStored(), field.Expect(yamldoc.Scalar, at, v, "one value")
}

// setting is spelt as the console shows it: no is false, but 0 and 1 stay numbers.
// A null is empty, which stands for the console's default.
func setting(at arg.Path, v *yamldoc.Value) (arg.Maybe[string], *arg.Refusal) {
	if isOn, refusal := field.Bool(at, v); refusal == nil && !strings.ContainsAny(v.Text, "01") {
		return arg.Map(isOn, strconv.FormatBool), nil
	}
	typed, refusal := field.OrNull(field.Text)(at, v)
	return arg.Some(typed.Value()), refusal
}
