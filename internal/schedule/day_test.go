package schedule

import (
	"fmt"
	"regexp"
	"strconv"
	"strings"
	"testing"

	"github.com/dwcu/terraform-provider-dwcu/internal/arg"
	"github.com/dwcu/terraform-provider-dwcu/internal/scaling"
)

func FuzzParseTime(f *testing.F) {
	for _, seed := range []string{"0:00", "8:00", "08:05", "23:59", "24:00", "8:60", "8:5", "008:00", " 8:00", "8:00 ", "8:00:00", "+8:00", "8.00", "８:００", ""} {
		f.Add(seed)
	}
	grammar := regexp.MustCompile(`^([01]?[0-9]|2[0-3]):([0-5][0-9])$`)
	f.Fuzz(func(t *testing.T, text string) {
		at, ok := ParseTime(text)
		match := grammar.FindStringSubmatch(text)
		if ok != (match != nil) {
			t.Fatalf("%q: accepted = %t", text, ok)
		}
		if ok {
			hours, _ := strconv.Atoi(match[1])
			minutes, _ := strconv.Atoi(match[2])
			if int(at) != 60*hours+minutes || at.String() != fmt.Sprintf("%05s", text) {
				t.Fatalf("%q read as %d, %s", text, at, at)
			}
		}
	})
}

func TestNewDay(t *testing.T) {
	for want, given := range map[string]demands{
		"[{08:00 1440 1}]":                             {"8:00": 1},
		"[{09:00 30 1} {09:30 30 2} {10:00 1380 3}]":   {"9:00": 1, "9:30": 2, "10:00": 3},
		"[{00:10 1410 1} {23:40 30 2}]":                {"00:10": 1, "23:40": 2},
		"[{00:00 720 0.25} {12:00 720 33.3333333333}]": {"0:00": 0.25, "12:00": 33.3333333333},
	} {
		if day, _ := given.day(t).Get(); fmt.Sprint(day) != want {
			t.Errorf("got %v, want %s", day, want)
		}
	}
}

func TestNewDayRefuses(t *testing.T) {
	for reason, given := range map[string]demands{
		"demand is empty": {},
		`the key "8am", but a key must be a time of day as H:MM or HH:MM`:                                                  {"8am": 1},
		`from 0:00 to 23:59. Midnight is "00:00".`:                                                                         {"24:00": 1},
		`"08:00" and "8:00", which are the same time`:                                                                      {"8:00": 1, "08:00": 2},
		`"08:00" and "08:29", which are 29 minutes apart, but triggers must be at least 30 minutes apart.`:                 {"08:00": 1, "08:29": 2},
		`"23:50" and "00:19", which are 29 minutes apart across midnight, but triggers must be at least 30 minutes apart.`: {"23:50": 1, "00:19": 2},
	} {
		if _, refusal := NewDay(ArgDemand, given.entries()); refusal == nil || !strings.Contains(refusal.Reason, reason) {
			t.Errorf("got %v, want %s", refusal, reason)
		}
	}
}

func TestNewDayChecksTimesWhileADemandIsUnknown(t *testing.T) {
	unknown := Entry{Time: "8:00", Demand: arg.Unknown[scaling.Amount]()}
	if day, refusal := NewDay(ArgDemand, []Entry{unknown, {"9:00", amount(1)}}); !day.IsUnknown() || refusal != nil {
		t.Errorf("got %v, %v", day, refusal)
	}
	if _, refusal := NewDay(ArgDemand, []Entry{unknown, {"8:10", amount(1)}}); refusal == nil {
		t.Error("10 minutes apart was accepted")
	}
}
