package traffic

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"time"

	"github.com/dwcu/terraform-provider-dwcu/internal/arg"
	"github.com/dwcu/terraform-provider-dwcu/internal/samples"
	"github.com/dwcu/terraform-provider-dwcu/internal/scaling"
	"github.com/dwcu/terraform-provider-dwcu/internal/timetable"
)

// ArgOptions is the argument that holds the Options.
const ArgOptions arg.Name = "options"

// The options that messages name.
const (
	KeyPerCU       = "per_cu"
	KeyUtilization = "utilization_percent"
	KeyCycle       = "cycle"
	KeyPercentile  = "percentile"
	KeyMaxLag      = "max_lag_minutes"
	KeySkipDates   = "skip_dates"
	KeyCounter     = "counter"
	KeyMaxSteps    = "max_steps"
)

// The default steps are ours: a few triggers a day.
const (
	defaultUtilization = 80
	defaultDaySteps    = 6
	defaultWeekSteps   = 28
)

// LagRange is the lags that a user may allow. The least leaves room for the pause of a scaling.
var LagRange = arg.Whole(5, 240)

// Options are those of a demand and of a replay, so that one map serves both.
type Options struct {
	Reading   samples.Options
	SkipDates Dates
	Counter   arg.Maybe[bool]

	// PerCU is how much of the metric one fully used CU handles.
	PerCU, BaseCU float64
	// MaxLagMinutes is 0 if it is not set.
	MaxLagMinutes int

	// These only size.
	Percentile                   float64
	UtilizationPercent, MaxSteps int
	Cycle                        timetable.Cycle
}

func (o *Options) setters() arg.Setters {
	reading := &o.Reading
	isBaseCU := func(x float64) bool { return x >= 0 && x <= scaling.MaxCU.Float() }
	cycles := map[string]timetable.Cycle{timetable.Day.String(): timetable.Day, timetable.Week.String(): timetable.Week}
	return arg.Setters{
		KeyPerCU:       arg.FloatSetter(&o.PerCU, "a number above 0", func(x float64) bool { return x > 0 }),
		"base_cu":      arg.FloatSetter(&o.BaseCU, "a number from 0 to "+scaling.MaxCU.String(), isBaseCU),
		KeyPercentile:  percentile(&o.Percentile),
		KeyMaxLag:      arg.RangeSetter(&o.MaxLagMinutes, LagRange),
		KeyUtilization: arg.RangeSetter(&o.UtilizationPercent, arg.Percents),
		KeyMaxSteps:    arg.RangeSetter(&o.MaxSteps, arg.Whole(1, int(timetable.Week)/timetable.MinGapMinutes)),
		KeyCycle:       arg.ChoiceSetter(&o.Cycle, cycles),
		KeyCounter:     arg.ChoiceSetter(&o.Counter, map[string]arg.Maybe[bool]{"true": arg.Some(true), "false": arg.Some(false)}),
		KeySkipDates: func(at arg.Path, text string) *arg.Refusal {
			var bad string
			if o.SkipDates, bad = parseDates(text); bad != "" {
				return &arg.Refusal{Argument: at, Reason: fmt.Sprintf("%s has %s, but must be %s.", at, arg.Quote(bad), allowedDates)}
			}
			return nil
		},
		samples.KeyTimeZone:       zone(&reading.Zone),
		samples.KeySourceTimeZone: zone(&reading.SourceZone),
		samples.KeyTimeColumn:     column(&reading.TimeColumn),
		samples.KeyValueColumn:    column(&reading.ValueColumn),
		samples.KeySeriesColumn: func(_ arg.Path, text string) *arg.Refusal {
			reading.SeriesColumn, reading.OneSeries = text, text == ""
			return nil
		},
		samples.KeyUnit: func(_ arg.Path, text string) *arg.Refusal {
			reading.Unit = text
			return nil
		},
		samples.KeyDateOrder:   arg.WordSetter(&reading.DateOrder, samples.DayFirst, samples.MonthFirst),
		samples.KeyDecimalMark: arg.WordSetter(&reading.DecimalMark, samples.Point, samples.Comma),
	}
}

