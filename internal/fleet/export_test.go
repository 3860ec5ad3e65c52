package fleet

import (
	"encoding/base64"
	"errors"
	"fmt"
	"strings"
	"testing"

	"github.com/dwcu/terraform-provider-dwcu/internal/arg"
	"github.com/dwcu/terraform-provider-dwcu/internal/traffic/traffictest"
)

func runOnExport(t *testing.T, jobs, export string) (Result, error) {
	t.Helper()
	return Input{JobsFile: arg.Some(jobs), Export: arg.Some(base64.StdEncoding.EncodeToString([]byte(export)))}.Run(t.Context())
}

func TestWhereTheExportEnds(t *testing.T) {
	const stopped, cut = "keep stopped [00:00:17]", "shrink [00:00:6]"
	twoWeeks := rowsOf("a", 0, 14*day, steady) + rowsOf("b", 0, 14*day, steady)
	later := func(from, to int) string { return rowsOf("c", 20*day+from, 20*day+to, steady) }
	for name, test := range map[string]struct{ rows, want string }{
		"one job goes on":                  {rowsOf("c", 0, 20*day, steady), stopped},
		"it comes first by name":           {rowsOf("0", 0, 20*day, steady), stopped},
		"it has only zeros":                {rowsOf("c", 0, 20*day, func(int) int { return 0 }), stopped},
		"one stray row":                    {later(0, 5), cut},
		"four hours":                       {later(0, 4*hour), cut},
		"over four hours":                  {later(0, 4*hour+5), stopped},
		"four hours each side of midnight": {later(-4*hour, 4*hour), cut},
		"three hours each of two jobs":     {later(0, 3*hour) + rowsOf("d", 20*day+3*hour, 20*day+6*hour, steady), cut},
	} {
		t.Run(name, func(t *testing.T) {
			expectJobs(t, call{usual + "  a:\n  b:\n", twoWeeks + test.rows, ""}.run(t), map[string]string{"a": test.want, "b": test.want})
		})
	}

	// The rows of a end with its 14th date, but for one more. Four days later is no stop, and the row is then its end.
	for minute, want := range map[int]string{18*day - 5: cut, 18 * day: stopped, 20*day - 5: stopped} {
		rows := rowsOf("a", 0, 14*day, steady) + rowsOf("a", minute, minute+5, steady) + rowsOf("b", 0, 20*day, steady)
		expectJobs(t, call{usual + "  a:\n  b:\n", rows, ""}.run(t), map[string]string{"a": want, "b": cut})
	}

	// A job that the file lacks is read with the default options.
	withUnits := strings.Replace(usual, "1000 }", "1000, unit: x }", 1) + "  a:"
	expectJobs(t, call{withUnits, strings.ReplaceAll(twoWeeks+later(0, day), "\n", " x\n"), ""}.run(t), map[string]string{"a": stopped})
}

func TestTheSummaryNamesTheJobsThatLackRows(t *testing.T) {
	const jobs = usual + "  a:\n  b:\n  whole:\n"
	with := func(from, to int) string {
		return call{jobs, rowsOf("a", from, to, steady) + rowsOf("b", from, to, steady) + rowsOf("whole", 0, 6*day, steady),
			""}.run(t).Summary
	}
	expectFacts(t, with(0, 2*day), "a: Its rows end at 2026-01-06 23:55", "b: Its rows end", "2026-01-10 23:55. See whether", "!whole: ")
	expectFacts(t, with(3*day, 6*day), "a: Its rows begin at 2026-01-08 00:00", "b: Its rows begin", "!whole: ", "!See whether")

	strays := func(minutes int) string {
		rows := rowsOf("whole", 2*day, 4*day, steady) + rowsOf("a", 2*day, 4*day, steady) + rowsOf("b", 2*day, 4*day, steady)
		rows += rowsOf("a", 2*day-minutes, 2*day-minutes+5, steady) + rowsOf("b", 4*day+minutes-5, 4*day+minutes, steady)
		return call{jobs, rows, ""}.run(t).Summary
	}
	expectFacts(t, strays(day), "!Its rows")
	expectFacts(t, strays(day+5), "a: Its rows begin at 2026-01-05 23:55", "b: Its rows end at 2026-01-10 00:00", "!See whether")

	// Both times are on the job's own clock: 23:55 in London is 07:55 in Shanghai.
	inZones := usual + "  a: { sample_options: { time_zone: Asia/Shanghai, source_time_zone: UTC } }\n  whole:\n"
	expectFacts(t, call{inZones, rowsOf("a", 0, day, steady) + rowsOf("whole", 0, 3*day, steady), ""}.run(t).Summary,
		"end at 2026-01-06 07:55", "ends at 2026-01-08 07:55")

	// With no date that has over four hours, the export is all of its rows.
	brief := call{jobs, rowsOf("a", 0, hour, steady) + rowsOf("whole", 0, hour, steady) + rowsOf("whole", 3*day, 3*day+hour, steady), ""}
	expectFacts(t, brief.run(t).Summary, "a: Its rows end at 2026-01-05 00:55", "!whole: Its", "!Its rows begin")
}

