package sheet

import (
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/dwcu/terraform-provider-dwcu/internal/advice"
	"github.com/dwcu/terraform-provider-dwcu/internal/arg"
	"github.com/dwcu/terraform-provider-dwcu/internal/arg/argtest"
	"github.com/dwcu/terraform-provider-dwcu/internal/finding"
	"github.com/dwcu/terraform-provider-dwcu/internal/tuning"
	"github.com/dwcu/terraform-provider-dwcu/internal/tuning/tuningtest"
)

// At 6 CU, 16 shards get 2 workers of 8 threads.
const six, standard, delta, sixteen = tuningtest.Six, tuningtest.Standard, tuningtest.Delta, " shard_count=16 "

var noRecord arg.Maybe[tuning.Record]

func reportOn(t *testing.T, settings string) advice.Report {
	t.Helper()
	in := tuningtest.Parse(t, settings)
	if refusals := in.Check(); refusals != nil {
		t.Fatalf("%s: %v", settings, refusals)
	}
	report, _ := advice.Review(t.Context(), in, 0)
	return report
}

// once is the sheet of a task whose parameters are typed in, and whether it is settled.
func once(t *testing.T, settings string) (Sheet, bool) {
	t.Helper()
	report := reportOn(t, settings)
	return OfSettings(report, arg.Some(report.SheetSettings())), IsSettled(report, arg.Some(report.SheetSettings()))
}

// each has what the pattern's group matches, wherever it does.
func each(pattern string, s Sheet) (matches []string) {
	for _, match := range regexp.MustCompile(pattern).FindAllStringSubmatch(s.String(), -1) {
		matches = append(matches, match[1])
	}
	return matches
}

func TestParametersToTypeIn(t *testing.T) {
	record := func(entries ...string) arg.Maybe[tuning.Record] {
		r := tuning.Record{"Auto-set runtime configuration": "FALSE", "Number of workers": "2", "Concurrency per worker": "8"}
		for entry := range slices.Chunk(entries, 2) {
			r[entry[0]] = entry[1]
		}
		return arg.Some(r)
	}
	const byHand, unknown = "Auto-set runtime configuration: false", "the console's default"
	for _, test := range []struct {
		settings string
		record   arg.Maybe[tuning.Record]
		want     []string
	}{
		{six, noRecord, nil},
		{six + sixteen, noRecord, []string{byHand, "Number of workers: 2", "Concurrency per worker: 8"}},
		{"cu=11.5 initial_cu=6" + sixteen, noRecord, []string{byHand, "Number of workers: 2", "Concurrency per worker: 8"}},
		{"cu=11.5 initial_cu=6 workers=4" + sixteen, noRecord, []string{byHand, "Number of workers: 4", "Concurrency per worker: 8"}},
		{six + sixteen, record("Global flush interval (seconds)", "60"), nil},
		{"cu=11.5 initial_cu=6 shard_count=32", record(), nil},
		{delta + sixteen, record("Data partitioning strategy", "primary_key", "Oversized field handling rule", "do not process"), nil},
		{six + "shard_count=18", record(), []string{"Concurrency per worker: 8 -> 9"}},
		{six + sixteen, record("Number of workers", ""), []string{"Number of workers: " + unknown + " -> 2"}},
		{six + sixteen, record("Number of workers", "3\n4"), []string{`Number of workers: "3\n4" -> 2`}},
		{six, record(), []string{
			"Auto-set runtime configuration: FALSE -> true",
			"Number of workers: 2 -> " + unknown, "Concurrency per worker: 8 -> " + unknown,
		}},
	} {
		report := reportOn(t, test.settings)
		s := OfSettings(report, test.record)
		for label, value := range report.SheetSettings() {
			if inConsole := report.ConsoleSettings()[label]; inConsole != value {
				t.Errorf("%s: %s is both %s and %s", test.settings, label, value, inConsole)
			}
		}
		// With nothing to type in, the sheet says so, and does not begin a list.
		isList, isSettled := strings.HasSuffix(s[0].text, ":"), test.record.IsSet() && test.want == nil
		if !slices.Equal(each(`(?m)^  (.*)`, s), test.want) || isList != (test.want != nil) || IsSettled(report, test.record) != isSettled {
			t.Errorf("%s: want %q, and settled %t, of:\n%s", test.settings, test.want, isSettled, s)
		}
	}
}

func TestEachLevelHasALine(t *testing.T) {
	// A line has the CU, the workers, the total concurrency and the shards on the busiest thread, as far as they are known.
	for settings, want := range map[string]string{
		six + sixteen:                                    "",
		six + sixteen + "cu_levels=6":                    "",
		"cu=21.5 initial_cu=4 shard_count=6 cu_levels=4": "4 1 1 6 | 21.5 6 6 1",
		"cu=21.5 initial_cu=4 shard_count=6":             "4 1 6 1 | 21.5 6 36 1",
		"cu=3.5 initial_cu=6" + sixteen:                  "3.5 1 8 2 | 6 2 16 1",
		"cu=24.5 cu_levels=7,16,7" + sixteen:             "7 2 8 2 | 16 5 20 1 | 24.5 8 32 1",
		"cu=9 initial_cu=6 workers=4" + sixteen:          "6 2 8 2 | 9 4 16 1",
		"cu=9 initial_cu=6 concurrency_per_worker=2":     "6 2 4 | 9 3 6",
		"cu=9 initial_cu=6 failover_threshold=5":         "",
		"cu=9 initial_cu=6":                              "",
	} {
		if s, _ := once(t, settings); strings.Contains(s.String(), "Scaling changes") || each(`(?m)^At (.*)`, s) != nil {
			t.Errorf("%s: there is nothing to type, but got:\n%s", settings, s)
		}
		s := OfSettings(reportOn(t, settings), noRecord)
		var got []string
		for _, line := range each(`(?m)^At (.*)`, s) {
			got = append(got, strings.Join(regexp.MustCompile(`\d+(\.\d)?`).FindAllString(line, -1), " "))
		}
		if strings.Join(got, " | ") != want {
			t.Errorf("%s: want %s of:\n%s", settings, want, s)
		}
	}
}

