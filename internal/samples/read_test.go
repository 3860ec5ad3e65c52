package samples

import (
	"fmt"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/dwcu/terraform-provider-dwcu/internal/arg"
	"github.com/dwcu/terraform-provider-dwcu/internal/arg/argtest"
)

var shanghai = time.FixedZone("", 8*3600)

// spell writes series as "01-05 08:00=1200 01-13 20:30=7.5", parted by " / ".
func spell(all []Series) string {
	var texts []string
	for _, series := range all {
		var samples []string
		for _, s := range series {
			samples = append(samples, s.Time.Format("2006-01-02 15:04=")+arg.Plain(s.Value))
		}
		texts = append(texts, strings.Join(samples, " "))
	}
	return strings.Join(texts, " / ")
}

// Every file below holds these two samples.
const both = "2026-01-05 08:00=1200 2026-01-13 20:30=7.5"

func expectBoth(t *testing.T, name string, source Source, options Options) {
	t.Helper()
	if all, refusal := Read(source, options); refusal != nil || spell(all) != both {
		t.Errorf("%s: got %s, %v", name, spell(all), refusal)
	}
}

// fill puts the two times, as A and B, into a file.
func fill(text string) Text {
	return Text(strings.NewReplacer("@A", "2026-01-05 08:00", "@B", "2026-01-13 20:30").Replace(text))
}

func TestFilesAsTheyAreSaved(t *testing.T) {
	for name, text := range map[string]string{
		"clean":                               "time,value\n@A,1200\n@B,7.5\n",
		"no last line end":                    "time,value\n@A,1200\n@B,7.5",
		"Windows":                             "\ufefftime,value\r\n@A,1200\r\n@B,7.5\r\n\x1a",
		"old Mac":                             "time,value\r@A,1200\r@B,7.5\r",
		"doubled line ends":                   "time,value\r\r\n@A,1200\r\r\n@B,7.5\r\r\n",
		"semicolons":                          "time;value\n@A;1200\n@B;7.5\n",
		"tabs":                                "time\t\tvalue\n@A\t\t1200\n@B\t\t7.5\n",
		"separator line":                      "sep=;\ntime;value\n@A;1200\n@B;7,5\n",
		"quotes":                              "\"time\",\"value\"\n\"@A\",\"1200\"\n\"@B\",\"7.5\"\n",
		"blanks":                              " time , value \n @A ,\t1200\u00a0\n@B\t, 7.5 \n",
		"blanks around quotes":                " \"time\" , \"value\" \n \"@A\" , \"1200\" \n\"@B\"\t,\t\"7.5\"\n",
		"kept as text":                        "time,value\n=\"@A\",'1200\n'@B',=\"7.5\"\n",
		"empty rows and columns":              "\n,,,\n,time,,value,\n,@A,,1200,\n,,,,\n   \n,@B,,7.5,\n\n",
		"trailing separators":                 "time,value\n@A,1200,\n@B,7.5,,\n",
		"no header":                           "@A,1200\n@B,7.5\n",
		"a title and no header":               "Records read\n@A,1200\n@B,7.5\n",
		"a padded title, no header":           "Records read,,\n@A,,1200\n@B,,7.5\n",
		"titles":                              "Export of \"orders\"; all shards\nJob,orders\nFrom,2026-01-05 00:00\nRows,2\n\ntime,value\n@A,1200\n@B,7.5\n",
		"a dated title":                       "2026-01-14 report\ntime,value\n@A,1200\n@B,7.5\n",
		"a footer":                            "time,value\n@A,1200\n@B,7.5\n\nEnd of report\n",
		"any order":                           "Value,TIME\n7.5,@B\n1200,@A\n",
		"other names":                         "时间,每秒记录数,任务\n@A,1200,orders\n@B,7.5,orders\n",
		"quotes in a name":                    "Time,rate{job=\"a\"}\n@A,1200\n@B,7.5\n",
		"a name of two lines":                 "time,\"records\nper second\"\n@A,1200\n@B,7.5\n",
		"an index column":                     ",time,value\n0,@A,1200\n1,@B,7.5\n",
		"an unnamed time column":              ",0\n@A,1200\n@B,7.5\n",
		"a second column of dates":            "exported,time,value\n@B,@A,1200\n@B,@B,7.5\n",
		"an unnamed last column of times":     "rate,\n1200,@A\n7.5,@B\n",
		"a named value, an unnamed time":      ",,rate\n,@A,1200\n,@B,7.5\n",
		"a quoted time of two lines":          "time,value,note\n@A,1200,\"since\n@A\"\n@B,7.5\n",
		"a date as a title":                   "@A\n@A,1200\n@B,7.5\n",
		"blanks of other widths":              "time,value\n\u3000@A,1200\u200b\n@B, =\"7.5\"\n",
		"a title over an unnamed time column": "Report\n,0\n@A,1200\n@B,7.5\n",
		"wide blanks on both sides":           "time,value\n\u3000@A\u3000,1200\n@B,7.5\n",
		"notes":                               "time,rate,note\n@A,1200,\"busy, very\"\n@B,7.5\n",
		"missing values":                      "time,value\n@B,\n@A,null\n@A,1200\n@A,NaN\n@A,n/a\n@A,#N/A\n@A,-\n@A\n@B,7.5\n2026-01-1",
		"exponents":                           "time,value\n@A,1.2E+03\n@B,+75e-1\n",
		"grouped thousands":                   "time,value\n@A,\"1,200\"\n@B,7.5\n",
		"groups and decimal commas":           "time;value\n@A;1.200\n@B;7,5\n",
		"groups by blanks":                    "time\tvalue\n@A\t1\u202f200,00\n@B\t7,50\n",
		"groups by apostrophes":               "time;value\n@A;1'200\n@B;7.5\n",
	} {
		expectBoth(t, name, fill(text), Options{})
	}
}

