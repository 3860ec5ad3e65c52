package demand

import (
	"context"
	"slices"

	"github.com/dwcu/terraform-provider-dwcu/internal/scaling"
)

// cover gives each slot of a ring a level at or above its need, with at most
// maxSteps changes, at the least cost and then with the fewest changes.
//
// The step that holds the highest need can be no lower than that. So the ring
// is cut there: that step takes both ends of the line, and a dynamic programme
// finds the steps between them.
func cover(ctx context.Context, needs []scaling.CU, maxSteps int) ([]scaling.CU, error) {
	peak := slices.Max(needs)
	cut := slices.Index(needs, peak) + 1
	line := slices.Concat(needs[cut:], needs[:cut-1])

	// savings[end] is the most that the inner steps so far can save against the peak, within line[:end].
	savings := make([]scaling.CU, len(line)+1)
	// starts[k][end] is where the last of k + 1 inner steps then begins.
	var starts [][]int
	var best scaling.CU
	bestSteps, bestEnd := 0, 0
	for steps := 1; steps < min(maxSteps, len(needs)); steps++ {
		if err := ctx.Err(); err != nil {
			return nil, err
		}
		var start []int
		savings, start = addStep(line, peak, savings)
		starts = append(starts, start)
		if most := slices.Max(savings); most > best {
			best, bestSteps, bestEnd = most, steps, slices.Index(savings, most)
		}
	}

	levels := slices.Repeat([]scaling.CU{peak}, len(needs))
	for end := bestEnd; bestSteps > 0 && end > 0; bestSteps-- {
		start := starts[bestSteps-1][end]
		level := slices.Max(line[start:end])
		for ; end > start; end-- {
			levels[(cut+end-1)%len(needs)] = level
		}
	}
	return levels, nil
}

// addStep extends the best savings by one step, which ends at each place in turn.
func addStep(line []scaling.CU, peak scaling.CU, before []scaling.CU) (savings []scaling.CU, starts []int) {
	savings, starts = make([]scaling.CU, len(before)), make([]int, len(before))
	for end := 1; end <= len(line); end++ {
		var level scaling.CU
		for start := end - 1; start >= 0; start-- {
			level = max(level, line[start])
			if saving := before[start] + (peak-level)*scaling.CU(end-start); saving >= savings[end] {
				savings[end], starts[end] = saving, start
			}
		}
	}
	return savings, starts
}
