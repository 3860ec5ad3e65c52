package timetable_test

import (
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/dwcu/terraform-provider-dwcu/internal/arg"
	"github.com/dwcu/terraform-provider-dwcu/internal/arg/argtest"
	"github.com/dwcu/terraform-provider-dwcu/internal/timetable"
	"github.com/dwcu/terraform-provider-dwcu/internal/timetable/timetabletest"
)

type keys = map[string]float64

func same(x float64) float64 { return x }

func TestKeysAsPeopleTypeThem(t *testing.T) {
	for want, spellings := range map[string][]string{
		"[{08:00 1}]":                   {"8:00", "08:00", "08:00:00", " 8:00\t", "8：00", "8：00：00", "8:00 AM", "8:00am", "8:00:00 a.m.", "8:00\u202fAM", "\u300008:00"},
		"[{20:05 1}]":                   {"20:05", "8:05 PM", "08:05:00pm"},
		"[{00:30 1}]":                   {"0:30", "12:30 AM"},
		"[{12:00 1}]":                   {"12:00", "12:00 PM"},
		"[{23:59 1}]":                   {"23:59", "11:59 PM"},
		"[{Mon 08:00 1}]":               {"Mon 08:00", "monday 8:00", "MON8:00", "Mon, 8:00", "Mon-Mon 8:00", "Mon,Mon 8:00", " Mon  8:00 AM "},
		"[{Sat 10:00 1} {Sun 10:00 1}]": {"Sat,Sun 10:00", "Sun, Sat 10:00", "Saturday - Sunday 10:00", "Sat，Sun 10:00", "Sat–Sun 10:00"},
		"[{Mon 22:00 1} {Sat 22:00 1} {Sun 22:00 1}]": {"Sat-Mon 22:00", "Mon,Sat-Sun 10:00 PM"},
	} {
		for _, key := range spellings {
			if got := fmt.Sprint(timetabletest.Must(t, keys{key: 1}, same)); got != want {
				t.Errorf("%q: got %s, want %s", key, got, want)
			}
		}
	}
}

func TestBadKeysAreRefusedByName(t *testing.T) {
	for _, key := range []string{
		"", "8", "8am", "24:00", "8:60", "8:5", "008:00", "+8:00", "8.00", "８:００", "8:00:30", "1 2:00", "8: 00", "0:30 AM", "13:00 PM", "8:00 UTC", "8:00-9:00",
		"Mon", "Mo 8:00", "Tues 8:00", "Mon- 8:00", "Mon-Wed-Fri 8:00", "Sat Sun 8:00", "Mon,,Tue 8:00", "8:00 Mon", "周一 8:00", "weekdays 8:00", "-8:00",
	} {
		if _, refusal := timetabletest.Read(keys{key: 1}, same); refusal == nil || refusal.Argument != arg.Key(arg.Name("x"), key) || !strings.Contains(refusal.Reason, strconv.Quote(key)) {
			t.Errorf("%q: got %v", key, refusal)
		}
	}
}

func TestAKeyWithDaysOverridesOneWithout(t *testing.T) {
	week := timetabletest.Must(t, keys{"08:00": 20, "Sat,Sun 08:00": 10, "22:00": 6, "Wed 12:00": 30}, same)
	want := keys{"Sat 08:00": 10, "Sun 08:00": 10, "Wed 12:00": 30}
	for i, day := range strings.Fields("Mon Tue Wed Thu Fri Sat Sun") {
		if want[day+" 22:00"] = 6; i < 5 {
			want[day+" 08:00"] = 20
		}
	}
	if !maps.Equal(week.ByKey(), want) || week.Cycle() != timetable.Week || week.Minutes(0) != 14*60 || week.Minutes(len(week)-1) != 10*60 {
		t.Errorf("got %v", week)
	}
}

