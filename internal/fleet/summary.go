package fleet

import (
	"fmt"
	"slices"
	"strings"
	"time"
	"unicode/utf8"

	"github.com/dwcu/terraform-provider-dwcu/internal/arg"
	"github.com/dwcu/terraform-provider-dwcu/internal/review"
	"github.com/dwcu/terraform-provider-dwcu/internal/scaling"
	"github.com/dwcu/terraform-provider-dwcu/internal/sheet"
	"github.com/dwcu/terraform-provider-dwcu/internal/traffic"
	"github.com/dwcu/terraform-provider-dwcu/internal/tuning"
)

func (r run) summary() string {
	var lines []string
	if r.export == nil {
		lines = append(lines, "With no export, each job is checked as it runs now.")
	} else if r.trafficFactor != 1 {
		lines = append(lines, fmt.Sprintf("For %s times the traffic of the export:", arg.ShowFloat(r.trafficFactor)))
	}
	lines = slices.Concat(lines, r.table(), r.span(), r.jobsInOneFile(), r.unreadColumns())
	for _, o := range r.outcomes {
		for _, remark := range r.remarksOn(o) {
			lines = append(lines, arg.OneLine(o.name)+": "+remark)
		}
	}
	for _, c := range r.sharedCautions() {
		lines = append(lines, fmt.Sprintf("Caution for %s: %s", arg.Join(c.jobs, "and"), c.caution))
	}
	return strings.Join(slices.Concat(lines, []string{""}, r.groupLines()), "\n")
}

func (r run) table() []string {
	width := len("job")
	for _, o := range r.outcomes {
		width = max(width, utf8.RuneCountInString(arg.OneLine(o.name)))
	}
	row := func(name, verdict, lag, headroom, saving string) string {
		// A very long name must not widen every row.
		const widest = 64
		return fmt.Sprintf("%-*s  %-7s  %7s  %8s  %14s", min(width, widest), name, verdict, lag, headroom, saving)
	}
	rows := []string{row("job", "verdict", "lag", "headroom", "new plan saves")}
	for _, o := range r.outcomes {
		verdict, lag, headroom, saving := "valid", "-", "-", "-"
		switch {
		case o.Review != nil:
			verdict = string(o.Review.Verdict)
		case r.export != nil || o.levels == nil:
			continue
		case o.planFault != "":
			verdict = string(review.Invalid)
		}
		if o.Review != nil && o.Review.Measured != nil {
			m := o.Review.Measured
			lag, headroom = fmt.Sprint(m.Current.MaxLag, " min"), fmt.Sprint(m.Current.HeadroomPercent, "%")
			if o.hasNewPlan() && m.SavingPercent.IsSet() {
				saving = fmt.Sprintf("%.1f%%", m.SavingPercent.Value())
			}
		}
		rows = append(rows, row(arg.OneLine(o.name), verdict, lag, headroom, saving)+o.flags())
	}
	return rows
}

func (o Outcome) flags() (flags string) {
	if o.doubt() != review.NoDoubt {
		flags = "  doubt: " + string(o.doubt())
	}
	for _, f := range o.warnings() {
		flags += "  warning: " + f.Kind.String()
	}
	return flags
}

// span shows the user that the dates were read as meant.
func (r run) span() []string {
	var times []traffic.Minute
	for _, o := range r.outcomes {
		if o.Review != nil && o.Review.Measured != nil {
			times = append(times, o.Review.Measured.First, o.Review.Measured.Last)
		}
	}
	if times == nil {
		return nil
	}
	return []string{fmt.Sprintf("The samples run from %s to %s.", slices.Min(times), slices.Max(times))}
}

func (r run) unreadColumns() []string {
	if r.export == nil || r.export.unreadColumns == "" {
		return nil
	}
	return []string{fmt.Sprintf(
		"These columns of the export belong to no job in the jobs file, and are not read: %s.", r.export.unreadColumns)}
}

func (r run) remarksOn(o Outcome) (remarks []string) {
	if o.Review != nil && o.Review.Measured == nil {
		remarks = append(remarks, strings.ReplaceAll(o.Review.Reason, "\n", " "))
	}
	if own, isExported := r.export.rowsOf(o.name); isExported && own.err == nil {
		remarks = append(remarks, r.export.remarksOn(own)...)
	}
	switch {
	case o.planFault != "":
		remarks = append(remarks, o.planFault)
	case o.levels == nil && (r.export == nil || o.Review != nil):
		remarks = append(remarks, fmt.Sprintf("It has no %s and no plan, so it does not count in the group.", scaling.ArgInitialCU))
	case o.Settings != nil && o.Settings.RanOutOfMemory() && sheet.IsSettled(*o.Settings, o.record):
		// Nothing to type must not look like nothing left to try.
		remarks = append(remarks, fmt.Sprintf(
			"It has %s set, and nothing to type in. If it ran out of memory with the parameters on record, "+
				"lower its %s (%d unless set) to 25, 12, 6, 3 or 1, until its sheet has a remedy.",
			tuning.OutOfMemory.Name, tuning.ArgBudgetPercent, tuning.DefaultBudgetPercent))
	}
	return remarks
}

func (e *export) remarksOn(own rows) (remarks []string) {
	differs := func(verb string, at, usual time.Time) string {
		return fmt.Sprintf("Its rows %s at %s, but the export as a whole %ss at %s.",
			verb, traffic.MinuteOf(at), verb, traffic.MinuteOf(usual.In(own.Zone)))
	}
	if own.first.Sub(e.first).Abs() > aDay {
		remarks = append(remarks, differs("begin", own.first, e.first))
	}
	if e.last.Sub(own.last) > aDay {
		remarks = append(remarks, differs("end", own.last, e.last)+" "+review.SeeWhetherStopped)
	} else if own.last.Sub(e.last) > aDay {
		remarks = append(remarks, differs("end", own.last, e.last))
	}
	return remarks
}

func (r run) groupLines() []string {
	changed, reviewed := 0, 0
	for _, o := range r.outcomes {
		if o.Review != nil {
			reviewed++
		}
		if o.hasNewPlan() {
			changed++
		}
	}
	subject := "The group"
	if r.export != nil {
		subject = fmt.Sprintf("%d of %d plans change. The group then", changed, reviewed)
	}
	peak := fmt.Sprintf("%s peaks at %s CU at %s.", subject, r.load.Peak, r.load.PeakAt)
	if r.load.TransitionPeak > r.load.Peak {
		peak += fmt.Sprintf(
			" For a few minutes it may need %s CU, because a job that scales in releases its CU slowly.", r.load.TransitionPeak)
	}
	quota := fmt.Sprintf(
		"The quota is %s CU. A quota of %s or more leaves room for a failover.", r.group.Quota.Value(), r.load.RequiredQuota)
	lines := []string{peak, quota}
	for _, f := range r.load.Findings {
		lines = append(lines, f.Message)
	}
	return lines
}
