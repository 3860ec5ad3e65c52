package samples

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/dwcu/terraform-provider-dwcu/internal/arg/argtest"
)

type listed = map[string]Options

func splitJobs(ctx context.Context, text string, jobs listed) (Jobs, error) {
	return JobsInput{Text: fill(text), JobColumn: "job", TextArg: "export", JobColumnArg: "job_column", Listed: jobs}.Split(ctx)
}

func TestAColumnForEachJob(t *testing.T) {
	type sums = map[string]float64
	for name, test := range map[string]struct {
		text   string
		jobs   listed
		want   sums
		unread string
	}{
		"as Grafana saves it": {
			"\ufeff\"Time\",\"orders\",\"clicks\"\r\n@A,1,10\r\n@B,2,undefined\r\n", listed{"orders": {}, "clicks": {}},
			sums{"orders": 3, "clicks": 10}, "",
		},
		"other columns, and a job without one": {
			"time,Total,orders,,note\n@A,x,1,,a\n@B,-9,2,,b", listed{"orders": {}, "gone": {}}, sums{"orders": 3},
			`2 ("Total") and 5 ("note")`,
		},
		"other jobs with units": {"time,a,b\n@A,1 rps,2 MB\n@B,2 rps,3 GB", listed{"a": {Unit: "rps"}}, sums{"a": 3}, `3 ("b")`},
		"other jobs with units, in rows that repeat": {
			"time,a 0,b\n@A,1,2 MB\n@A,1,3 GB", listed{"a": {ValueColumn: "a *"}}, sums{"a": 1}, `3 ("b")`,
		},
		"a job that is called like a series": {"time,a,pod\n@A,1,10\n@B,2,20", listed{"a": {}, "pod": {}}, sums{"a": 3, "pod": 30}, ""},
		"in another case":                    {"time,ORDERS\n@A,1", listed{"orders": {}}, sums{"orders": 1}, ""},
		"only the case differs":              {"time,a,A\n@A,1,10", listed{"a": {}, "A": {}}, sums{"a": 1, "A": 10}, ""},
		"names that are numbers": {
			"time,3,1207\n@A,1,10", listed{"3": {}, "1207": {}, "2": {}}, sums{"3": 1, "1207": 10}, "",
		},
		"names that are no patterns or totals": {
			"time,a*,ab,all\n@A,1,10,11", listed{"a*": {}, "ab": {}, "all": {}, "*": {}}, sums{"a*": 1, "ab": 10, "all": 11}, "",
		},
		"by name, position and pattern": {
			"Time,{job=a},x,c shard 0,c shard 1\n@A,1,10,100,200",
			listed{"a": {ValueColumn: "{job=a}"}, "b": {ValueColumn: "3"}, "c": {ValueColumn: "c *"}}, sums{"a": 1, "b": 10, "c": 300}, "",
		},
		"one job with every column": {"time,shard 0,shard 1\n@A,1,2", listed{"a": {ValueColumn: "*"}}, sums{"a": 3}, ""},
		"no header":                 {"1,10,@A\n2,20,@B", listed{"b": {ValueColumn: "2", TimeColumn: "3"}}, sums{"b": 30}, "1"},
		"two columns of times":      {"from,to,a\n@A,@A,1\n@A,@B,2", listed{"a": {TimeColumn: "to"}}, sums{"a": 3}, `1 ("from")`},
		"a row for each shard": {
			"time,a,b,shard\n@A,1,10,0\n@A,2,20,1", listed{"a": {SeriesColumn: "shard"}, "b": {SeriesColumn: "4"}}, sums{"a": 3, "b": 30},
			"",
		},
		"rows that stop short": {"time;a;b\n@A;1,5\n@B;2;10", listed{"a": {}, "b": {}}, sums{"a": 3.5, "b": 10}, ""},
		"a column job wins":    {"time,job,a\n@A,b,1", listed{"a": {}}, sums{"b": 1}, ""},
	} {
		jobs, err := splitJobs(t.Context(), test.text, test.jobs)
		got := sums{}
		for job, source := range jobs.ByName {
			all, refusal := read(source, test.jobs[job])
			got[job], err = counted(all), errors.Join(err, refusal)
		}
		if err != nil || !maps.Equal(got, test.want) || jobs.Unread != test.unread {
			t.Errorf("%s: got %v, unread %s, %v", name, got, jobs.Unread, err)
		}
	}
}