func TestTimesAsTheyAreWritten(t *testing.T) {
	for _, times := range [][2]string{
		{"2026-01-05 08:00:00", "2026-01-13T20:30:59.999"}, {"2026/1/5 8:00", "2026/01/13 20:30:00"}, {"2026.1.5 8:0", "2026-1-13 8:30 pm"},
		{"5.1.2026 8:00", "13.01.2026 20:30"}, {"1/5/2026 8:00 AM", "1/13/2026 8:30:00\u202fPM"}, {"05/01/2026 08:00", "13/01/2026 20:30"},
		{"1/5/2026, 8:00:00 a.m.", "1/13/2026, 8:30:00 p.m."}, {"05-01-2026 08:00", "13-01-2026 20:30"}, {"2026/1/5 上午 8:00", "2026年1月13日 下午8：30"},
		{"2026-01-05T00:00:00Z", "2026-01-13T20:30:00+08:00"}, {"2026-01-04 19:00:00-0500", "2026-01-13 12:30 UTC"}, {"2026-01-05 05:30:00 +0530 IST", "2026-01-13 20:30 GMT+8"},
		{"1767571200", "1768307400.5"}, {"1767571200000", "1768307400000"}, {"1,767,571,200", "1.768.307.400"},
	} {
		expectBoth(t, times[0], Text(fmt.Sprintf("when;rate\n%s;1200\n%s;7.5\n", times[0], times[1])), Options{Zone: shanghai})
	}
}

func TestOptionsSettleDoubt(t *testing.T) {
	for text, options := range map[string]Options{
		"t;a;b\n@A;1;1200\n@B;2;7.5":                   {ValueColumn: "B"},
		"@A;1;1200\n@B;2;7.5":                          {ValueColumn: "3"},
		",rate\n@A,1200\n@B,7.5":                       {ValueColumn: "rate"},
		"t;3;1\n@A;1200;1\n@B;7.5;2":                   {ValueColumn: "3"},
		"start;end;v\n@B;@A;1200\n@B;@B;7.5":           {TimeColumn: "end"},
		"t;shard;v\n@A;0;1200\n@B;0;7.5":               {SeriesColumn: "shard"},
		"t;v\n@A;1200\n@A;3\n@B;1\n@B;7.5":             {OneSeries: true},
		"t;v\n@A;1.200\n@B;7,500":                      {DecimalMark: Comma},
		"t;v\n@A;1,200\n@B;7.500":                      {DecimalMark: Point},
		"t,v\n@A,1200\n@B,\"7,5\"":                     {DecimalMark: Comma},
		"t,v\n1/5/26 8:00,1200\n1/13/26 20:30,7.5":     {DateOrder: MonthFirst},
		"t,v\n5.1.2026 8:00,1200\n13.1.2026 20:30,7.5": {DateOrder: MonthFirst},
		"1200,1767571200\n7.5,1768307400":              {Zone: shanghai},
		"v,TimeStamp\n1200,1767571200\n7.5,1768307400": {Zone: shanghai},
	} {
		expectBoth(t, text, fill(text), options)
	}
}

