package group

import (
	"slices"

	"github.com/dwcu/terraform-provider-dwcu/internal/scaling"
	"github.com/dwcu/terraform-provider-dwcu/internal/timetable"
)

// mostLines are one for every 3 hours of a week.
const mostLines = 56

// Chart has a line for each change of the total. In its bar # is in use, . is
// free, and ! is a total above the quota. A long timeline is drawn by equal
// parts of the cycle, each at its highest.
func (l Load) Chart() string {
	steps, headings := l.Timeline, []string{"CU"}
	if len(steps) > mostLines {
		steps, headings = l.highestByPart(), []string{"most CU"}
	}
	if l.quota > 0 {
		headings = append(headings, "quota")
	}
	lines := make([]timetable.Line, len(steps))
	for i, step := range steps {
		used := timetable.Segment{Mark: "#", UpTo: step.Value.Float()}
		if l.quota > 0 && used.UpTo > l.quota {
			used.Mark = "!"
		}
		lines[i] = timetable.Line{Label: step.At.String(), Bar: []timetable.Segment{used, {Mark: ".", UpTo: l.quota}}, Figures: []float64{used.UpTo, l.quota}}
	}
	return timetable.Chart(lines, max(l.Peak.Float(), l.quota), headings...)
}

func (l Load) highestByPart() timetable.Timetable[scaling.CU] {
	var highest []scaling.CU
	for part := range slices.Chunk(l.totals, max(timetable.MinGapMinutes, int(l.Cycle)/mostLines)) {
		highest = append(highest, slices.Max(part))
	}
	return timetable.Evenly(l.Cycle, highest)
}
