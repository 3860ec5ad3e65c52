package samples

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/dwcu/terraform-provider-dwcu/internal/arg"
	"github.com/dwcu/terraform-provider-dwcu/internal/arg/argtest"
)

var shanghai = time.FixedZone("", 8*3600)

// spell writes series as "01-05 08:00=1200 01-13 20:30=7.5", parted by " / ".
func spell(all Export) string {
	var texts []string
	for _, series := range all.Series {
		var samples []string
		for _, s := range series.Samples {
			samples = append(samples, s.Time.In(all.Zone).Format("2006-01-02 15:04=")+arg.Plain(s.Value))
		}
		texts = append(texts, strings.Join(samples, " "))
	}
	return strings.Join(texts, " / ")
}

func read(source Source, options Options) (Export, error) {
	return Read(context.Background(), source, options)
}

// Every file below holds these two samples.
const both = "2026-01-05 08:00=1200 2026-01-13 20:30=7.5"

func expectBoth(t *testing.T, name string, source Source, options Options) {
	t.Helper()
	if all, refusal := read(source, options); refusal != nil || spell(all) != both {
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
		"blanks around the first quotes":      " \"@A\" , \"1200\"\n@B,7.5\n",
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
		"Grafana's gaps":                      "time,value\n@A,undefined\n@A,1200\n@B,7.5\n",
		"a title with a time and a number":    "Exported,@B,2\ntime,job,value\n@A,a,1200\n@A,a,\n@B,a,7.5\n",
		"a decimal comma that shows late":     "time;value\n@A;1.200\n@B;7,5\n",
		"exponents":                           "time,value\n@A,1.2E+03\n@B,+75e-1\n",
		"grouped thousands":                   "time,value\n@A,\"1,200\"\n@B,7.5\n",
		"groups and decimal points":           "time;value\n@A;1,200\n@B;7.5\n",
		"groups by blanks":                    "time\tvalue\n@A\t1\u202f200,00\n@B\t7,50\n",
		"the header again":                    "time,value\n@A,1200\nTime,Value,\n@B,7.5\n",
		"joined with their titles and marks":  "\ufeffJob,orders\n\"time\",\"value\"\n@A,1200\n\ufeffJob,orders\n\ufeff\"time\",\"value\"\n@B,7.5\n",
		"full-width digits":                   "ｔｉｍｅ,ｖａｌｕｅ,n\n２０２６－０１－０５　０８：００,１，２００,1\n@A,－,1\n@B,７．５,1\n",
		"a title over a shard's ID":           "Job,orders\ntime,0\n@A,1200\n@B,7.5\n",
		"a title over a name with a digit":    "Job,orders\nat,5m rate\n@A,1200\n@B,7.5\n",
		"an offset in a name":                 "at (GMT-05:00),0\n@A,1200\n@B,7.5\n",
		"a first row that is only a time":     "time,workers,value\n@A\n@A,2,1200\n@B,2,7.5\n",
		"one job, and a footer":               "job,time,rate\norders,@A,1200\norders,@B,7.5\nExported by me\n",
		"a name that begins with value":       "time,value,value type\n@A,1200,gauge\n@B,7.5,gauge\n",
		"addresses, dates and IDs":            "time,source,day,id,rate\n@A,10.0.0.1,2026-01-05,7f3a9c,1200\n@B,10.0.0.2,1/13/2026,3e4f5a,7.5\n",
		"serial days with decimal commas":     "46027,3333333;1200,0\n46035,8541667;7,5\n",
		"groups by apostrophes":               "time;value\n@A;1'200\n@B;7.5\n",
	} {
		expectBoth(t, name, fill(text), Options{})
	}
}

