package group

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"sort"
	"unicode/utf8"

	"github.com/dwcu/terraform-provider-dwcu/internal/arg"
	"github.com/dwcu/terraform-provider-dwcu/internal/finding"
	"github.com/dwcu/terraform-provider-dwcu/internal/scaling"
	"github.com/dwcu/terraform-provider-dwcu/internal/timetable"
)

// namesLength bounds a list of jobs, so that a message with two of them stays short.
const namesLength = 80

// FindingKinds are all that a group can have.
var FindingKinds = []finding.Kind{finding.OverQuota, finding.QuotaRace, finding.LittleFailoverRoom}

func (l Load) findings() []finding.Finding {
	var found finding.Finding
	switch {
	case l.quota == 0:
		return nil
	case l.Peak.Float() > l.quota:
		found = l.overQuota()
	case l.TransitionPeak.Float() > l.quota:
		found = l.quotaRace()
	case l.TransitionPeak.Float() > l.quota*float64(l.usagePercent)/100+arg.Tolerance:
		return []finding.Finding{{Kind: finding.LittleFailoverRoom, Message: fmt.Sprintf(
			"The jobs need up to %s CU, which is more than %d%% of the quota of %s, and leaves little room for a failover. "+
				"Raise the quota to %s, or lower the peak of a job that may lag more.",
			l.TransitionPeak, l.usagePercent, arg.ShowFloat(l.quota), l.RequiredQuota)}}
	default:
		return nil
	}
	raise := fmt.Sprintf("To clear this with room for a failover, raise the group's quota, and set %s = %s.", ArgQuota, l.RequiredQuota)
	return []finding.Finding{found.Say(raise)}
}

func (l Load) firstAboveQuota(byMinute []scaling.CU) int {
	return slices.IndexFunc(byMinute, func(cu scaling.CU) bool { return cu.Float() > l.quota })
}

func (l Load) overQuota() finding.Finding {
	minute := l.firstAboveQuota(l.totals)
	total := l.totals[minute]
	return finding.Finding{Kind: finding.OverQuota, Message: fmt.Sprintf(
		"At %s the jobs need %s CU, %s more than the quota of %s, so a job that scales out is rolled back. "+
			"The largest jobs then: %s. The peak is %s CU at %s. Lower the peak of a job that may lag more.",
		l.Cycle.At(minute), total, arg.Plain(math.Ceil((total.Float()-l.quota)*1e4-1e-3)/1e4), arg.ShowFloat(l.quota),
		l.largest(func(job Job) scaling.CU { return job.at(minute) }), l.Peak, l.PeakAt)}
}

func (l Load) quotaRace() finding.Finding {
	minute := l.firstAboveQuota(l.inTransition)
	change := func(job Job) scaling.CU { return job.at(minute) - job.at(minute+int(l.Cycle)-timetable.ScalingMinutes) }
	return finding.Finding{Kind: finding.QuotaRace, Message: fmt.Sprintf(
		"At %s, one job scales out while another may still be scaling in. CU added by: %s. CU released by: %s. "+
			"That can pass the quota of %s, and roll a job back. A quota of %s CU is enough.",
		l.Cycle.At(minute), l.largest(change), l.largest(func(job Job) scaling.CU { return -change(job) }),
		arg.ShowFloat(l.quota), l.TransitionPeak)}
}

// at is a job's level at any minute from the start of a week on.
func (j Job) at(minute int) scaling.CU {
	minute = j.Levels.Cycle().At(minute).Minute
	return j.Levels.Before(sort.Search(len(j.Levels), func(i int) bool { return j.Levels[i].At.Minute > minute }))
}

// largest names the jobs with the most of some amount, as far as there is room.
func (l Load) largest(amount func(Job) scaling.CU) string {
	jobs := slices.DeleteFunc(slices.Clone(l.jobs), func(job Job) bool { return amount(job) <= 0 })
	slices.SortStableFunc(jobs, func(a, b Job) int { return cmp.Compare(amount(b), amount(a)) })
	var names []string
	for _, job := range jobs {
		name := fmt.Sprintf("%s (%s CU)", arg.Quote(job.Name), amount(job))
		if names != nil && utf8.RuneCountInString(arg.Join(append(names, name), "and")) > namesLength {
			return arg.Join(append(names, fmt.Sprint(len(jobs)-len(names), " more")), "and")
		}
		names = append(names, name)
	}
	return arg.Join(names, "and")
}
