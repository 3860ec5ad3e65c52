package samples

import (
	"fmt"
	"maps"
	"strings"
	"testing"

	"github.com/dwcu/terraform-provider-dwcu/internal/arg"
	"github.com/dwcu/terraform-provider-dwcu/internal/arg/argtest"
)

func split(t *testing.T, text, column string) (map[string]string, error) {
	t.Helper()
	in := SplitInput{arg.Some(string(fill(text))), arg.Some(column)}
	if refusals := in.Check(); refusals != nil {
		return nil, &refusals[0]
	}
	return in.Split(t.Context())
}

func TestSplit(t *testing.T) {
	for _, test := range []struct {
		text, column string
		want         map[string]string
	}{
		{"time,Job,v\n@A,a,1\n@A, b ,2\n@B,a,3", " JOB ",
			map[string]string{"a": "time,Job,v\n@A,a,1\n@B,a,3\n", "b": "time,Job,v\n@A,b,2\n"}},
		{"\ufeffReport\r\njob;t;v\r\na;@A;1,5\r\n\r\njob;t;v\r\na;@B;\r\nEnd of report", "job",
			map[string]string{"a": "job;t;v\na;@A;1,5\na;@B;\n"}},
		{"@A\t7\t1\n@A\t8\t2", "2", map[string]string{"7": "@A\tjob 7\t1\n", "8": "@A\tjob 8\t2\n"}},
		// Names stay as they were written.
		{"t,job,v\n@A, \"say \"\"hi\"\" , x\" ,1\n@A,users',1\n@A,订单１,1\n@A,null,1", "job", map[string]string{
			`say "hi" , x`: "t,job,v\n@A,\"say \"\"hi\"\" , x\",1\n", "users'": "t,job,v\n@A,users',1\n", "订单１": "t,job,v\n@A,订单１,1\n",
			"null": "t,job,v\n@A,null,1\n",
		}},
	} {
		got, err := split(t, test.text, test.column)
		if err != nil || !maps.EqualFunc(got, test.want, func(got, want string) bool { return got == string(fill(want)) }) {
			t.Errorf("%q: got %q, %v", test.text, got, err)
		}
	}
}

func TestAJobIsReadWithTheOptionsOfTheWhole(t *testing.T) {
	jobs, err := split(t, "Title\n;Time (UTC);job;n;v\n;2026-01-05 00:00;a;1;1.200 ms\n;@A;b;1;1 ms\n;2026-01-13 12:30;a;1;7,5 ms", "job")
	if err != nil {
		t.Fatal(err)
	}
	expectBoth(t, jobs["a"], Text(jobs["a"]), Options{Zone: shanghai, ValueColumn: "5", SeriesColumn: "job", Unit: "ms"})
}

func TestAJobsNameNeverDecidesHowItsRowsAreRead(t *testing.T) {
	for _, name := range []string{"1207", "1688_orders", "007", "1.5", "-3", "１２０７", "46027", "1767571200", "2026-01-05 09:00",
		"Jan 5 2026 9:00", "12点", "5 ms", "null", "total", "time"} {
		for _, layout := range []string{"time,job,rate\n@A,NAME,V1\n@B,NAME,V2", "time,app,rate\n@A,NAME,V1\n@B,NAME,V2",
			"@A,NAME,V1\n@B,NAME,V2", "V1;NAME;@A\nV2;NAME;@B"} {
			withValues := func(first, second string) Text {
				jobs, err := split(t, strings.NewReplacer("NAME", name, "V1", first, "V2", second).Replace(layout), "2")
				if err != nil {
					t.Fatalf("%s in %q: %v", name, layout, err)
				}
				return Text(jobs[name])
			}
			expectBoth(t, name+" in "+layout, withValues("1200", "7.5"), Options{})
			all, refusal := read(withValues("NaN", "NaN"), Options{})
			if refusal == nil || strings.HasPrefix(layout, "time") && name != "null" &&
				argtest.Lacks(refusal.Error(), "no value", `"rate"`) != nil {
				t.Errorf("%s in %q, with no values: got %s, %v", name, layout, spell(all), refusal)
			}
		}
	}
}

func TestSplitRefuses(t *testing.T) {
	manyJobs := func(count int) string {
		return minutes(count, func(m int) string { return fmt.Sprint("job", m, ",1") })
	}
	for _, test := range []struct{ text, column, facts string }{
		{"t,job,v\n@A,a,1\n@A,,2", "job", `text|3|"2026-01-05 08:00,,2"`},
		{"t,job,v\n@A,a,1", "task", `column|"task"|"job"`},
		{"t,job,job\n@A,a,1", "job", `column`},
		{"t,job,v\n@A,a,1", "4", `column|"4"`},
		{"t,job,v\n@A,a,1", " ", `column`},
		{"t,job,v\n@A,a,1,2", "job", `text|2|"2"`},
		{"jobs.csv", "job", `text|file()`},
		{"[]", "job", `text|JSON`},
		{manyJobs(4097), "2", `4097|4096`},
		{"t,job," + strings.Repeat("v", 1<<19) + "\n" + manyJobs(300), "2", `header|128`},
	} {
		if _, err := split(t, test.text, test.column); err == nil || argtest.Lacks(err.Error(), strings.Split(test.facts, "|")...) != nil {
			t.Errorf("%.80q: got %v", test.text, err)
		}
	}
	if jobs, err := split(t, manyJobs(4096), "2"); err != nil || len(jobs) != 4096 {
		t.Errorf("got %d, %v", len(jobs), err)
	}
}