func TestMomentsTooClose(t *testing.T) {
	for facts, given := range map[string]keys{
		`x|empty`:                             {},
		`"24:00"|"00:00"`:                     {"24:00": 1},
		`"08:00"|"8:00"`:                      {"8:00": 1, "08:00": 1},
		`"8:00 PM"|"20:00"`:                   {"8:00 PM": 1, "20:00": 1, "Mon 1:00": 1},
		`"Mon-Fri 8:00"|"Fri 8:00"|Fri 08:00`: {"Mon-Fri 8:00": 1, "Fri 8:00": 2},
		`"08:00"|"08:29"|29|30`:               {"08:00": 1, "08:29": 2},
		`"23:50"|"00:19"|29`:                  {"23:50": 1, "00:19": 2},
		`"Sun 23:50"|"Mon 00:19"|29`:          {"Sun 23:50": 1, "Mon 00:19": 2},
		`"8:00"|"Sat 8:15"|15|Sat 08:00`:      {"8:00": 1, "Sat 8:15": 2},
		`"8:00"|"08:00"`:                      {"8:00": 1, "08:00": 2, "Mon-Sun 8:00": 3},
	} {
		if _, refusal := timetabletest.Read(given, same); refusal == nil || argtest.Lacks(refusal.Reason, strings.Split(facts, "|")...) != nil {
			t.Errorf("got %v, want %s", refusal, facts)
		}
	}
	timetabletest.Must(t, keys{"23:40": 1, "00:10": 2, "00:40": 3}, same)
	timetabletest.Must(t, keys{"Sat 23:50": 1, "Mon 00:10": 2}, same)
}

var offeredMove = regexp.MustCompile(`"([^"]+)" to "([^"]+)"`)

func TestMomentsTooCloseGetTimesThatDo(t *testing.T) {
	for want, given := range map[string]keys{
		"07:40|08:30":             {"8:00": 1, "8:10": 2},
		"08:30":                   {"7:20": 1, "8:00": 1, "8:10": 2},
		"23:35|00:20":             {"23:50": 1, "00:05": 2},
		"Sat,Sun 23:45|Mon 00:30": {"Sun,Mon 0:00": 1, "Mon 0:15": 2},
		"Sun 23:25|Mon 00:20":     {"Sun 23:50": 1, "Sun 23:55": 2},
		"":                        {"8:00": 1, "8:10": 2, "8:20": 3},
	} {
		var times []string
		_, refusal := timetabletest.Read(given, same)
		for _, move := range offeredMove.FindAllStringSubmatch(refusal.Reason, -1) {
			moved := maps.Clone(given)
			delete(moved, move[1])
			moved[move[2]], times = given[move[1]], append(times, move[2])
			timetabletest.Must(t, moved, same)
		}
		if strings.Join(times, "|") != want {
			t.Errorf("got %v, want %s", refusal, want)
		}
	}
}

func TestKeysAreCheckedWhileAValueIsUnknown(t *testing.T) {
	values := []arg.Maybe[int]{arg.Unknown[int](), arg.Some(1)}
	if read, refusal := timetable.Parse(arg.Name("x"), []string{"8:00", "9:00"}, values); !read.IsUnknown() || refusal != nil {
		t.Errorf("got %v, %v", read, refusal)
	}
	if _, refusal := timetable.Parse(arg.Name("x"), []string{"8:00", "8:10"}, values); refusal == nil {
		t.Error("10 minutes apart was accepted")
	}
}

// FuzzParse holds that what is accepted keeps its gaps and reads back as itself, and that a plain time is read as time.Parse reads it.
func FuzzParse(f *testing.F) {
	f.Add("8:00", "Sat,Sun 08:00")
	f.Add("Fri-Mon 10:00 PM", "23:59")
	f.Add("8：00：00", "8:29")
	f.Add("24:00", "")
	f.Fuzz(func(t *testing.T, a, b string) {
		read, refusal := timetabletest.Read(keys{a: 1, b: 2}, same)
		if refusal == nil && len(read.Value()) > 1 {
			again, minutes := timetabletest.Must(t, read.Value().ByKey(), same), 0
			for i := range again {
				minutes += max(30, again.Minutes(i))
			}
			if !slices.Equal(again, read.Value()) || minutes != int(again.Cycle()) {
				t.Fatalf("%v became %v", read, again)
			}
		}
		if clock, err := time.Parse("15:04", a); err == nil {
			if got := timetabletest.Must(t, keys{a: 1}, same)[0].At.String(); got != clock.Format("15:04") {
				t.Fatalf("%q read as %s", a, got)
			}
		}
	})
}

func TestOneMomentTwiceIsNotBlamedOnTheGap(t *testing.T) {
	if _, refusal := timetabletest.Read(keys{"Mon 8:00": 1, "Mon 08:00": 2}, same); refusal == nil || argtest.Lacks(refusal.Reason, "30") == nil {
		t.Errorf("got %v", refusal)
	}
}
