package fleet

import (
	"strconv"
	"strings"

	"github.com/dwcu/terraform-provider-dwcu/internal/arg"
	"github.com/dwcu/terraform-provider-dwcu/internal/field"
	"github.com/dwcu/terraform-provider-dwcu/internal/timetable"
	"github.com/dwcu/terraform-provider-dwcu/internal/traffic"
	"github.com/dwcu/terraform-provider-dwcu/internal/yamldoc"
)

// optionText lets counter be yes or no, and skip_dates be a list.
func optionText(at arg.Path, v *yamldoc.Value) (arg.Maybe[string], *arg.Refusal) {
	if at == arg.Key(keyOptions, traffic.KeyCounter) {
		isCounter, refusal := field.Bool(at, v)
		return arg.Map(isCounter, strconv.FormatBool), refusal
	}
	if at != arg.Key(keyOptions, traffic.KeySkipDates) || v.Kind != yamldoc.List {
		return field.Text(at, v)
	}
	var dates []string
	for _, e := range v.Entries {
		date, refusal := field.OrNull(optionText)(at, e.Value)
		if refusal != nil {
			return date, refusal
		}
		dates = append(dates, date.Value())
	}
	return arg.Some(strings.Join(dates, ", ")), nil
}

// mergedOptions has a job's own options, and those defaults that the job does not set. Their skip_dates add up.
func mergedOptions(defaults, own *yamldoc.Value) *yamldoc.Value {
	if own.Kind == yamldoc.Null || defaults.Kind == yamldoc.Scalar || defaults.Kind == yamldoc.List {
		return defaults
	}
	// The parser refuses any other kind or size.
	if own.Kind != yamldoc.Mapping || len(own.Entries) > timetable.MaxKeys {
		return own
	}
	merged := &yamldoc.Value{Kind: yamldoc.Mapping}
	for _, e := range own.Entries {
		if e.Key == traffic.KeySkipDates {
			e.Value = &yamldoc.Value{Kind: yamldoc.List, Entries: []yamldoc.Entry{e, defaults.Get(e.Key)}}
		}
		merged.Entries = append(merged.Entries, e)
	}
	for _, e := range defaults.Entries {
		if own.Get(e.Key).Line == 0 {
			merged.Entries = append(merged.Entries, e)
		}
	}
	return merged
}
