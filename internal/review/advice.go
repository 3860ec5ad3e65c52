package review

import (
	"context"

	"github.com/dwcu/terraform-provider-dwcu/internal/arg"
	"github.com/dwcu/terraform-provider-dwcu/internal/replay"
	"github.com/dwcu/terraform-provider-dwcu/internal/samples"
	"github.com/dwcu/terraform-provider-dwcu/internal/scaling"
	"github.com/dwcu/terraform-provider-dwcu/internal/traffic"
)

// fullestForLag is the highest utilization at which sizing for a lag holds it: the rest makes up for the pauses.
const fullestForLag = 90

// Advice is changes to the input. Each has been tried, in a whole review of the same export.
type Advice struct {
	// SkipDates is nil unless skipping the unusual dates is worth it. skipped is then the review without them.
	SkipDates traffic.Dates
	skipped   Decision
	// onTime makes the plan from now on be on time. It is nil if that is so already, or if nothing that was tried does.
	onTime arg.Change
}

// fromNowOn is the replay of the plan that holds. It is for a decision that was measured.
func (d Decision) fromNowOn() replay.Outcome {
	if d.stays() {
		return d.Measured.Current
	}
	return d.Measured.New
}

func (j job) advise(ctx context.Context, export samples.Export, d Decision) (a Advice) {
	try := func(changed job) (Decision, bool) {
		tried, err := changed.decide(ctx, export)
		return tried, err == nil && tried.Measured != nil
	}
	if m := d.Measured; m.unusual != nil && !m.riseMayLast {
		skipping := j
		skipping.options.SkipDates = j.options.SkipDates.With(m.unusual)
		if tried, ok := try(skipping); ok && tried.Measured.Doubt == m.Doubt && (tried.Verdict != d.Verdict || j.savesEnough(d.fromNowOn(), tried.fromNowOn())) {
			a.SkipDates, a.skipped = skipping.options.SkipDates, tried
		}
	}
	if d.fromNowOn().LateMinutes == 0 {
		return a
	}
	for _, r := range j.remedies(d) {
		if tried, ok := try(r.job); ok && tried.fromNowOn().LateMinutes == 0 {
			if peak := peakOf(tried.Holds.Triggers); peak > j.MaxCU.Floor() {
				r.change = append(arg.Change{arg.Set(scaling.ArgMaxCU, peak)}, r.change...)
			}
			a.onTime = r.change
			break
		}
	}
	return a
}

// remedy is a job with other settings. Its change lacks max_cu, since only the trial shows how much would do.
type remedy struct {
	job
	change arg.Change
}

// remedies has the smallest first: no max_cu, sizing for the lag, and both.
func (j job) remedies(d Decision) (all []remedy) {
	uncapped := func(r remedy) remedy {
		r.MaxCU = scaling.MaxCU.Amount()
		return r
	}
	if d.cutFrom != 0 {
		all = append(all, uncapped(remedy{job: j}))
	}
	if forLag := j.sizedForLag(); forLag.change != nil {
		all = append(all, forLag, uncapped(forLag))
	}
	return all
}

func (j job) sizedForLag() remedy {
	r := remedy{job: j}
	o := &r.options
	if o.MaxLagMinutes == 0 {
		o.MaxLagMinutes = o.AllowedLag()
		r.change = append(r.change, arg.Set(arg.Name(traffic.KeyMaxLag), o.MaxLagMinutes))
	}
	if o.UtilizationPercent > fullestForLag {
		o.UtilizationPercent = fullestForLag
		r.change = append(r.change, arg.Set(arg.Name(traffic.KeyUtilization), fullestForLag))
	}
	r.change, o.Percentile = r.change.Removing(arg.Name(traffic.KeyPercentile), o.Percentile < 100), 100
	return r
}