func TestTheSheetSaysWhatItChoseFor(t *testing.T) {
	const scaled = "cu=21.5 initial_cu=4 shard_count=6 "
	for settings, want := range map[string]struct{ workers, threads, offer string }{
		scaled + "cu_levels=4":                      {"4", "21.5", ""},
		scaled:                                      {"4", "4", "cu_levels=[4]"},
		scaled + "concurrency_per_worker=2":         {"4", "", ""},
		scaled + "workers=6":                        {"21.5", "4", ""},
		scaled + "workers=3":                        {"21.5", "that number", ""},
		scaled + "auto_runtime_config=true":         {"", "", ""},
		"cu=3.5 initial_cu=6" + sixteen:             {"6", "6", ""},
		"cu=6 cu_levels=3.5,11.5" + sixteen:         {"6", "11.5", ""},
		"cu=6 cu_levels=9 concurrency_per_worker=2": {"6", "", ""},
	} {
		s := OfSettings(reportOn(t, settings), noRecord)
		prose := Sheet{}.say(strings.Join(strings.Fields(s.String()), " "))
		workers := strings.Join(each(`Number of workers \D*([\d.]*\d)`, prose), "")
		threads := strings.Join(each(`was chosen for \D*?([\d.]*\d|that number)`, prose), "")
		offer := strings.ReplaceAll(strings.Join(each(`(cu_levels = \[.*?])`, prose), ""), " ", "")
		if workers != want.workers || threads != want.threads || offer != want.offer {
			t.Errorf("%s: want %v of:\n%s", settings, want, s)
		}
	}
}

func TestWhichFindingsAreShown(t *testing.T) {
	for _, test := range []struct {
		settings  string
		shown     []finding.Kind
		isSettled bool
	}{
		{six + "shard_count=15", nil, true},
		{six + sixteen + "concurrency_per_worker=5", []finding.Kind{finding.UnevenShards}, false},
		{standard + sixteen + "partitions_per_flush=24 out_of_memory=true", []finding.Kind{finding.CachesToShrink}, false},
		// It is shown, but it is no reason for a sheet every month.
		{"cu=17 initial_cu=6 shard_count=8", []finding.Kind{finding.UnevenWorkers}, true},
	} {
		s, isSettled := once(t, test.settings)
		var shown []finding.Kind
		for _, f := range reportOn(t, test.settings).Findings {
			if strings.Contains(strings.ToLower(s.String()),
				strings.ToLower(string(f.Kind.Severity())+" ("+f.Kind.String()+"): "+f.Message)) {
				shown = append(shown, f.Kind)
			}
		}
		if !slices.Equal(shown, test.shown) || isSettled != test.isSettled {
			t.Errorf("%s: got %v, settled %t, of:\n%s", test.settings, shown, isSettled, s)
		}
	}
}

func TestOutOfMemoryAlwaysGetsSomethingToTry(t *testing.T) {
	const oom, fewerThreads, largerWorkers = " out_of_memory=true ", "concurrency_per_worker", "more CU"
	for settings, want := range map[string]struct{ offers, words string }{
		standard + sixteen + oom + "partitions_per_flush=24": {"concurrency_per_worker=4", fewerThreads},
		six + oom:                                        {"flush_interval_seconds=30", fewerThreads + "," + largerWorkers},
		six + oom + "flush_interval_seconds=6":           {"flush_interval_seconds=5", fewerThreads + "," + largerWorkers},
		six + oom + "concurrency_per_worker=1":           {"flush_interval_seconds=30", largerWorkers},
		six + oom + sixteen + "flush_interval_seconds=5": {"", fewerThreads + "," + largerWorkers},
	} {
		s, isSettled := once(t, settings)
		text := strings.Join(strings.Fields(s.String()), " ")
		words := slices.DeleteFunc([]string{fewerThreads, largerWorkers}, func(w string) bool { return !strings.Contains(text, w) })
		if isSettled || strings.Join(argtest.Offers(text), " ") != want.offers || strings.Join(words, ",") != want.words {
			t.Errorf("%s: want %v, and not settled, of:\n%s", settings, want, s)
		}
	}
	// A Delta task has its remedy in the parameters.
	if s, isSettled := once(t, delta+sixteen+oom+"partitions_per_flush=16"); !isSettled || len(s) != 1 {
		t.Errorf("got:\n%s", s)
	}
}

func TestCautions(t *testing.T) {
	for settings, want := range map[string][]Caution{
		six: nil,
		six + "shard_count=14 concurrency_per_worker=8": nil,

		delta:                               {OneThread, AssumedPartitions},
		standard + "partitions_per_flush=2": {OneThread},
		delta + sixteen:                     {AssumedPartitions},
		delta + sixteen + "partitions_per_flush=1": nil,
		// Each partition is then cached once, however many threads there are.
		delta + "partitions_per_flush=72 out_of_memory=true": nil,
	} {
		s, _ := once(t, settings)
		if got := slices.DeleteFunc(slices.Clone(Cautions), func(c Caution) bool { return !s.Has(c) }); !slices.Equal(got, want) {
			t.Errorf("%s: want %q of:\n%s", settings, want, s)
		}
	}
}
