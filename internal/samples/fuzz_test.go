package samples

import (
	"fmt"
	"math"
	"math/rand/v2"
	"strconv"
	"strings"
	"testing"
	"time"
	"unicode/utf8"

	"golang.org/x/text/width"

	"github.com/dwcu/terraform-provider-dwcu/internal/arg"
)

// FuzzRead holds that any text is refused briefly or read into sound series, whatever its line ends.
func FuzzRead(f *testing.F) {
	for _, seed := range []string{
		"time,value\n@A,1200\n@B,7.5\n", "Title\n\n;time;v\n;5.1.2026 8:00;1.200,5\n", "\"1/13/2026 8:00 PM\"\t\"1,200\"\n", "1767571200000,1e3\n", "t,s,v\n@AZ,a,1\n@A+01:00,b,-",
		"Time (UTC),a,b\n\"Jan 5, 2026 @ 08:00\",1 %,２％\nTime (UTC),a,b\n", "t;job;v\n46027,5;a;1\n46028;\"b \"\"c\"\"\";2",
	} {
		f.Add(string(fill(seed)), "", "", "")
		f.Add(string(fill(seed)), "2", "", "")
		f.Add(string(fill(seed)), "", "*", "%")
	}
	f.Fuzz(func(t *testing.T, text, series, values, unit string) {
		text = strings.ReplaceAll(text, "\r", "")
		options := Options{Zone: shanghai, SeriesColumn: series, ValueColumn: values, Unit: unit}
		all, refusal := read(Text(text), options)
		if again, _ := read(Text(strings.ReplaceAll(text, "\n", "\r\n")), options); spell(again) != spell(all) {
			t.Fatalf("%s became %s", spell(all), spell(again))
		}
		if refusal != nil && (utf8.RuneCountInString(refusal.Error()) > 1500 || all.Series != nil) || refusal == nil && len(all.Series) == 0 {
			t.Fatalf("got %v, %v", all, refusal)
		}
		jobs, _ := SplitInput{arg.Some(text), arg.Some(series)}.Split(t.Context())
		for name, piece := range jobs {
			if name == "" || piece == "" {
				t.Fatalf("got %q", jobs)
			}
		}
		for _, s := range all.Series {
			for i, sample := range s.Samples {
				if !(sample.Value >= 0) || math.IsInf(sample.Value, 0) || i > 0 && sample.Time <= s.Samples[i-1].Time {
					t.Fatalf("got %v", s)
				}
			}
		}
	})
}

// FuzzSavedForms writes known samples in a form that the seed picks, and wants them back or a refusal that names an option.
func FuzzSavedForms(f *testing.F) {
	for seed := range uint64(400) {
		f.Add(seed)
	}
	const serial = "days"
	layouts := []string{
		time.RFC3339, time.RFC3339Nano, "2006-01-02 15:04", time.DateTime, "2006/1/2 15:04", "2006/01/02 3:04:05 PM", "2.1.2006 15:04",
		"02.01.2006 15:04:05", "1/2/2006 3:04 PM", "01/02/2006 15:04:05", "2/1/2006 15:04", "02/01/2006 03:04 pm",
		"Jan 2, 2006 @ 15:04:05.000", "January 2 2006, 3:04 PM", "02-Jan-2006 15:04", "2006年1月2日 15:04", serial,
	}
	f.Fuzz(func(t *testing.T, seed uint64) {
		r := rand.New(rand.NewPCG(seed, 1))
		pick := func(choices ...string) string { return choices[r.IntN(len(choices))] }
		layout, separator, quote, blank := pick(layouts...), pick(",", ";", "\t"), pick("", `"`), pick("", " ")
		mark, group := ".", pick("", " ", ",")
		if separator != "," && r.IntN(2) == 0 {
			mark, group = ",", pick("", " ", ".")
		} else if separator == group {
			quote = `"`
		}
		if strings.Contains(layout, separator) {
			quote = `"`
		}
		// Serial days are taken for the times only by their name or as the first column.
		valueFirst, decimals, before := r.IntN(2) == 0 && layout != serial, r.IntN(4), pick("", separator)
		unit, isWide := pick("", "", " req/s", "%", "万"), r.IntN(4) == 0
		row := func(when, value string) string {
			if valueFirst {
				when, value = value, when
			}
			return before + quote + when + quote + blank + separator + blank + quote + value + quote + "\n"
		}

		text := pick("", "Report\n", "Job"+separator+"orders\n\n") + row(pick("time", "时间"), pick("value", "records/s"))
		if r.IntN(3) == 0 {
			text = ""
		}
		header := text
		var want []Sample
		for at := time.Date(2026, time.Month(1+r.IntN(12)), 1+r.IntN(28), 0, 0, 0, 0, shanghai); len(want) < 8; at = at.Add(time.Duration(1+r.IntN(3000)) * time.Minute) {
			digits := strconv.FormatFloat(r.Float64()*math.Pow10(r.IntN(8)), 'f', decimals, 64)
			value, _ := strconv.ParseFloat(digits, 64)
			whole, fraction, hasFraction := strings.Cut(digits, ".")
			for i := len(whole) - 3; i > 0; i -= 3 {
				whole = whole[:i] + group + whole[i:]
			}
			if hasFraction {
				whole += mark + fraction
			}
			when := at.Format(layout)
			if layout == serial {
				when = strings.Replace(strconv.FormatFloat(at.Sub(time.Date(1899, 12, 30, 0, 0, 0, 0, shanghai)).Hours()/24, 'f', 7, 64), ".", mark, 1)
			}
			if isWide {
				when, whole = width.Widen.String(when), width.Widen.String(whole)
			}
			if len(want) == 4 {
				text += pick("", header)
			}
			want, text = append(want, Sample{InstantOf(at), value}), text+row(when, whole+unit)
		}

		options := Options{Zone: shanghai}
		all, refusal := read(Text(text), options)
		for range 3 {
			switch said := fmt.Sprint(refusal); {
			case strings.Contains(said, "Set "+KeyUnit):
				options.Unit = strings.TrimSpace(unit)
			case strings.Contains(said, KeyDateOrder):
				options.DateOrder = map[bool]DateOrder{true: DayFirst, false: MonthFirst}[strings.Contains(layout[:2], "2")]
			case strings.Contains(said, KeyDecimalMark):
				options.DecimalMark = DecimalMark(mark)
			}
			all, refusal = read(Text(text), options)
		}
		if spell(all) != spell(Export{Series: []Series{{Samples: want}}, Zone: shanghai}) {
			t.Fatalf("%s\ngot %s, %v", text, spell(all), refusal)
		}
	})
}