func TestWhatIsReadExactly(t *testing.T) {
	for _, test := range []struct {
		text    string
		options Options
		want    string
	}{
		{"1/2/2026 12:00 AM,1\n1/2/2026 12:00 PM,0", Options{DateOrder: DayFirst}, "2026-02-01 00:00=1 2026-02-01 12:00=0"},
		{"1/1/2026 8:00,-0\n2/2/2026 8:00,.5", Options{}, "2026-01-01 08:00=0 2026-02-02 08:00=0.5"},
		{"@A;0.123\n@B;1.234", Options{}, "2026-01-05 08:00=0.123 2026-01-13 20:30=1.234"},
		{"@A;1.234.567\n@B;1.234", Options{}, "2026-01-05 08:00=1234567 2026-01-13 20:30=1234"},
		// Bytes a second can look like Unix seconds.
		{"2000000000,@A", Options{}, "2026-01-05 08:00=2000000000"},
		{"t,note,bytes\n@A,x,2000000000", Options{}, "2026-01-05 08:00=2000000000"},
		{"Job,1\nRows,1\nrate,timestamp\n5,1767571200\n6,1767571260", Options{Zone: time.UTC}, "2026-01-05 00:00=5 2026-01-05 00:01=6"},
		{",1767571200,2000000000", Options{Zone: time.UTC}, "2026-01-05 00:00=2000000000"},
		{"1767571200,2000000000", Options{Zone: time.UTC}, "2026-01-05 00:00=2000000000"},
		{"978307200,1\n4133980799,2", Options{Zone: time.UTC}, "2001-01-01 00:00=1 2100-12-31 23:59=2"},
		{"2016-12-31T23:59:60Z,1", Options{Zone: time.UTC}, "2016-12-31 23:59=1"},
		{"t,s,v\n@A,b,1\n@A,a,2\n@A,b,3\n@B,a,4", Options{SeriesColumn: "s"}, "2026-01-05 08:00=2 2026-01-13 20:30=4 / 2026-01-05 08:00=3"},
	} {
		if all, refusal := Read(fill(test.text), test.options); refusal != nil || spell(all) != test.want {
			t.Errorf("%q: got %s, %v", test.text, spell(all), refusal)
		}
	}
}

// minutes makes a row for each minute from Monday on.
func minutes(count int, row func(minute int) string) string {
	var text strings.Builder
	for minute := range count {
		text.WriteString(time.Date(2026, 1, 5, 0, minute, 0, 0, time.UTC).Format("2006-01-02 15:04,") + row(minute) + "\n")
	}
	return text.String()
}

func constant(int) string { return "1" }