func TestColumnsThatFitNoJobsAreRefused(t *testing.T) {
	byValue, wide := Options{ValueColumn: "value"}, "time,a"+strings.Repeat(",c", maxColumns-2)
	manyJobs, header := listed{}, "time"
	for i := range 1024 {
		manyJobs[fmt.Sprint("j", i)], header = Options{}, fmt.Sprint(header, ",j", i)
	}
	for _, test := range []struct {
		text  string
		jobs  listed
		facts string
	}{
		{"time,task,value\n@A,a,1", listed{"a": {}}, `job_column|"job"|"task"|value_column`},
		{"time,task,value\n@A,a,1", listed{"a": byValue, "b": byValue}, `job_column|"a"|"b"|3 ("value")`},
		{"time,a,a_v2\n@A,1,2", listed{"a": {ValueColumn: "a*"}, "a_v2": {}}, `"a"|3 ("a_v2")`},
		{"time,a\n@A,1", listed{"time": {}}, `no job`},
		{"time,a\n@A,1\n@B,1,200", listed{"a": {}}, `export|3|"200"`},
		{wide + ",c\n@A,1", listed{"a": {}}, `16385|16384`},
		{header + "\n" + strings.Repeat("1767571200,1\n", 1<<17), manyJobs, `131072|1025`},
	} {
		if _, err := splitJobs(t.Context(), test.text, test.jobs); err == nil ||
			argtest.Lacks(err.Error(), strings.Split(test.facts, "|")...) != nil {
			t.Errorf("%.60q: got %v", test.text, err)
		}
	}
	if _, err := splitJobs(t.Context(), wide+"\n@A,1", listed{"a": {}}); err != nil {
		t.Error(err)
	}
}

func TestARefusalOfAJobsColumnGivesItsPlaceInTheFile(t *testing.T) {
	for _, test := range []struct {
		text    string
		options Options
		facts   string
	}{
		{"Report\n\ntime,x,a\n@A,1,1\n\n@B,1,lots", Options{}, `6|"lots"`},
		{"time,x,y,a\n@A,1,1,", Options{}, `4 ("a")`},
		{"time,a,x,a\n@A,1,1,1", Options{}, `2 ("a")|4 ("a")`},
		{"time,x,a,shard\n@A,1,1,0\n@A,1,1,1", Options{}, `4 ("shard")|series_column`},
		{"time,x,a,shard,,y\n@A,1,1,0,p\n@A,1,1,0,q", Options{SeriesColumn: "shard"}, `"shard, 5"`},
		{"time,x,a 0,a 1,a\n@A,1,1,2,3", Options{ValueColumn: "a*"}, `5 ("a")|total`},
	} {
		jobs, err := splitJobs(t.Context(), test.text, listed{"a": test.options, "x": {}})
		if err != nil {
			t.Fatal(err)
		}
		if _, err = read(jobs.ByName["a"], test.options); err == nil ||
			argtest.Lacks(err.Error(), strings.Split(test.facts, "|")...) != nil {
			t.Errorf("%q: got %v", test.text, err)
		}
	}
}

func TestEveryJobNeedsTheSeriesColumn(t *testing.T) {
	jobs, _ := splitJobs(t.Context(), "time,shard,a,b\n@A,0,1,1\n@A:07,1,1,1", listed{"a": {SeriesColumn: "shard"}, "b": {}})
	if _, err := read(jobs.ByName["b"], Options{}); argtest.Lacks(fmt.Sprint(err), KeySeriesColumn) != nil {
		t.Errorf("got %v", err)
	}
}

func TestBothShapesGiveTheSameSamples(t *testing.T) {
	for seed := range uint64(50) {
		r := rand.New(rand.NewPCG(seed, 1))
		jobs, long := listed{"a": {}, "1207": {}, "订单": {}}, "time,job,value\n"
		wide := "time,a,1207,订单\n"
		for at := range strings.Lines(minutes(20+r.IntN(300), func(int) string { return "" })) {
			var cells []string
			for _, job := range []string{"a", "1207", "订单"} {
				cell := []string{"", "NaN", "0", fmt.Sprint(r.IntN(80_000)), fmt.Sprint(r.Float64())}[r.IntN(5)]
				cells, long = append(cells, cell), long+strings.TrimSpace(at)+job+","+cell+"\n"
			}
			wide += strings.TrimSpace(at) + strings.Join(cells, ",") + "\n"
		}
		fromRows, _ := splitJobs(t.Context(), long, jobs)
		fromColumns, _ := splitJobs(t.Context(), wide, jobs)
		for job := range jobs {
			want, _ := read(fromRows.ByName[job], Options{})
			if got, err := read(fromColumns.ByName[job], Options{}); err != nil || spell(got) != spell(want) {
				t.Fatalf("seed %d, %s: got %s, %v, want %s", seed, job, spell(got), err, spell(want))
			}
		}
	}
}

func TestASplitStopsWhenCancelled(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	for _, text := range []string{"time,a\n@A,1", "time,job,value\n@A,a,1"} {
		if _, err := splitJobs(ctx, text, listed{"a": {}}); !errors.Is(err, context.Canceled) {
			t.Errorf("%q: got %v", text, err)
		}
	}
}