func TestTimesAsTheyAreWritten(t *testing.T) {
	for _, times := range [][2]string{
		{"2026-01-05 08:00:00", "2026-01-13T20:30:59.999"}, {"2026/1/5 8:00", "2026/01/13 20:30:00"}, {"2026.1.5 8:0", "2026-1-13 8:30 pm"},
		{"5.1.2026 8:00", "13.01.2026 20:30"}, {"1/5/2026 8:00 AM", "1/13/2026 8:30:00\u202fPM"}, {"05/01/2026 08:00", "13/01/2026 20:30"},
		{"1/5/2026, 8:00:00 a.m.", "1/13/2026, 8:30:00 p.m."}, {"05-01-2026 08:00", "13-01-2026 20:30"},
		{"2026/1/5 上午 8:00", "2026年1月13日 下午8：30"},
		{"2026-01-05T00:00:00Z", "2026-01-13T20:30:00+08:00"}, {"2026-01-04 19:00:00-0500", "2026-01-13 12:30 UTC"},
		{"2026-01-05 05:30:00 +0530 IST", "2026-01-13 20:30 GMT+8"},
		{"2026/1/5 8:00:00 上午", "2026/1/13 8:30:00 下午"}, {"Jan 5, 2026 @ 08:00:00.000", "Jan 13, 2026 @ 20:30"},
		{"January 5th 2026, 08:00", "JANUARY 13TH 2026, 8:30 PM"},
		{"05-Jan-2026 08:00", "13 jan. 2026 20:30:00"}, {"Jan 05 2026 00:00 UTC", "Jan 13, 2026 at 8:30 PM GMT+8"},
		{"46027.3333333", "46035.8541666"},
		{"1767571200", "1768307400.5"}, {"1767571200000", "1768307400000"}, {"1,767,571,200", "1.768.307.400"},
	} {
		expectBoth(t, times[0], Text(fmt.Sprintf("when;rate\n%s;1200\n%s;7.5\n", times[0], times[1])), Options{Zone: shanghai})
	}
}

func TestOptionsSettleDoubt(t *testing.T) {
	for text, options := range map[string]Options{
		"t;a;b\n@A;1;1200\n@B;2;7.5":                       {ValueColumn: "B"},
		"@A;1;1200\n@B;2;7.5":                              {ValueColumn: "3"},
		",rate\n@A,1200\n@B,7.5":                           {ValueColumn: "rate"},
		"t;3;1\n@A;1200;1\n@B;7.5;2":                       {ValueColumn: "3"},
		"start;end;v\n@B;@A;1200\n@B;@B;7.5":               {TimeColumn: "end"},
		"t;shard;v\n@A;0;1200\n@B;0;7.5":                   {SeriesColumn: "shard"},
		"t;v\n@A;1200\n@A;3\n@B;1\n@B;7.5":                 {OneSeries: true},
		"t;v\n@A;1.200\n@B;7,500":                          {DecimalMark: Comma},
		"t;v\n@A;1,200\n@B;7.500":                          {DecimalMark: Point},
		"t,v\n@A,1200\n@B,\"7,5\"":                         {DecimalMark: Comma},
		"t,v\n1/5/26 8:00,1200\n1/13/26 20:30,7.5":         {DateOrder: MonthFirst},
		"t,v\n5.1.2026 8:00,1200\n13.1.2026 20:30,7.5":     {DateOrder: MonthFirst},
		"t,v\n05-Jan-26 8:00,1200\n13-Jan-26 20:30,7.5":    {DateOrder: DayFirst},
		"t,shard,v\n@A,a,1200\n@B,b,7.5":                   {OneSeries: true},
		"t,count(*),count(id)\n@A,1200,1\n@B,7.5,1":        {ValueColumn: "COUNT(*)"},
		"t,v,workers\n@A,\"1,200 ops/s\",2\n@B,7.5ops/s,2": {ValueColumn: "v", Unit: "ops/s"},
		"Report\nt,v\n@A,1200％\n@B,7.5 %":                  {Unit: "%"},
		"t,v\n@A,1200 1/s\n@B,7.5 1/s":                     {Unit: "1/s"},
		"t,note,v\n@A,x,1200 m3\n@B,x,7.5 m3":              {Unit: "m3"},
		"t,v\n2026-01-05 01:00,1200\n2026-01-13 13:30,7.5": {Zone: shanghai, SourceZone: time.FixedZone("", 3600)},
		"t (UTC),v\n@A,1200\n@B,7.5":                       {Zone: shanghai, SourceZone: shanghai},
		"t (UTC),v\n@A+08:00,1200\n@B+08:00,7.5":           {Zone: shanghai},
		"Time (UTC),v\n46027,1200\n46035.5208333,7.5":      {Zone: shanghai},
		"v,at\n1200,46027.3333333\n7.5,46035.8541667":      {TimeColumn: "at"},
		"1200,1767571200\n7.5,1768307400":                  {Zone: shanghai},
		"v,TimeStamp\n1200,1767571200\n7.5,1768307400":     {Zone: shanghai},
	} {
		expectBoth(t, text, fill(text), options)
	}
}