// Each row has the line, the cell and the option that its refusal must give, parted by |.
func TestRefusals(t *testing.T) {
	for _, test := range []struct {
		text    string
		options Options
		facts   string
	}{
		{"records.csv", Options{}, `"records.csv"|file()`},
		{"", Options{}, "samples"},
		{"time,value\n", Options{}, `"time,value"`},
		{"time value\n@A 5\n", Options{}, `"time value\n2026-01-05 08:00 5\n"`},
		{`{"data": [[1767571200, "5"]]}`, Options{}, "jsondecode()"},
		{"time,value\n@A,\n@B,N/A", Options{}, `"value"`},
		{"time,rate\n@A,\n@B,", Options{}, `no value|"rate"`},
		{"time,value\n@A,1\n\n@B,-1", Options{}, `4|"-1"`},
		{"time,value\n@A,12 MB\n@B,1", Options{}, `2|"12 MB"|value_column`},
		{"t,note,v\n@A,x,1\n@B,x,high", Options{}, `3|"high"`},
		{"@A,high\n@B,low", Options{}, `1|"high"`},
		{"@A,high\nRows,2", Options{}, `2|"Rows"`},
		{"1/5/26,3\n@A,1", Options{}, `1|"1/5/26"`},
		{"Job,orders\ntime,value\n,3\n@A,1", Options{}, `3|""`},
		{"t;v\nJan 5;1\nJan 6;2", Options{}, `2|"Jan 5"`},
		{"t,v\n@A,high\n@B,low", Options{}, `2|"high"`},
		{"time,value\n@A,1\n@B,+Inf", Options{}, `3|"+Inf"`},
		{"time,value\n@A,1\n@B,0x10", Options{}, `3|"0x10"`},
		{"time,value\n@A,1\n@B,1e999", Options{}, `3|"1e999"`},
		{"time,value\n@A,1\n@B,\"12,34,567\"", Options{}, `3|"12,34,567"`},
		{"time,value\n@A,1\n@B,2\nTotal,3", Options{}, `4|"Total"`},
		{"time,value\nTotal,3\n@A,1\n@B,2", Options{}, `2|"Total"`},
		{"time,value\n,3\n@A,1\n@B,2", Options{}, `2|""`},
		{"2026-01-05 8h,3\n@A,1\n@B,2", Options{}, `1|"2026-01-05 8h"`},
		{"time,value\n@A,1\ntime,value\n@B,2", Options{}, `3|"time"`},
		{"time,value\n@A,1,200\n@B,7", Options{}, `2|"200"`},
		{"time,value,\n@A,7,\n@B,1,200,", Options{}, `3|"200"`},
		{"@A,7\n@B,1,200", Options{}, `2|"200"`},
		{"time,value\n@A,1\n@A,1\n@B;2", Options{}, `4|"2026-01-13 20:30;2"`},
		{"time,value,note\n@A,1,\"open\n@B,2,x", Options{}, "2|quote"},
		{"time,value\n@A,1\n@B,\"7,5\"", Options{}, `3|"7,5"|decimal_mark`},
		{"t;v\n@A;5\n@B;1.200", Options{}, `3|"1.200"|decimal_mark`},
		{"t;v\n@A;1.5\n@B;1,5", Options{}, `3|"1,5"|decimal_mark`},
		{"t;v\n@A;1.5", Options{DecimalMark: Comma}, `2|"1.5"|decimal_mark`},
		{"t,v\n1/1/2026 8:00,1\n1/2/2026 8:00,1", Options{}, `3|"1/2/2026 8:00"|date_order`},
		{"t,v\n13/1/2026 8:00,1\n1/13/2026 8:00,1", Options{}, `3|"1/13/2026 8:00"|date_order`},
		{"t,v\n13/1/2026 8:00,1", Options{DateOrder: MonthFirst}, `2|date_order`},
		{"t,v\n1/13/26 8:00,1", Options{}, `2|date_order`},
		{"t,v\n5.1.26 8:00,1", Options{DateOrder: MonthFirst}, `2|date_order`},
		{"t,v\n@A,1\n2026-02-29 08:00,1", Options{}, `3|"2026-02-29 08:00"`},
		{"t,v\n@A,1\n13/1/2026 8:00,1", Options{}, `3|"13/1/2026 8:00"|format`},
		{"t,v\n@A,1\n@BZ,1", Options{Zone: shanghai}, `3|"2026-01-13 20:30Z"`},
		{"t,v\n1767571200,1\n1768307400000,1", Options{Zone: shanghai}, `3|"1768307400000"`},
		{"t,v\n1767571200,1", Options{}, `2|time_zone`},
		{"t,v\n@A+08:00,1", Options{}, `2|time_zone`},
		{"t,v\n1.76757E+12,1", Options{Zone: shanghai}, `2|"1.76757E+12"`},
		{"t,v\n978307199,1", Options{Zone: shanghai}, `2|"978307199"`},
		{"t,v\n4133980800,1", Options{Zone: shanghai}, `2|"4133980800"`},
		{"t,v\n46027.33,1", Options{}, `2|"46027.33"|time_column`},
		{"t,in,out\n@A,1,2", Options{}, `"t"|"in"|"out"|value_column`},
		{"t,value,Value\n@A,1,2", Options{}, `value_column`},
		{"start,end,v\n@A,@B,2", Options{}, `"start"|"end"|time_column`},
		{"t,v\n@A,1", Options{ValueColumn: "rate"}, `"rate"|"t"|"v"`},
		{"t,v\n@A,1", Options{ValueColumn: "3"}, `value_column|"3"`},
		{"t,v\n@A,1", Options{ValueColumn: "v", SeriesColumn: "2"}, `series_column|"2"`},
		{"t" + strings.Repeat(",c", 20) + "\n@A" + strings.Repeat(",1", 20), Options{}, `12|9`},
		{"t,s,value\n@A,a,1\n@A,b,1", Options{}, `3|series_column`},
		{"t,s,v\n@A,a,1\n@A,,1", Options{SeriesColumn: "s"}, `3|series_column`},
		{minutes(8, constant) + minutes(1, constant), Options{}, `9|1`},
		{minutes(49, strconv.Itoa), Options{}, `counter|0|48`},
		{minutes(98, func(m int) string { return strconv.Itoa(m / 2) }), Options{}, `counter|0|48`},
		{minutes(49, func(m int) string { return fmt.Sprint(m, ",a") }) + "@A,0,b", Options{SeriesColumn: "3"}, `counter|"a"`},
		{minutes(4097, func(m int) string { return fmt.Sprint("1,s", m) }), Options{SeriesColumn: "3"}, `4097|"s4096"|4096`},
		{"@A,1\n" + strings.Repeat(",", 1<<20+1), Options{}, "line 2"},
	} {
		all, refusal := Read(fill(test.text), test.options)
		if refusal == nil || argtest.Lacks(refusal.Reason, strings.Split(test.facts, "|")...) != nil || len(refusal.Reason) > 500 {
			t.Errorf("%.200q: got %.200s, %v", test.text, spell(all), refusal)
		}
	}
}

