package demand

import (
	"cmp"
	"fmt"
	"maps"
	"math/big"
	"slices"
	"strconv"
	"strings"

	"github.com/dwcu/terraform-provider-dwcu/internal/arg"
	"github.com/dwcu/terraform-provider-dwcu/internal/samples"
	"github.com/dwcu/terraform-provider-dwcu/internal/scaling"
	"github.com/dwcu/terraform-provider-dwcu/internal/timetable"
)

// ArgOptions is the argument that holds the Options.
const ArgOptions arg.Name = "options"

// The options that messages name.
const (
	keyPerCU      = "per_cu"
	keyCycle      = "cycle"
	keyPercentile = "percentile"
)

// The default steps are ours: a few triggers a day.
const (
	defaultUtilization = 80
	defaultDaySteps    = 6
	defaultWeekSteps   = 28
)

// Options say how traffic becomes CU.
type Options struct {
	// PerCU is how much of the metric one fully used CU handles.
	PerCU, BaseCU, Percentile    float64
	UtilizationPercent, MaxSteps int
	Cycle                        timetable.Cycle
	Reading                      samples.Options
}

// setter stores the text of one option.
type setter func(at arg.Path, text string) *arg.Refusal

func (o *Options) setters() map[string]setter {
	reading := &o.Reading
	return map[string]setter{
		keyPerCU:              amount(&o.PerCU, "a number above 0", func(x float64) bool { return x > 0 }),
		"base_cu":             amount(&o.BaseCU, "a number from 0 to "+scaling.MaxCU.String(), func(x float64) bool { return x >= 0 && x <= scaling.MaxCU.Float() }),
		keyPercentile:         amount(&o.Percentile, "a number above 0 and up to 100", func(x float64) bool { return x > 0 && x <= 100 }),
		"utilization_percent": whole(&o.UtilizationPercent, arg.Percents),
		"max_steps":           whole(&o.MaxSteps, arg.Whole(1, int(timetable.Week)/slotMinutes)),
		keyCycle: func(at arg.Path, text string) *arg.Refusal {
			word, refusal := arg.Words[string]{All: []string{timetable.Day.String(), timetable.Week.String()}}.Parse(at, text)
			if word == timetable.Week.String() {
				o.Cycle = timetable.Week
			}
			return refusal
		},
		samples.KeyTimeZone: func(at arg.Path, text string) *arg.Refusal {
			var ok bool
			reading.Zone, ok = samples.ParseZone(text)
			return unless(ok, at, text, `an IANA name such as "Asia/Shanghai", or an offset such as "+08:00"`)
		},
		samples.KeyTimeColumn:  column(&reading.TimeColumn),
		samples.KeyValueColumn: column(&reading.ValueColumn),
		samples.KeySeriesColumn: func(_ arg.Path, text string) *arg.Refusal {
			reading.SeriesColumn, reading.OneSeries = text, text == ""
			return nil
		},
		samples.KeyDateOrder: func(at arg.Path, text string) (refusal *arg.Refusal) {
			reading.DateOrder, refusal = arg.Words[samples.DateOrder]{All: []samples.DateOrder{samples.DayFirst, samples.MonthFirst}}.Parse(at, text)
			return refusal
		},
		samples.KeyDecimalMark: func(at arg.Path, text string) (refusal *arg.Refusal) {
			reading.DecimalMark, refusal = arg.Words[samples.DecimalMark]{All: []samples.DecimalMark{samples.Point, samples.Comma}}.Parse(at, text)
			return refusal
		},
	}
}

// OptionKeys are all the keys, sorted.
func OptionKeys() []string { return slices.Sorted(maps.Keys(new(Options).setters())) }

// ParseOptions checks the keys, and the values that are known. A null value is unset.
func ParseOptions(at arg.Path, keys []string, texts []arg.Maybe[string]) (arg.Maybe[Options], *arg.Refusal) {
	pending, o := arg.Unknown[Options](), Options{Percentile: 100, UtilizationPercent: defaultUtilization, Cycle: timetable.Day}
	setters := o.setters()
	for i, key := range keys {
		set, exists := setters[key]
		if !exists {
			return pending, &arg.Refusal{Argument: arg.Key(at, key), Reason: fmt.Sprintf("%s has the key %s, but may have only %s.", at, arg.Quote(key), arg.Join(OptionKeys(), "and"))}
		}
		if text, isSet := texts[i].Get(); isSet {
			if refusal := set(arg.Key(at, key), strings.TrimSpace(text)); refusal != nil {
				return pending, refusal
			}
		}
	}
	if i := slices.Index(keys, keyPerCU); i < 0 || texts[i].IsUnset() {
		return pending, &arg.Refusal{Argument: at, Reason: fmt.Sprintf("%s needs %s: how much of the metric one fully used CU handles, or 1 if the metric is CU in use.", at, keyPerCU)}
	}
	if slices.ContainsFunc(texts, arg.Maybe[string].IsUnknown) {
		return pending, nil
	}
	if o.Cycle == timetable.Week {
		o.MaxSteps = cmp.Or(o.MaxSteps, defaultWeekSteps)
	}
	o.MaxSteps = cmp.Or(o.MaxSteps, defaultDaySteps)
	return arg.Some(o), nil
}

func unless(ok bool, at arg.Path, text, allowed string) *arg.Refusal {
	if ok {
		return nil
	}
	return arg.MustBe(at, arg.Quote(text), allowed)
}

// decimal reads a number as Terraform writes one into a map of strings.
func decimal(text string) (float64, bool) {
	x, err := strconv.ParseFloat(text, 64)
	return x, err == nil && strings.Trim(text, "0123456789.eE+-") == ""
}

func amount(into *float64, allowed string, fits func(float64) bool) setter {
	return func(at arg.Path, text string) *arg.Refusal {
		var ok bool
		*into, ok = decimal(text)
		return unless(ok && fits(*into), at, text, allowed)
	}
}

func whole(into *int, allowed arg.Range[int]) setter {
	return func(at arg.Path, text string) (refusal *arg.Refusal) {
		x, ok := decimal(text)
		if !ok {
			return unless(false, at, text, allowed.String())
		}
		*into, refusal = allowed.Parse(at, big.NewFloat(x))
		return refusal
	}
}

func column(into *string) setter {
	return func(at arg.Path, text string) *arg.Refusal {
		*into = text
		return unless(text != "", at, text, "a column's name, or its position from 1")
	}
}