// percentile refuses a fraction such as 0.95, which would size for almost the lowest sample.
func percentile(into *float64) arg.Setter {
	set := arg.FloatSetter(into, "a number above 1 and up to 100", func(x float64) bool { return x > 1 && x <= 100 })
	return func(at arg.Path, text string) *arg.Refusal {
		refusal := set(at, text)
		if percent := math.Round(*into*1e8) / 1e6; refusal != nil && percent > 1 && percent <= 100 {
			return refusal.Hint(fmt.Sprintf("If you meant %v%%, write %[1]v.", percent))
		}
		return refusal
	}
}

func column(into *string) arg.Setter {
	return func(at arg.Path, text string) *arg.Refusal {
		*into = text
		return arg.Unless(text != "", at, text, samples.AllowedColumns)
	}
}

func zone(into **time.Location) arg.Setter {
	return func(at arg.Path, text string) *arg.Refusal {
		var ok bool
		*into, ok = samples.ParseZone(text)
		return arg.Unless(ok, at, text, `an IANA name such as "Asia/Shanghai", or an offset such as "+08:00"`)
	}
}

// AllowedLag is the most minutes that a task may be behind without being late.
func (o Options) AllowedLag() int { return cmp.Or(o.MaxLagMinutes, LagRange.Min) }

// OptionKeys are all the keys, sorted.
func OptionKeys() []string { return new(Options).setters().Keys() }

// ParseOptions checks the keys, and the values that are known. A null value is unset.
func ParseOptions(at arg.Path, keys []string, texts []arg.Maybe[string]) (arg.Maybe[Options], *arg.Refusal) {
	options, refusal := ParsePartialOptions(at, keys, texts)
	if refusal == nil && isUnset(KeyPerCU, keys, texts) {
		return arg.Unknown[Options](), &arg.Refusal{Argument: at, Reason: fmt.Sprintf(
			"%s needs %s: how much of the metric one fully used CU handles, or 1 if the metric is CU in use.", at, KeyPerCU)}
	}
	return options, refusal
}

// ParsePartialOptions is ParseOptions for a job that may have no samples yet. It may lack per_cu, and PerCU is then 0.
func ParsePartialOptions(at arg.Path, keys []string, texts []arg.Maybe[string]) (arg.Maybe[Options], *arg.Refusal) {
	pending, o := arg.Unknown[Options](), Options{Percentile: 100, UtilizationPercent: defaultUtilization, Cycle: timetable.Day}
	switch refusal := o.setters().Apply(at, keys, texts); {
	case refusal != nil:
		return pending, refusal
	case o.Reading.SourceZone != nil && isUnset(samples.KeyTimeZone, keys, texts):
		return pending, &arg.Refusal{Argument: at, Reason: fmt.Sprintf(
			"%s has %s, and so needs %s too: the plan's zone, to which the times are moved.",
			at, samples.KeySourceTimeZone, samples.KeyTimeZone)}
	case o.MaxLagMinutes != 0 && o.Percentile < 100:
		return pending, &arg.Refusal{Argument: arg.Key(at, KeyMaxLag), Reason: fmt.Sprintf(
			"%s has %s and a %s of %s, but the lag cannot be held if some traffic is left out. Remove one of them.",
			at, KeyMaxLag, KeyPercentile, arg.ShowFloat(o.Percentile))}
	case slices.ContainsFunc(texts, arg.Maybe[string].IsUnknown):
		return pending, nil
	}
	if o.Cycle == timetable.Week {
		o.MaxSteps = cmp.Or(o.MaxSteps, defaultWeekSteps)
	}
	o.MaxSteps = cmp.Or(o.MaxSteps, defaultDaySteps)
	return arg.Some(o), nil
}

func isUnset(key string, keys []string, texts []arg.Maybe[string]) bool {
	place := slices.Index(keys, key)
	return place < 0 || texts[place].IsUnset()
}