func TestBadTimesAreRefused(t *testing.T) {
	for _, text := range []string{
		"2026-01-05", "08:00:00.000", "2026-01-05 24:00", "2026-01-05 08:60", "2026-01-05 08:00:61", "2026-01-05 13:00 PM", "2026-01-05 0:30 PM", "2026-01-05 13:00 AM",
		"2026-01/05 08:00", "2026-001-05 08:00", "2026-01-005 08:00", "202-01-05 08:00", "1/5/202 08:00", "2026-01-05 08:", "2026-01-05 :00", "2026-01-05 08:00:", "26年1月5日 8:00",
		"2026-01-05 08:00 CST", "2026-01-05 08:00+15:00", "2026-01-05 08:00+08:60", "2026-01-05 08:00+08:", "2026-01-05 08:00+080", "2026-01-05 08:00+", "2026-01-05 上午8:00 PM",
	} {
		if isTime(text) {
			t.Errorf("%q is a time", text)
		}
	}
}

func TestJustWithinTheRules(t *testing.T) {
	for text, count := range map[string]int{
		// One row in ten repeats a time.
		minutes(9, constant) + minutes(1, constant):                     9,
		minutes(96, func(m int) string { return strconv.Itoa(m / 2) }):  96,
		minutes(48, strconv.Itoa):                                       48,
		minutes(99, func(m int) string { return strconv.Itoa(m % 98) }): 99,
	} {
		if all, refusal := Read(Text(text), Options{}); refusal != nil || len(all[0]) != count {
			t.Errorf("%d rows: got %v", count, refusal)
		}
	}
}