// Whichever column has the times, no row that has one there is taken for a title.
func TestNoRowIsLostAboveAColumnThatBeginsLate(t *testing.T) {
	const count = 12
	start := time.Date(2026, 1, 5, 0, 0, 0, 0, time.UTC)
	for name, spellTime := range map[string]func(time.Time) string{
		"Unix":    func(at time.Time) string { return fmt.Sprint(at.Unix()) },
		"written": func(at time.Time) string { return at.Format(time.DateTime) },
		"serial":  func(at time.Time) string { return fmt.Sprintf("%.7f", 46027+at.Sub(start).Hours()/24) },
	} {
		for _, top := range []string{"", "Report\n", "at,rate,updated\n"} {
			for _, filler := range []string{"", "null", "pending"} {
				for late := range count {
					text := top
					for i := range count {
						at := start.Add(time.Duration(i) * time.Hour)
						text += spellTime(at) + "," + fmt.Sprint(100+i) + "," +
							map[bool]string{true: filler, false: at.Add(time.Minute).Format(time.DateTime)}[i < late] + "\n"
					}
					for _, options := range []Options{{Zone: time.UTC, TimeColumn: "1", ValueColumn: "2"},
						{Zone: time.UTC, ValueColumn: "2"}} {
						// Without time_column the late column may be taken for the times, and then its blanks must be refused.
						if all, refusal := read(Text(text), options); refusal == nil && len(all.Series[0].Samples) != count ||
							refusal != nil && options.TimeColumn != "" {
							t.Errorf("%s, %+v:\n%s\ngot %s, %v", name, options, text, spell(all), refusal)
						}
					}
				}
			}
		}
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
		{"36892,1\n73415.99999,2", Options{}, "2001-01-01 00:00=1 2100-12-31 23:59=2"},
		{"Sept 1st 2026 8:00,1\n2nd May 2026 8:00,2\n3 Mar 2026 8:00,3", Options{},
			"2026-03-03 08:00=3 2026-05-02 08:00=2 2026-09-01 08:00=1"},
		// Values can look like serial days, or like times across a row.
		{"46000,@A", Options{}, "2026-01-05 08:00=46000"},
		{"t,a,b,c\n@A,2000000000,2000000000,2000000000\n@B,1,2,3", Options{ValueColumn: "a"},
			"2026-01-05 08:00=2000000000 2026-01-13 20:30=1"},
		{"t,Pod b,avg,pod a,Pod a\n@A,1,9,,3\n@B,null,9,2", Options{ValueColumn: "pod *"},
			"2026-01-05 08:00=3 / 2026-01-05 08:00=1 / 2026-01-13 20:30=2"},
		{"Job,orders\nat,0,1,2\n@A,1,2,\n@A,3,1,", Options{ValueColumn: "*"}, "2026-01-05 08:00=3 / 2026-01-05 08:00=2"},
		{"t,46027,46028\n@A,46000,46001\n@B,46002,46003", Options{ValueColumn: "*"},
			"2026-01-05 08:00=46000 2026-01-13 20:30=46002 / 2026-01-05 08:00=46001 2026-01-13 20:30=46003"},
		{"t,a in,a out,b in\n@A,1,2,3", Options{ValueColumn: "* *n"}, "2026-01-05 08:00=1 / 2026-01-05 08:00=3"},
		{"t,total,note\n@A,1,", Options{ValueColumn: "*"}, "2026-01-05 08:00=1"},
		{"t,shard,job,v\n@A,0,a,1\n@A,1,b,2\n@B,0,b,3", Options{SeriesColumn: "shard"},
			"2026-01-05 08:00=1 2026-01-13 20:30=3 / 2026-01-05 08:00=2"},
		{"t,s,v\n@A,b,1\n@A,a,2\n@A,b,3\n@B,a,4", Options{SeriesColumn: "s"}, "2026-01-05 08:00=2 2026-01-13 20:30=4 / 2026-01-05 08:00=3"},
	} {
		if all, refusal := read(fill(test.text), test.options); refusal != nil || spell(all) != test.want {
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

// Each row has the line, the cell and the options that its refusal must give, parted by |. It may name no other option.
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
		{"time,value\n@A,12 MB\n@B,1", Options{}, `2|"12 MB"|"1"|unformatted`},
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
		{"time,value\n@A,1\nvalue,time\n2,@B", Options{}, `3|"value"`},
		{"time,value\n@A,1,200\n@B,7", Options{}, `2|"200"`},
		{"time,value,\n@A,7,\n@B,1,200,", Options{}, `3|"200"`},
		{"@A,7\n@B,1,200", Options{}, `2|"200"`},
		{"time,value\n@A,1\n@A,1\n@B;2", Options{}, `4|"2026-01-13 20:30;2"`},
		{"time,value,note\n@A,1,\"open\n@B,2,x", Options{}, "2|quote"},
		{"time,value\n@A,1\n@B,\"7,5\"", Options{}, `3|"7,5"|decimal_mark`},
		{"t;v\n@A;5\n@B;1.200", Options{}, `3|"1.200"|decimal_mark`},
		{"t;v\n@A;1.5\n@B;1,5", Options{}, `3|"1,5"`},
		{"t;v\n@A;1.5", Options{DecimalMark: Comma}, `2|"1.5"|decimal_mark`},
		{"t,v\n1/1/2026 8:00,1\n1/2/2026 8:00,1", Options{}, `3|"1/2/2026 8:00"|date_order`},
		{"t,v\n13/1/2026 8:00,1\n1/13/2026 8:00,1", Options{}, `3|"1/13/2026 8:00"`},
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
		{"t,v\n36891.99,1", Options{}, `2|"36891.99"`},
		{"t,v\n73416,1", Options{}, `2|"73416"`},
		{"n,at,v\n1,46027,1\n2,46028,1", Options{ValueColumn: "v"}, `2|"1"|time_column|"at"`},
		{"date,time,value\n2026-01-05,08:00,1", Options{}, `2|"08:00"`},
		{"t,v\nJan 5 08:00:00,1", Options{}, `2|"Jan 5 08:00:00"`},
		{"t,v\n05-Jan-26 08:00,1", Options{}, `2|date_order`},

		// Rows whose time is not read are no titles.
		{"time,value\nJan 4 2026 08:00,1\nJan 4 2026 09:00,1\n@A,2", Options{}, `4|"2026-01-05 08:00"|format`},
		{"Sun 08:00,1\nSun 09:00,1\ntime,value\n@A,2", Options{}, `1|"Sun 08:00"`},
		{"Sun 8 AM,1 rps\n@A,2 rps", Options{Unit: "rps"}, `1|"Sun 8 AM"`},
		{"周日 8点,1\n@A,2", Options{}, `1|"周日 8点"`},
		{"Jan 4 2026,1\n@A,2", Options{}, `1|"Jan 4 2026"`},
		{"time,value\nnoon,1\nnight,1\n@A,2", Options{}, `2|"noon"`},
		{"time,value\nTotal,1 rps\n@A,2 rps", Options{Unit: "rps"}, `2|"Total"`},

		// Units.
		{"t,records,workers\n@A,8000 ops/s,2", Options{}, `"records"|"workers"|value_column|unit`},
		{"n,t,records\n1,@A,0.8万", Options{}, `value_column|unit`},
		{"t,records,workers\n@A,8e3 1/s,2", Options{Unit: "1/s"}, `value_column`},
		{"t,records,workers\n@A,No data,2\n@A,No data,2\n@B,8,2", Options{}, `value_column`},
		{"t,v\n@A,8000 ops/s", Options{}, `2|unit|"ops/s"`},
		{"t,v\n@A,8 mB/s", Options{Unit: "MB/s"}, `2|unit|"mB/s"`},
		{"t,v\n@A,8 ms", Options{Unit: "s"}, `2|unit|"ms"`},
		{"t,v\n@A,8001/s", Options{Unit: "1/s"}, `2|unit|"/s"`},
		{"t,v\n@A,8", Options{Unit: "%"}, `2|"8"|unit`},
		{"t,v\n@A,800 ops/s\n@B,8K ops/s", Options{Unit: "ops/s"}, `3|"8K ops/s"|unformatted`},
		{"t,v\n@A,800 ops/s\n@B,0", Options{Unit: "ops/s"}, `3|"0"|unformatted`},
		{"t,v\n@A,-1 ops/s", Options{Unit: "ops/s"}, `2|negative`},
		{"t,value,workers\n@A,high,2", Options{}, `2|"high"|value_column`},

		// Zones. A second row of names does not hide the first.
		{"Time (UTC),v\n,-\n@A,1", Options{}, `time_zone`},
		{"at (UTC),v\ndatetime,double\n@A,1", Options{Zone: shanghai}, `2|"datetime"`},
		{"time,v\n,req/s\n@A,1", Options{}, `2|""`},
		{"Time (UTC),v\n@A,1", Options{}, `"Time (UTC)"|time_zone`},
		{"t GMT+00:00,v\n@A,1", Options{}, `time_zone`},
		{"t UTC+5.5,v\n@A,1", Options{Zone: shanghai}, `source_time_zone|time_zone`},
		{"utc8,v\n@A,1", Options{}, `source_time_zone|time_zone`},

		// Several series.
		{"t,Value,Value 2\n@A,1,1", Options{}, `value_column`},
		{"t,shard,v\n@A,0,1\n@A:07,1,1", Options{}, `3|"1"|"0"|series_column|split_samples`},
		{"t,Task_ID,v\n@A,a,1\n@B,b,1", Options{}, `3|series_column`},
		{"t,任务名称,v\n@A,a,1\n@B,b,1", Options{}, `3|series_column`},
		{"t,shard,job,v\n@A,0,a,1\n@B,0,a,1\n@A,0,b,1", Options{SeriesColumn: "shard"}, `4|"b"|"a"|"job"|split_samples|series_column`},
		{"t,host,in 1,in 2\n@A,a,1,1\n@A,b,1,1", Options{ValueColumn: "in*"}, `3|"b"|"host"`},
		{"t,shard,v\n@A,0,1\n@A,1,1", Options{ValueColumn: "*"}, `3|"shard"`},
		{"t,s,v\n@A,0,1\n@A,TOTAL,1", Options{SeriesColumn: "s"}, `3|"TOTAL"`},
		{"t,a,合计\n@A,1,1", Options{ValueColumn: "*"}, `"合计"|value_column`},
		{"t,a,note\n@A,1,x", Options{ValueColumn: "*"}, `2|"x"|value_column`},
		{"t,a,b\n@A,1,1", Options{ValueColumn: "c*"}, `"c*"|value_column`},
		{"t,a,b\n@A,1,1", Options{ValueColumn: "*", SeriesColumn: "a"}, `value_column|series_column`},
		{"t,a,b\n@A,1,1", Options{ValueColumn: "*", OneSeries: true}, `value_column|series_column`},
		{"t" + strings.Repeat(",c", 4097) + "\n@A" + strings.Repeat(",1", 4097), Options{ValueColumn: "*"}, `4096`},

		// Shapes.
		{"__time__,t,cnt\n1767542400,1767542400,1\n1767542400,1767544200,1", Options{Zone: shanghai, ValueColumn: "cnt"},
			`"__time__"|"t"|time_column`},
		{"t,v\n@A,1\n@A,2", Options{}, `3|"2026-01-05 08:00"`},
		{"job,@A,@B,@B:30\norders,1,2,3", Options{}, `1|row`},
		{"Report\nday,00:00,00:30,01:00\n2026-01-05,1,2,3", Options{}, `2|"00:00"|row`},
		{"time,1767542400,1767542460,1767542520\nvalue,1,2,3", Options{}, `1|row`},

		{"t,in,out\n@A,1,2", Options{}, `"t"|"in"|"out"|value_column`},
		{"t,value,Value\n@A,1,2", Options{}, `value_column`},
		{"start,end,v\n@A,@B,2", Options{}, `"start"|"end"|time_column`},
		{"t,v\n@A,1", Options{ValueColumn: "rate"}, `value_column|"rate"|"t"|"v"`},
		{"t,v\n@A,1", Options{ValueColumn: "3"}, `value_column|"3"`},
		{"t,v\n@A,1", Options{ValueColumn: "v", SeriesColumn: "2"}, `value_column|"v"`},
		{"t" + strings.Repeat(",c", 20) + "\n@A" + strings.Repeat(",1", 20), Options{}, `12|9|value_column`},
		{"t,s,value\n@A,a,1\n@A,b,1\n@B,a,1", Options{}, `3|series_column`},
		{"t,s,v\n@A,a,1\n@A,,1", Options{SeriesColumn: "s"}, `3|"s"`},
		{minutes(8, constant) + minutes(1, constant), Options{}, `9|1|series_column`},
		{minutes(4097, func(m int) string { return fmt.Sprint("1,s", m) }), Options{SeriesColumn: "3"}, `4097|"s4096"|4096`},
		{"@A,1\n" + strings.Repeat(",", 1<<20+1), Options{}, "line 2"},
	} {
		all, refusal := read(fill(test.text), test.options)
		facts := strings.Split(test.facts, "|")
		if refusal == nil || argtest.Lacks(refusal.Error(), facts...) != nil || len(refusal.Error()) > 500 {
			t.Errorf("%.200q: got %.200s, %v", test.text, spell(all), refusal)
			continue
		}
		for _, key := range []string{KeyTimeZone, KeySourceTimeZone, KeyTimeColumn, KeyValueColumn, KeySeriesColumn, KeyUnit,
			KeyDateOrder, KeyDecimalMark} {
			if argtest.Lacks(refusal.Error(), key) == nil && !slices.Contains(facts, key) {
				t.Errorf("%.200q: %s cannot help: %v", test.text, key, refusal)
			}
		}
	}
}

func TestBadTimesAreRefused(t *testing.T) {
	for _, text := range []string{
		"2026-01-05", "08:00:00.000", "2026-01-05 24:00", "2026-01-05 08:60", "2026-01-05 08:00:61", "2026-01-05 13:00 PM",
		"2026-01-05 0:30 PM", "2026-01-05 13:00 AM",
		"2026-01/05 08:00", "2026-001-05 08:00", "2026-01-005 08:00", "202-01-05 08:00", "1/5/202 08:00", "2026-01-05 08:",
		"2026-01-05 :00", "2026-01-05 08:00:", "26年1月5日 8:00",
		"2026-01-05 08:00 CST", "2026-01-05 08:00+15:00", "2026-01-05 08:00+08:60", "2026-01-05 08:00+08:", "2026-01-05 08:00+080",
		"2026-01-05 08:00+", "2026-01-05 上午8:00 PM",
		"Ja 5 2026 08:00", "Janus 5 2026 08:00", "Jan 2026 08:00", "5 2026 08:00", "Jan Feb 2026 08:00", "Jan 5 202 08:00", "4.6027E4",
	} {
		if isTime(text) {
			t.Errorf("%q is a time", text)
		}
	}
}

func TestOneRowInTenMayRepeatATime(t *testing.T) {
	if all, refusal := read(Text(minutes(9, constant)+minutes(1, constant)), Options{}); refusal != nil || len(all.Series[0].Samples) != 9 {
		t.Errorf("got %v", refusal)
	}
}

func TestTheNameOfTheTimeColumnGivesItsZone(t *testing.T) {
	// Each is 08:00 in the zone that its name states.
	for name, want := range map[string]string{
		"Time (UTC)": "16:00", "time_utc": "16:00", "TimeGenerated [UTC]": "16:00", "utcTime": "16:00", "timeUtc": "16:00",
		"时间（ＧＭＴ）": "16:00", "UTC-time": "16:00",
		"时间 GMT+8": "08:00", "Time (UTC +05:30)": "10:30", "t UTC−5": "21:00", "time_utc+0900": "07:00",
		"outcome time": "08:00", "segmt": "08:00", "gmt_create": "08:00",
	} {
		if all, refusal := read(fill(name+",v\n@A,1"), Options{Zone: shanghai}); refusal != nil || spell(all) != "2026-01-05 "+want+"=1" {
			t.Errorf("%s: got %s, %v", name, spell(all), refusal)
		}
	}
	expectBoth(t, "an offset, and no plan's zone", fill("时间 GMT+8,v\n@A,1200\n@B,7.5"), Options{})
}

func TestReadStopsWhenCancelled(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if all, err := Read(ctx, fill("@A,1"), Options{}); !errors.Is(err, context.Canceled) || all.Series != nil {
		t.Errorf("got %v, %v", all, err)
	}
}

func TestLimits(t *testing.T) {
	t.Parallel()
	// Rows with no value count too, and are the quickest to read.
	rows := func(count int) string { return "time,value\n1767571200,1\n,\n" + strings.Repeat("-,\n", count-1) }
	for text, limit := range map[string]string{
		strings.Repeat("x", 128<<20+1):   "134217728",
		strings.Repeat("x\n", 5_000_201): "5000000",
		rows(5_000_001):                  "5000000",
	} {
		_, refusal := read(Text(text), Options{})
		if refusal == nil || argtest.Lacks(refusal.Error(), limit, "jobs", "series") != nil || strings.Contains(refusal.Error(), "days") {
			t.Errorf("%d bytes: got %v", len(text), refusal)
		}
	}
	if _, refusal := read(Text(rows(5_000_000)), Options{Zone: shanghai}); refusal != nil || CheckSize(Arg, 128<<20) != nil {
		t.Errorf("at the limits, got %v", refusal)
	}
}

func TestAFileWithNoRowsIsToldFromTheNameOfAFile(t *testing.T) {
	for want, texts := range map[string][]string{
		"header": {"time,value", "time,job,value\r\n", "\ufeff\"Time\";\"a.csv\"\n\n", "Report\n时间\t值\n", "Time,1207,1688\n",
			"time,value\n,\n"},
		"empty":  {"", " \n", "\ufeff,,\r\n"},
		"file()": {"records.csv", "./monthly/a, b.TSV", `C:\exports\2026-01.xlsx`},
		"begins": {"No data", "No data.\n", "t,v\n", "records.csv\nother.csv"},
	} {
		for _, text := range texts {
			_, refusal := read(Text(text), Options{})
			if said := fmt.Sprint(refusal); !strings.Contains(said, want) || want != "file()" && strings.Contains(said, "file()") {
				t.Errorf("%q: got %v, want %s", text, refusal, want)
			}
		}
	}
}

func TestLists(t *testing.T) {
	text, number := func(s string) Field { return Field{Text: s} }, func(s string) Field { return Field{Text: s, IsNumber: true} }
	expectBoth(t, "metrics", List{
		{"Timestamp": number("1767571200000"), "Value": number("1200"), "Unit": text("1/s")},
		{"Timestamp": number("1767571260000"), "Value": {}}, {"Timestamp": number("1768307400000"), "Value": text(" 7.5")},
	}, Options{Zone: shanghai})
	expectBoth(t, "a decimal comma", List{{"at": text("2026-01-05 08:00"), "rate": text("1.200")},
		{"at": text("2026-01-13 20:30"), "rate": number("7.5")}}, Options{DecimalMark: Comma})

	wide := map[string]Field{}
	for i := range 257 {
		wide[strconv.Itoa(i)] = Field{}
	}
	for facts, list := range map[string]List{
		"samples":    {},
		"256":        {wide},
		"lists|pair": {{"name": text("a"), "values": Field{Text: "a list", IsNested: true}}},
		"lists|row":  {{"start": number("1767571200"), "values": Field{Text: "a list", IsNested: true}}},
		`samples[1]|"7,5"|decimal_mark`: {{"time": text("2026-01-05 08:00"), "value": number("1")},
			{"time": text("2026-01-05 09:00"), "value": text("7,5")}},
	} {
		if _, refusal := read(list, Options{}); refusal == nil || argtest.Lacks(refusal.Error(), strings.Split(facts, "|")...) != nil {
			t.Errorf("got %v, want %s", refusal, facts)
		}
	}
}

func TestParseZone(t *testing.T) {
	for text, want := range map[string]string{
		"Asia/Shanghai": "+08:00", "Europe/Berlin": "+02:00", "+08:00": "+08:00", "-0330": "-03:30", "UTC+8": "+08:00", "utc": "+00:00",
		"+14:00": "+14:00",
		"":       "", "Local": "", "localtime": "", "posixrules": "", "Beijing": "", "CST": "", "8": "", "+25:00": "", "Asia/../UTC": "",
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
		if _, refusal := read(fill(text), Options{}); refusal == nil || argtest.Lacks(refusal.Error(),
			strings.Split(want[0], "|")...) != nil || argtest.Lacks(refusal.Error(), want[1]) == nil {
			t.Errorf("%q: got %v", text, refusal)
		}
	}
}

func TestSecondsTellSamplesApart(t *testing.T) {
	all, refusal := read(fill("@A:30.25,1\n@A:30,2\n@A:01,3"), Options{})
	if refusal != nil || all.Series[0].Samples[2].Time.Sub(all.Series[0].Samples[0].Time) != 29.25 {
		t.Errorf("got %v, %v", all, refusal)
	}
}
