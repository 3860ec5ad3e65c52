package review

import (
	"context"
	"slices"

	"github.com/dwcu/terraform-provider-dwcu/internal/arg"
	"github.com/dwcu/terraform-provider-dwcu/internal/replay"
	"github.com/dwcu/terraform-provider-dwcu/internal/scaling"
	"github.com/dwcu/terraform-provider-dwcu/internal/traffic"
)

const (
	// fullestForLag is the highest utilization at which sizing for a lag keeps to that lag. The rest makes up for the pauses.
	fullestForLag = 90
	// mostRunsToSkip is an assumption: unusual dates that come more often are normal for the job.
	mostRunsToSkip = 2
)

// lagsToTry are the values of max_lag_minutes that may end the doubt Unsteady, smallest first.
var lagsToTry = []int{15, 30, 60}

var oneStep = arg.Set(arg.Name(traffic.KeyMaxSteps), 1)

// Advice is changes to the input. Each change has been tried on the same export.
type Advice struct {
	// unusual is in date order.
	unusual     []traffic.Date
	riseMayLast bool
	// SkipDates is nil unless it pays to skip the unusual dates. skipped is then the review without them.
	SkipDates traffic.Dates
	skipped   Decision

	// If SkipDates is nil, at most one of these three is the way out of Unsteady.
	waitAWeek bool
	steadyLag int
	oneCU     *Decision

	bursts bursts
	// onTime is a change after which the plan is on time. It is nil if the plan is on time already, or if no change that was tried helps.
	onTime        arg.Change
	onTimeCUHours scaling.Fraction
}

// fromNowOn is the replay of the plan that holds. The decision must have been measured.
func (d Decision) fromNowOn() replay.Outcome {
	if d.Stays() {
		return d.Measured.Current
	}
	return d.Measured.New
}

func (j job) advise(ctx context.Context, h *history, d Decision) (a Advice) {
	unusual, recent := d.Measured.loads.UnusualDates(), h.firstRecentDate()
	for _, u := range unusual {
		a.riseMayLast = a.riseMayLast || u.Date >= recent
	}
	// Only the largest few are offered for skipping. But a rise that may last is told whole, or it would seem to have ended.
	if !a.riseMayLast {
		unusual = unusual.Listed()
	}
	for _, u := range unusual {
		a.unusual = append(a.unusual, u.Date)
	}
	slices.Sort(a.unusual)

	if a.unusual != nil && !a.riseMayLast && runsOf(a.unusual) <= mostRunsToSkip {
		a.SkipDates, a.skipped = j.trySkipping(ctx, h, d, a.unusual)
	}
	if d.Measured.Doubt == Unsteady && a.SkipDates == nil {
		a.waitAWeek = a.riseMayLast && d.Measured.misses[0].isLast
		if !a.waitAWeek {
			a.steadyLag, a.oneCU = j.tryToSteady(ctx, h)
		}
	}
	if m := d.Measured; m.recurring != nil {
		a.bursts = j.burstsOutside(d.Holds, m.needs, m.recurring, m.loads.DatedNeeds())
	}
	// No remedy makes a plan grow for a burst. Only the way out of the doubt does.
	if d.fromNowOn().LateMinutes > 0 && a.bursts.dates == nil {
		a.onTime, a.onTimeCUHours = j.tryRemedies(ctx, h, d)
	}
	return a
}

// runsOf counts the runs of dates that follow each other.
func runsOf(dates []traffic.Date) (runs int) {
	for i, date := range dates {
		if i == 0 || date != dates[i-1]+1 {
			runs++
		}
	}
	return runs
}

// try is a whole review with other settings. It is not ok if that gives no plan.
func (j job) try(ctx context.Context, h *history) (tried Decision, ok bool) {
	tried, err := j.decide(ctx, h)
	return tried, err == nil && tried.Measured != nil
}

func (j job) trySkipping(ctx context.Context, h *history, d Decision, dates []traffic.Date) (traffic.Dates, Decision) {
	j.options.SkipDates = j.options.SkipDates.With(dates)
	without, refusal := historyOf(h.export, j.options)
	if refusal != nil {
		return nil, Decision{}
	}
	tried, ok := j.try(ctx, without)
	if !ok {
		return nil, Decision{}
	}
	// Skipping dates must end the doubt Unsteady, but may leave too few dates. It must not trade any other doubt for a new one.
	allowedDoubt := d.Measured.Doubt
	if allowedDoubt == Unsteady {
		allowedDoubt = Short
	}
	pays := tried.Verdict != d.Verdict || j.savesEnough(d.fromNowOn(), tried.fromNowOn())
	if !pays || tried.Measured.Doubt != NoDoubt && tried.Measured.Doubt != allowedDoubt {
		return nil, Decision{}
	}
	return j.options.SkipDates, tried
}

// tryToSteady gives the least lag that ends the doubt Unsteady, or else the review with one CU all day.
func (j job) tryToSteady(ctx context.Context, h *history) (lag int, oneCU *Decision) {
	for _, lag := range lagsToTry {
		allowing := j
		allowing.options.MaxLagMinutes, allowing.options.Percentile = lag, 100
		if lag > j.options.AllowedLag() && allowing.isSteadyOn(ctx, h) {
			return lag, nil
		}
	}
	j.options.MaxSteps = 1
	if tried, ok := j.try(ctx, h); ok && len(tried.Holds.Triggers) == 1 {
		return 0, &tried
	}
	return 0, nil
}

// tryRemedies gives the first that is on time, and the cost of its plan.
func (j job) tryRemedies(ctx context.Context, h *history, d Decision) (arg.Change, scaling.Fraction) {
	for queue := j.remedies(d); len(queue) > 0; queue = queue[1:] {
		r := queue[0]
		tried, ok := r.try(ctx, h)
		switch {
		case !ok:
		case tried.fromNowOn().LateMinutes == 0:
			if peak := peakOf(tried.Holds.Triggers); peak > j.maxCU.Floor() {
				r.change = append(arg.Change{arg.Set(scaling.ArgMaxCU, peak)}, r.change...)
			}
			return r.change, tried.fromNowOn().CUHours
		case tried.Measured.Doubt == Unsteady:
			// The late minutes are in a burst that does not recur. Only one CU all day is sized for that.
			r.options.MaxSteps, r.change = 1, append(slices.Clip(r.change), oneStep)
			queue = append(queue, r)
		}
	}
	return nil, scaling.Fraction{}
}

// remedy is a job with other settings. Its change does not name max_cu, since only the trial shows how much is enough.
type remedy struct {
	job
	change arg.Change
}

// remedies has the smallest change first: no max_cu, then sizing for the lag, then both.
func (j job) remedies(d Decision) (found []remedy) {
	uncapped := func(r remedy) remedy {
		r.maxCU = scaling.MaxCU.Amount()
		return r
	}
	if d.cappedFrom != 0 || d.Measured.beyondShards != 0 {
		found = append(found, uncapped(remedy{job: j}))
	}
	if forLag := j.sizedForLag(); forLag.change != nil {
		found = append(found, forLag, uncapped(forLag))
	}
	return found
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
	r.change = r.change.Removing(arg.Name(traffic.KeyPercentile), o.Percentile < 100)
	o.Percentile = 100
	return r
}