func TestLimits(t *testing.T) {
	t.Parallel()
	const row = "1767571200,1\n"
	for text, limit := range map[string]string{
		strings.Repeat("x", 64<<20+1):    "67108864",
		strings.Repeat("x\n", 1_000_201): "1000000",
		strings.Repeat(row, 1_000_001):   "1000000",
	} {
		if _, refusal := Read(Text(text), Options{}); refusal == nil || argtest.Lacks(refusal.Reason, limit) != nil {
			t.Errorf("%d bytes: got %v", len(text), refusal)
		}
	}
	if _, refusal := Read(Text("time,value\n"+strings.Repeat(row+",\n", 1_000_000)), Options{Zone: shanghai, OneSeries: true}); refusal != nil {
		t.Error(refusal)
	}
}

func TestLists(t *testing.T) {
	text, number := func(s string) Field { return Field{Text: s} }, func(s string) Field { return Field{Text: s, IsNumber: true} }
	expectBoth(t, "metrics", List{
		{"Timestamp": number("1767571200000"), "Value": number("1200"), "Unit": text("1/s")},
		{"Timestamp": number("1767571260000"), "Value": {}}, {"Timestamp": number("1768307400000"), "Value": text(" 7.5")},
	}, Options{Zone: shanghai})
	expectBoth(t, "a decimal comma", List{{"at": text("2026-01-05 08:00"), "rate": text("1.200")}, {"at": text("2026-01-13 20:30"), "rate": number("7.5")}}, Options{DecimalMark: Comma})

	wide := map[string]Field{}
	for i := range 257 {
		wide[strconv.Itoa(i)] = Field{}
	}
	for facts, list := range map[string]List{
		"samples":                       {},
		"256":                           {wide},
		`samples[1]|"7,5"|decimal_mark`: {{"time": text("2026-01-05 08:00"), "value": number("1")}, {"time": text("2026-01-05 09:00"), "value": text("7,5")}},
	} {
		if _, refusal := Read(list, Options{}); refusal == nil || argtest.Lacks(refusal.Reason, strings.Split(facts, "|")...) != nil {
			t.Errorf("got %v, want %s", refusal, facts)
		}
	}
}

func TestParseZone(t *testing.T) {
	for text, want := range map[string]string{
		"Asia/Shanghai": "+08:00", "Europe/Berlin": "+02:00", "+08:00": "+08:00", "-0330": "-03:30", "UTC+8": "+08:00", "utc": "+00:00", "+14:00": "+14:00",
		"": "", "Local": "", "localtime": "", "posixrules": "", "Beijing": "", "CST": "", "8": "", "+25:00": "", "Asia/../UTC": "",
	} {
		got := ""
		if zone, ok := ParseZone(text); ok {
			got = time.Date(2026, 7, 1, 0, 0, 0, 0, zone).Format("-07:00")
		}
		if got != want {
			t.Errorf("%q: got %q", text, got)
		}
	}
}

func TestColumnsAreListedByPositionAndName(t *testing.T) {
	for text, want := range map[string][2]string{
		"t,,unused,\n@A,,,\n":       {`3 ("unused")`, "2"},
		"@A,,1,2":                   {"1|3|4", "2"},
		"t,in,,spare,out\n@A,5,,,6": {`2 ("in")|4 ("spare")`, "3"},
		"t" + strings.Repeat(",c", 11) + "\n@A" + strings.Repeat(",1", 11): {`12 ("c")`, "0"},
		"t" + strings.Repeat(",c", 30) + "\n@A" + strings.Repeat(",1", 30): {"19", "13"},
	} {
		if _, refusal := Read(fill(text), Options{}); refusal == nil || argtest.Lacks(refusal.Reason, strings.Split(want[0], "|")...) != nil || argtest.Lacks(refusal.Reason, want[1]) == nil {
			t.Errorf("%q: got %v", text, refusal)
		}
	}
}

func TestSecondsTellSamplesApart(t *testing.T) {
	all, refusal := Read(fill("@A:30.25,1\n@A:30,2\n@A:01,3"), Options{})
	if refusal != nil || all[0][2].Time.Sub(all[0][0].Time) != 29250*time.Millisecond {
		t.Errorf("got %v, %v", all, refusal)
	}
}
