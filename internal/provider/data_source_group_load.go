package provider

import (
	"context"
	"fmt"
	"strconv"

	"github.com/hashicorp/terraform-plugin-go/tftypes"

	"github.com/dwcu/terraform-provider-dwcu/internal/arg"
	"github.com/dwcu/terraform-provider-dwcu/internal/finding"
	"github.com/dwcu/terraform-provider-dwcu/internal/group"
	"github.com/dwcu/terraform-provider-dwcu/internal/scaling"
	"github.com/dwcu/terraform-provider-dwcu/internal/timetable"
)

var groupLoad = dataSource[group.Input, group.Load]{
	name:        "group_load",
	description: "Adds up the CU of a resource group's jobs, and holds it against the quota.",
	attributes:  groupLoadAttributes,
	compute:     func(_ context.Context, in group.Input, _ finding.Set) (group.Load, error) { return in.AddUp(), nil },
	findings:    func(load group.Load) []finding.Finding { return load.Findings },
}

func groupLoadAttributes(in *group.Input, out *group.Load) []attribute {
	return []attribute{
		required("jobs", readJobs, &in.Jobs,
			"The `triggers` of each job, daily or weekly. `{ \"00:00\" = 6 }` is a job that never scales."),
		optional(group.ArgQuota, readQuota, &in.Quota,
			"The CU that the group gives Data Integration. Without a quota there are no findings.", ""),
		optional(group.ArgUsagePercent, readPercent, &in.UsagePercent,
			"How full the quota may be. Alibaba Cloud advises 70 where a failover is hard to bear.",
			strconv.Itoa(group.DefaultUsagePercent)),

		output("cycle", writeCycle, &out.Cycle, "`week` if any job is weekly, else `day`."),
		output("timeline", writeTimeline, &out.Timeline, "The CU of all jobs together, with a row for each change, in time order."),
		output("peak_cu", writeCU, &out.Peak, "The most CU that the jobs need together."),
		output("peak_at", writeMoment, &out.PeakAt, "The first moment at which the jobs need `peak_cu`."),
		output("transition_peak_cu", writeCU, &out.TransitionPeak,
			"The most CU that the jobs need together, if a job that scales in keeps its CU for 3 more minutes, as we assume."),
		output("sum_of_peaks_cu", writeCU, &out.SumOfPeaks, "Each job's highest CU, added up."),
		output("required_quota_cu", writeCU, &out.RequiredQuota,
			"The quota to buy: `transition_peak_cu` × 100 / `max_usage_percent`, rounded up to a whole CU and at least 2."),
		output("cu_hours_per_day", writeRounded, &out.CUHours, "The CU-hours that the jobs use on an average day, to 4 decimals."),
		output("chart", writeGroupChart, out, "The timeline as a bar chart: `#` is in use, `.` is free, and `!` is above the quota."),
	}
}

var (
	readQuota = numberReader(group.AllowedQuotas, group.ParseQuota)

	readJobs = limited(limited(
		mapReader(readTriggers, fmt.Sprintf("a map of up to %d jobs with %d keys in all, each job %s",
			group.MaxJobs, group.MaxKeys, readTriggers.allowed), nameJobs),
		group.MaxKeys, "key", innerKeyCount), group.MaxJobs, "job", keyCount)

	writeGroupChart = textWriter(group.Load.Chart)
	writeTimeline   = through(listWriter(objectWriter(func(step *timetable.Step[scaling.CU]) []attribute {
		return []attribute{
			output("at", writeMoment, &step.At, "The moment: `08:00`, or `Mon 08:00` in a week."),
			output("cu", writeCU, &step.Value, "The CU of all jobs from this moment on."),
		}
	})), func(t timetable.Timetable[scaling.CU]) []timetable.Step[scaling.CU] { return t })
)

func innerKeyCount(jobs tftypes.Value) (count int) {
	for _, job := range unwrap[map[string]tftypes.Value](jobs) {
		if job.IsKnown() {
			count += keyCount(job)
		}
	}
	return count
}

func nameJobs(
	_ arg.Path, names []string, levels []arg.Maybe[timetable.Timetable[scaling.CU]],
) (arg.Maybe[[]group.Job], *arg.Refusal) {
	return arg.Map(arg.All(levels), func(known []timetable.Timetable[scaling.CU]) []group.Job {
		jobs := make([]group.Job, len(names))
		for i, name := range names {
			jobs[i] = group.Job{Name: name, Levels: known[i]}
		}
		return jobs
	}), nil
}