func TestAnExportWithAColumnForEachJob(t *testing.T) {
	const jobs = usual + `
  orders:
  clicks: { sample_options: { value_column: "clicks shard *" } }
  stopped:
  broken:
  absent:
`
	var export strings.Builder
	export.WriteString("\"Time\",\"orders\",\"clicks shard 0\",\"clicks shard 1\",\"broken\",\"retired\",\"stopped\"\r\n")
	for minute := 0; minute < 20*day; minute += 5 {
		untilDay15 := map[bool]string{true: "4000", false: "undefined"}[minute < 15*day]
		fmt.Fprintf(&export, "%s,%d,1500,2500,%d,1,%s\r\n", traffictest.Time(minute), office(minute), 5-minute, untilDay15)
	}
	r, err := runOnExport(t, jobs, export.String())
	if err != nil {
		t.Fatal(err)
	}
	expectJobs(t, r, map[string]string{
		"orders": "shrink [08:00:11.5 20:00:3.5]", "clicks": "shrink [00:00:6]",
		"stopped": "keep stopped [00:00:17]", "broken": "failed [00:00:17]", "absent": "[00:00:17]",
	})
	expectFacts(t, r.Summary, `not read: 6 ("retired").`, `"-5" on line 4`, "absent is in the jobs file but not in the export")
	expectFacts(t, call{usual + "  a:", rowsOf("a", 0, day, steady), ""}.run(t).Summary, "!columns")
}

func TestAnExportThatIsWrongAsAWholeIsRefused(t *testing.T) {
	for export, facts := range map[string][]string{
		"time,job,value\r\n": {"header", "!file()"},
		"":                   {"empty", "!file()"},
		"No data":            {"No data", "!file()"},
		"time,task,value\n" + rowsOf("a", 0, 5, steady):     {"job_column", `"task"`},
		"time,job,JOB,value\n2026-01-05 00:00,a,a,1":        {"job_column", `"JOB"`},
		"time,job,value\n2026-01-05 00:00,\xb6\xa9\xb5,1\n": {"encoding"},
	} {
		_, err := runOnExport(t, usual+"  a:", export)
		if refusal := (*arg.Refusal)(nil); !errors.As(err, &refusal) || refusal.Argument != ArgExport {
			t.Fatalf("%q: got %v", export, err)
		}
		expectFacts(t, err.Error(), facts...)
	}
}

// The text is no Base64, so a refusal of its size shows that it was not decoded.
func TestTheSizeOfAnExportIsCheckedFirst(t *testing.T) {
	// 128 MiB is 2 more than a multiple of 3, and so ends with one =.
	atTheLimit := strings.Repeat("!", (128<<20+1)/3*4-1)
	for ending, want := range map[string]string{"=": "Base64", "!": "134217729 bytes"} {
		_, err := Input{JobsFile: arg.Some(usual + "  a:"), Export: arg.Some(atTheLimit + ending)}.Run(t.Context())
		expectFacts(t, fmt.Sprint(err), want)
	}
}
