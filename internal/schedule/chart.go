package schedule

import (
	"fmt"
	"math"
	"strings"

	"github.com/dwcu/terraform-provider-dwcu/internal/arg"
)

// barWidth keeps a line within 80 columns when every figure is at its longest.
const barWidth = 28

// draw makes a line for each step. In its bar, # is demand and . is waste:
//
//	23:00 |######..                    | demand  5  level    7  waste   2
func (p Plan) draw() string {
	var demands, levels, wastes column
	for _, step := range p.Steps {
		demands.add(step.Demand.Float())
		levels.add(step.Level.CU.Float())
		wastes.add(step.Level.CU.Float() - step.Demand.Float())
	}
	lines := make([]string, len(p.Steps))
	for i, step := range p.Steps {
		lines[i] = fmt.Sprintf("%s |%-*s| demand %s  level %s  waste %s", step.At, barWidth, p.bar(step), demands.cell(i), levels.cell(i), wastes.cell(i))
	}
	return strings.Join(lines, "\n")
}

func (p Plan) bar(step Step) string {
	cells := func(cu float64) int { return max(1, int(math.Round(cu/p.Peak.Float()*barWidth))) }
	used := cells(step.Demand.Float())
	return strings.Repeat("#", used) + strings.Repeat(".", cells(step.Level.CU.Float())-used)
}

// column is figures to two decimals, aligned on the right.
type column struct {
	figures []string
	width   int
}

func (c *column) add(cu float64) {
	figure := arg.Plain(math.Round(cu*100) / 100)
	c.figures = append(c.figures, figure)
	c.width = max(c.width, len(figure))
}

func (c *column) cell(i int) string { return fmt.Sprintf("%*s", c.width, c.figures[i]) }
