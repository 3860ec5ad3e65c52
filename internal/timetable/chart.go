package timetable

import (
	"fmt"
	"math"
	"strings"

	"github.com/dwcu/terraform-provider-dwcu/internal/arg"
)

// labelAndBar leaves room within 80 columns for three figures at their longest.
const labelAndBar = 33

// Line is one line of a chart.
type Line struct {
	Label string
	Bar   []Segment
	// Figures has one for each heading.
	Figures []float64
}

// Segment fills a bar with a mark, from the segment before it up to an amount.
type Segment struct {
	Mark string
	UpTo float64
}

// Chart draws bars whose full length stands for scale:
//
//	23:00 |######..                    | demand  5  CU    7  spare   2
func Chart(lines []Line, scale float64, headings ...string) string {
	figure := func(line Line, column int) string { return arg.Plain(math.Round(line.Figures[column]*100) / 100) }
	widths := make([]int, len(headings))
	for _, line := range lines {
		for column := range headings {
			widths[column] = max(widths[column], len(figure(line, column)))
		}
	}
	drawn := make([]string, len(lines))
	for i, line := range lines {
		cells := make([]string, len(headings))
		for column, heading := range headings {
			cells[column] = fmt.Sprintf("%s %*s", heading, widths[column], figure(line, column))
		}
		drawn[i] = fmt.Sprintf("%s |%s| %s", line.Label, bar(line.Bar, scale, labelAndBar-len(line.Label)), strings.Join(cells, "  "))
	}
	return strings.Join(drawn, "\n")
}

// bar gives any amount above 0 a mark.
func bar(segments []Segment, scale float64, width int) string {
	drawn := ""
	for _, segment := range segments {
		if segment.UpTo > 0 {
			drawn += strings.Repeat(segment.Mark, max(0, max(1, int(math.Round(segment.UpTo/scale*float64(width))))-len(drawn)))
		}
	}
	return fmt.Sprintf("%-*s", width, drawn)
}
