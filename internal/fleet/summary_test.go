package fleet

import (
	"slices"
	"strings"
	"testing"
)

// cellsOf gives the job's row of the table without its name, or "" if it has none.
func cellsOf(summary, name string) string {
	for line := range strings.Lines(summary) {
		if cells, isRow := strings.CutPrefix(line, name+"  "); isRow {
			return strings.Join(strings.Fields(cells), " ")
		}
	}
	return ""
}

func expectCells(t *testing.T, summary string, want map[string]string) {
	t.Helper()
	for name, cells := range want {
		if got := cellsOf(summary, name); got != cells {
			t.Errorf("%s: got %q, want %q, in:\n%s", name, got, cells, summary)
		}
	}
}

const unstarted = "{ initial_cu: null, current_triggers: null }"

func TestTheSummaryOfACheck(t *testing.T) {
	summary := call{jobs: usual + `
  good:
  wrong: { current_triggers: { "00:00": 8 } }
  skewed: { shard_count: 1 }
  unstarted: ` + unstarted, options: "traffic_factor=2"}.run(t).Summary
	expectCells(t, summary, map[string]string{
		"good": "valid - - -", "wrong": "invalid - - -", "skewed": "valid - - - warning: idle_workers", "unstarted": "",
	})
	// 17, 8 and 17 CU.
	expectFacts(t, summary, "no export", "wrong: ", "unstarted: It has no initial_cu", "42 CU",
		"!good: ", "!plans change", "!2 times", "!samples run")
}

func TestTheSummaryOfAReview(t *testing.T) {
	rows := rowsOf("large", 0, 14*day, steady) + rowsOf("fits", 0, 14*day, steady) + rowsOf("new", 0, 14*day, steady) +
		rowsOf("brief", 13*day, 14*day+hour, steady) + "2026-01-01 00:00,broken,lots\n2026-01-01 00:00,new_and_broken,lots\n"
	summary := call{usual + `
  large:
  fits: { current_triggers: { "00:00": 6 } }
  brief: { shard_count: 1 }
  broken:
  absent:
  new: ` + unstarted + `
  new_and_broken: ` + unstarted + `
  new_and_absent: ` + unstarted, rows, ""}.run(t).Summary
	// 17 CU could read 4.25 times the 4,000, and 6 CU are 64.7% fewer.
	expectCells(t, summary, map[string]string{
		"large": "shrink 0 min 325% 64.7%", "fits": "keep 0 min 50% -", "broken": "failed - - -", "absent": "",
	})
	expectFacts(t, cellsOf(summary, "brief"), "doubt: short warning: idle_workers")
	expectFacts(t, cellsOf(summary, "new"), "new 0 min", "% -")
	expectFacts(t, summary, "from 2026-01-05 00:00 to 2026-01-19 00:55", "2 of 6 plans", `"lots"`,
		"new_and_broken: It has no initial_cu", "!new_and_absent: ", "!broken: Its rows", "!large: ", "!no export", "!times the traffic")
}

func TestTheSummaryShowsTheLagOfThePlanThatRuns(t *testing.T) {
	// For 10 minutes, 12,000 arrive and 6,000 are read. The last of them then waits 10 minutes more, and both ends count.
	burst := func(minute int) int { return map[bool]int{true: 12_000}[minute/10 == 6] }
	summary := call{usual + "  a: { current_triggers: { '00:00': 6 } }", rowsOf("a", 0, day, burst), ""}.run(t).Summary
	expectFacts(t, cellsOf(summary, "a"), "grow 10 min -")
}

func TestTheSummaryOfTheGroup(t *testing.T) {
	const byDay, byNight = "  a: { current_triggers: { '08:00': 17, '20:00': 6 } }\n",
		"  b: { current_triggers: { '08:00': 6, '20:00': 17 } }\n"
	// 17 CU are 80% of 21.25.
	expectFacts(t, call{jobs: usual + byDay}.run(t).Summary, "17 CU at 08:00", "1000 CU", "quota of 22", "!few minutes")
	expectFacts(t, call{jobs: usual + byDay + byNight}.run(t).Summary, "23 CU at", "may need 34 CU")

	r := call{jobs: strings.Replace(usual, "1000", "16", 1) + byDay}.run(t)
	_, overQuota, _ := strings.Cut(r.Warnings[0], ": ")
	expectFacts(t, r.Summary, overQuota)
}

func TestALongNameWidensOnlyItsOwnRow(t *testing.T) {
	widths := func(length int) (widths []int) {
		summary := call{jobs: usual + "  a:\n  " + strings.Repeat("é", length) + ":\n"}.run(t).Summary
		for _, line := range strings.Split(summary, "\n")[1:4] {
			widths = append(widths, len([]rune(line)))
		}
		return widths
	}
	if got := widths(40); slices.Min(got) != slices.Max(got) {
		t.Errorf("the rows are %v wide", got)
	}
	if got := widths(500); got[1] > 140 {
		t.Errorf("the rows are %v wide", got)
	}
}

func TestAJobThatRanOutOfMemoryIsToldWhatToTry(t *testing.T) {
	const job = "  a: { current_settings: {}, shard_count: 6, destination: maxcompute_delta, partitions_per_flush: 20"
	settled := func(more string) Result {
		return call{jobs: call{jobs: usual + job + more + " }"}.run(t).JobsFile}.run(t)
	}
	expectFacts(t, settled("").Summary, "!memory_budget_percent")
	r := settled(", out_of_memory: true")
	expectFacts(t, r.Summary, "a: It has out_of_memory", "memory_budget_percent")

	lowered := call{jobs: strings.Replace(r.JobsFile, "out_of_memory: true", "out_of_memory: true, memory_budget_percent: 3", 1)}.run(t)
	expectFacts(t, lowered.Summary, "!nothing to type in")
	if lowered.JobsFile == r.JobsFile || lowered.Sheets == r.Sheets {
		t.Errorf("a lower budget brings no remedy:\n%s", lowered.Sheets)
	}
}
